"""Agents: whoever plays one side of a match, a person or the computer."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.match.commands import STEP_RATE, Command, StepRally
from qtboard.match.game import Game
from qtboard.match.players import Lineup, Side
from qtboard.match.transition import Checkpoint, X, Y
from qtboard.play.mallet_input import MalletInput
from qtboard.replay.line import MAX_MERGED_STEPS
from qtboard.replay.recording import Recording

LONGEST_MATCH = 5 * 3600.0  # s of play; some house rules can never be won


class Agent(Protocol):
    """Plays one side. A turn-based game asks it to `choose`, and a real-time game asks it to `steer`."""

    @property
    def interactive(self) -> bool:
        """True for a person, whose turn lasts until the window sends a command."""

    def choose(self, checkpoint: Checkpoint) -> Command:
        """Return the command for this side's turn. It may be called on any thread, and never if `interactive`."""

    def steer(self, checkpoint: Checkpoint, stamps: Floats) -> Floats:
        """Return the mallet's target x, y and tilt for each step that ends at one of these clock times.

        A row of NaN holds a person's mallet still, and leaves the computer's to the game's own opponent.
        """


@dataclass
class Person:
    """A person at the window. `mallet_input` is the pointer or the keys that move their mallet, if they have one."""

    game: Game
    side: Side
    mallet_input: MalletInput | None = None
    interactive = True

    def choose(self, checkpoint: Checkpoint) -> Command:
        raise TypeError("a person's commands come from the window")

    def steer(self, checkpoint: Checkpoint, stamps: Floats) -> Floats:
        if self.mallet_input is None:
            return np.full((len(stamps), 3), np.nan)
        controls = self.game.real_time_controls
        mallet, reach = self.game.bodies(checkpoint)[controls.mallet(self.side)], controls.reach(checkpoint, self.side)
        return self.mallet_input.rows(stamps, reach.clamp(*np.nan_to_num(mallet[[X, Y]])), reach)


@dataclass(frozen=True)
class Computer:
    """The game's own opponent, at the level that the checkpoint's lineup gives its side."""

    game: Game
    interactive = False

    def choose(self, checkpoint: Checkpoint) -> Command:
        return self.game.turn_controls.decide(checkpoint)

    def steer(self, checkpoint: Checkpoint, stamps: Floats) -> Floats:
        return np.full((len(stamps), 3), np.nan)


def agents_for(game: Game, lineup: Lineup) -> dict[Side, Agent]:
    return {side: Person(game, side) if side in lineup.people else Computer(game) for side in Side}


def rally_steps(agents: Mapping[Side, Agent], checkpoint: Checkpoint, stamps: Floats) -> StepRally:
    """Return the command that plays the steps ending at these clock times, as both agents steer them."""
    return StepRally(np.stack([agents[side].steer(checkpoint, stamps) for side in Side], axis=1, dtype=np.float32))


def play_to_end(recording: Recording, until: float = LONGEST_MATCH) -> None:
    """Let the computer play both sides of the current line until it is won, or has lasted `until` seconds."""
    agents = dict.fromkeys(Side, Computer(recording.game))
    steps = np.arange(1, MAX_MERGED_STEPS + 1) / STEP_RATE
    while (end := recording.line.end).state.winner is None and end.time < until:
        turn = end.state.turn
        recording.play(agents[turn].choose(end) if turn else rally_steps(agents, end, end.time + steps))
