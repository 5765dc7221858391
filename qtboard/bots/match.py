"""`Match`, the Python interface to a match. It sends the referee the same commands as the window."""

import copy
import functools
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, Self, cast

import numpy as np
from typing_extensions import TypeVar

from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase
from qtboard.core.units import TIME
from qtboard.games import game_of
from qtboard.games.regimes import RegimeSource, load_regime
from qtboard.games.scenario_files import one_scenario
from qtboard.match.bots import Bot, Move, Shot, State, ask, checked_action
from qtboard.match.commands import STEP_RATE, StepRally
from qtboard.match.controls import RealTimeControls
from qtboard.match.players import LARGEST_SEED, LONGEST_NAME, SIDE_CHOICE, Level, Lineup, Player, Side, read_computer
from qtboard.match.transition import Transition
from qtboard.play.agents import LONGEST_MATCH, STEPS_PER_MOVE, BotAgent, agents_for, play_to_end
from qtboard.replay.export.numpy_export import RecordedLine, recorded_line
from qtboard.replay.format.archive import save
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording
from qtboard.settings.schema import Regime
from qtboard.settings.values import Count, Number, Value

StateT = TypeVar("StateT", bound=State, default=Any)
Contestant = str | float | Bot | None

_UNTIL = Number(0.0, 100 * LONGEST_MATCH, TIME)


class Ruling(NamedTuple):
    """One entry of the referee's log. `bodies` are rows of a recording's bodies, and `values` are SI."""

    time: float
    mark: str
    code: str
    side: str | None
    rule: str
    text: str
    bodies: tuple[int, ...]
    values: Mapping[str, Value]


class Match(Generic[StateT]):
    """A match of any regime. Each side is a level's name, a strength from 0 to 100, a bot, or None for the caller.

    The same arguments and actions play the same match. An action that is refused changes nothing.
    """

    _rulings: tuple[Ruling, ...] = ()
    _events_read: int = 0  # into `_rulings`

    def __init__(self, regime: RegimeSource, red: Contestant = None, blue: Contestant = None, seed: int = 0) -> None:
        loaded = load_regime(regime)
        self._start(Recording.begin(loaded, _lineup(loaded, red, blue, seed)), red, blue)

    @classmethod
    def from_scenario(
        cls,
        scenario: str | os.PathLike[str] | Mapping[str, Any],
        red: Contestant = None,
        blue: Contestant = None,
        seed: int = 0,
    ) -> Self:
        """Return a match that starts from a scenario's position and score. It is a file's path, or a dict like one."""
        loaded, match = one_scenario(scenario), cls.__new__(cls)
        lineup = _lineup(loaded.regime, red, blue, seed)
        with loaded.located():
            recording = Recording.begin(loaded.regime, lineup, loaded.fields)
        match._start(recording, red, blue)
        return match

    @property
    def state(self) -> StateT:
        """What the caller's side sees. If it has both or neither, that is the side to shoot, or else red."""
        sides = (
            *self._callers_to_act(),
            *self._recording.lineup.people,
            self._recording.line.end.state.turn or Side.RED,
        )
        return cast(StateT, self._recording.game.observe(self._recording.line.end, sides[0]))

    def state_for(self, side: str) -> StateT:
        """Return what "red" or "blue" sees."""
        return cast(
            StateT, self._recording.game.observe(self._recording.line.end, Side(str(SIDE_CHOICE.read(side, "side"))))
        )

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        """The referee's log so far, oldest first."""
        events = self._recording.line.events
        for event in events[self._events_read :]:
            if text := self._recording.describe_event(event):
                side, values = event.side.value if event.side else None, dict(event.values)
                what = event.time, event.mark.value, event.code, side, event.rule
                self._rulings += (Ruling(*what, str(text), event.bodies, values),)
        self._events_read = len(events)
        return self._rulings

    def act(self, *actions: Shot | Move) -> StateT:
        """Play a shot and the other side's answer, or 1/60 s of air hockey, and return the new state.

        Give one action for each of the caller's sides that is to act, red first. That may be none.
        """
        if self._recording.line.end.state.winner:
            raise InputError(phrase("Bots", "the match is over"))
        sides = self._callers_to_act()
        if len(actions) != len(sides):
            message = phrase("Bots", "act needs one action for each side that you play now: {needed}, and not {given}")
            raise InputError(message.format(needed=len(sides), given=len(actions)))
        if isinstance(self._recording.game.controls, RealTimeControls):
            self._move(dict(zip(sides, actions, strict=True)))
        else:
            self._shoot(*actions)
            self._play_to_callers_turn()
        return self.state

    def play(self, until: float = LONGEST_MATCH) -> StateT:
        """Play to the end, or stop once the match has lasted `until` seconds, and return the last state."""
        if people := self._recording.lineup.people:
            message = phrase("Bots", "{side} is None, so play has nobody to ask. Give it a level or a bot, or call act")
            raise InputError(message.format(side=people[0].value))
        play_to_end(self._recording, float(_UNTIL.read(until, "until")), self._agents)
        return self.state

    def copy(self) -> Self:
        """Return an independent match that goes on exactly as this one would. Its bots are deep copies."""
        twin = copy.copy(self)
        twin._seat(copy.deepcopy(self._bots))
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[Sequence[Transition], dict[Side, Bot]]:
        return self._recording.line.transitions, self._bots

    def __setstate__(self, state: tuple[Sequence[Transition], dict[Side, Bot]]) -> None:
        transitions, bots = state
        self._recording = Recording([Line(transitions)])
        self._seat(bots)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Save the match so far as a replay. It holds a bot's name and moves, and none of its code."""
        save(Path(path), self._recording)

    def recording(self) -> RecordedLine:
        """Return the match so far as arrays and tables, as `load_recording` would."""
        return recorded_line(self._recording, self._recording.line)

    def _start(self, recording: Recording, red: Contestant, blue: Contestant) -> None:
        self._recording = recording
        given = zip(Side, (red, blue), strict=True)
        self._seat({side: cast(Bot, bot) for side, bot in given if recording.lineup.player(side).bot})
        self._play_to_callers_turn()

    def _seat(self, bots: dict[Side, Bot]) -> None:
        game, self._bots = self._recording.game, bots
        self._agents = agents_for(game, self._recording.lineup)
        self._agents |= {side: BotAgent(game, side, functools.partial(ask, bot)) for side, bot in bots.items()}

    def _callers_to_act(self) -> list[Side]:
        turn = self._recording.line.end.state.turn
        return [side for side in self._recording.lineup.people if turn in (side, None)]

    def _move(self, moves: Mapping[Side, object]) -> None:
        end, controls = self._recording.line.end, self._recording.game.real_time_controls
        rows = np.zeros((STEPS_PER_MOVE, len(Side), 3), np.float32)
        for side, move in moves.items():
            rows[:, side.slot, :2] = controls.target(end, side, checked_action(move, Move))
        stamps = end.time + np.arange(1, STEPS_PER_MOVE + 1) / STEP_RATE
        for side in Side:
            if side not in moves:
                rows[:, side.slot] = self._agents[side].steer(end, stamps)
        self._recording.play(StepRally(rows))

    def _shoot(self, shot: object = None) -> None:
        end = self._recording.line.end
        if (agent := self._agents[end.state.turn]).interactive:
            self._recording.play(self._recording.game.turn_controls.shoot(end, checked_action(shot, Shot)))
        else:
            self._recording.play(agent.choose(end))

    def _play_to_callers_turn(self) -> None:
        recording = self._recording
        while recording.lineup.people and (turn := recording.line.end.state.turn):
            if turn not in recording.lineup.people:
                self._shoot()
            elif call := recording.game.turn_controls.default_call(recording.line.end):
                recording.play(call)
            else:
                return


def _lineup(regime: Regime, red: Contestant, blue: Contestant, seed: int) -> Lineup:
    seed = int(Count(0, LARGEST_SEED - 1).read(seed, "seed"))
    return Lineup(red=player_for(red, regime, "red"), blue=player_for(blue, regime, "blue"), seed=seed)


def player_for(contestant: object, regime: Regime, key: str) -> Player:
    """Return the lineup's entry for a side, or raise an InputError that calls it `key`."""
    if contestant is None:
        return Player()
    if isinstance(contestant, type):
        message = phrase("Bots", "{key} is the class {name}, but must be an object of it: {name}()")
        raise InputError(message.format(key=key, name=contestant.__name__), key)
    if callable(getattr(contestant, "act", None)):
        return Player(bot=True, name=type(contestant).__name__[:LONGEST_NAME])
    if (player := read_computer(contestant, game_of(regime).styles, key)) is None:
        message = phrase(
            "Bots",
            "{key} is {value}, but must be one of {levels}, a strength from 0 to 100, or an object with act(state)",
        )
        raise InputError(message.format(key=key, value=quoted(contestant), levels=tuple(Level)), key)
    return player
