"""The interface through which the rest of the window asks what differs between turn-based and real-time play."""

from collections.abc import Sequence
from typing import Protocol

from qtboard.core.phrases import Phrase
from qtboard.core.units import MARGIN, SIZE, Quantity
from qtboard.match.events import Event
from qtboard.match.game import Game
from qtboard.play.practice import PracticePosition
from qtboard.play.what_if import DeliveryChange, RecordedShot, ShotRun
from qtboard.ui.match_controller import MatchController
from qtboard.ui.table.view import Tool


class Mode(Protocol):
    """One way to play. It owns the tools and widgets that a person plays with."""

    tools: Sequence[Tool]  # in the order in which they are offered the pointer and the keys
    nudge_limits: DeliveryChange  # how far a what-if may change a shot
    lines_up_shots: bool  # a person lines a shot up before playing it, so a sweep can use that shot
    help_title: Phrase  # of the page of Help on how to play
    thin_curves: bool  # the plots are drawn again in every frame, so they need cheap pens

    def plays(self, game: Game) -> bool:
        """Return whether a game is played in this mode."""

    def describe_players(self, people: int) -> str:
        """Return New Match's sentence on how one or two people will play."""

    def hint(self) -> str:
        """Return the banner's hint on what to do, in a live match that is not over."""

    def paused_notice(self) -> str:
        """Return the text to show over the paused table, if any."""

    def notice_position(self) -> tuple[float, float]:
        """Return where that text goes, as fractions of the view's width and height."""

    def is_stale(self, ruling: Event, latest: Event) -> bool:
        """Return whether the banner should drop a ruling, now that a later event has happened."""

    def press_space(self) -> None:
        """Do what the space bar does in live play that is not paused."""

    def blower_level(self) -> float:
        """Return the blower's pressure as a fraction of its greatest, or 0 if there is no blower."""

    def shot_is_over(self) -> bool:
        """Return whether everything has come to rest and stays so, so that practice may set up again."""

    def hold_still(self) -> None:
        """Stop whatever would move while a piece is being placed by hand."""

    def line_up(self, position: PracticePosition) -> str:
        """Line up a practice position's shot, and return the instructions for the player."""

    def describe_outcome(self, shot: RecordedShot, take: ShotRun) -> list[Phrase]:
        """Say how a shot came out, as it was played or in a what-if."""

    def describe_difference(self, along: float, across: float) -> Phrase:
        """Say how far from the recorded shot a what-if ends, given the metres along and across the table."""


class Modes:
    """Finds the mode of a game."""

    def __init__(self, controller: MatchController, *modes: Mode) -> None:
        self._controller, self._modes = controller, modes

    @property
    def current(self) -> Mode:
        return self.of(self._controller.game)

    def of(self, game: Game) -> Mode:
        return next(mode for mode in self._modes if mode.plays(game))


def short_length(length: float) -> Quantity:
    """Return the size of a difference in position, to 0.1 mm, in a unit that suits it."""
    return Quantity(round(abs(length), 4), SIZE if abs(length) > 0.01 else MARGIN, 3)
