"""The course of a match: the toss or the lag, turns, the count, the hammer and the win."""

from dataclasses import replace

from qtboard.games.shuffleboard.codes import FIRST_FRAME_RULE, Code
from qtboard.games.shuffleboard.proceedings import Proceedings
from qtboard.games.shuffleboard.scoring import Rank, Tally, are_level, tally, value_of
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.state import Position, Stage, State, Status, Weight
from qtboard.match.amendments import bring_in
from qtboard.match.chance import uniform
from qtboard.match.events import Mark
from qtboard.match.players import Lineup, Side
from qtboard.match.stretch import Checkpoint
from qtboard.settings.schema import Applies

COUNTING = 2.5  # s for which a counted plank stays as it is


def rack(regime: Shuffleboard, lineup: Lineup) -> Position:
    players = regime.players
    score = (0, 0) if lineup.practice else (players.red_head_start, players.blue_head_start)
    return Checkpoint(0.0, lineup, regime, regime, State(score=score, weights=in_hand(regime.rules.weights_per_side)))


def in_hand(each: int) -> tuple[Weight, ...]:
    return tuple(Weight(side=side, status=Status.IN_HAND) for side in Side for _ in range(each))


def open_match(record: Proceedings) -> None:
    lineup, first_hammer = record.position.lineup, record.regime.players.first_hammer
    record.position = replace(record.position, state=rack(record.regime, lineup).state)
    tossed = Side.RED if uniform(lineup.seed, "toss") < 0.5 else Side.BLUE
    if lineup.practice:
        record.change(turn=Side.RED)
    elif first_hammer == "toss":
        record.note(Mark.RULING, Code.TOSS, tossed)
        record.change(stage=Stage.CHOICE, turn=tossed)
    elif first_hammer == "lag":
        record.note(Mark.RULING, Code.LAG, tossed)
        _open_lag(record, tossed.other)
    else:
        open_frame(record, 1, Side(first_hammer))


def open_frame(record: Proceedings, frame: int, hammer: Side) -> None:
    regime = record.regime
    record.adopt(bring_in(record.position, Applies.NEXT_FRAME))
    if record.regime is not regime:
        record.change(before=None)  # the last frame cannot be judged again by other rules
    _deal(record, frame, hammer, record.regime.rules.weights_per_side)
    if not record.position.lineup.practice:
        rule = FIRST_FRAME_RULE if frame == 1 else None if record.regime.rules.opener == "scorer" else ""
        record.note(Mark.RULING, Code.FRAME, hammer.other, rule=rule, frame=frame)


def _open_lag(record: Proceedings, second: Side) -> None:
    _deal(record, 0, second, 1)


def _deal(record: Proceedings, frame: int, hammer: Side, each: int) -> None:
    """Hand out weights. Every weight keeps its row of the samples, and those that are not needed are set aside."""
    weights: list[Weight] = []
    for weight in record.state.weights:
        held = sum(other.side is weight.side and other.status is Status.IN_HAND for other in weights)
        weights.append(Weight(side=weight.side, status=Status.IN_HAND if held < each else Status.CLEARED))
    record.change(stage=Stage.SHOT, frame=frame, hammer=hammer, turn=hammer.other, weights=tuple(weights))
    record.change(played=0, last=None, earned=(0, 0), late=False)


def pass_turn(record: Proceedings, shooter: Side, knocked_off: bool) -> None:
    """Go on from a shot that has been judged."""
    state, lineup = record.state, record.position.lineup
    solo = record.regime.rules.turns == "solo" and not state.lagging
    alone = solo or (lineup.practice and len(lineup.people) == len(Side))
    waiting = [
        side for side in ((shooter, shooter.other) if alone else (shooter.other, shooter)) if state.in_hand(side)
    ]
    if not waiting and state.lagging:
        _judge_lag(record, shooter, knocked_off)
        return
    if not waiting or (solo and shooter not in waiting):
        _count(record, shooter if solo else None)
        if not waiting:
            _close_frame(record)
            return
        record.wait(COUNTING)
        kept = (w if w.status is Status.IN_HAND else w.but(status=Status.CLEARED) for w in state.weights)
        record.change(weights=tuple(kept), last=None)
    record.change(stage=Stage.SHOT, turn=waiting[0], late=False)


def _judge_lag(record: Proceedings, shooter: Side, knocked_off: bool) -> None:
    live = sorted((w for w in record.state.weights if w.status is Status.IN_PLAY), key=lambda w: -w.x)
    tied = len(live) == len(Side) and are_level(record.regime, Rank(0, live[0].x), Rank(0, live[1].x))
    winner = shooter.other if knocked_off else live[0].side if live and not tied else None
    record.change(stage=Stage.STILL, turn=None)
    if winner:
        record.note(Mark.RULING, Code.LAG_WON, winner, knocked_off=knocked_off)
        record.change(stage=Stage.CHOICE, turn=winner)
    else:
        record.note(Mark.RULING, Code.LAG_AGAIN, tied=tied)
        record.wait(COUNTING)
        _open_lag(record, record.state.hammer)


def _count(record: Proceedings, alone: Side | None) -> None:
    """Score the plank: at the end of a frame, or of the turn of a side that had it alone."""
    regime, state = record.regime, record.state
    count = tally(regime, state.weights)
    for one, other in count.level:
        code = Code.CANCELLED if regime.scoring.ties == "cancel" else Code.DEAD_HEAT
        record.note(Mark.RULING, code, None, (one, other), margin=abs(state.weights[one].x - state.weights[other].x))
    if not any(count.points):
        best = max((value_of(regime, weight) for weight in state.weights), default=0)
        if 0 < best < regime.scoring.qualifier:
            record.note(Mark.SCORE, Code.UNQUALIFIED, alone, needed=regime.scoring.qualifier)
        else:
            record.note(Mark.SCORE, Code.BLANK, alone)
    for side in Side:
        if count.points[side.slot]:
            _award(record, side, count)
    earned = state.earned[0] + count.points[0], state.earned[1] + count.points[1]
    record.change(stage=Stage.COUNTED, turn=None, earned=earned)


def _award(record: Proceedings, side: Side, count: Tally) -> None:
    state, points = record.state, count.points[side.slot]
    rows = tuple(row for row in count.counting if state.weights[row].side is side)
    if record.position.lineup.practice:
        record.note(Mark.SCORE, Code.SCORES, side, rows, points=points)
    elif overshoots(record.regime, state.score, side, points):
        record.note(Mark.SCORE, Code.OVERSHOT, side, rows, points=points, target=record.regime.rules.target)
    else:
        score = added(state.score, side, points)
        record.change(score=score)
        record.note(Mark.SCORE, Code.SCORES, side, rows, points=points, red=score[0], blue=score[1])


def _close_frame(record: Proceedings) -> None:
    regime, state = record.regime, record.state
    if not record.position.lineup.practice:
        record.note(Mark.DETAIL, Code.FRAME_OVER, state.hammer, red=state.earned[0], blue=state.earned[1])
    if winner := winner_of(regime, state.score):
        record.note(Mark.RESULT, Code.WON, winner, won=state.score[winner.slot], lost=state.score[winner.other.slot])
        record.change(stage=Stage.OVER, winner=winner)
        return
    if max(state.score) >= regime.rules.target:
        record.note(Mark.RULING, Code.PLAY_ON, win_by=regime.rules.win_by)
    record.wait(COUNTING)
    open_frame(record, state.frame + 1, next_hammer(regime, state.hammer, state.earned))


def added(score: tuple[int, int], side: Side, points: int) -> tuple[int, int]:
    """Return the score with points given to a side, or taken from it. It never goes below 0."""
    mine = max(0, score[side.slot] + points)
    return (mine, score[1]) if side is Side.RED else (score[0], mine)


def overshoots(regime: Shuffleboard, score: tuple[int, int], side: Side, points: int) -> bool:
    """Whether an exact finish cancels these points. Where a lead is needed, the finish is the least score that wins."""
    rules = regime.rules
    finish = max(rules.target, score[side.other.slot] + rules.win_by)
    return rules.exact_finish and score[side.slot] + points > finish


def winner_of(regime: Shuffleboard, score: tuple[int, int]) -> Side | None:
    """Return who has won, if a frame ends on this score."""
    if max(score) < regime.rules.target or abs(score[0] - score[1]) < regime.rules.win_by:
        return None
    return Side.RED if score[0] > score[1] else Side.BLUE


def next_hammer(regime: Shuffleboard, hammer: Side, earned: tuple[int, int]) -> Side:
    """9.15: the side that scored shoots first, and after a blank frame the side that had the hammer does."""
    opener = regime.rules.opener
    if opener == "same":
        return hammer
    if opener == "alternate" or earned[0] == earned[1]:
        return hammer.other
    scorer = Side.RED if earned[0] > earned[1] else Side.BLUE
    return scorer.other if opener == "scorer" else scorer
