"""An air hockey match's statistics, and a map of its shots."""

from collections.abc import Iterator, Sequence

from qtboard.core.phrases import phrase
from qtboard.games.air_hockey.presentation.display import MATERIALS
from qtboard.games.air_hockey.presentation.drawing import outline
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.air_hockey.shots import Shot, shots_of
from qtboard.match.drawing import Circle, Drawing, Polyline, Shape
from qtboard.match.events import Event, Mark
from qtboard.match.players import Side
from qtboard.match.reports import Report, Statistic

MAX_MAPPED = 600  # shots that did not score, and half as many that did; the latest are kept
_STOPPAGES = ("no_goal", "jumped", "time_out")


def report(regime: AirHockey, events: Sequence[Event]) -> Report:
    shots, held = shots_of(regime, events), _possession_time(events)
    rates = (rate for side in Side for rate in _statistics(side, shots, held, events))
    return Report(tuple(rates), (_shot_map(regime, shots),))


def _possession_time(events: Sequence[Event]) -> dict[Side, float]:
    """Return the seconds of live play for which the puck was in each side's half."""
    held = dict.fromkeys(Side, 0.0)
    side: Side | None = None
    since = 0.0
    for event in events:
        if side:
            held[side] += event.time - since
        since = event.time
        if event.code == "half" or event.mark is Mark.START:
            side = event.side
        elif event.mark in (Mark.GOAL, Mark.RESULT) or event.code in _STOPPAGES:
            side = None
    return held


def _statistics(side: Side, shots: list[Shot], held: dict[Side, float], events: Sequence[Event]) -> Iterator[Statistic]:
    own = [shot for shot in shots if shot.side is side]
    aimed = [shot for shot in own if shot.on_target or shot.scored]
    banks, straight = ([shot for shot in aimed if shot.bank is bank] for bank in (True, False))
    faced = [shot for shot in shots if shot.side is side.other and shot.on_target and not shot.void]
    faced = [shot for shot in faced if shot.scored or shot.met is not None]
    games = 1 + sum(event.code == "change_ends" for event in events)

    def per_game(mark: Mark) -> int:
        return sum(event.mark is mark and event.side is side for event in events)

    def goals(among: list[Shot]) -> tuple[int, int]:
        return sum(shot.scored for shot in among), len(among)

    yield Statistic("goals", phrase("AirHockey", "Goals a game"), side, per_game(Mark.GOAL), games, share=False)
    yield Statistic("shots", phrase("AirHockey", "Shots a game"), side, len(own), games, share=False)
    yield Statistic("on_target", phrase("AirHockey", "Shots on target"), side, len(aimed), len(own))
    speeds = sum(shot.speed for shot in aimed)
    yield Statistic("shot_speed", phrase("AirHockey", "Their speed (m/s)"), side, speeds, len(aimed), share=False)
    yield Statistic("banks", phrase("AirHockey", "Banks among them"), side, len(banks), len(aimed))
    yield Statistic("straight_scored", phrase("AirHockey", "Straight shots that scored"), side, *goals(straight))
    yield Statistic("banks_scored", phrase("AirHockey", "Banks that scored"), side, *goals(banks))
    yield Statistic("saves", phrase("AirHockey", "Saves"), side, len(faced) - goals(faced)[0], len(faced))
    # Counted in whole seconds, so that long matches weigh more when they are added up.
    total = sum(held.values())
    seconds = round(total)
    own_seconds = seconds * held[side] / (total or 1.0)
    yield Statistic("possession", phrase("AirHockey", "Possession"), side, own_seconds, seconds)
    yield Statistic("fouls", phrase("AirHockey", "Fouls a game"), side, per_game(Mark.FOUL), games, share=False)


def _shot_map(regime: AirHockey, shots: list[Shot]) -> Drawing:
    bounds, table = outline(regime.table)
    shapes: list[Shape] = list(table)
    for shot in [shot for shot in shots if not shot.scored][-MAX_MAPPED:]:
        shapes.append(Circle(*shot.path[0], 0.014 if shot.on_target else 0.006, MATERIALS[shot.side], 0.004))
    goals = [shot for shot in shots if shot.scored][-MAX_MAPPED // 2 :]
    for shot in goals:
        shapes.append(Polyline(tuple(shot.path), MATERIALS[shot.side], 0.004, dashed=shot.bank))
        shapes.append(Circle(*shot.path[0], 0.02, MATERIALS[shot.side]))
    caption = phrase(
        "AirHockey",
        "Where each shot was struck; red attacks to the right. A disc scored, along its line (dashed for a bank). A"
        " large ring was on target, and a small one wide. Click a disc to review its goal.",
    )
    return Drawing(bounds, tuple(shapes), caption, tuple((shot.path[0], shot.goal.time) for shot in goals if shot.goal))
