"""The engine's one way in. Play, ghost paths, searches and recordings all run this same machine code."""

import math

from qtboard.arrays import Bools, Floats
from qtboard.physics.plank.contacts import keep_on_plank, remove_overlaps
from qtboard.physics.plank.events import next_event, resolve_event, stop_all, update_segments
from qtboard.physics.plank.glide import FIRST_STEP_SHARE
from qtboard.physics.plank.kernel import entry, inlined, kernel
from qtboard.physics.plank.legs import advance_all, come_to_rest, mark_fallen
from qtboard.physics.plank.world import FALLEN, GUTTER, NO_BODY, SLIDING, Records, World


@inlined
def _set_up(world: World, layout: Floats, shot: Floats) -> None:
    """Reset the world for one shot: the resting weights at `layout`, and the last weight launched by `shot`."""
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


@inlined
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


@entry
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
