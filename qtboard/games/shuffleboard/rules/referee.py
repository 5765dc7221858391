"""The shuffleboard referee: applies each command to a checkpoint, or refuses it."""

from dataclasses import replace

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.games.shuffleboard.rules.geometry import check_position, fits
from qtboard.games.shuffleboard.rules.match_flow import start_frame, start_match, weights_in_hand
from qtboard.games.shuffleboard.rules.shot import judge_resting, lose_shot, penalise, shoot
from qtboard.games.shuffleboard.rules.state import CallName, Code, Position, Stage, State, Status, Weight
from qtboard.games.shuffleboard.rules.transition_builder import TransitionBuilder
from qtboard.games.shuffleboard.scenarios import starting_state
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.commands import ApplyPending, BeginMatch, ChangeRegime, Command, PlaceBodies, RefereeCall, Shoot
from qtboard.match.drawing import Point
from qtboard.match.events import Mark
from qtboard.match.regime_changes import apply_pending, change_regime
from qtboard.match.transition import Transition
from qtboard.physics.plank.model import MAX_WEIGHTS
from qtboard.settings.editing import changed_keys
from qtboard.settings.schema import Applies, settings_of


def play(start: Position, command: Command) -> Transition[Shuffleboard, State]:
    """Apply a command to a checkpoint and return the transition. Raises InputError if it is not allowed now."""
    builder = TransitionBuilder(start)
    match command:
        case BeginMatch(scenario) if start.state.turn is None and start.state.winner is None:
            if scenario is None:
                start_match(builder)
            else:
                builder.position = replace(start, state=starting_state(start.regime, scenario))
                code = Code.SET_UP if builder.state.played else Code.FRAME
                builder.log(Mark.RULING, code, builder.state.turn, rule="", frame=builder.state.frame)
        case Shoot():
            shoot(builder, command)
        case RefereeCall():
            _apply_call(builder, command)
        case PlaceBodies() if start.lineup.practice:
            _place_weights(builder, command)
        case PlaceBodies():
            raise InputError(phrase("Shuffleboard", "Weights can be placed by hand only in practice."))
        case ChangeRegime():
            builder.apply_regime_change(change_regime(start, command, _applicable_now(start)))
            _adapt_to_regime(builder, start.regime)
        case ApplyPending():
            builder.apply_regime_change(apply_pending(start, Applies.NEXT_FRAME))
            _adapt_to_regime(builder, start.regime)
        case _:
            raise InputError(phrase("Shuffleboard", "That cannot be done now."))
    return builder.build(command)


def _apply_call(builder: TransitionBuilder, call: RefereeCall) -> None:
    state = builder.state
    clock_runs = state.stage is Stage.SHOT and builder.regime.penalties.shot_clock and not state.late
    if call.name == CallName.HAMMER and state.stage is Stage.CHOICE and call.side:
        builder.update(before=None)
        start_frame(builder, 1, call.side)
    elif call.name == CallName.LOST:
        lose_shot(builder)
    elif call.name == CallName.LATE and clock_runs and state.turn:
        penalise(builder, Code.LATE, state.turn, limit=builder.regime.penalties.shot_time)
        builder.update(late=True, before=None)
    elif call.name == CallName.SHOOTER and builder.position.lineup.practice and call.side and state.in_hand(call.side):
        builder.update(turn=call.side)
    else:
        raise InputError(phrase("Shuffleboard", "That call cannot be made now."))


def _place_weights(builder: TransitionBuilder, place: PlaceBodies) -> None:
    regime = builder.regime
    check_position(regime, [(body.x, body.y) for body in place.bodies])
    weights = []
    for side, x, y, protected in place.bodies:
        if side is None:
            raise InputError(phrase("Shuffleboard", "Each weight must be red or blue."))
        weight = Weight(side=side, x=x, y=y, protected=protected and regime.rules.protection)
        weights.append(judge_resting(regime, weight))
    each = min(regime.rules.weights_per_side, (MAX_WEIGHTS - len(weights)) // 2)
    builder.update(weights=(*weights, *weights_in_hand(each)), played=0, last=None, before=None)
    builder.update(turn=place.shooter or builder.state.turn)
    builder.log(Mark.DETAIL, Code.PLACED)


def _applicable_now(position: Position) -> Applies:
    """Return the widest class of settings (next shot, next frame or new match) that can change at once."""
    state = position.state
    if position.lineup.practice:
        return Applies.NEXT_FRAME
    if not state.shots:
        return Applies.NEW_MATCH
    return Applies.NEXT_SHOT if state.played else Applies.NEXT_FRAME


def _adapt_to_regime(builder: TransitionBuilder, old: Shuffleboard) -> None:
    settings = settings_of(Shuffleboard)
    deepest = max((settings[key].applies for key in changed_keys(builder.regime, old)), default=Applies.NOW)
    if deepest is Applies.NEW_MATCH:
        start_match(builder)
    elif deepest is Applies.NEXT_FRAME:
        _judge_again(builder)


def _judge_again(builder: TransitionBuilder) -> None:
    """Remove the weights that the new table has no room for, and those that are now short."""
    regime, practice = builder.regime, builder.position.lineup.practice
    weights = list(builder.state.weights)
    kept: list[Point] = []
    for row, weight in enumerate(weights):
        if weight.status is Status.FALLEN:
            weights[row] = weight.updated(status=Status.CLEARED)  # the gutter may have moved
        elif weight.on_plank:
            weights[row] = judge_resting(regime, weight.updated(protected=weight.protected and regime.rules.protection))
            if fits(regime, (weight.x, weight.y), kept) and (practice or weights[row].status is Status.IN_PLAY):
                kept.append((weight.x, weight.y))
            else:
                weights[row] = weight.updated(status=Status.CLEARED)
                builder.log(Mark.RULING, Code.DISPLACED, weight.side, (row,))
    builder.update(weights=tuple(weights), before=None)
