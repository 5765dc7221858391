"""Short descriptions of a match, for titles, lists and the command line."""

from qtboard.core.phrases import Phrase, Text, phrase
from qtboard.match.players import Lineup, Side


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


def format_clock_time(seconds: float) -> str:
    """Format seconds as 2:05 or 1:02:05."""
    minutes, second = divmod(round(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"
