"""Solves red's win probability from every score by dynamic programming, given the distribution of frame results."""

from typing import Any, TypeAlias

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.games.shuffleboard.ai.kernels import kernel
from qtboard.physics.plank.model import Records

Race: TypeAlias = Any  # a RACE or FRAME_RESULT record

RACE = np.dtype([("target", "i8"), ("win_by", "i8"), ("exact", "?")], align=True)
FRAME_RESULT = np.dtype(
    [
        *[(name, "i8") for name in ("red", "blue", "hammer", "next_hammer")],  # points, and sides as 0 or 1
        ("share", "f8"),  # of the frames with this hammer
        ("measured", "?"),  # the scorer held back, so as not to overshoot an exact finish
    ],
    align=True,
)

DEUCE_SWEEPS = 300
TOSS_PROBABILITY = 1e-9  # that a frame ends the match by a coin toss, so that an unwinnable match has a value


@kernel
def _new_score(race: Race, own: int, other: int, points: int, measured: bool) -> int:
    """Return a side's score after it counts `points`, allowing for an exact finish."""
    finish = max(race.target, other + race.win_by)
    if race.exact and own + points > finish:
        return int(finish if measured else own)
    return own + points


@kernel
def _after_frame(race: Race, red: int, blue: int, result: Race) -> tuple[int, int, int]:
    """Return the score after a frame, and 1 if red has won, −1 if blue has, or else 0."""
    red = _new_score(race, red, blue, result.red, result.measured)
    blue = _new_score(race, blue, red, result.blue, result.measured)
    if max(red, blue) >= race.target and abs(red - blue) >= race.win_by:
        return red, blue, 1 if red > blue else -1
    beyond = max(min(red, blue) - race.target, 0)  # once both are past the target, only the lead matters
    return red - beyond, blue - beyond, 0


@kernel
def _solve_score(race: Race, results: Records, chances: Floats, red: int, blue: int) -> None:
    """Fill in red's win probability at one score: for both hammers at once, as a blank frame can lead to either."""
    gain_0 = gain_1 = TOSS_PROBABILITY / 2.0
    keep_0 = keep_1 = swap_0 = swap_1 = 0.0
    for number in range(len(results)):
        result = results[number]
        share, second = result.share * (1.0 - TOSS_PROBABILITY), result.hammer
        new_red, new_blue, won = _after_frame(race, red, blue, result)
        if won or new_red != red or new_blue != blue:
            gain = share * ((won + 1) / 2.0 if won else chances[new_red, new_blue, result.next_hammer])
            gain_0, gain_1 = gain_0 + gain * (1 - second), gain_1 + gain * second
        elif result.next_hammer == second:
            keep_0, keep_1 = keep_0 + share * (1 - second), keep_1 + share * second
        else:
            swap_0, swap_1 = swap_0 + share * (1 - second), swap_1 + share * second
    determinant = (1.0 - keep_0) * (1.0 - keep_1) - swap_0 * swap_1
    chances[red, blue, 0] = (gain_0 * (1.0 - keep_1) + gain_1 * swap_0) / determinant
    chances[red, blue, 1] = (gain_1 * (1.0 - keep_0) + gain_0 * swap_1) / determinant


@kernel
def solve_win_table(races: Records, results: Records, chances: Floats) -> None:
    """Fill in `chances`, red's win probability by red's score, blue's (each below target + win_by) and the hammer."""
    race = races[0]
    target, top = race.target, len(chances) - 1
    # With both sides at the target the lead can swing for ever, so those scores are swept until they settle.
    for sweep in range(DEUCE_SWEEPS * race.win_by * 2):
        lead, blue_leads = sweep // 2 % race.win_by, sweep & 1
        _solve_score(race, results, chances, target + lead * (1 - blue_leads), target + lead * blue_leads)
    for red in range(top, -1, -1):
        for blue in range(top if red < target else target - 1, -1, -1):
            _solve_score(race, results, chances, red, blue)


@kernel
def look_up_win_table(
    races: Records, chances: Floats, score_red: int, score_blue: int, results: Records, found: Floats
) -> None:
    """Fill in `found` for each frame result: red's win probability, and 1, −1 or 0 for who has then won."""
    for number in range(len(results)):
        red, blue, won = _after_frame(races[0], score_red, score_blue, results[number])
        found[number, 0] = (won + 1) / 2.0 if won else chances[red, blue, results[number].next_hammer]
        found[number, 1] = won
