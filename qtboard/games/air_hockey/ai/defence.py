"""The computer's triangle defence: it stands out from the goal, reads the wind-up, and pulls back for a bank."""

import math

from qtboard.games.air_hockey.ai.lanes import STRAIGHT, lane_path, nearest_lane
from qtboard.games.air_hockey.ai.mallet_control import guard_depth
from qtboard.games.air_hockey.ai.model import CONTROLLED, LANES, NO_LANE, chance, kernel, near_normal, speed_of, uniform
from qtboard.physics.rink.model import STEP, Record, Rink

SLOWEST_SHOT = 0.25  # m/s towards the goal
WIDE = 0.12  # m: a shot guessed to miss the mouth by more is let go
BANK_ERROR = 1.5  # each bank adds this many times the error of a straight shot
BANK_SLOPE = 0.4  # it pulls back for a shot that slants more
FULL_BANK_ERROR = 7.0  # m/s: a slower one is easier to judge
PULLED_BACK = 0.4  # of its usual depth

WIND_UP_GAP = (0.07, 0.35)  # m between the other mallet and the puck
WIND_UP_COSINE = 0.6  # of the angle between their line and the table's length
LONGEST_GUESS = 0.8  # s for which it stays in a lane that it has only guessed
HABIT = (0.35, 0.75)  # a lane's shares of the shots at which it begins to know that shot, and knows it fully
GOAL_WEIGHT = 1.5  # a shot that scores is remembered this much more again
COVER = 0.7  # of the way to a lane, which closes it and leaves less of the rest open

# Its attention lapses in a very long point, which is what ends one on a table where no shot is too fast to see.
FRESH_TIME, FRESH_ATTACKS = 45.0, 8  # s and attacks: until both have passed, it has no lapse
LAPSES = 0.01  # added to the chance of one by each further second
MOST_LAPSES = 0.6
LAPSE_ERROR = 0.06  # m, standard deviation of where it then stands


@kernel
def begin_defence(ai: Record) -> None:
    """Draw the errors with which it will meet the next attack."""
    ai["guard"], ai["guess"] = near_normal(ai), near_normal(ai)
    ai["lapse"] = ai["attacks"] > FRESH_ATTACKS and chance(
        ai, min(MOST_LAPSES, LAPSES * (ai["since_laid"] - FRESH_TIME))
    )


@kernel
def _guess_lane(ai: Record) -> int:
    """Draw a lane as often as the other side has used it. While it has seen few shots, that is mostly NO_LANE."""
    left = uniform(ai, 0.0, 1.0)
    for lane in range(LANES):
        left -= ai["faced"][lane]
        if left < 0.0:
            return lane
    return NO_LANE


@kernel
def _remember_lane(ai: Record, lane: int, weight: float) -> None:
    faced = ai["faced"]
    for each in range(LANES):
        faced[each] += weight * ((each == lane) - faced[each])


@kernel
def read_attacker(rink: Rink, ai: Record, skill: Record, seen: Record) -> None:
    """Watch the other side's wind-up for the lane to expect, and remember the lane that each set shot takes."""
    x, y = rink.length - seen["x"], -seen["y"]  # lanes are in the attacker's coordinates
    theirs = seen["live"] > 0.0 and x < rink.length / 2 + rink.puck_radius
    if ai["last_faced"] and (not seen["live"] or speed_of(seen) < CONTROLLED):
        if seen["x"] <= 0.0:
            _remember_lane(ai, int(ai["last_faced"]) - 1, GOAL_WEIGHT * skill["learning"])
        ai["last_faced"] = 0.0
    if theirs and speed_of(seen) < CONTROLLED:
        dx, dy = ai["other_x"] - seen["x"], ai["other_y"] - seen["y"]
        distance = math.sqrt(dx * dx + dy * dy)
        gap = distance - rink.puck_radius - rink.mallet_radius
        ai["shot_due"] = 1.0
        if gap > WIND_UP_GAP[1] or dx < WIND_UP_COSINE * distance:
            ai["wind_up"] = 0.0
        elif gap > WIND_UP_GAP[0]:
            ai["lined_up"] = nearest_lane(rink, x, y, math.atan2(dy, dx))
            if not ai["wind_up"]:
                reads = chance(ai, skill["reading"])
                ai["trusts_line_up"] = reads and not chance(ai, ai["fooled"])
                ai["expected"] = _guess_lane(ai) if reads else NO_LANE
            ai["wind_up"] += STEP
        elif ai["wind_up"]:
            ai["wind_up"] += STEP
        return
    lane = nearest_lane(rink, x, y, math.atan2(-seen["vy"], -seen["vx"])) if ai["shot_due"] else NO_LANE
    if lane != NO_LANE and seen["live"] and speed_of(seen) > CONTROLLED:
        _remember_lane(ai, lane, skill["learning"])
        ai["last_faced"] = lane + 1
        if ai["wind_up"] and ai["lined_up"] != NO_LANE:
            ai["fooled"] += skill["learning"] * ((lane != ai["lined_up"]) - ai["fooled"])
    ai["shot_due"] = ai["wind_up"] = 0.0


@kernel
def _predict_crossing(rink: Rink, seen: Record, x: float) -> tuple[float, float, float]:
    """Predict the puck's path to `x` by mirror reflections. Return its y there, the distance and the bank count."""
    time = (x - seen["x"]) / seen["vx"]
    width = 2 * (rink.half_width - rink.puck_radius)
    unfolded = seen["y"] + seen["vy"] * time
    banks = math.floor(unfolded / width + 0.5)
    y = (unfolded - banks * width) * (-1.0 if banks % 2 else 1.0)
    return y, speed_of(seen) * abs(time), float(abs(banks))


@kernel
def _familiarity(ai: Record, lane: int) -> float:
    """Return how well it knows the other side's shot along a lane, from 0 to 1."""
    known: float = min(max((ai["faced"][lane] - HABIT[0]) / (HABIT[1] - HABIT[0]), 0.0), 1.0)
    return known


@kernel
def _expected_lane(ai: Record) -> tuple[int, float]:
    """Return the lane that it expects the shot to take, and how far it leans that way, from 0 to 1."""
    if ai["wind_up"] and ai["trusts_line_up"] and ai["lined_up"] != NO_LANE:
        return int(ai["lined_up"]), 1.0
    if 0.0 < ai["wind_up"] < LONGEST_GUESS and ai["expected"] != NO_LANE:
        return int(ai["expected"]), 1.0
    faced, usual = ai["faced"], 0
    for lane in range(LANES):
        if faced[lane] > faced[usual]:
            usual = lane
    return usual, _familiarity(ai, usual)


@kernel
def guard_position(rink: Rink, ai: Record, skill: Record, seen: Record) -> tuple[float, float]:
    """Return where the mallet defends: in the path of a shot, or else on its triangle."""
    depth = guard_depth(rink, skill)
    back = max(rink.mallet_radius, PULLED_BACK * depth)
    shot = seen["vx"] < -SLOWEST_SHOT and not ai["shot_due"]
    if shot and seen["x"] > back and not ai["lapse"]:
        at_goal, path, banks = _predict_crossing(rink, seen, 0.0)
        error = ai["guess"] * skill["guess_error"] * path * (1.0 + BANK_ERROR * banks)
        if abs(at_goal + error) < rink.half_mouth + WIDE * (1.0 + banks):
            slants = abs(seen["vy"]) > -BANK_SLOPE * seen["vx"]
            x = back if slants else min(max(ai["x"], back), depth)
            error += slants * ai["guess"] * skill["bank_error"] * min(speed_of(seen) / FULL_BANK_ERROR, 1.0)
            if ai["last_faced"]:
                error *= 1.0 - _familiarity(ai, int(ai["last_faced"]) - 1)
            if seen["x"] > x:
                y = _predict_crossing(rink, seen, x)[0] + error
                return x, min(max(y, -rink.half_mouth - x), rink.half_mouth + x)
    # It backs into the mouth as the puck comes level with it.
    depth = min(depth, max(rink.mallet_radius, seen["x"] / 2))
    ahead = seen["vy"] * skill["reaction"] * ai["shot_due"]  # a drift is slow enough to keep up with
    shade = (seen["y"] + ahead) * depth / max(seen["x"], depth)
    x, y = depth, min(max(shade, -rink.half_mouth), rink.half_mouth)
    lane, lean = _expected_lane(ai)
    if lean and ai["shot_due"]:
        _, goal_y, slope = lane_path(rink, rink.length - seen["x"], -seen["y"], lane)
        if lane // 2 != STRAIGHT:
            x += lean * (back - depth)
        y += lean * COVER * (slope * x - goal_y - y)
    return x, y + ai["guard"] * (LAPSE_ERROR if ai["lapse"] else skill["guard_error"])
