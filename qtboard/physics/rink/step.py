"""One physics step of the puck and mallets, in four ticks that go from collision to collision, and its events."""

import math

from qtboard.core.arrays import Floats, Floats32
from qtboard.physics.rink.collision_detection import clear_of_walls, next_mallet_collision, next_wall_collision
from qtboard.physics.rink.collision_response import resolve_mallet_collision, resolve_wall_collision
from qtboard.physics.rink.free_puck import write_sample
from qtboard.physics.rink.mallets import distance_and_direction, finish_tick, keep_apart, legal_reach, move_towards
from qtboard.physics.rink.model import (
    MAX_CONTACTS_PER_TICK,
    TICK,
    TICKS_PER_STEP,
    WALL,
    EventKind,
    Record,
    Records,
    Rink,
    kernel,
)
from qtboard.physics.rink.trajectory import coast

TOUCH_INTERVAL = 0.1  # s: similar touches that follow faster, as in a push, are reported as one


@kernel.inline
def zone_of(rink: Rink, x: float) -> float:
    """Return -1 if a puck at x is wholly in the near half, 1 if in the far half, and 0 if it touches the line."""
    past, clear = x - rink.length / 2, rink.half_line + rink.puck_radius
    return 1.0 if past > clear else -1.0 if past < -clear else 0.0


@kernel
def add_event(rink: Rink, events: Records, kind: EventKind, time: float, puck: Record) -> Record:
    """Write an event with the puck's state into the first free slot of the zeroed buffer `events`, and return it."""
    index = 0
    while events[index]["kind"] and index < len(events) - 1:
        index += 1
    event = events[index]
    event["kind"], event["time"], event["mallet"], event["zone"] = kind.value, time, WALL, zone_of(rink, puck["x"])
    event["x"], event["y"], event["vx"], event["vy"] = puck["x"], puck["y"], puck["vx"], puck["vy"]
    event["spin"], event["angle"] = puck["spin"], puck["angle"]
    return event


@kernel
def should_report_touch(rink: Rink, mallet: Record, puck: Record) -> bool:
    """Return True, and remember the touch, unless the mallet has just reported one with the same zone and tilt."""
    circumstances = zone_of(rink, puck["x"]) + (3.0 if mallet["tilt"] else 0.0)
    if mallet["since_report"] < TOUCH_INTERVAL and circumstances == mallet["reported"]:
        return False
    mallet["since_report"], mallet["reported"] = 0.0, circumstances
    return True


@kernel.inline
def _out_of_bounds(rink: Rink, mallet: Record, puck: Record) -> bool:
    """Return True if a mallet is wholly past the centreline or, in a face-off, on the line or too near the puck."""
    past: float = (mallet["x"] - rink.length / 2) * mallet["facing"]
    if not mallet["keep_off"]:
        return past > rink.mallet_radius
    gap = distance_and_direction(mallet, puck)[0] - rink.puck_radius - rink.mallet_radius
    return past > -rink.mallet_radius - rink.half_line or bool(gap < mallet["keep_off"])


@kernel.inline
def report_line_crossings(rink: Rink, puck: Record, mallets: Records, time: float, events: Records) -> None:
    """Add an event when the puck reaches or leaves the centreline, or a mallet goes where the rules forbid."""
    zone = zone_of(rink, puck["x"])
    if zone != puck["zone"] and puck["live"]:
        add_event(rink, events, EventKind.ZONE, time, puck)
    puck["zone"] = zone
    for index in range(len(mallets)):
        mallet = mallets[index]
        strays = _out_of_bounds(rink, mallet, puck)
        if strays and not mallet["strayed"]:
            add_event(rink, events, EventKind.STRAY, time, puck)["mallet"] = index
        mallet["strayed"] = strays


@kernel.inline
def _move_mallets(mallets: Records, time: float) -> None:
    for index in range(len(mallets)):
        mallets[index]["x"] += mallets[index]["vx"] * time
        mallets[index]["y"] += mallets[index]["vy"] * time


@kernel
def _hit_and_report(rink: Rink, puck: Record, mallet: Record, index: int, time: float, events: Records) -> None:
    advance = mallet["vx"] * mallet["facing"]
    impact = resolve_mallet_collision(rink, mallet, puck, puck["last_contact"] != index)
    if should_report_touch(rink, mallet, puck):
        event = add_event(rink, events, EventKind.TOUCH, time, puck)
        event["mallet"], event["impact"], event["advance"], event["tilt"] = index, impact, advance, mallet["tilt"]


@kernel.inline
def _run_collisions(rink: Rink, puck: Record, mallets: Records, start: float, events: Records) -> float:
    """Move the bodies from collision to collision through one tick. Return the time left if the puck stopped short."""
    left, struck = TICK, 0
    for _ in range(MAX_CONTACTS_PER_TICK):
        time, kind, nx, ny = left, EventKind.NOTHING, 0.0, 0.0
        if not clear_of_walls(rink, puck, left):
            time, kind, nx, ny = next_wall_collision(rink, puck, left)
        time, index = next_mallet_collision(rink, puck, mallets, time)
        coast(rink, puck, time)
        _move_mallets(mallets, time)
        left -= time
        if index != WALL:
            if struck & (1 << index):
                # A squeezed puck would rattle without end. It waits for the next tick, as if the rail had some give.
                mallets[index]["vx"] = mallets[index]["vy"] = 0.0
                break
            struck |= 1 << index
            _hit_and_report(rink, puck, mallets[index], index, start + TICK - left, events)
            keep_apart(rink, mallets[index], mallets[1 - index])  # it recoils
        elif kind == EventKind.NOTHING:
            break
        else:
            impact = -(puck["vx"] * nx + puck["vy"] * ny)
            kind = resolve_wall_collision(rink, puck, kind, nx, ny)
            rattling = mallets[0]["yielding"] > 0.0 or mallets[1]["yielding"] > 0.0
            if not (rattling and puck["live"]):
                add_event(rink, events, kind, start + TICK - left, puck)["impact"] = impact
        puck["last_contact"] = index
        if not puck["live"]:
            break
    return left


@kernel.inline
def _tick(rink: Rink, puck: Record, mallets: Records, start: float, events: Records) -> None:
    was_moving = puck["vx"] != 0.0 or puck["vy"] != 0.0
    _move_mallets(mallets, _run_collisions(rink, puck, mallets, start, events) if puck["live"] else TICK)
    slow = max(abs(puck["vx"]), abs(puck["vy"])) < rink.stop_speed
    if puck["live"] and slow and math.hypot(puck["vx"], puck["vy"]) < rink.stop_speed:
        puck["vx"] = puck["vy"] = 0.0
        if was_moving:
            add_event(rink, events, EventKind.REST, start + TICK, puck)
    for index in range(len(mallets)):
        finish_tick(rink, mallets[index], puck)
    report_line_crossings(rink, puck, mallets, start + TICK, events)


@kernel.inline
def _update_target(rink: Rink, mallet: Record, row: Floats32, ticks_left: int) -> None:
    """Move a mallet's target one tick's share of the way to its row of controls. NaN holds the mallet still."""
    if math.isnan(row[0]):
        mallet["target_x"], mallet["target_y"], mallet["tilt"] = mallet["x"], mallet["y"], 0.0
        return
    mallet["target_x"] += (row[0] - mallet["target_x"]) / ticks_left
    mallet["target_y"] += (row[1] - mallet["target_y"]) / ticks_left
    mallet["tilt"] = row[2]
    if ticks_left == 1 and (row[0] - rink.length / 2) * mallet["facing"] < legal_reach(rink):
        mallet["held_back"] = 0.0


@kernel
def step(rink: Rink, puck: Record, mallets: Records, controls: Floats32, samples: Floats, events: Records) -> None:
    """Advance the puck and both mallets by one step of 1/120 s, and add its events to `events`.

    `controls` has a row (target x, target y, tilt) for each mallet, whose target moves evenly to it from the last one.
    A row of NaN holds the mallet still. `samples` receives a row of SAMPLE_FIELDS for the puck and then for each
    mallet, which is NaN while the mallet is lifted.
    """
    for tick in range(TICKS_PER_STEP):
        for index in range(len(mallets)):
            mallet = mallets[index]
            _update_target(rink, mallet, controls[index], TICKS_PER_STEP - tick)
            move_towards(rink, mallet, mallets[1 - index], puck, mallet["target_x"], mallet["target_y"])
        _tick(rink, puck, mallets, tick * TICK, events)
    write_sample(puck, samples[0])
    if not puck["live"]:
        samples[0, 2] = samples[0, 3] = samples[0, 4] = 0.0
    for index in range(len(mallets)):
        mallet, row = mallets[index], samples[1 + index]
        row[0], row[1], row[2], row[3], row[4], row[5] = mallet["x"], mallet["y"], mallet["vx"], mallet["vy"], 0.0, 0.0
        if mallet["lifted"]:
            row[:] = math.nan
