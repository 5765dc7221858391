"""All that a computer player knows of the puck: how it was one reaction time ago."""

import math

from qtboard.games.air_hockey.opponent.mind import SIGHT_STEPS, kernel
from qtboard.physics.rink.free import fly
from qtboard.physics.rink.model import STEP, Record, Records, Rink


@kernel
def copy_puck(source: Record, copy: Record) -> None:
    """Copy a puck's position, velocity, spin and `live` flag."""
    copy["x"], copy["y"], copy["vx"], copy["vy"] = source["x"], source["y"], source["vx"], source["vy"]
    copy["spin"], copy["live"] = source["spin"], source["live"]


@kernel
def lag(skill: Record) -> int:
    """Return the reaction time in whole steps, rounded up."""
    return int(math.ceil(skill["reaction"] / STEP - 1e-9))  # noqa: RUF046


@kernel
def own_point(rink: Rink, facing: float, x: float, y: float) -> tuple[float, float]:
    """Convert a point from the table's coordinates to a player's own, or back."""
    return (x, y) if facing > 0.0 else (rink.length - x, -y)


@kernel
def look(rink: Rink, history: Records, clock: int, facing: float, seen: Record) -> None:
    """Fill `seen` with the puck as it was at step `clock`, in the player's own coordinates."""
    copy_puck(history[clock % SIGHT_STEPS], seen)
    seen["x"], seen["y"] = own_point(rink, facing, seen["x"], seen["y"])
    seen["vx"] *= facing
    seen["vy"] *= facing


@kernel
def foresee(rink: Rink, puck: Record, time: float, later: Record) -> None:
    """Fill `later` with the puck as it will be after `time`, if no mallet touches it."""
    copy_puck(puck, later)
    if later["live"]:
        fly(rink, later, time)
