"""Reports what a referee must see. A step's events fill a zeroed buffer from the front."""

from qtboard.physics.rink.mallets import distance_and_direction
from qtboard.physics.rink.model import WALL, EventKind, Record, Records, Rink, kernel

TOUCH_INTERVAL = 0.1  # s: similar touches that follow faster, as in a push, are reported as one


@kernel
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


@kernel
def _out_of_bounds(rink: Rink, mallet: Record, puck: Record) -> bool:
    """Return True if a mallet is wholly past the centreline or, in a face-off, on the line or too near the puck."""
    past: float = (mallet["x"] - rink.length / 2) * mallet["facing"]
    if not mallet["keep_off"]:
        return past > rink.mallet_radius
    gap = distance_and_direction(mallet, puck)[0] - rink.puck_radius - rink.mallet_radius
    return past > -rink.mallet_radius - rink.half_line or bool(gap < mallet["keep_off"])


@kernel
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
