"""Shots on a flat plank in Box2D and Pymunk, set up as their manuals advise for a view from above."""

import math

import Box2D
import numpy as np
import pymunk

from tests.physics.plank.cases import G

TICK = 1 / 600
# Both engines have tolerances fixed for bodies of about one unit, and Box2D makes any contact under one unit a second
# inelastic. So they work in centimetres.
SCALE = 100.0
TICKS_A_LOOK = 10  # Python looks for falls and for rest this seldom, so that the time is the engine's own
STILL = 1e-4 * SCALE


def _play(plank, bodies, step, velocity, remove):
    on, ends = dict(enumerate(bodies)), {}
    while any(velocity(body).length > STILL for body in on.values()):
        for _ in range(TICKS_A_LOOK):
            step()
        for index, body in list(on.items()):
            x, y = body.position
            if not 0 <= x <= plank.length * SCALE or abs(y) > plank.width * SCALE / 2:
                ends[index] = math.nan, math.nan
                remove(on.pop(index))
    ends |= {index: tuple(body.position) for index, body in on.items()}
    return np.array([ends[index] for index in range(len(bodies))]) / SCALE


def _launch(shot):
    return shot[2] * SCALE * math.cos(shot[3]), shot[2] * SCALE * math.sin(shot[3])


def play_box2d(plank, weights, shot):
    """Return where the weights stop, with NaN for a fallen one."""
    world = Box2D.b2World(gravity=(0, 0), doSleep=True)
    world.continuousPhysics = False  # a tick is a tenth of a diameter at most
    ground, bodies = world.CreateStaticBody(), []
    for spot in [*weights, shot[:2]]:
        body = world.CreateDynamicBody(position=tuple(spot * SCALE), fixedRotation=True, awake=False)
        body.CreateCircleFixture(radius=plank.radius * SCALE, density=1, friction=0, restitution=plank.restitution)
        world.CreateFrictionJoint(bodyA=ground, bodyB=body, maxForce=plank.friction * G * SCALE * body.mass)
        bodies.append(body)
    bodies[-1].linearVelocity = _launch(shot)
    return _play(plank, bodies, lambda: world.Step(TICK, 8, 3), lambda body: body.linearVelocity, world.DestroyBody)


def play_pymunk(plank, weights, shot):
    """Return where the weights stop, with NaN for a fallen one."""
    space, bodies = pymunk.Space(), []
    space.collision_slop, space.idle_speed_threshold, space.sleep_time_threshold = 0.005, STILL, 0.05
    for spot in [*weights, shot[:2]]:
        body = pymunk.Body(1.0, math.inf)
        body.position = tuple(spot * SCALE)
        disc = pymunk.Circle(body, plank.radius * SCALE)
        disc.elasticity = math.sqrt(plank.restitution)  # the two discs' values are multiplied
        friction = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
        friction.max_bias, friction.max_force = 0, plank.friction * G * SCALE
        space.add(body, disc, friction)
        bodies.append(body)
    bodies[-1].velocity = _launch(shot)

    def remove(body):
        space.remove(*body.constraints, *body.shapes, body)

    return _play(plank, bodies, lambda: space.step(TICK), lambda body: body.velocity, remove)
