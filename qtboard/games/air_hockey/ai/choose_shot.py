"""The computer's choice of shot in air hockey: trap the puck, tap it to a better spot, or shoot straight or banked."""

import math

from qtboard.games.air_hockey.ai.mallet_control import EARLY, LONGEST_SWING, full_strike, guard_depth, plan_stroke
from qtboard.games.air_hockey.ai.model import copy_puck, kernel, near_normal, predict_puck, uniform
from qtboard.physics.rink.free_puck import advance_free
from qtboard.physics.rink.model import STEP, Record, Rink
from qtboard.physics.rink.trajectory import distance_and_speed

MOMENTS = 6  # future times at which it considers hitting the puck
MOMENT_STEPS = 12  # between them
CONTROLLED = 0.4  # of its trap speed: a slower puck can be shot at once
HURRY = 4.0  # s of possession after which any shot out of the half will do
TAPS_TRIED = 12
TAP_HORIZON = 0.7  # s after which a tap is judged
WITHDRAWAL = 0.25  # m by which the mallet makes way for a puck tapped at a rail
SHOOTING_SPOT = 0.34  # of the table's length
SOFTEST_SHOT = 0.7  # of its hardest


@kernel
def bank_heading(rink: Rink, x: float, y: float, goal_y: float, rail: float) -> float:
    """Return the heading from (x, y) off the left (1) or right (-1) rail to `goal_y` on the far goal line."""
    lane = rink.half_width - rink.puck_radius
    out, back = lane - rail * y, (lane - rail * goal_y) / max(rink.rail_restitution, 0.1)
    # The rail takes speed along itself, by sliding or until the puck rolls, whichever takes less.
    sliding = (rink.length - x + back * rink.rail_friction * (1.0 + rink.rail_restitution)) / (out + back)
    rolling = (rink.length - x) / (out + back * 2.0 / 3.0)
    return math.atan2(rail, min(sliding, rolling))


@kernel
def _plan_shot(rink: Rink, ai: Record, skill: Record, puck: Record, due: int) -> bool:
    goal_y = (rink.half_mouth - rink.puck_radius) * uniform(ai, -1.0, 1.0)
    if ai["free_shot"]:
        heading = math.atan2(-puck["y"], rink.length - puck["x"])
    elif ai["held"] > HURRY and uniform(ai, 0.0, 1.0) < 0.5:
        heading = uniform(ai, -1.2, 1.2)
    elif uniform(ai, 0.0, 1.0) < skill["bank_share"]:
        heading = bank_heading(rink, puck["x"], puck["y"], goal_y, math.copysign(1.0, uniform(ai, -1.0, 1.0)))
    else:
        corner = math.copysign(rink.half_mouth - rink.puck_radius, goal_y)  # the middle is always guarded
        heading = math.atan2(corner - puck["y"], rink.length - puck["x"])
    heading += skill["aim_error"] * near_normal(ai)
    speed = min(full_strike(rink), 0.9 * rink.jump_speed) * skill["power"] * uniform(ai, SOFTEST_SHOT, 1.0)
    ai["follow"], ai["finish_x"], ai["finish_y"] = 1.0, guard_depth(rink, skill), 0.0
    return plan_stroke(rink, ai, skill, puck, due, speed * math.cos(heading), speed * math.sin(heading))


@kernel
def _plan_trap(rink: Rink, ai: Record, skill: Record, puck: Record, due: int) -> bool:
    """Plan to draw the mallet back as the puck arrives, so that it nearly stops. Return True if that is possible."""
    fumble = 2.0 * skill["aim_error"] * math.hypot(puck["vx"], puck["vy"])
    if not plan_stroke(rink, ai, skill, puck, due, fumble * near_normal(ai), fumble * near_normal(ai)):
        return False
    ai["follow"] = 2.0
    ai["finish_x"] = ai["contact_x"] + ai["stroke_vx"] * LONGEST_SWING * STEP
    ai["finish_y"] = ai["contact_y"] + ai["stroke_vy"] * LONGEST_SWING * STEP
    return True


@kernel
def _position_cost(rink: Rink, trial: Record) -> float:
    """Return a cost for a tapped puck, from its later speed and distance to the shooting spot. Own goals cost most."""
    advance_free(rink, trial, TAP_HORIZON)
    off_spot = math.hypot(trial["x"] - SHOOTING_SPOT * rink.length, trial["y"])
    cost = off_spot + 0.4 * math.hypot(trial["vx"], trial["vy"])
    advance_free(rink, trial, TAP_HORIZON)
    return cost if trial["live"] or trial["x"] > 0.0 else 10.0 + cost


@kernel
def _plan_tap(rink: Rink, ai: Record, skill: Record, puck: Record, trial: Record, due: int) -> bool:
    """Plan the best of a few random soft touches towards the shooting spot. Return False if none is an improvement."""
    best, best_vx, best_vy = math.inf, 0.0, 0.0
    # Where the puck slides, or the film drags hard, it takes more to move it at all.
    hardest = 1.2 + 1.5 * (1.0 - distance_and_speed(rink, 1.0, TAP_HORIZON)[1])
    for _ in range(TAPS_TRIED):
        heading, speed = uniform(ai, -math.pi, math.pi), hardest * uniform(ai, 0.15, 1.0)
        vx, vy = speed * math.cos(heading), speed * math.sin(heading)
        if plan_stroke(rink, ai, skill, puck, due, vx, vy):
            copy_puck(puck, trial)
            trial["vx"], trial["vy"] = vx, vy
            cost = _position_cost(rink, trial)
            if cost < best:
                best, best_vx, best_vy = cost, vx, vy
    copy_puck(puck, trial)
    # At rest it must be moved somehow, even at a risk; in motion it may do better by itself.
    left_alone = _position_cost(rink, trial) if puck["vx"] or puck["vy"] else 10.0 if ai["held"] < HURRY else 20.0
    if best >= left_alone:
        return False
    plan_stroke(rink, ai, skill, puck, due, best_vx, best_vy)
    away = WITHDRAWAL / (rink.puck_radius + rink.mallet_radius) if best_vx < 0.0 else 0.5
    ai["follow"] = 0.0
    ai["finish_x"] = ai["contact_x"] + (ai["contact_x"] - puck["x"]) * away
    ai["finish_y"] = ai["contact_y"] + (ai["contact_y"] - puck["y"]) * away
    return True


@kernel
def plan_attack(rink: Rink, ai: Record, skill: Record, now: Record, later: Record, trial: Record) -> bool:
    """Plan the earliest trap, tap or shot at the puck `now`. False if there is none. The other pucks are scratch."""
    first = int(skill["commit"] / STEP + uniform(ai, 2.0, MOMENT_STEPS))
    for due in range(first, first + MOMENTS * MOMENT_STEPS, MOMENT_STEPS):
        predict_puck(rink, now, (due - EARLY) * STEP, later)
        speed = math.hypot(later["vx"], later["vy"])
        if not later["live"] or later["x"] > rink.length / 2 + rink.puck_radius or speed > skill["trap_speed"]:
            continue
        on_the_line = later["x"] > rink.length / 2 - 3 * rink.puck_radius
        if speed > CONTROLLED * skill["trap_speed"] and ai["held"] < HURRY:
            if not on_the_line and _plan_trap(rink, ai, skill, later, due):
                return True
        elif ai["sets_up"] and not on_the_line and ai["held"] < HURRY / 2:
            if _plan_tap(rink, ai, skill, later, trial, due):
                ai["sets_up"] = 0.0
                return True
        else:
            for _ in range(3):
                if _plan_shot(rink, ai, skill, later, due):
                    return True
    # No shot is on, so the puck is on a rail or behind the mallet's reach.
    ai["sets_up"] = 0.0
    return later["live"] > 0.0 and _plan_rescue(rink, ai, skill, now, later, trial, first)


@kernel
def _plan_rescue(rink: Rink, ai: Record, skill: Record, now: Record, later: Record, trial: Record, due: int) -> bool:
    due += int(uniform(ai, 0.0, MOMENTS * MOMENT_STEPS))
    predict_puck(rink, now, (due - EARLY) * STEP, later)
    slow = math.hypot(later["vx"], later["vy"]) < CONTROLLED * skill["trap_speed"]
    return slow and later["x"] < rink.length / 2 and _plan_tap(rink, ai, skill, later, trial, due)
