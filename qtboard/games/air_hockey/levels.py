"""How the computer plays air hockey at a level or a strength, and in each style. All is chosen, not measured."""

from qtboard.games.air_hockey.ai.model import Skill
from qtboard.match.players import Level, StrengthScale, Style

_ABILITIES = {  # novice, club, league, champion
    "reaction": (0.340, 0.235, 0.150, 0.090),
    "commit": (0.340, 0.260, 0.190, 0.130),
    "hand_speed": (2.2, 3.0, 4.0, 5.0),
    "trap_speed": (1.8, 2.4, 3.2, 4.0),
    "learning": (0.06, 0.09, 0.12, 0.15),
    "guard_depth": (0.23, 0.25, 0.26, 0.27),
    "guard_error": (0.031, 0.011, 0.007, 0.006),
    "guess_error": (0.036, 0.028, 0.020, 0.028),
    "bank_error": (0.02, 0.03, 0.04, 0.078),
    "reading": (0.2, 0.4, 0.6, 0.75),
    "aim_error": (0.050, 0.030, 0.019, 0.015),
    "power": (0.58, 0.78, 0.94, 1.00),
    "patience": (0.5, 1.0, 1.7, 2.4),
    "drift_speed": (0.35, 0.5, 0.6, 0.7),
    "openness_weight": (0.2, 0.6, 1.0, 1.0),
    "disguise": (0.0, 0.35, 0.8, 1.0),
    "delays": (0.0, 0.1, 0.2, 0.3),
    "straight_preference": (0.8, 0.9, 1.1, 1.3),
    "under_preference": (0.0, 0.0, 0.0, 0.0),
    "over_preference": (0.0, 0.0, 0.2, 0.3),
}
STRENGTH_SCALE = StrengthScale(0, 33, 67, 100)
SKILLS = {level: Skill(**{name: row[n] for name, row in _ABILITIES.items()}) for n, level in enumerate(Level)}


_ONLY = 50.0  # a preference that outweighs all else
FEEDERS = {  # their preferences for straights, unders and overs
    Style.FEEDER: (0.0, 0.0, 0.0),
    Style.STRAIGHT_FEEDER: (_ONLY, 0.0, 0.0),
    Style.UNDER_FEEDER: (0.0, _ONLY, 0.0),
    Style.OVER_FEEDER: (0.0, 0.0, _ONLY),
}


def skill_at(level: Level | float, style: Style | None = None) -> Skill:
    """Return the abilities at a level or a strength. A style changes habits, and leaves reactions as they are."""
    skill = Skill(*STRENGTH_SCALE.interpolate(SKILLS.items(), level))
    match style:
        case Style.BLASTER:
            skill = skill._replace(power=min(1.0, 1.25 * skill.power), aim_error=0.6 * skill.aim_error)
            return skill._replace(patience=0.2, delays=0.0, straight_preference=2.5, guard_depth=0.29)
        case Style.BANKER:
            return skill._replace(
                straight_preference=-0.8, over_preference=1.0, guard_depth=0.14, aim_error=1.3 * skill.aim_error
            )
        case Style.TRICKSTER:
            disguise = (1.0 + skill.disguise) / 2
            return skill._replace(patience=3.2, disguise=disguise, delays=0.9, reading=1.0)
        case Style.KEEPER:
            return skill._replace(patience=0.0, passes=1.0, reading=0.0, learning=0.0)
    if style in FEEDERS:
        straight, under, over = FEEDERS[style]
        steady = skill._replace(patience=1.2, openness_weight=0.0, learning=0.0, aim_error=skill.aim_error / 3)
        return steady._replace(straight_preference=straight, under_preference=under, over_preference=over)
    return skill
