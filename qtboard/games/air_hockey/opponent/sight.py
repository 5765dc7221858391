"""All that a computer player knows of the puck: how it was one reaction time ago."""

import math

from qtboard.games.air_hockey.opponent.mind import HISTORY_STEPS, kernel
from qtboard.physics.rink.free import advance_free
from qtboard.physics.rink.model import STEP, Record, Records, Rink


@kernel
def copy_puck(source: Record, copy: Record) -> None:
    """Copy a puck's position, velocity, spin and `live` flag."""
    copy["x"], copy["y"], copy["vx"], copy["vy"] = source["x"], source["y"], source["vx"], source["vy"]
    copy["spin"], copy["live"] = source["spin"], source["live"]


@kernel
def reaction_steps(skill: Record) -> int:
    """Return the reaction time in whole steps, rounded up."""
    return int(math.ceil(skill["reaction"] / STEP - 1e-9))  # noqa: RUF046


@kernel
def to_own_frame(rink: Rink, facing: float, x: float, y: float) -> tuple[float, float]:
    """Convert a point from the table's coordinates to a player's own, or back."""
    return (x, y) if facing > 0.0 else (rink.length - x, -y)


@kernel
def observe_puck(rink: Rink, history: Records, clock: int, facing: float, seen: Record) -> None:
    """Fill `seen` with the puck as it was at step `clock`, in the player's own coordinates."""
    copy_puck(history[clock % HISTORY_STEPS], seen)
    seen["x"], seen["y"] = to_own_frame(rink, facing, seen["x"], seen["y"])
    seen["vx"] *= facing
    seen["vy"] *= facing


@kernel
def predict_puck(rink: Rink, puck: Record, time: float, later: Record) -> None:
    """Fill `later` with the puck as it will be after `time`, if no mallet touches it."""
    copy_puck(puck, later)
    if later["live"]:
        advance_free(rink, later, time)
