"""Obeys or refuses each command of a shuffleboard match."""

from qtboard.errors import InputError
from qtboard.games.shuffleboard.codes import Calls, Code
from qtboard.games.shuffleboard.frames import in_hand, open_frame, open_match
from qtboard.games.shuffleboard.outcome import at_rest
from qtboard.games.shuffleboard.placing import check_position, fits
from qtboard.games.shuffleboard.proceedings import Proceedings
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.shooting import lose_shot, penalise, shoot
from qtboard.games.shuffleboard.state import Position, Stage, State, Status, Weight
from qtboard.match.amendments import amend, bring_in
from qtboard.match.commands import Amend, ApplyNow, Begin, Call, Command, Place, Shoot
from qtboard.match.events import Mark
from qtboard.match.scene import Point
from qtboard.match.stretch import Stretch
from qtboard.phrases import phrase
from qtboard.physics.plank.world import MOST_WEIGHTS
from qtboard.settings.editing import changed_keys
from qtboard.settings.schema import Applies, settings_of


def play(start: Position, command: Command) -> Stretch[Shuffleboard, State]:
    record = Proceedings(start)
    match command:
        case Begin() if start.state.turn is None and start.state.winner is None:
            open_match(record)
        case Shoot():
            shoot(record, command)
        case Call():
            _call(record, command)
        case Place() if start.lineup.practice:
            _place(record, command)
        case Place():
            raise InputError(phrase("Shuffleboard", "Weights can be placed by hand only in practice."))
        case Amend():
            record.adopt(amend(start, command, _reach(start)))
            _follow_regime(record, start.regime)
        case ApplyNow():
            record.adopt(bring_in(start, Applies.NEXT_FRAME))
            _follow_regime(record, start.regime)
        case _:
            raise InputError(phrase("Shuffleboard", "That cannot be done now."))
    return record.close(command)


def _call(record: Proceedings, call: Call) -> None:
    state, shooting = record.state, record.state.stage is Stage.SHOT
    if call.name == Calls.HAMMER and state.stage is Stage.CHOICE and call.side:
        record.change(before=None)
        open_frame(record, 1, call.side)
    elif call.name == Calls.LOST:
        lose_shot(record)
    elif call.name == Calls.LATE and shooting and state.turn and record.regime.penalties.shot_clock and not state.late:
        penalise(record, Code.LATE, state.turn, limit=record.regime.penalties.shot_time)
        record.change(late=True, before=None)
    elif call.name == Calls.SHOOTER and record.position.lineup.practice and call.side and state.in_hand(call.side):
        record.change(turn=call.side)
    else:
        raise InputError(phrase("Shuffleboard", "That call cannot be made now."))


def _place(record: Proceedings, place: Place) -> None:
    regime = record.regime
    check_position(regime, [(body.x, body.y) for body in place.bodies])
    weights = []
    for side, x, y, protected in place.bodies:
        if side is None:
            raise InputError(phrase("Shuffleboard", "Each weight must be red or blue."))
        weights.append(at_rest(regime, Weight(side=side, x=x, y=y, protected=protected and regime.rules.protection)))
    each = min(regime.rules.weights_per_side, (MOST_WEIGHTS - len(weights)) // 2)
    record.change(weights=(*weights, *in_hand(each)), played=0, last=None, before=None)
    record.change(turn=place.shooter or record.state.turn)
    record.note(Mark.DETAIL, Code.PLACED)


def _reach(position: Position) -> Applies:
    """Return the latest moment that the match has yet to pass."""
    state = position.state
    if position.lineup.practice:
        return Applies.NEXT_FRAME
    if not state.shots:
        return Applies.NEW_MATCH
    return Applies.NEXT_SHOT if state.played else Applies.NEXT_FRAME


def _follow_regime(record: Proceedings, old: Shuffleboard) -> None:
    settings = settings_of(Shuffleboard)
    deepest = max((settings[key].applies for key in changed_keys(record.regime, old)), default=Applies.NOW)
    if deepest is Applies.NEW_MATCH:
        open_match(record)
    elif deepest is Applies.NEXT_FRAME:
        _judge_again(record)


def _judge_again(record: Proceedings) -> None:
    """Take off the weights that the new table has no room for, and those that are now short."""
    regime, practice = record.regime, record.position.lineup.practice
    weights = list(record.state.weights)
    kept: list[Point] = []
    for row, weight in enumerate(weights):
        if weight.status is Status.FALLEN:
            weights[row] = weight.but(status=Status.CLEARED)  # the gutter may have moved
        elif weight.on_plank:
            weights[row] = at_rest(regime, weight.but(protected=weight.protected and regime.rules.protection))
            if fits(regime, (weight.x, weight.y), kept) and (practice or weights[row].status is Status.IN_PLAY):
                kept.append((weight.x, weight.y))
            else:
                weights[row] = weight.but(status=Status.CLEARED)
                record.note(Mark.RULING, Code.DISPLACED, weight.side, (row,))
    record.change(weights=tuple(weights), before=None)
