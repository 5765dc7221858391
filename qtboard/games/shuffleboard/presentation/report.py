"""A shuffleboard match's statistics."""

from collections.abc import Iterator, Sequence

from qtboard.core.phrases import phrase
from qtboard.games.shuffleboard.rules.state import Code
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.events import Event
from qtboard.match.players import Side
from qtboard.match.reports import Report, Statistic


def report(regime: Shuffleboard, events: Sequence[Event]) -> Report:
    """Return each side's rates of scoring, hangers, knock-offs and banks, and the value of the hammer."""
    events = list(_without_lags(events))

    def of(code: Code, side: Side | None = None) -> list[Event]:
        return [event for event in events if event.code == code and side in (None, event.side)]

    def count(among: list[Event], flag: str) -> int:
        return sum(bool(event.values[flag]) for event in among)

    frames, rates = of(Code.FRAME_OVER), []
    for side in Side:
        shots, rests, knocked_off = len(of(Code.SHOT, side)), of(Code.RESTS, side), of(Code.KNOCKED_OFF, side.other)
        shares = {
            "scoring_rate": (phrase("Shuffleboard", "Shots that stop for points"), count(rests, "value")),
            "hanger_rate": (phrase("Shuffleboard", "Shots that hang"), count(rests, "hanger")),
            "knock_off_rate": (phrase("Shuffleboard", "Shots that knock off"), count(knocked_off, "opposing")),
        }
        if regime.cushions.fitted:
            banks = sum(bool(event.values.get("banked")) for event in events if event.side is side)
            shares["bank_rate"] = phrase("Shuffleboard", "Shots that bank"), banks
        rates += [Statistic(key, label, side, total, shots) for key, (label, total) in shares.items()]
        points = sum(int(frame.values[side]) for frame in frames)
        label = regime.in_terms(phrase("Shuffleboard", "Points a frame"), phrase("Shuffleboard", "Points an end"))
        rates.append(Statistic("points_per_frame", label, side, points, len(frames), False))
    worth = sum(int(frame.values[frame.side]) - int(frame.values[frame.side.other]) for frame in frames if frame.side)
    label = regime.in_terms(
        phrase("Shuffleboard", "The hammer's worth, in points a frame"),
        phrase("Shuffleboard", "The hammer's worth, in points an end"),
    )
    return Report((*rates, Statistic("hammer_worth", label, None, worth, len(frames), False)))


def _without_lags(events: Sequence[Event]) -> Iterator[Event]:
    lagging = False
    for event in events:
        lagging = event.code == Code.LAG or (lagging and event.code != Code.FRAME)
        if not lagging:
            yield event
