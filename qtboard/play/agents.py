"""Agents: whoever plays one side of a match, a person, the computer or a bot."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.match.bots import MOVE_RATE, Move, Shot, State, bot_error
from qtboard.match.commands import STEP_RATE, Command, StepRally
from qtboard.match.game import Game
from qtboard.match.players import Lineup, Side
from qtboard.match.transition import Checkpoint, X, Y
from qtboard.play.mallet_input import MalletInput
from qtboard.replay.line import MAX_MERGED_STEPS
from qtboard.replay.recording import Recording

LONGEST_MATCH = 5 * 3600.0  # s of play; some house rules can never be won
STEPS_PER_MOVE = STEP_RATE // MOVE_RATE


class Agent(Protocol):
    """Plays one side. A turn-based game asks it to `choose`, and a real-time game asks it to `steer`."""

    @property
    def interactive(self) -> bool:
        """True for a person, whose turn lasts until the window sends a command."""

    def choose(self, checkpoint: Checkpoint) -> Command:
        """Return the command for this side's turn. It may be called on any thread, and never if `interactive`."""

    def steps_ready(self, checkpoint: Checkpoint) -> int:
        """Return the most steps that it can steer from here without looking again, or 0 while it is thinking."""

    def steer(self, checkpoint: Checkpoint, stamps: Floats) -> Floats:
        """Return the mallet's target x, y and tilt for each step that ends at one of these clock times.

        A row of NaN holds a person's mallet still, and leaves the computer's to the game's own opponent.
        """


@dataclass
class PersonAgent:
    """A person at the window. `mallet_input` is the pointer or the keys that move their mallet, if they have one."""

    game: Game
    side: Side
    mallet_input: MalletInput | None = None
    interactive = True

    def choose(self, checkpoint: Checkpoint) -> Command:
        raise TypeError("a person's commands come from the window")

    def steps_ready(self, checkpoint: Checkpoint) -> int:
        return MAX_MERGED_STEPS

    def steer(self, checkpoint: Checkpoint, stamps: Floats) -> Floats:
        if self.mallet_input is None:
            return np.full((len(stamps), 3), np.nan)
        controls = self.game.real_time_controls
        mallet, reach = self.game.bodies(checkpoint)[controls.mallet(self.side)], controls.reach(checkpoint, self.side)
        return self.mallet_input.rows(stamps, reach.clamp(*np.nan_to_num(mallet[[X, Y]])), reach)


@dataclass(frozen=True)
class ComputerAgent:
    """The game's own opponent, at the level that the checkpoint's lineup gives its side."""

    game: Game
    interactive = False

    def choose(self, checkpoint: Checkpoint) -> Command:
        return self.game.turn_controls.decide(checkpoint)

    def steps_ready(self, checkpoint: Checkpoint) -> int:
        return MAX_MERGED_STEPS

    def steer(self, checkpoint: Checkpoint, stamps: Floats) -> Floats:
        return np.full((len(stamps), 3), np.nan)


class BotAgent:
    """Plays a side by asking a program. `answer` raises an InputError with the cause if it fails."""

    interactive = False

    def __init__(self, game: Game, side: Side, answer: Callable[[State], Shot | Move]) -> None:
        self._game, self._side, self._answer = game, side, answer
        self._target = 0.0, 0.0
        self._asked_at: int | None = None  # the step at which it chose that target

    def choose(self, checkpoint: Checkpoint) -> Command:
        controls = self._game.turn_controls
        if call := controls.default_call(checkpoint):
            return call
        with self._naming_bot(checkpoint):
            shot = self._answer(self._game.observe(checkpoint, self._side))
            assert isinstance(shot, Shot)
            return controls.shoot(checkpoint, shot)

    def steps_ready(self, checkpoint: Checkpoint) -> int:
        return STEPS_PER_MOVE - _step_of(checkpoint) % STEPS_PER_MOVE

    def steer(self, checkpoint: Checkpoint, stamps: Floats) -> Floats:
        if self._move_is_due(checkpoint):
            with self._naming_bot(checkpoint):
                move = self._answer(self._game.observe(checkpoint, self._side))
            assert isinstance(move, Move)
            self._target = self._game.real_time_controls.target(checkpoint, self._side, move)
            self._asked_at = _step_of(checkpoint)
        return np.full((len(stamps), 3), (*self._target, 0.0))

    def _move_is_due(self, checkpoint: Checkpoint) -> bool:
        step = _step_of(checkpoint)
        return not step % STEPS_PER_MOVE or self._asked_at != step - step % STEPS_PER_MOVE

    @contextlib.contextmanager
    def _naming_bot(self, checkpoint: Checkpoint) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise bot_error(checkpoint.lineup.player(self._side).name, error.message) from error.__cause__


def _step_of(checkpoint: Checkpoint) -> int:
    return round(checkpoint.time * STEP_RATE)


def _not_loaded(state: State) -> Shot | Move:
    raise InputError(phrase("Bots", "a saved match never loads a bot. To play it again, choose it in New Match"))


def agents_for(game: Game, lineup: Lineup) -> dict[Side, Agent]:
    """Return each side's agent. A bot's only says that it is not loaded, since a lineup has no code."""

    def agent(side: Side) -> Agent:
        if lineup.player(side).bot:
            return BotAgent(game, side, _not_loaded)
        return PersonAgent(game, side) if side in lineup.people else ComputerAgent(game)

    return {side: agent(side) for side in Side}


def play_rally(recording: Recording, agents: Mapping[Side, Agent], stamps: Floats) -> None:
    """Play the steps that end at these clock times as both agents steer them, or fewer if one is still thinking."""
    while len(stamps) and (end := recording.line.end).state.winner is None:
        steps = min([agent.steps_ready(end) for agent in agents.values()])
        if not steps:
            return
        rows = [agents[side].steer(end, stamps[:steps]) for side in Side]
        recording.play(StepRally(np.stack(rows, axis=1, dtype=np.float32)))
        stamps = stamps[steps:]


def play_to_end(recording: Recording, until: float = LONGEST_MATCH, agents: Mapping[Side, Agent] | None = None) -> None:
    """Play the current line until it is won, or has lasted `until` seconds. By default the computer has both sides."""
    agents = agents or dict.fromkeys(Side, ComputerAgent(recording.game))
    steps = np.arange(1, MAX_MERGED_STEPS + 1) / STEP_RATE
    while (end := recording.line.end).state.winner is None and end.time < until:
        if turn := end.state.turn:
            recording.play(agents[turn].choose(end))
        else:
            play_rally(recording, agents, end.time + steps)
