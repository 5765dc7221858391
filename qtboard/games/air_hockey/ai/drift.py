"""How the computer keeps the puck: it traps it, drifts it round a pattern, and taps it out of trouble."""

import math

from qtboard.games.air_hockey.ai.mallet_control import plan_touch
from qtboard.games.air_hockey.ai.model import copy_puck, kernel, near_normal, speed_of, uniform
from qtboard.physics.rink.free_puck import advance_free
from qtboard.physics.rink.model import Record, Rink
from qtboard.physics.rink.trajectory import distance_and_speed

# The corners of each pattern, as shares of the table's length and of its half width.
DRIFTS = (
    ((0.38, 0.42), (0.38, -0.42), (0.38, 0.42), (0.38, -0.42)),  # across
    ((0.23, -0.40), (0.41, 0.30), (0.23, -0.40), (0.41, 0.30)),  # diagonal
    ((0.22, 0.40), (0.39, 0.40), (0.39, -0.35), (0.39, 0.40)),  # L
    ((0.20, 0.00), (0.31, 0.48), (0.42, 0.00), (0.31, -0.48)),  # diamond
)
LEGS = 4
SHORTEST_LEG = 0.12  # of the table's length
LONGEST_WAIT = 1.3  # s for the puck to reach a corner
TAPS_TRIED = 12
TAP_HORIZON = 0.7  # s after which a tap is judged
OWN_GOAL = 10.0  # the cost of one


@kernel
def _corner(rink: Rink, ai: Record, leg: float) -> tuple[float, float]:
    along, across = DRIFTS[int(ai["drift"])][int(leg) % LEGS]
    return along * rink.length, across * rink.half_width * ai["drift_side"]


@kernel
def time_to_corner(rink: Rink, ai: Record, puck: Record) -> float:
    """Return the time in which the puck will reach the corner that it was sent to, or 0 if it is not on its way."""
    x, y = _corner(rink, ai, ai["leg"])
    dx, dy, speed = x - puck["x"], y - puck["y"], max(speed_of(puck), 1e-9)
    ahead, aside = (dx * puck["vx"] + dy * puck["vy"]) / speed, (dx * puck["vy"] - dy * puck["vx"]) / speed
    return min(ahead / speed, LONGEST_WAIT) if ahead > 0.0 and abs(aside) < SHORTEST_LEG * rink.length / 2 else 0.0


@kernel
def _plan_fumbled(rink: Rink, ai: Record, skill: Record, puck: Record, due: int, vx: float, vy: float) -> bool:
    fumble = 2.0 * skill["aim_error"] * math.hypot(vx - puck["vx"], vy - puck["vy"])
    return plan_touch(rink, ai, skill, puck, due, vx + fumble * near_normal(ai), vy + fumble * near_normal(ai))


@kernel
def plan_trap(rink: Rink, ai: Record, skill: Record, puck: Record, due: int) -> bool:
    """Plan to draw the mallet back as the puck arrives, so that it nearly stops. Return True if that is possible."""
    return _plan_fumbled(rink, ai, skill, puck, due, 0.0, 0.0)


@kernel
def plan_drift(rink: Rink, ai: Record, skill: Record, puck: Record, due: int) -> bool:
    """Plan a tap that sends the puck to the next corner of its pattern that it can. Return False if there is none."""
    for ahead in range(1, LEGS + 1):
        x, y = _corner(rink, ai, ai["leg"] + ahead)
        dx, dy = x - puck["x"], y - puck["y"]
        distance = math.hypot(dx, dy)
        if distance > SHORTEST_LEG * rink.length:
            # Slow enough to be met at the corner, and then faster by what the table will take from it.
            speed = min(skill["drift_speed"], rink.mallet_speed / 3, distance / (skill["reaction"] + 0.35))
            speed = math.sqrt(speed**2 + 2.0 * rink.slide_drag * distance) + rink.film_drag * distance / 2
            vx, vy = dx * speed / distance, dy * speed / distance
            clears_mallet = vx * (vx - puck["vx"]) + vy * (vy - puck["vy"]) > 0.0
            if clears_mallet and _plan_fumbled(rink, ai, skill, puck, due, vx, vy):
                ai["leg"] = (ai["leg"] + ahead) % LEGS
                return True
    return False


@kernel
def _position_cost(rink: Rink, trial: Record) -> float:
    """Return a cost for a tapped puck, from its later speed and its distance from the middle of the half."""
    advance_free(rink, trial, TAP_HORIZON)
    cost = math.hypot(trial["x"] - rink.length / 3, trial["y"]) + 0.4 * speed_of(trial)
    advance_free(rink, trial, TAP_HORIZON)
    return cost if trial["live"] or trial["x"] > 0.0 else OWN_GOAL + cost


@kernel
def plan_rescue(rink: Rink, ai: Record, skill: Record, puck: Record, trial: Record, due: int) -> bool:
    """Plan the best of a few random taps at a puck on a rail or in a corner. False if none is an improvement."""
    copy_puck(puck, trial)
    best, best_vx, best_vy = _position_cost(rink, trial), 0.0, 0.0
    if speed_of(puck) < 0.1:
        # It must be moved somehow. Where no referee takes a puck out of the goal's mouth, it is knocked in.
        best = OWN_GOAL if ai["held"] < ai["time_limit"] + 1.0 else math.inf
    # Where the puck slides, or the film drags hard, it takes more to move it at all.
    hardest = 1.2 + 1.5 * (1.0 - distance_and_speed(rink, 1.0, TAP_HORIZON)[1])
    for _ in range(TAPS_TRIED):
        heading, speed = uniform(ai, -math.pi, math.pi), hardest * uniform(ai, 0.15, 1.0)
        vx, vy = speed * math.cos(heading), speed * math.sin(heading)
        if plan_touch(rink, ai, skill, puck, due, vx, vy):
            copy_puck(puck, trial)
            trial["vx"], trial["vy"] = vx, vy
            cost = _position_cost(rink, trial)
            if cost < best:
                best, best_vx, best_vy = cost, vx, vy
    return (best_vx != 0.0 or best_vy != 0.0) and plan_touch(rink, ai, skill, puck, due, best_vx, best_vy)
