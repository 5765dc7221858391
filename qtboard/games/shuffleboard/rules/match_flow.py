"""The course of a match: the toss or the lag, turns, the count, the hammer and the win."""

from dataclasses import replace

from qtboard.games.shuffleboard.rules.scoring import Rank, Tally, are_level, tally, zone_value
from qtboard.games.shuffleboard.rules.state import FIRST_FRAME_RULE, Code, Position, Stage, State, Status, Weight
from qtboard.games.shuffleboard.rules.transition_builder import TransitionBuilder
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.events import Mark
from qtboard.match.players import Lineup, Side
from qtboard.match.regime_changes import apply_pending
from qtboard.match.seeded_random import uniform
from qtboard.match.transition import Checkpoint
from qtboard.settings.schema import Applies

MOST_VOID_LAGS = 3  # after which a toss decides
COUNTING_PAUSE = 2.5  # s for which the weights stay on the plank after they are scored


def initial_checkpoint(regime: Shuffleboard, lineup: Lineup) -> Position:
    """Return the checkpoint before a match begins: all weights in hand, and any head starts on the score."""
    players = regime.players
    score = (0, 0) if lineup.practice else (players.red_head_start, players.blue_head_start)
    state = State(score=score, weights=weights_in_hand(regime.rules.weights_per_side))
    return Checkpoint(0.0, lineup, regime, regime, state)


def weights_in_hand(each: int) -> tuple[Weight, ...]:
    return tuple(Weight(side=side, status=Status.IN_HAND) for side in Side for _ in range(each))


def start_match(builder: TransitionBuilder) -> None:
    lineup, first_hammer = builder.position.lineup, builder.regime.players.first_hammer
    builder.position = replace(builder.position, state=initial_checkpoint(builder.regime, lineup).state)
    tossed = Side.RED if uniform(lineup.seed, "toss") < 0.5 else Side.BLUE
    if lineup.practice:
        builder.update(turn=Side.RED)
    elif first_hammer == "toss":
        builder.log(Mark.RULING, Code.TOSS, tossed)
        builder.update(stage=Stage.CHOICE, turn=tossed)
    elif first_hammer == "lag":
        builder.log(Mark.RULING, Code.LAG, tossed)
        _deal(builder, frame=0, hammer=tossed.other, each=1)
    else:
        start_frame(builder, 1, Side(first_hammer))


def start_frame(builder: TransitionBuilder, frame: int, hammer: Side) -> None:
    """Start a frame: apply the settings that were waiting for it, and hand out the weights."""
    regime = builder.regime
    builder.apply_regime_change(apply_pending(builder.position, Applies.NEXT_FRAME))
    if builder.regime is not regime:
        builder.update(before=None)  # the last frame cannot be judged again by other rules
    _deal(builder, frame, hammer, builder.regime.rules.weights_per_side)
    if not builder.position.lineup.practice:
        rule = FIRST_FRAME_RULE if frame == 1 else None if builder.regime.rules.opener == "scorer" else ""
        builder.log(Mark.RULING, Code.FRAME, hammer.other, rule=rule, frame=frame)


def _deal(builder: TransitionBuilder, frame: int, hammer: Side, each: int) -> None:
    """Give each side `each` weights for a frame. Every weight keeps its row; those not needed are marked cleared."""
    weights: list[Weight] = []
    for weight in builder.state.weights:
        held = sum(other.side is weight.side and other.status is Status.IN_HAND for other in weights)
        weights.append(Weight(side=weight.side, status=Status.IN_HAND if held < each else Status.CLEARED))
    builder.update(stage=Stage.SHOT, frame=frame, hammer=hammer, turn=hammer.other, weights=tuple(weights))
    builder.update(played=0, last=None, earned=(0, 0), late=False)


def pass_turn(builder: TransitionBuilder, shooter: Side, knocked_off: bool) -> None:
    """After a shot is judged, give the turn to the next shooter, or score the frame if no shots are left."""
    state, lineup = builder.state, builder.position.lineup
    solo = builder.regime.rules.turns == "solo" and not state.lagging
    alone = solo or (lineup.practice and len(lineup.people) == len(Side))
    order = (shooter, shooter.other) if alone else (shooter.other, shooter)
    waiting = [side for side in order if state.in_hand(side)]
    if not waiting and state.lagging:
        _judge_lag(builder, shooter, knocked_off)
        return
    if not waiting or (solo and shooter not in waiting):
        _score_plank(builder, shooter if solo else None)
        if not waiting:
            _end_frame(builder)
            return
        builder.wait(COUNTING_PAUSE)
        kept = (w if w.status is Status.IN_HAND else w.updated(status=Status.CLEARED) for w in state.weights)
        builder.update(weights=tuple(kept), last=None)
    builder.update(stage=Stage.SHOT, turn=waiting[0], late=False)


def _judge_lag(builder: TransitionBuilder, shooter: Side, knocked_off: bool) -> None:
    live = sorted((w for w in builder.state.weights if w.status is Status.IN_PLAY), key=lambda w: -w.x)
    tied = len(live) == len(Side) and are_level(builder.regime, Rank(0, live[0].x), Rank(0, live[1].x))
    winner = shooter.other if knocked_off else live[0].side if live and not tied else None
    builder.update(stage=Stage.STILL, turn=None)
    if winner:
        builder.log(Mark.RULING, Code.LAG_WON, winner, knocked_off=knocked_off)
        builder.update(stage=Stage.CHOICE, turn=winner)
    elif builder.state.void_lags + 1 >= MOST_VOID_LAGS:
        tossed = Side.RED if uniform(builder.position.lineup.seed, "toss after lags") < 0.5 else Side.BLUE
        builder.log(Mark.RULING, Code.TOSS, tossed, after_lags=True)
        builder.update(stage=Stage.CHOICE, turn=tossed)
    else:
        builder.log(Mark.RULING, Code.LAG_AGAIN, tied=tied)
        builder.wait(COUNTING_PAUSE)
        builder.update(void_lags=builder.state.void_lags + 1)
        _deal(builder, frame=0, hammer=builder.state.hammer, each=1)


def _score_plank(builder: TransitionBuilder, alone: Side | None) -> None:
    """Score the weights on the plank: at the end of a frame, or of the solo turn of the side `alone`."""
    regime, state = builder.regime, builder.state
    count = tally(regime, state.weights)
    for one, other in count.level:
        code = Code.CANCELLED if regime.scoring.ties == "cancel" else Code.DEAD_HEAT
        builder.log(Mark.RULING, code, None, (one, other), margin=abs(state.weights[one].x - state.weights[other].x))
    if not any(count.points):
        best = max((zone_value(regime, weight) for weight in state.weights), default=0)
        if 0 < best < regime.scoring.qualifier:
            builder.log(Mark.SCORE, Code.UNQUALIFIED, alone, needed=regime.scoring.qualifier)
        else:
            builder.log(Mark.SCORE, Code.BLANK, alone)
    for side in Side:
        if count.points[side.slot]:
            _award(builder, side, count)
    earned = state.earned[0] + count.points[0], state.earned[1] + count.points[1]
    builder.update(stage=Stage.COUNTED, turn=None, earned=earned)


def _award(builder: TransitionBuilder, side: Side, count: Tally) -> None:
    state, points = builder.state, count.points[side.slot]
    rows = tuple(row for row in count.counting if state.weights[row].side is side)
    if builder.position.lineup.practice:
        builder.log(Mark.SCORE, Code.SCORES, side, rows, points=points)
    elif overshoots(builder.regime, state.score, side, points):
        builder.log(Mark.SCORE, Code.OVERSHOT, side, rows, points=points, target=builder.regime.rules.target)
    else:
        score = add_points(state.score, side, points)
        builder.update(score=score)
        builder.log(Mark.SCORE, Code.SCORES, side, rows, points=points, red=score[0], blue=score[1])


def _end_frame(builder: TransitionBuilder) -> None:
    regime, state = builder.regime, builder.state
    if not builder.position.lineup.practice:
        builder.log(Mark.DETAIL, Code.FRAME_OVER, state.hammer, red=state.earned[0], blue=state.earned[1])
    if winner := winner_of(regime, state.score, state.frame):
        builder.log(Mark.RESULT, Code.WON, winner, won=state.score[winner.slot], lost=state.score[winner.other.slot])
        builder.update(stage=Stage.OVER, winner=winner)
        return
    if can_end(regime, state.score, state.frame) and not builder.position.lineup.practice:
        builder.log(Mark.RULING, Code.PLAY_ON, win_by=regime.rules.win_by)
    builder.wait(COUNTING_PAUSE)
    start_frame(builder, state.frame + 1, next_hammer(regime, state.hammer, state.earned))


def add_points(score: tuple[int, int], side: Side, points: int) -> tuple[int, int]:
    """Return the score with points added to a side. They may be negative, but a score never goes below 0."""
    mine = max(0, score[side.slot] + points)
    return (mine, score[1]) if side is Side.RED else (score[0], mine)


def overshoots(regime: Shuffleboard, score: tuple[int, int], side: Side, points: int) -> bool:
    """Return True if the regime needs an exact finish and these points would pass the lowest winning score."""
    rules = regime.rules
    finish = max(rules.target, score[side.other.slot] + rules.win_by)
    return rules.exact_finish and score[side.slot] + points > finish


def can_end(regime: Shuffleboard, score: tuple[int, int], frame: int) -> bool:
    """Return True if the match has run its course: a side has the target, or the fixed frames have been played."""
    return frame >= regime.rules.frames and max(score) >= regime.least_to_win


def winner_of(regime: Shuffleboard, score: tuple[int, int], frame: int = 1) -> Side | None:
    """Return the side that wins the match if a frame ends with this score, or None."""
    if not can_end(regime, score, frame) or abs(score[0] - score[1]) < regime.rules.win_by:
        return None
    return Side.RED if score[0] > score[1] else Side.BLUE


def next_hammer(regime: Shuffleboard, hammer: Side, earned: tuple[int, int]) -> Side:
    """Return the side that shoots last in the next frame, given each side's points in this one (9.15)."""
    opener = regime.rules.opener
    if opener == "same":
        return hammer
    if opener == "alternate" or earned[0] == earned[1]:
        return hammer.other
    scorer = Side.RED if earned[0] > earned[1] else Side.BLUE
    return scorer.other if opener == "scorer" else scorer
