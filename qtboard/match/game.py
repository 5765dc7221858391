"""The Game interface: the functions that the rest of qtboard calls without knowing which game it has."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from qtboard.core.arrays import Floats, Rows
from qtboard.core.phrases import Phrase
from qtboard.match.bots import State
from qtboard.match.coach import Coach
from qtboard.match.commands import Command, Delivery, PlaceBodies, Scenario
from qtboard.match.controls import RealTimeControls, TurnControls
from qtboard.match.display import Display
from qtboard.match.drawing import Drawing, Table
from qtboard.match.drills import Drills
from qtboard.match.events import Event
from qtboard.match.players import Lineup, Side, StrengthScale, Style
from qtboard.match.rally_review import ReviewRally
from qtboard.match.reports import DerivedValue, Paragraph, Readout, Report
from qtboard.match.transition import Checkpoint, R, S, Transition


@dataclass(frozen=True)
class Scenarios(Generic[R, S]):
    """A game's functions for scenarios, which `qtboard simulate`, sweeps and practice use."""

    # Play a scenario, and return its result as JSON data.
    simulate: Callable[[R, Scenario], dict[str, Any]]
    # The position of a scenario, and its shot if it has one, to open in practice.
    set_up: Callable[[R, Scenario], tuple[PlaceBodies, Delivery | None]]
    # The scenario of a checkpoint's position, with a shot if one is given.
    describe: Callable[[Checkpoint[R, S], Delivery | None], dict[str, Any]]
    # A typical shot, for a sweep that is given none.
    example: Callable[[R], dict[str, Any]]
    # What a sweep can plot of a scenario, by name: "drift", "glide_time". Each value is a Quantity.
    measure: Callable[[R, Scenario], Mapping[str, DerivedValue]]


@dataclass(frozen=True)
class Kernels:
    """Kernels that are compiled together."""

    packages: tuple[str, ...]  # that declare them, to count the progress by
    compile: Callable[[], None]  # calls each once, so that numba compiles it or loads it from the cache


NO_KERNELS = Kernels((), lambda: None)


@dataclass(frozen=True)
class Game(Generic[R, S]):
    """One game, as a set of pure functions: its rules and physics, its controls, and how it is shown."""

    title: Phrase
    schema: type[R]
    state: type[S]

    # The checkpoint at time 0, before BeginMatch.
    initial_checkpoint: Callable[[R, Lineup], Checkpoint[R, S]]
    # Obey a command, or refuse it with an InputError. A StepRally gives the same result wherever it is cut. It
    # stops early, after at least one step, when the match is won or the regime in force changes.
    play: Callable[[Checkpoint[R, S], Command], Transition[R, S]]
    # A checkpoint's bodies, as (bodies, COLUMNS).
    bodies: Callable[[Checkpoint[R, S]], Floats]
    controls: TurnControls[R, S] | RealTimeControls[R, S]
    engine: Kernels
    strength_scale: StrengthScale

    table: Callable[[R], Table]
    display: Callable[[R, Lineup, S], Display]
    # An event in plain words, without its rule's number; None keeps it out of the log. Not asked for Mark.REGIME.
    describe_event: Callable[[Event, Lineup], Phrase | None]
    readout: Callable[[R], Readout]
    # The card for the wall: its words, its diagram, and for a second page the numbers that only the program uses.
    rules_card: Callable[[R], tuple[Paragraph, ...]]
    card_diagram: Callable[[R], Drawing]
    simulated_numbers: Callable[[R], Iterable[Phrase]]
    report: Callable[[R, Sequence[Event]], Report]
    scenarios: Scenarios[R, S]
    # What a side's bot is shown.
    observe: Callable[[Checkpoint[R, S], Side], State]
    # The impulse along the normal, in N s, of a Mark.CONTACT or Mark.WALL event in a transition.
    impulse: Callable[[Transition[R, S], Event], float]
    # The shots of a line's transitions, as a structured array.
    shot_table: Callable[[Sequence[Transition[R, S]]], Rows]
    coach: Coach | None = None
    review_rally: ReviewRally | None = None
    drills: Drills[R, S] | None = None
    # The computer's kernels, if they can be compiled apart from the engine's.
    search: Kernels = NO_KERNELS
    styles: tuple[Style, ...] = ()  # in which its computer can play a match
    partners: tuple[Style, ...] = ()  # in which it helps a person to practise

    def compile_kernels(self) -> None:
        """Compile or load every kernel, so that play never waits for one."""
        self.engine.compile()
        self.search.compile()

    @property
    def turn_controls(self) -> TurnControls[R, S]:
        """`controls`, for code that runs only in a turn-based game."""
        assert isinstance(self.controls, TurnControls)
        return self.controls

    @property
    def real_time_controls(self) -> RealTimeControls[R, S]:
        """`controls`, for code that runs only in a real-time game."""
        assert isinstance(self.controls, RealTimeControls)
        return self.controls
