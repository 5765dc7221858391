"""The commands that change a match. People and computers send the same ones."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from qtboard.core.arrays import Floats32
from qtboard.match.players import Side
from qtboard.settings.schema import Regime

STEP_RATE = 120  # Hz: samples in a recording, and control rows in a run

Scenario = Mapping[str, object]  # a scenario's fields other than "id" and "regime", as they were given


class Delivery(NamedTuple):
    """How a weight or puck is launched: its position, speed, direction and spin."""

    x: float
    y: float
    speed: float
    angle: float
    spin: float = 0.0


class PlacedBody(NamedTuple):
    """A body at rest. The puck has no side."""

    side: Side | None
    x: float
    y: float
    protected: bool = False


@dataclass(frozen=True)
class BeginMatch:
    """Start the match. It is a recording's first command, and is played from `Game.initial_checkpoint`.

    With a `scenario`, the match starts from that position and score, and has no toss or face-off.
    """

    scenario: Scenario | None = None


@dataclass(frozen=True)
class Shoot:
    """Deliver a weight as intended. The game adds the hand's error, drawn from the seed, unless it is `exact`."""

    side: Side
    delivery: Delivery
    exact: bool = False


@dataclass(frozen=True, eq=False)
class StepRally:
    """Advance a real-time game by some steps.

    `controls` is (steps, 2, 3): for red and blue, the mallet's target x and y, and a tilt of 0 or 1. A row of NaN
    leaves a computer's mallet to the computer, and holds a person's still. The recorded command has the rows that were
    used, so it replays the same whatever the opponents would choose. Opponents still plan at each step, so that their
    memory is the same too.
    """

    controls: Floats32


@dataclass(frozen=True)
class RefereeCall:
    """A referee's call, or a player's choice, by one of the game's own names."""

    name: str
    side: Side | None = None


@dataclass(frozen=True)
class PlaceBodies:
    """Put bodies down by hand: the whole position in practice, or the puck before a serve."""

    bodies: tuple[PlacedBody, ...]
    shooter: Side | None = None  # in a game of turns, who shoots next, if that is to change


@dataclass(frozen=True)
class ChangeRegime:
    """Request another regime of the same game. `continues` is true for the later steps of one drag of a slider."""

    regime: Regime
    continues: bool = False


@dataclass(frozen=True)
class ApplyPending:
    """Put the pending changes of regime into force at once, and score the position again under them."""


Command = BeginMatch | Shoot | StepRally | RefereeCall | PlaceBodies | ChangeRegime | ApplyPending
