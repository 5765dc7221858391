"""How well the computer plays shuffleboard at each level, and at the strengths between them.

A replay works out each shot's hand error again, so a released level's or strength's hand error must not change.
"""

from typing import NamedTuple

from qtboard.match.controls import HandError
from qtboard.match.players import Level, StrengthScale


class Skill(NamedTuple):
    reading: float  # the share of the plank's slopes that it allows for
    depth: int  # shots that it simulates after its own
    budget: int  # simulated shots for each decision
    finesse: float = 0.0  # the share of a full twist that it tries; from a half, also double banks and the last reply


# The strengths under the novice's are for beginners. They think as the novice does, with a less steady hand.
STRENGTH_SCALE = StrengthScale(40, 60, 80, 100)
WORST_HAND_ERROR = HandError(0.1, 0.02)  # at strength 0
HAND_ERRORS = {
    Level.NOVICE: HandError(0.04, 0.008),
    Level.CLUB: HandError(0.025, 0.005),
    Level.LEAGUE: HandError(0.015, 0.003),
    Level.CHAMPION: HandError(0.008, 0.0015),
}
SEARCH_SKILLS = {
    Level.NOVICE: Skill(0.0, 0, 200),
    Level.CLUB: Skill(0.5, 1, 600),
    Level.LEAGUE: Skill(0.85, 2, 1500),
    Level.CHAMPION: Skill(1.0, 3, 8000, 1.0),
}


def hand_error_at(level: Level | float) -> HandError:
    return HandError(*STRENGTH_SCALE.interpolate([(0.0, WORST_HAND_ERROR), *HAND_ERRORS.items()], level))


def search_skill_at(level: Level | float) -> Skill:
    reading, depth, budget, finesse = STRENGTH_SCALE.interpolate(SEARCH_SKILLS.items(), level)
    return Skill(reading, round(depth), round(budget), finesse)
