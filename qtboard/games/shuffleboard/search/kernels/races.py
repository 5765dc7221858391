"""Red's chance to win from each score, when every frame is drawn from the same lot."""

from typing import Any, TypeAlias

import numpy as np

from qtboard.arrays import Floats
from qtboard.games.shuffleboard.search.kernels import entry, kernel
from qtboard.physics.plank.world import Records

Race: TypeAlias = Any  # a record of the dtype below

RACE = np.dtype([("target", "i8"), ("win_by", "i8"), ("exact", "?")], align=True)
ENDING = np.dtype(
    [
        *[(name, "i8") for name in ("red", "blue", "hammer", "next_hammer")],  # points, and sides as 0 or 1
        ("share", "f8"),  # of the frames with this hammer
        ("measured", "?"),  # the scorer held back, so as not to overshoot an exact finish
    ],
    align=True,
)

DEUCE_SWEEPS = 300
LEAK = 1e-9  # the chance that a frame ends in a coin toss, which gives a value to a match that cannot be won


@kernel
def _scored(race: Race, own: int, other: int, points: int, measured: bool) -> int:
    finish = max(race.target, other + race.win_by)
    if race.exact and own + points > finish:
        return int(finish if measured else own)
    return own + points


@kernel
def _after(race: Race, red: int, blue: int, ending: Race) -> tuple[int, int, int]:
    """Return the score after a frame, and 1 if red has won, −1 if blue has, or else 0."""
    red = _scored(race, red, blue, ending.red, ending.measured)
    blue = _scored(race, blue, red, ending.blue, ending.measured)
    if max(red, blue) >= race.target and abs(red - blue) >= race.win_by:
        return red, blue, 1 if red > blue else -1
    beyond = max(min(red, blue) - race.target, 0)  # once both are past the target, only the lead matters
    return red - beyond, blue - beyond, 0


@kernel
def _solve_score(race: Race, endings: Records, chances: Floats, red: int, blue: int) -> None:
    """Solve for both hammers at once, since a frame that leaves the score as it is can lead from each to either."""
    gain_0 = gain_1 = LEAK / 2.0
    keep_0 = keep_1 = swap_0 = swap_1 = 0.0
    for number in range(len(endings)):
        ending = endings[number]
        share, second = ending.share * (1.0 - LEAK), ending.hammer
        new_red, new_blue, won = _after(race, red, blue, ending)
        if won or new_red != red or new_blue != blue:
            gain = share * ((won + 1) / 2.0 if won else chances[new_red, new_blue, ending.next_hammer])
            gain_0, gain_1 = gain_0 + gain * (1 - second), gain_1 + gain * second
        elif ending.next_hammer == second:
            keep_0, keep_1 = keep_0 + share * (1 - second), keep_1 + share * second
        else:
            swap_0, swap_1 = swap_0 + share * (1 - second), swap_1 + share * second
    determinant = (1.0 - keep_0) * (1.0 - keep_1) - swap_0 * swap_1
    chances[red, blue, 0] = (gain_0 * (1.0 - keep_1) + gain_1 * swap_0) / determinant
    chances[red, blue, 1] = (gain_1 * (1.0 - keep_0) + gain_0 * swap_1) / determinant


@entry
def solve(races: Records, endings: Records, chances: Floats) -> None:
    """Fill in `chances`, by red's score, blue's score and the hammer. It has target + win_by scores a side."""
    race = races[0]
    target, top = race.target, len(chances) - 1
    # With both sides at the target the lead can swing for ever, so those scores are swept until they settle.
    for sweep in range(DEUCE_SWEEPS * race.win_by * 2):
        lead, blue_leads = sweep // 2 % race.win_by, sweep & 1
        _solve_score(race, endings, chances, target + lead * (1 - blue_leads), target + lead * blue_leads)
    for red in range(top, -1, -1):
        for blue in range(top if red < target else target - 1, -1, -1):
            _solve_score(race, endings, chances, red, blue)


@entry
def look_up(races: Records, chances: Floats, score_red: int, score_blue: int, endings: Records, found: Floats) -> None:
    """Fill in red's chance after each ending, and 1, −1 or 0 for who has then won."""
    for number in range(len(endings)):
        red, blue, won = _after(races[0], score_red, score_blue, endings[number])
        found[number, 0] = (won + 1) / 2.0 if won else chances[red, blue, endings[number].next_hammer]
        found[number, 1] = won
