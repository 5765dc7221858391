"""The course of a shot, from event to event. Each weight has its own leg, so a contact costs only those in it."""

import math

from qtboard.physics.plank.contacts import resolve_collision
from qtboard.physics.plank.glide import integrate
from qtboard.physics.plank.kernel import inlined
from qtboard.physics.plank.legs import advance, advance_all, come_to_rest, mark_fallen
from qtboard.physics.plank.lookout import bounds_overlap, detect_collision
from qtboard.physics.plank.pressing import step_resting_contacts
from qtboard.physics.plank.world import FALLEN, GUTTER, NO_BODY, RESTING, SLIDING, World

RESTING_SPEED = 1e-4  # m/s: bodies that collide more slowly enter resting contact
RATTLE_IMPACTS = 2000.0  # past this many impacts RESTING_SPEED is raised steeply, so that every rattle ends


@inlined
def _resting_threshold(world: World) -> float:
    """Return the closing speed below which a collision becomes resting contact. It grows with the impact count."""
    rattle = world.impacts / RATTLE_IMPACTS
    return float(RESTING_SPEED * (1.0 + rattle * rattle))


@inlined
def update_segments(world: World) -> None:
    """Give a new trajectory segment to each weight that the last event changed."""
    linked = False
    for index in range(world.weights):
        body = world.bodies[index]
        if world.changed >> index & 1:
            linked |= body.pressed or body.links != 0
    if linked:
        advance_all(world)
        step_resting_contacts(world, 2.0 * _resting_threshold(world))
    for index in range(world.weights):
        body = world.bodies[index]
        if world.changed >> index & 1 and body.state != FALLEN and not body.links:
            integrate(world, body)


@inlined
def next_event(world: World) -> int:
    """Redo collision detection where segments have changed. Return the weight whose event is next, or NO_BODY."""
    sliding = stopped = 0
    for index in range(world.weights):
        state = world.bodies[index].state
        sliding |= int(state == SLIDING) << index
        stopped |= int(state == RESTING) << index
    changed = world.changed
    stopped &= changed
    soonest, event_time = NO_BODY, math.inf
    for index in range(world.weights):
        if not sliding >> index & 1:
            continue
        body = world.bodies[index]
        stale = changed >> index & 1 or (body.partner != NO_BODY and changed >> body.partner & 1)
        for other in range(world.weights if stopped else 0):
            stale |= stopped >> other & 1 and bounds_overlap(body, world.bodies[other])
        if stale:
            # A weight with a higher index and a new segment tests this pair itself.
            detect_collision(world, body, body.links | 1 << index | (changed & sliding) >> index << index)
        if body.event_time < event_time:
            soonest, event_time = index, body.event_time
    return soonest


@inlined
def resolve_event(world: World, index: int) -> None:
    """Advance the clock to a weight's next event and apply it: a collision, a fall or the end of its segment."""
    body = world.bodies[index]
    world.now, world.changed, world.contact_count = body.event_time, 0, 0
    world.events += 1
    if body.partner == NO_BODY or world.bodies[body.partner].state == GUTTER:
        advance(body, world.now)
        if body.partner != NO_BODY:
            mark_fallen(body)
        elif body.stopping:
            body.vx = body.vy = body.spin = 0.0
    else:
        advance_all(world)
        world.impacts += 1
        body.pressed |= resolve_collision(world, index) < _resting_threshold(world)
    world.changed |= 1 << index


@inlined
def stop_all(world: World) -> None:
    """Stop every weight where it is. This ends a shot that creeps on because the slope almost equals the friction."""
    for index in range(world.weights):
        body = world.bodies[index]
        body.links, body.pressed = 0, False
        if body.state != FALLEN:
            come_to_rest(body)
            world.changed |= 1 << index
