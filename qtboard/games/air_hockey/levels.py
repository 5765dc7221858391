"""How well the computer plays air hockey at a level, or at a strength between two."""

from qtboard.games.air_hockey.ai.model import SKILLS, Skill
from qtboard.match.players import Level, interpolate


def skill_at(level: Level | float) -> Skill:
    return Skill(*interpolate({each: SKILLS[each] for each in Level}, level))
