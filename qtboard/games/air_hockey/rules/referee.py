"""The air hockey referee: applies each command to a checkpoint, or refuses it."""

import math

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.games.air_hockey.rally import Motion, apply_rulings, step_rally, to_checkpoint
from qtboard.games.air_hockey.rules import geometry, restarts
from qtboard.games.air_hockey.rules.fouls import apply_call
from qtboard.games.air_hockey.rules.state import Defence, Phase, Position, Restart, RulingContext, State
from qtboard.games.air_hockey.scenarios import LAUNCH_RANGES, check_position, starting_point
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.match import commands
from qtboard.match.drawing import Box
from qtboard.match.events import Mark
from qtboard.match.players import Lineup, Side
from qtboard.match.regime_changes import change_regime
from qtboard.match.transition import Checkpoint, Transition, instant_transition
from qtboard.settings.schema import Applies


def initial_checkpoint(regime: AirHockey, lineup: Lineup) -> Position:
    """Return the checkpoint before a match begins. Practice opens with a serve, and a match with a face-off."""
    state = State(restart=Restart.SERVE, server=(*lineup.people, Side.RED)[0]) if lineup.practice else State()
    return Checkpoint(0.0, lineup, regime, regime, state, Motion.initial(regime, state, lineup.seed).flat)


def play(start: Position, command: commands.Command) -> Transition[AirHockey, State]:
    """Apply a command to a checkpoint and return the transition. Raises InputError if it is not allowed now."""
    if start.state.winner and not isinstance(command, commands.ChangeRegime):
        raise InputError(phrase("AirHockey", "The match is over. Start a new one, or play on from an earlier moment."))
    if isinstance(command, commands.StepRally):
        return step_rally(start, command)
    context, motion = RulingContext(start), Motion(start.motion)
    match command:
        case commands.BeginMatch():
            if start.time or start.state.phase is not Phase.DEAD:
                raise InputError(phrase("AirHockey", "The match has already begun."))
            if command.scenario is None:
                restarts.resume(context)
            else:
                _begin_from(context, motion, command.scenario)
        case commands.RefereeCall():
            apply_call(context, command)
        case commands.ChangeRegime():
            changed, events = change_regime(start, command, Applies.NOW)
            context.regime, context.requested, context.events = changed.regime, changed.requested, list(events)
        case commands.ApplyPending():
            _apply_pending(context)
        case commands.PlaceBodies() if start.lineup.practice:
            _place_freely(context, motion, command)
        case commands.PlaceBodies():
            _place_for_serve(start, motion, command)
        case commands.Shoot() if start.lineup.practice:
            _launch(context, motion, command.delivery)
        case commands.Shoot():
            raise InputError(phrase("AirHockey", "In a match the puck is struck with a mallet."))
    apply_rulings(context, motion, start.regime)
    return instant_transition(start, command, to_checkpoint(context, motion), motion.bodies(), tuple(context.events))


def reach(position: Position, side: Side) -> Box:
    return geometry.mallet_area(position.regime, position.state.facing(side))


def serving_area(position: Position, side: Side) -> Box | None:
    """Return the box in which a side may place the puck by hand, or None if it may not now."""
    state = position.state
    if position.lineup.practice:
        return geometry.puck_area(position.regime)
    if state.phase is Phase.SERVE and state.server is side:
        return geometry.serving_area(position.regime, state.facing(side))
    return None


def _begin_from(context: RulingContext, motion: Motion, scenario: commands.Scenario) -> None:
    """Start the match in mid-rally, with the clocks fresh. A side that has the puck has won the face-off."""
    puck, score = starting_point(context.regime, scenario)
    _launch(context, motion, puck)
    clocks = context.regime.clocks
    context.update(score=score, shoot_by=clocks.possession, until=clocks.stall, face_off_winner=context.state.half)


def _apply_pending(context: RulingContext) -> None:
    """Apply the waiting settings now. If a size changes, restart play with the puck given to the side that had it."""
    before, state = context.regime, context.state
    context.apply_pending(Applies.NEXT_FRAME)
    if _sizes(before) == _sizes(context.regime):
        return
    if state.foul:
        context.update(restart=Restart.SERVE, server=state.foul.side.other)
    elif state.phase is Phase.RALLY and not state.open_goal:
        nobodys = state.on_line and not context.lineup.practice
        context.update(restart=Restart.FACE_OFF if nobodys else Restart.SERVE, server=state.half or state.server)
    restarts.resume(context)


def _sizes(regime: AirHockey) -> tuple[object, ...]:
    return regime.table, regime.puck.diameter, regime.mallet.diameter


def _place_for_serve(start: Position, motion: Motion, command: commands.PlaceBodies) -> None:
    area = serving_area(start, start.state.server)
    if area is None or [body.side for body in command.bodies] != [None]:
        raise InputError(phrase("AirHockey", "Only the puck may be placed by hand, and only before a serve (I.5)."))
    puck = command.bodies[0]
    if not area.contains(puck.x, puck.y):
        raise InputError(phrase("AirHockey", "Place the puck wholly in the server's own half (I.5)."))
    motion.put_puck(start.regime, puck.x, puck.y)


def _place_freely(context: RulingContext, motion: Motion, command: commands.PlaceBodies) -> None:
    places = {body.side: (body.x, body.y) for body in command.bodies}
    if len(places) != len(command.bodies):
        raise InputError(phrase("AirHockey", "There is one puck, and one mallet a side."))
    for side in Side:
        if side in places:
            if not geometry.mallet_area(context.regime, context.state.facing(side)).contains(*places[side]):
                raise InputError(phrase("AirHockey", "A mallet cannot reach that place."))
            motion.put_mallet(side, *places[side])
            mallet = motion.mallets[side.slot]
            mallet["solid"] = mallet["held_back"] = 0.0  # it is solid again once it is clear of the puck
    if None in places:
        _lay_puck(context, motion, *places[None])


def _launch(context: RulingContext, motion: Motion, delivery: commands.Delivery) -> None:
    speed, angle, spin = (float(kind.read(getattr(delivery, key), key)) for key, kind in LAUNCH_RANGES.items())
    _lay_puck(context, motion, delivery.x, delivery.y)
    motion.puck["vx"], motion.puck["vy"], motion.puck["spin"] = speed * math.cos(angle), speed * math.sin(angle), spin
    context.log(Mark.START, "launch", speed=speed)


def _lay_puck(context: RulingContext, motion: Motion, x: float, y: float) -> None:
    check_position(context.regime, x, y)
    motion.put_puck(context.regime, x, y)
    zone = float(motion.puck["zone"])
    context.update(phase=Phase.RALLY, exit=None, half=context.state.defender(zone) if zone else None, on_line=not zone)
    context.update(in_possession=False, last_touch=None, attacker=None, defence=Defence.NONE)
