"""Describes shuffleboard's events in sentences for the player."""

from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import LENGTH, MARGIN, SHARE, SPEED, SPIN, TIME, Quantity
from qtboard.games.shuffleboard.rules.state import Code
from qtboard.match.events import Event
from qtboard.match.players import Lineup

FAR = 0.1  # m; a longer margin is not given in millimetres

# A pair is the wording for weights and frames, and then for rocks and ends.
_WORDS: dict[Code, Phrase | tuple[Phrase, Phrase]] = {
    Code.TOSS: phrase("Shuffleboard", "{name} wins the toss."),
    Code.LAG: phrase("Shuffleboard", "Opening lag: one shot each, and the deeper chooses. {name} lags first."),
    Code.SET_UP: phrase("Shuffleboard", "{name} to shoot from this position."),
    Code.FRAME: (
        phrase("Shuffleboard", "Frame {frame}: {name} shoots first."),
        phrase("Shuffleboard", "End {frame}: {name} shoots first."),
    ),
    Code.GONE: phrase("Shuffleboard", "{name}'s shot falls into the gutter."),
    Code.NO_BANK: (
        phrase("Shuffleboard", "No bank: the weight touched no cushion, so it is dead."),
        phrase("Shuffleboard", "No bank: the rock touched no cushion, so it is dead."),
    ),
    Code.NO_KNOCK_OFF: phrase("Shuffleboard", "Knock-offs are not allowed: the shot is removed, and all is put back."),
    Code.PUT_BACK: phrase("Shuffleboard", "With no bank, all that it moved is put back."),
    Code.UNPROTECTED: phrase("Shuffleboard", "{name}'s hanger was struck, and is no longer protected."),
    Code.LOST: phrase("Shuffleboard", "{name} released past the line: the shot is lost, and all is put back."),
    Code.BLAST: phrase("Shuffleboard", "{name} blasts at an empty plank, above {limit}. Points off: {points}."),
    Code.SPIN: phrase("Shuffleboard", "{name} uses more spin than {limit}. Points off: {points}."),
    Code.LATE: phrase("Shuffleboard", "{name} takes longer than {limit}. Points off: {points}."),
    Code.DEAD_HEAT: phrase("Shuffleboard", "Dead heat, {margin} apart: neither scores, nor anything behind them."),
    Code.CANCELLED: (
        phrase("Shuffleboard", "Two weights are level, {margin} apart, and cancel each other."),
        phrase("Shuffleboard", "Two rocks are level, {margin} apart, and cancel each other."),
    ),
    Code.UNQUALIFIED: phrase("Shuffleboard", "No score: nothing counts without a {needed} or better."),
    Code.BLANK: phrase("Shuffleboard", "No score."),
    Code.OVERSHOT: phrase("Shuffleboard", "{name} counts {points}, which overshoots the finish and scores nothing."),
    Code.PLAY_ON: phrase("Shuffleboard", "Play goes on: the winner must lead by {win_by}."),
    Code.WON: phrase("Shuffleboard", "{wins}, {won} to {lost}."),
    Code.DISPLACED: (
        phrase("Shuffleboard", "{name}'s weight is not in play under the new settings, and is taken off."),
        phrase("Shuffleboard", "{name}'s rock is not in play under the new settings, and is taken off."),
    ),
}
_LIMITS = {Code.BLAST: SPEED, Code.SPIN: SPIN, Code.LATE: TIME}


def describe_event(event: Event, lineup: Lineup) -> Phrase | None:
    code = Code(event.code)
    words = _template(code, event)
    if words is None:
        return None
    if isinstance(words, tuple):
        words = words[bool(event.values.get("rocks"))]
    return words.format(**(dict(event.values) | _placeholders(code, event, lineup)))


def _placeholders(code: Code, event: Event, lineup: Lineup) -> dict[str, object]:
    values = event.values
    fields: dict[str, object] = {"name": lineup.name(event.side) if event.side else "", "count": len(event.bodies)}
    if code is Code.WON and event.side:
        fields["wins"] = lineup.wins(event.side).format(name=lineup.team(event.side))
    if "margin" in values:
        margin = float(values["margin"])
        fields["margin"] = Quantity(round(margin, 6), MARGIN if margin < FAR else LENGTH, 2)
    if "limit" in values:
        fields["limit"] = Quantity(float(values["limit"]), _LIMITS[code], 3)
    if code is Code.SHOT:
        fields["speed"] = Quantity(float(values["speed"]), SPEED, 4)
        fields["stray"] = Quantity(abs(_speed_error(event)), SHARE)
    return fields


def _speed_error(event: Event) -> float:
    meant = float(event.values.get("meant_speed", 0.0))
    return round(float(event.values["speed"]) / meant - 1.0, 3) if meant else 0.0


def _template(code: Code, event: Event) -> Phrase | tuple[Phrase, Phrase] | None:
    values = event.values
    match code:
        case Code.SHOT if _speed_error(event) > 0:
            return phrase("Shuffleboard", "{name} shoots at {speed}, {stray} faster than meant.")
        case Code.SHOT if _speed_error(event) < 0:
            return phrase("Shuffleboard", "{name} shoots at {speed}, {stray} slower than meant.")
        case Code.SHOT:
            return phrase("Shuffleboard", "{name} shoots at {speed}.")
        case Code.RESTS if values["corner"]:
            return phrase("Shuffleboard", "A corner for {name}! It is worth {value}.")
        case Code.RESTS if values["hanger"]:
            return phrase("Shuffleboard", "A hanger for {name}! It is worth {value}.")
        case Code.RESTS if values["on_line"]:
            return phrase("Shuffleboard", "{name}'s shot stops on a line, so it is worth {value}.")
        case Code.RESTS:
            return phrase("Shuffleboard", "{name}'s shot stops in play, worth {value}.")
        case Code.KNOCKED_OFF if len(event.bodies) > 1:
            return phrase("Shuffleboard", "{name} has {count} knocked off.")
        case Code.KNOCKED_OFF:
            return (
                phrase("Shuffleboard", "{name}'s weight is knocked off."),
                phrase("Shuffleboard", "{name}'s rock is knocked off."),
            )
        case Code.SHORT if values["centre"]:
            return phrase("Shuffleboard", "Short of the centre line by {margin}: it is taken off.")
        case Code.SHORT:
            return phrase("Shuffleboard", "Short of the foul line by {margin}: it is taken off.")
        case Code.SCORES if "red" in values:
            return phrase("Shuffleboard", "{name} scores {points}, which makes it {red}–{blue}.")
        case Code.SCORES:
            return phrase("Shuffleboard", "{name} scores {points}.")
        case Code.TOSS if values.get("after_lags"):
            return phrase("Shuffleboard", "Three lags have settled nothing, so there is a toss. {name} wins it.")
        case Code.LAG_WON if values["knocked_off"]:
            return phrase("Shuffleboard", "A knock-off forfeits the lag, so {name} chooses.")
        case Code.LAG_WON:
            return phrase("Shuffleboard", "{name} wins the lag.")
        case Code.LAG_AGAIN if values["tied"]:
            return phrase("Shuffleboard", "The lag is level, and is shot again.")
        case Code.LAG_AGAIN:
            return phrase("Shuffleboard", "Neither stayed in play, so the lag is shot again.")
    return _WORDS.get(code)
