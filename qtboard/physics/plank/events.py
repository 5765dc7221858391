"""The course of a shot, from event to event. Each weight has its own leg, so a contact costs only those in it."""

import math

from qtboard.physics.plank.contacts import collide
from qtboard.physics.plank.glide import glide
from qtboard.physics.plank.kernel import small
from qtboard.physics.plank.legs import catch_up, catch_up_all, come_to_rest, take_off
from qtboard.physics.plank.lookout import look_ahead, may_meet
from qtboard.physics.plank.pressing import press
from qtboard.physics.plank.world import FALLEN, GUTTER, NOBODY, RESTING, SLIDING, World

LASTING = 1e-4  # m/s: bodies that collide more slowly enter resting contact
RATTLE_IMPACTS = 2000.0  # past this many impacts RESTING_SPEED is raised steeply, so that every rattle ends


@small
def _resting_threshold(world: World) -> float:
    """Return the closing speed below which a collision becomes resting contact. It grows with the impact count."""
    rattle = world.impacts / RATTLE_IMPACTS
    return float(LASTING * (1.0 + rattle * rattle))


@small
def plan(world: World) -> None:
    """Give a new trajectory segment to each weight that the last event changed."""
    linked = False
    for index in range(world.weights):
        body = world.bodies[index]
        if world.changed >> index & 1:
            linked |= body.pressed or body.links != 0
    if linked:
        catch_up_all(world)
        press(world, 2.0 * _resting_threshold(world))
    for index in range(world.weights):
        body = world.bodies[index]
        if world.changed >> index & 1 and body.state != FALLEN and not body.links:
            glide(world, body)


@small
def foresee(world: World) -> int:
    """Redo collision detection where segments have changed. Return the weight whose event is next, or NO_BODY."""
    sliding = stopped = 0
    for index in range(world.weights):
        state = world.bodies[index].state
        sliding |= int(state == SLIDING) << index
        stopped |= int(state == RESTING) << index
    changed = world.changed
    stopped &= changed
    soonest, due = NOBODY, math.inf
    for index in range(world.weights):
        if not sliding >> index & 1:
            continue
        body = world.bodies[index]
        stale = changed >> index & 1 or (body.meets != NOBODY and changed >> body.meets & 1)
        for other in range(world.weights if stopped else 0):
            stale |= stopped >> other & 1 and may_meet(body, world.bodies[other])
        if stale:
            # A weight with a higher index and a new segment tests this pair itself.
            look_ahead(world, body, body.links | 1 << index | (changed & sliding) >> index << index)
        if body.due < due:
            soonest, due = index, body.due
    return soonest


@small
def happen(world: World, index: int) -> None:
    """Advance the clock to a weight's next event and apply it: a collision, a fall or the end of its segment."""
    body = world.bodies[index]
    world.now, world.changed, world.touch_count = body.due, 0, 0
    world.events += 1
    if body.meets == NOBODY or world.bodies[body.meets].state == GUTTER:
        catch_up(body, world.now)
        if body.meets != NOBODY:
            take_off(body)
        elif body.stopping:
            body.vx = body.vy = body.spin = 0.0
    else:
        catch_up_all(world)
        world.impacts += 1
        body.pressed |= collide(world, index) < _resting_threshold(world)
    world.changed |= 1 << index


@small
def halt(world: World) -> None:
    """Stop every weight where it is. This ends a shot that creeps on because the slope almost equals the friction."""
    for index in range(world.weights):
        body = world.bodies[index]
        body.links, body.pressed = 0, False
        if body.state != FALLEN:
            come_to_rest(body)
            world.changed |= 1 << index
