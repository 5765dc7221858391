"""A game is a value: the functions that the rest of qtboard calls without knowing which game they belong to."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from qtboard.arrays import Floats
from qtboard.match.coach import Coach
from qtboard.match.commands import Command, Delivery, Place
from qtboard.match.controls import Delivering, Steering
from qtboard.match.display import Display
from qtboard.match.events import Event
from qtboard.match.players import Lineup
from qtboard.match.reports import Gauge, Paragraph, Readout, Report
from qtboard.match.scene import Table
from qtboard.match.stretch import Checkpoint, R, S, Stretch
from qtboard.phrases import Phrase

Scenario = Mapping[str, object]  # a scenario's fields other than "id" and "regime", as they were given


@dataclass(frozen=True)
class Scenarios(Generic[R, S]):
    """A game's side of `qtboard simulate`, sweeps and practice."""

    # Play a scenario, and return its result as JSON data.
    simulate: Callable[[R, Scenario], dict[str, Any]]
    # The position of a scenario, and its shot if it has one, to open in practice.
    set_up: Callable[[R, Scenario], tuple[Place, Delivery | None]]
    # The scenario of a checkpoint's position, with a shot if one is given.
    describe: Callable[[Checkpoint[R, S], Delivery | None], dict[str, Any]]
    # A typical shot, for a sweep that is given none.
    example: Callable[[R], dict[str, Any]]
    # What a sweep can plot of a scenario, by name: "drift", "glide_time". Each value is a Quantity.
    measure: Callable[[R, Scenario], Mapping[str, Gauge]]


@dataclass(frozen=True)
class Game(Generic[R, S]):
    """Every function here is pure."""

    title: Phrase
    schema: type[R]
    state: type[S]

    # The checkpoint at time 0, before Begin.
    rack: Callable[[R, Lineup], Checkpoint[R, S]]
    # Obey a command, or refuse it with an InputError. A Run gives the same result wherever it is cut. It stops
    # early, after at least one step, when the match is won or the regime in force changes.
    play: Callable[[Checkpoint[R, S], Command], Stretch[R, S]]
    # A checkpoint's bodies, as (bodies, COLUMNS).
    bodies: Callable[[Checkpoint[R, S]], Floats]
    controls: Delivering[R, S] | Steering[R, S]
    # Call each kernel once, so that all are compiled or loaded before play.
    warm_up: Callable[[], None]

    table: Callable[[R], Table]
    display: Callable[[R, Lineup, S], Display]
    # An event in plain words, without its rule's number; None keeps it out of the log. Not asked for Mark.REGIME.
    word: Callable[[Event, Lineup], Phrase | None]
    readout: Callable[[R], Readout]
    rules_card: Callable[[R], tuple[Paragraph, ...]]
    report: Callable[[R, Sequence[Event]], Report]
    scenarios: Scenarios[R, S]
    coach: Coach | None = None

    @property
    def turn_controls(self) -> Delivering[R, S]:
        """`controls`, for code that runs only in a turn-based game."""
        assert isinstance(self.controls, Delivering)
        return self.controls

    @property
    def real_time_controls(self) -> Steering[R, S]:
        """`controls`, for code that runs only in a real-time game."""
        assert isinstance(self.controls, Steering)
        return self.controls
