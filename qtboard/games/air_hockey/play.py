"""Obeys the commands of an air hockey match."""

import math

from qtboard.errors import InputError
from qtboard.games.air_hockey import geometry
from qtboard.games.air_hockey.motion import Motion
from qtboard.games.air_hockey.rally import carry_out, run, settled
from qtboard.games.air_hockey.referee import restarts
from qtboard.games.air_hockey.referee.calls import hear
from qtboard.games.air_hockey.referee.sheet import Sheet
from qtboard.games.air_hockey.scenarios import PUCK_KINDS, check_position
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.air_hockey.state import Defence, Phase, Position, Restart, State
from qtboard.match.amendments import amend
from qtboard.match.commands import Amend, ApplyNow, Begin, Call, Command, Delivery, Place, Run, Shoot
from qtboard.match.events import Mark
from qtboard.match.players import Lineup, Side
from qtboard.match.scene import Box
from qtboard.match.stretch import Checkpoint, Stretch, instant
from qtboard.phrases import phrase
from qtboard.settings.schema import Applies


def rack(regime: AirHockey, lineup: Lineup) -> Position:
    state = State(restart=Restart.SERVE, server=(*lineup.people, Side.RED)[0]) if lineup.practice else State()
    return Checkpoint(0.0, lineup, regime, regime, state, Motion.racked(regime, state, lineup.seed).flat)


def play(start: Position, command: Command) -> Stretch[AirHockey, State]:
    if start.state.winner and not isinstance(command, Amend):
        raise InputError(phrase("AirHockey", "The match is over. Start a new one, or play on from an earlier moment."))
    if isinstance(command, Run):
        return run(start, command)
    sheet, motion = Sheet(start), Motion(start.motion)
    match command:
        case Begin():
            if start.time or start.state.phase is not Phase.DEAD:
                raise InputError(phrase("AirHockey", "The match has already begun."))
            restarts.resume(sheet)
        case Call():
            hear(sheet, command)
        case Amend():
            amended, events = amend(start, command, Applies.NOW)
            sheet.regime, sheet.wanted, sheet.events = amended.regime, amended.wanted, list(events)
        case ApplyNow():
            _apply_now(sheet)
        case Place() if start.lineup.practice:
            _place_freely(sheet, motion, command)
        case Place():
            _place_for_serve(start, motion, command)
        case Shoot():
            _launch(sheet, motion, command.delivery)
    carry_out(sheet, motion, start.regime)
    return instant(start, command, settled(sheet, motion), motion.bodies(), tuple(sheet.events))


def reach(position: Position, side: Side) -> Box:
    return geometry.mallet_area(position.regime, position.state.facing(side))


def serving_area(position: Position, side: Side) -> Box | None:
    state = position.state
    if position.lineup.practice:
        return geometry.puck_area(position.regime)
    if state.phase is Phase.SERVE and state.server is side:
        return geometry.serving_area(position.regime, state.facing(side))
    return None


def _apply_now(sheet: Sheet) -> None:
    """A table cannot change size under a moving puck, so the puck is put in play again by whoever has it."""
    before, state = sheet.regime, sheet.state
    sheet.bring_in(Applies.NEXT_FRAME)
    if _sizes(before) == _sizes(sheet.regime):
        return
    if state.foul:
        sheet.set(restart=Restart.SERVE, server=state.foul.side.other)
    elif state.phase is Phase.RALLY and not state.open_goal:
        nobodys = state.on_line and not sheet.lineup.practice
        sheet.set(restart=Restart.FACE_OFF if nobodys else Restart.SERVE, server=state.half or state.server)
    restarts.resume(sheet)


def _sizes(regime: AirHockey) -> tuple[object, ...]:
    return regime.table, regime.puck.diameter, regime.mallet.diameter


def _place_for_serve(start: Position, motion: Motion, command: Place) -> None:
    area = serving_area(start, start.state.server)
    if area is None or [body.side for body in command.bodies] != [None]:
        raise InputError(phrase("AirHockey", "Only the puck may be placed by hand, and only before a serve (I.5)."))
    puck = command.bodies[0]
    if not area.holds(puck.x, puck.y):
        raise InputError(phrase("AirHockey", "Place the puck wholly in the server's own half (I.5)."))
    motion.put_puck(start.regime, puck.x, puck.y)


def _place_freely(sheet: Sheet, motion: Motion, command: Place) -> None:
    """Bodies that are not named stay where they are."""
    places = {body.side: (body.x, body.y) for body in command.bodies}
    if len(places) != len(command.bodies):
        raise InputError(phrase("AirHockey", "There is one puck, and one mallet a side."))
    for side in Side:
        if side in places:
            if not geometry.mallet_area(sheet.regime, sheet.state.facing(side)).holds(*places[side]):
                raise InputError(phrase("AirHockey", "A mallet cannot reach that place."))
            motion.put_mallet(side, *places[side])
            mallet = motion.mallets[side.slot]
            mallet["solid"] = mallet["held_back"] = 0.0  # it is solid again once it is clear of the puck
    if None in places:
        _lay_puck(sheet, motion, *places[None])


def _launch(sheet: Sheet, motion: Motion, delivery: Delivery) -> None:
    if not sheet.lineup.practice:
        raise InputError(phrase("AirHockey", "In a match the puck is struck with a mallet."))
    speed, angle, spin = (float(kind.read(getattr(delivery, key), key)) for key, kind in PUCK_KINDS.items())
    _lay_puck(sheet, motion, delivery.x, delivery.y)
    motion.puck["vx"], motion.puck["vy"], motion.puck["spin"] = speed * math.cos(angle), speed * math.sin(angle), spin
    sheet.say(Mark.START, "launch", speed=speed)


def _lay_puck(sheet: Sheet, motion: Motion, x: float, y: float) -> None:
    check_position(sheet.regime, x, y)
    motion.put_puck(sheet.regime, x, y)
    zone = float(motion.puck["zone"])
    sheet.set(phase=Phase.RALLY, exit=None, half=sheet.state.defender(zone) if zone else None, on_line=not zone)
    sheet.set(in_possession=False, last_touch=None, attacker=None, defence=Defence.NONE)
