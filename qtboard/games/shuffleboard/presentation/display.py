"""Builds what the window shows of a shuffleboard state: scores, weights, verdict, calls and close margins."""

import math
from collections.abc import Iterator
from dataclasses import replace

from qtboard.core.phrases import Phrase, Text, phrase
from qtboard.core.units import MARGIN, Quantity
from qtboard.games.shuffleboard.presentation.drawing import gutter_positions
from qtboard.games.shuffleboard.rules import scoring
from qtboard.games.shuffleboard.rules.state import CallName, Stage, State, Status, Weight
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.settings.regime import is_other_end
from qtboard.match.commands import RefereeCall
from qtboard.match.display import Body, BodyKind, CallOption, CloseCall, Display, Drop, SideScore
from qtboard.match.drawing import Label, Material, Polyline, Shape
from qtboard.match.players import Lineup, Side

CLOSE_MARGIN = 0.004  # m; about what the eye cannot settle in the scoring view

_DEAD_LABELS = {
    Status.SHORT: phrase("Shuffleboard", "short"),
    Status.NO_BANK: phrase("Shuffleboard", "no bank"),
    Status.REMOVED: phrase("Shuffleboard", "removed"),
}


def close_call(regime: Shuffleboard, state: State) -> CloseCall | None:
    """Return the narrowest margin under 4 mm: of the latest shot to a line or the end, or between the two leaders."""
    calls = list(_depth_calls(regime, state))
    if state.last is not None and (weight := state.weights[state.last]).status in (Status.IN_PLAY, Status.SHORT):
        calls += _line_calls(regime, weight)
    margin, call = min(calls, key=lambda call: abs(call[0]), default=(CLOSE_MARGIN, None))
    if call is None or abs(margin) >= CLOSE_MARGIN:
        return None
    return replace(call, description=call.description.format(margin=Quantity(round(abs(margin), 6), MARGIN, 2)))


def _line_calls(regime: Shuffleboard, weight: Weight) -> Iterator[tuple[float, CloseCall]]:
    """Yield a weight's signed margin to each line and to the far end, with its description."""
    back, length = weight.x - regime.radius, regime.table.length
    past, on = phrase("Shuffleboard", "Past the line by {margin}"), phrase("Shuffleboard", "On the line by {margin}")
    for line in {regime.foul_x, *(line for line, _ in scoring.bands(regime))}:
        yield back - line, CloseCall(line, weight.y, past if scoring.is_past(regime, weight.x, line) else on)
    over, short = phrase("Shuffleboard", "Hangs by {margin}"), phrase("Shuffleboard", "{margin} short of hanging")
    words = over if scoring.is_hanger(regime, weight.x) else short
    yield weight.x + regime.radius - length, CloseCall(length, weight.y, words)


def _depth_calls(regime: Shuffleboard, state: State) -> Iterator[tuple[float, CloseCall]]:
    """Yield the difference in depth between the two sides' leading weights, if depth decides who scores."""
    live = [weight for weight in state.weights if weight.status is Status.IN_PLAY]
    live.sort(key=lambda weight: scoring.rank_of(regime, weight), reverse=True)
    second = next((weight for weight in live if weight.side is not live[0].side), None)
    if second is None or regime.scoring.counts != "leading":
        return
    first = live[0]
    one, other = scoring.rank_of(regime, first), scoring.rank_of(regime, second)
    if one.tier != other.tier or first.protected:
        return
    if scoring.are_level(regime, one, other):
        words = phrase("Shuffleboard", "Level: {margin} apart")
    elif first.side is Side.RED:
        words = phrase("Shuffleboard", "Red is deeper by {margin}")
    else:
        words = phrase("Shuffleboard", "Blue is deeper by {margin}")
    yield first.x - second.x, CloseCall(first.x + regime.radius, first.y, words, second.y)


def display(regime: Shuffleboard, lineup: Lineup, state: State) -> Display:
    judged = state.stage is not Stage.SLIDING and not state.lagging
    count = scoring.tally(regime, state.weights if judged else ())
    return Display(
        (_side_score(regime, lineup, state, Side.RED), _side_score(regime, lineup, state, Side.BLUE)),
        _headline(regime, lineup, state),
        _moment_label(regime, lineup, state),
        tuple(_bodies(regime, state, count)),
        _verdict(regime, lineup, state, count),
        _choices(state),
        _calls(lineup, state),
        _scoring_line(regime, state, count),
        close_call=None if state.stage is Stage.SLIDING else close_call(regime, state),
    )


def _side_score(regime: Shuffleboard, lineup: Lineup, state: State, side: Side) -> SideScore:
    player = lineup.player(side)
    name: Text = lineup.name(side)
    role = player.role
    if regime.players.doubles and player.partner:
        role = phrase("Shuffleboard", "{name} is at this end").format(name=state.shooters(regime, lineup).name(side))
        name = lineup.team(side)
    hammer = state.hammer is side and _hammer_applies(regime, lineup, state)
    each = 1 if state.lagging else regime.rules.weights_per_side
    badge = phrase("Shuffleboard", "Hammer") if hammer else None
    return SideScore(name, state.score[side.slot], role, badge, (state.in_hand(side), each))


def _hammer_applies(regime: Shuffleboard, lineup: Lineup, state: State) -> bool:
    unsettled = state.lagging or state.stage in (Stage.CHOICE, Stage.OVER)
    return not (unsettled or lineup.practice or regime.rules.turns == "solo")


def _frame_label(regime: Shuffleboard, lineup: Lineup, state: State) -> Phrase:
    if lineup.practice:
        return phrase("Shuffleboard", "Practice")
    if state.lagging:
        return phrase("Shuffleboard", "Opening lag")
    words = regime.in_terms(phrase("Shuffleboard", "Frame {number}"), phrase("Shuffleboard", "End {number}"))
    return words.format(number=state.frame)


def _headline(regime: Shuffleboard, lineup: Lineup, state: State) -> tuple[Phrase, ...]:
    rules, parts = regime.rules, [_frame_label(regime, lineup, state)]
    if not lineup.practice:
        goal = phrase("Shuffleboard", "to {target}")
        if rules.exact_finish:
            goal = phrase("Shuffleboard", "to exactly {target}")
        elif rules.frames:
            goal = regime.in_terms(phrase("Shuffleboard", "{frames} frames"), phrase("Shuffleboard", "{frames} ends"))
            goal = goal if rules.frames > 1 and state.frame < rules.frames else phrase("Shuffleboard", "the decider")
        parts.append(goal.format(target=rules.target, frames=rules.frames))
        if rules.win_by > 1:
            parts.append(phrase("Shuffleboard", "win by {lead}").format(lead=rules.win_by))
    if rules.change_ends and is_other_end(state.frame):
        parts.append(phrase("Shuffleboard", "from the other end"))
    if state.turn and state.stage is Stage.SHOT:
        shooter = state.shooters(regime, lineup).name(state.turn)
        parts.append(phrase("Shuffleboard", "{name} to shoot").format(name=shooter))
    return tuple(parts)


def _moment_label(regime: Shuffleboard, lineup: Lineup, state: State) -> Phrase:
    shot = state.played + (state.stage is Stage.SHOT)
    frame = _frame_label(regime, lineup, state)
    return phrase("Shuffleboard", "{frame}, shot {shot}").format(frame=frame, shot=shot) if shot else frame


def _bodies(regime: Shuffleboard, state: State, count: scoring.Tally) -> Iterator[Body]:
    gutter, numbers = gutter_positions(regime, state.weights), dict.fromkeys(Side, 0)
    for row, weight in enumerate(state.weights):
        numbers[weight.side] += 1
        name = phrase("Shuffleboard", "{side} {number}").format(side=weight.side.label, number=numbers[weight.side])
        value: Text = ""
        if state.stage is not Stage.SLIDING:
            valued = weight.status is Status.IN_PLAY and not state.lagging
            value = str(scoring.value_of(regime, weight)) if valued else _DEAD_LABELS.get(weight.status, "")
        drop = Drop(weight.fell, gutter[row]) if weight.fell is not None else None
        size = regime.radius, regime.mass_of(weight.side)
        yield Body(BodyKind.WEIGHT, weight.side, name, *size, value, row in count.counting, weight.protected, drop)


def _verdict(regime: Shuffleboard, lineup: Lineup, state: State, count: scoring.Tally) -> Phrase | None:
    if state.winner:
        won, lost = state.score[state.winner.slot], state.score[state.winner.other.slot]
        wins = lineup.wins(state.winner).format(name=lineup.team(state.winner))
        return phrase("Shuffleboard", "{wins}, {won} to {lost}").format(wins=wins, won=won, lost=lost)
    lineup = state.shooters(regime, lineup)
    if state.stage is Stage.CHOICE and state.turn:
        words = phrase("Shuffleboard", "{name} chooses: the last shot, or the first?")
        return words.format(name=lineup.name(state.turn))
    if state.stage is Stage.SLIDING or state.lagging or all(w.status is not Status.IN_PLAY for w in state.weights):
        return None
    counted = state.stage is Stage.COUNTED
    scores = phrase("Shuffleboard", "{name} counts {points}")
    words = scores if counted else phrase("Shuffleboard", "{name} would score {points}")
    parts = tuple(words.format(name=lineup.name(s), points=count.points[s.slot]) for s in Side if count.points[s.slot])
    if len(parts) > 1:
        return phrase("Shuffleboard", "{one}; {other}").format(one=parts[0], other=parts[1])
    if parts:
        return parts[0]
    if regime.scoring.qualifier > 1 and not count.level:
        words = phrase("Shuffleboard", "Nothing counts without a {value} or better")
        return words.format(value=regime.scoring.qualifier)
    return phrase("Shuffleboard", "Nobody scores") if counted else phrase("Shuffleboard", "Nobody would score")


def _choices(state: State) -> tuple[CallOption, ...]:
    if state.stage is not Stage.CHOICE or state.turn is None:
        return ()
    return (
        CallOption(phrase("Shuffleboard", "Shoot Last (the Hammer)"), RefereeCall(CallName.HAMMER, state.turn)),
        CallOption(phrase("Shuffleboard", "Shoot First"), RefereeCall(CallName.HAMMER, state.turn.other)),
    )


def _calls(lineup: Lineup, state: State) -> tuple[CallOption, ...]:
    lost = phrase("Shuffleboard", "Last Shot Lost: Released Past the Line")
    calls = [CallOption(lost, RefereeCall(CallName.LOST), state.before is not None)]
    if lineup.practice:
        other = (state.turn or Side.RED).other
        label = phrase("Shuffleboard", "Let {name} Shoot").format(name=lineup.name(other))
        calls.append(CallOption(label, RefereeCall(CallName.SHOOTER, other), state.in_hand(other) > 0, "C"))
    return tuple(calls)


def _scoring_line(regime: Shuffleboard, state: State, count: scoring.Tally) -> tuple[Shape, ...]:
    """Return a line across the front of the trailing side's deepest weight: only weights ahead of it score."""
    if regime.scoring.counts != "leading" or not count.counting:
        return ()
    leader = state.weights[count.counting[0]].side
    level = {row for pair in count.level for row in pair} if regime.scoring.ties == "cancel" else set()
    depths = [
        weight.x
        for row, weight in enumerate(state.weights)
        if weight.status is Status.IN_PLAY and weight.side is not leader and row not in level
    ]
    if not depths:
        return ()
    x, half = max(depths) + regime.radius, regime.table.width / 2
    line = Polyline(((x, -half), (x, half)), Material.BLUE if leader is Side.RED else Material.RED, dashed=True)
    fallen = gutter_positions(regime, state.weights).values()
    for y in (half + 0.046, -half - 0.046):  # over a gutter, where no weight lies
        if all(math.dist((x, y), spot) > 1.5 * regime.weights.diameter for spot in fallen):
            return line, Label(x, y, phrase("Shuffleboard", "to beat"), 0.014, Material.RINK)
    return (line,)
