"""Short descriptions of a match, for titles, lists and the command line."""

from qtboard.core.phrases import Phrase, Text, phrase
from qtboard.match.players import Lineup, Side
from qtboard.settings.schema import Regime, settings_of


def player_label(lineup: Lineup, side: Side) -> Text:
    """Return what to call a side's player: their name, or else the computer's level, or else the side's colour."""
    player = lineup.player(side)
    return lineup.team(side) if player.name or player.level is None else player.role


def match_title(lineup: Lineup) -> Phrase:
    """Return who plays whom, such as "Ann against Club", or "Practice"."""
    if lineup.practice:
        return phrase("Replays", "Practice")
    red, blue = (player_label(lineup, side) for side in Side)
    return phrase("Replays", "{red} against {blue}").format(red=red, blue=blue)


def setting_text(regime: Regime, key: str) -> Phrase:
    """Return a setting with its value, such as "Wax: Fast"."""
    setting = settings_of(type(regime))[key]
    return phrase("Replays", "{setting}: {value}").format(
        setting=setting.label, value=setting.kind.show(regime.value(key))
    )


def regime_text(regime: Regime) -> Phrase:
    """Return a regime's name and the length of its games, such as "Knock-Off · Target score: 15"."""
    words = phrase("Replays", "{regime} · {length}")
    return words.format(regime=" ".join(regime.name.split()), length=setting_text(regime, regime.length_key))


def format_clock_time(seconds: float) -> str:
    """Format seconds as 2:05 or 1:02:05."""
    minutes, second = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"
