"""What a game provides for drills and puzzles: goals that its referee can test."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from qtboard.core.phrases import Phrase
from qtboard.match.coach import Suggestion
from qtboard.match.controls import HandError
from qtboard.match.drawing import Shape
from qtboard.match.players import Side
from qtboard.match.transition import Checkpoint, R, S, Transition


class Verdict(NamedTuple):
    made: bool
    time: float  # the match time at which the result can first be seen
    stroke: HandError | None = None  # the signed errors of a shot by Touch, against the one that hits the target


@dataclass(frozen=True)
class DrillGoal:
    """What one try must achieve. A try is a match that begins from a scenario, and lasts until there is a verdict."""

    sentences: tuple[Phrase, ...]
    # Judge a side's try from all its transitions so far, or return None if it goes on. A rally asks in every frame.
    judge: Callable[[Sequence[Transition], Side], Verdict | None]
    shapes: tuple[Shape, ...] = ()  # drawn on the table
    coached: bool = False  # the coach's advice serves this goal


@dataclass(frozen=True)
class Puzzles(Generic[R, S]):
    """How a game with a coach makes a drill of a position."""

    # A scenario that may be worth a search, from a seed.
    random_position: Callable[[R, int], dict[str, Any]]
    # Whether the coach's best shot is the one that anybody would try first.
    is_obvious: Callable[[Checkpoint[R, S], Suggestion], bool]
    # The indices of the weights that a shot moves.
    struck_weights: Callable[[Checkpoint[R, S], Suggestion], list[int]]
    # The [goal] of a drill file that asks for as much as the coach's best shot gives.
    goal_for: Callable[[Checkpoint[R, S], Suggestion], dict[str, Any]]


@dataclass(frozen=True)
class Drills(Generic[R, S]):
    # Read a drill file's [goal] for the try of this number, from 1. Raises InputError, with a key that starts "goal".
    read_goal: Callable[[R, object, int], DrillGoal]
    puzzles: Puzzles[R, S] | None = None
