"""The event loop that simulates a shot, by jumping from each collision, fall or end of a segment to the next.

Each weight has its own trajectory segment, so a collision costs work only for the weights in it. Play, previews,
searches and recordings all run this same machine code, through `run_shots`.
"""

import math

from qtboard.core.arrays import Bools, Floats
from qtboard.physics.plank.collision_detection import bounds_overlap, detect_collision
from qtboard.physics.plank.collision_response import keep_on_plank, remove_overlaps, resolve_collision
from qtboard.physics.plank.integrator import FIRST_STEP_SHARE, integrate
from qtboard.physics.plank.model import FALLEN, GUTTER, NO_BODY, RESTING, SLIDING, Records, World, kernel
from qtboard.physics.plank.resting_contact import step_resting_contacts
from qtboard.physics.plank.trajectory import advance, advance_all, come_to_rest, mark_fallen

RESTING_SPEED = 1e-4  # m/s: bodies that collide more slowly enter resting contact
RATTLE_IMPACTS = 2000.0  # past this many impacts RESTING_SPEED is raised steeply, so that every rattle ends


@kernel.inline
def _resting_threshold(world: World) -> float:
    """Return the closing speed below which a collision becomes resting contact. It grows with the impact count."""
    rattle = world.impacts / RATTLE_IMPACTS
    return float(RESTING_SPEED * (1.0 + rattle * rattle))


@kernel.inline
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


@kernel.inline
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


@kernel.inline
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


@kernel.inline
def stop_all(world: World) -> None:
    """Stop every weight where it is. This ends a shot that creeps on because the slope almost equals the friction."""
    for index in range(world.weights):
        body = world.bodies[index]
        body.links, body.pressed = 0, False
        if body.state != FALLEN:
            come_to_rest(body)
            world.changed |= 1 << index


@kernel.inline
def _set_up(world: World, layout: Floats, shot: Floats) -> None:
    last = world.weights - 1
    for index in range(world.weights):
        body = world.bodies[index]
        body.x, body.y = (layout[index, 0], layout[index, 1]) if index < last else (shot[0], shot[1])
        body.struck = body.banked = body.pressed = False
        body.links, body.step_share = 0, FIRST_STEP_SHARE
        come_to_rest(body)
        if math.isnan(body.x):
            mark_fallen(body)
    body = world.bodies[last]
    body.vx, body.vy, body.spin = shot[2] * math.cos(shot[3]), shot[2] * math.sin(shot[3]), shot[4]
    world.now, world.changed, world.may_overlap = 0.0, 1 << last, False
    world.events = world.impacts = world.contact_count = 0


@kernel
def _log_segments(world: World, segments: Records, count: int) -> int:
    """Log the new segment of each changed weight while there is room. Return the count, logged or not."""
    for index in range(world.weights):
        if world.changed >> index & 1:
            if count < len(segments):
                body, segment = world.bodies[index], segments[count]
                segment.weight, segment.start = index, world.now
                segment.paths[0, 0], segment.paths[1, 0] = body.x, body.y
                for power in range(6 if body.state == SLIDING else 0):
                    segment.paths[0, power], segment.paths[1, power] = body.path_x[power], body.path_y[power]
                    segment.paths[2, power] = body.path_spin[power] if power < 4 else 0.0
            count += 1
    return count


@kernel.inline
def _log_impact(world: World, impacts: Records, count: int, first: int, second: int, speed: float) -> int:
    if count < len(impacts):
        impact = impacts[count]
        impact.time, impact.speed, impact.first, impact.second = world.now, speed, first, second
        impact.state = world.bodies[second].state
    return count + 1


@kernel
def _log_impacts(world: World, impacts: Records, count: int, index: int) -> int:
    """Log the fall or the collisions of the event just resolved, while there is room. Return the count."""
    body = world.bodies[index]
    if body.partner != NO_BODY and world.bodies[body.partner].state == GUTTER:
        count = _log_impact(world, impacts, count, index, body.partner, math.sqrt(body.vx**2 + body.vy**2))
    for number in range(world.contact_count):
        contact = world.contacts[number]
        if contact.speed > 0.0:
            count = _log_impact(world, impacts, count, contact.first, contact.second, contact.speed)
    return count


@kernel
def run_shots(
    worlds: Records,
    layouts: Floats,
    shots: Floats,
    positions: Floats,
    fallen: Bools,
    banked: Bools,
    segments: Records,
    impacts: Records,
) -> tuple[int, int]:
    """Simulate m shots, and fill in `positions`, `fallen` and `banked`.

    The k layouts (k, n, 2) take m/k shots each; NaN is an absent weight. If `segments` is not empty, it and `impacts`
    (both zeroed) receive a log. Return the lengths that the two logs need.
    """
    world = worlds[0]
    logging = len(segments) > 0
    segment_count = impact_count = 0
    shots_each = max(len(shots) // len(layouts), 1)
    for number in range(len(shots)):
        _set_up(world, layouts[number // shots_each if len(layouts) > 1 else 0], shots[number])
        while True:
            update_segments(world)
            if logging:
                segment_count = _log_segments(world, segments, segment_count)
            soonest = next_event(world)
            if soonest == NO_BODY:
                break
            resolve_event(world, soonest)
            if logging:
                impact_count = _log_impacts(world, impacts, impact_count, soonest)
            if world.events >= world.max_events:
                advance_all(world)
                stop_all(world)
        if world.may_overlap:
            remove_overlaps(world)
        for index in range(world.weights):
            body = world.bodies[index]
            if body.struck or index == world.weights - 1:
                keep_on_plank(world, index)
            positions[number, index, 0], positions[number, index, 1] = body.x, body.y
            fallen[number, index] = body.state == FALLEN
        banked[number] = world.bodies[world.weights - 1].banked
    return segment_count, impact_count
