"""Runs a round of a drill on the table: sets up each try, stores its verdict, and shows it when it can be seen."""

import itertools
import secrets
import threading
import time
import uuid
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from qtboard.match.commands import BeginMatch, Shoot
from qtboard.match.drills import Verdict
from qtboard.match.players import LARGEST_SEED, Player
from qtboard.people.names import name_key
from qtboard.people.progress import Round, store_try
from qtboard.people.puzzles import FOUND, Puzzle, drill_of, find_mistake, find_puzzle, recent_recordings
from qtboard.play.drills import Drill, Try, save_drill
from qtboard.play.practice import PracticePosition
from qtboard.replay.autosave.match_store import OpenMatch
from qtboard.replay.line import Line
from qtboard.replay.recording import Recording
from qtboard.ui.background_jobs import JobRunner
from qtboard.ui.dialogs.prompts import showing_errors
from qtboard.ui.document_controller import DocumentController
from qtboard.ui.main_window import MainWindow
from qtboard.ui.practice.controller import PracticeController
from qtboard.ui.theme import DARK

VERDICT_TIME = 1600  # ms for which a try's result stays, before the next is set up
GOAL_LAYER = "goal"
T = TypeVar("T")


class DrillController(QObject):
    """`drill` is None unless one of its tries is on the table. `tally` has the verdicts that have been shown."""

    changed = Signal()

    def __init__(self, window: MainWindow, document: DocumentController, practice: PracticeController) -> None:
        super().__init__(window)
        self._window, self._document, self._practice = window, document, practice
        self._controller = controller = window.controller
        self.drill: Drill | None = None
        self.current: Try | None = None
        self.tally: list[bool] = []
        self._round: Round | None = None
        self._person = ""
        self._verdict: Verdict | None = None
        self._mistakes_offered: set[str] = set()
        self._jobs, self._cancelled = JobRunner(self), threading.Event()
        self._next_try = QTimer(self, singleShot=True)
        self._next_try.timeout.connect(self._open_try)
        controller.match_changed.connect(self._on_match_changed)
        controller.recording_changed.connect(self._judge)
        controller.moment_changed.connect(self._follow_playhead)
        document.drill_requested.connect(self.start)
        window.records.renamed.connect(self._follow_renaming)
        window.closing.connect(self._stop)

    @property
    def finished(self) -> bool:
        return bool(self.drill and (len(self.tally) == self.drill.tries or (self.drill.until_made and any(self.tally))))

    @property
    def searching(self) -> bool:
        return self._jobs.busy

    @property
    def can_make_puzzles(self) -> bool:
        drills = self._controller.game.drills
        return bool(drills and drills.puzzles and self._controller.ready)

    @property
    def notice(self) -> tuple[str, str] | None:
        """The large text over the table and its colour, once a try's verdict can be seen."""
        if not (self.drill and self._shown):
            return None
        if self.finished and not self.drill.until_made:
            return self.tr("{made} of {tries}").format(made=sum(self.tally), tries=len(self.tally)), DARK.text
        return (self.tr("Made it"), DARK.good) if self.tally[-1] else (self.tr("Missed"), DARK.warning)

    @property
    def _shown(self) -> bool:
        return len(self.tally) == self._controller.try_number

    def start(self, drill: Drill, origin: str = "") -> None:
        """Begin a round for the person who played last."""
        self.drill, self.tally, self._person = drill, [], self._window.records.person
        key = f"{origin}/{uuid.uuid4().hex}"
        self._round = Round(key, time.time(), drill.regime.game, drill.key, drill.name, 0, 0, False)
        self._open_try()

    def again(self) -> None:
        if self.drill:
            self.start(self.drill)

    def drill_position(self, position: PracticePosition) -> None:
        """Save a position as a drill, and start it. With no score of its own, it is the last weight of a frame."""
        shooter, lineup = position.position.shooter, self._controller.lineup
        standing = position.standing or {"hammer": shooter, "in_hand": {shooter: 1}}
        scenario = position._replace(delivery=None, standing=standing).scenario()
        start = Recording.begin(position.regime, lineup.updated(practice=False), scenario).line.end
        side = start.state.turn
        name = self.tr("{regime} at {own}–{other}, {count} in hand").format(
            regime=start.regime.name[:100],
            own=start.state.score[side.slot],
            other=start.state.score[side.other.slot],
            count=self._controller.game.display(start.regime, lineup, start.state).sides[side.slot].pips[0],
        )
        self._search(lambda _: drill_of(start, name), lambda drill: self.start(save_drill(drill)))

    def find_puzzle(self, kind: str) -> None:
        """Search for a puzzle under the regime on the table, or among the person's mistakes, and start it."""
        name, regime = self._window.records.person, self._controller.line.end.regime
        if kind == FOUND:
            none = self.tr("No position with one clearly best shot turned up under this regime. Try again.")
            work = partial(find_puzzle, regime, secrets.randbelow(LARGEST_SEED))
        else:
            none = self.tr("No new mistakes were found in your latest matches. Play or open another.")
            seen = self._mistakes_offered | {each.key.partition("/")[0] for each in self._window.records.rounds(name)}
            table = self._practice.match_to_return_to
            # A copy, since play may go on during the search.
            open_now = [Recording([Line(table[0].recording.line.transitions)])] if table else []
            work = partial(find_mistake, itertools.chain(open_now, recent_recordings(name)), name, seen)
        self._search(work, partial(self._start_puzzle, none))

    def _start_puzzle(self, none_found: str, puzzle: Puzzle | None) -> None:
        if puzzle:
            self._mistakes_offered.add(puzzle.origin)
            self.start(*puzzle)
        else:
            self._window.show_message(none_found)

    def _search(self, work: Callable[[Callable[[], bool]], T], done: Callable[[T], Any]) -> None:
        def finish(found: T) -> None:
            with showing_errors(self._window):
                done(found)
            self.changed.emit()

        self._cancel_search()
        self._jobs.start(partial(work, self._cancelled.is_set), finish)
        self._window.show_message(self.tr("The coach is looking…"))
        self.changed.emit()

    def _cancel_search(self) -> None:
        self._jobs.cancel()
        self._cancelled.set()
        self._cancelled = threading.Event()

    def _open_try(self) -> None:
        assert self.drill
        controller, number, seed = self._controller, len(self.tally) + 1, secrets.randbelow(LARGEST_SEED)
        drawn = self.drill.set_up(number, Player(name=self._person), seed)
        opening = drawn.recording.line.transitions[0].command
        assert isinstance(opening, BeginMatch)
        lineup = controller.with_records(self.drill.regime, drawn.recording.lineup)
        self.current = drawn._replace(recording=Recording.begin(self.drill.regime, lineup, opening.scenario))
        self._verdict = None
        controller.try_numbers[self.current.recording] = number
        self._document.open(
            OpenMatch(self.current.recording, opened_from=self._practice.match_to_return_to, kept=False)
        )
        if number == 1:
            self._window.table_area.setFocus()
        elif controller.session.paused:
            controller.resume()
            if QApplication.activePopupWidget() or not self._window.isActiveWindow():
                controller.interrupt()  # they turned away between two tries

    def _on_match_changed(self) -> None:
        self._next_try.stop()
        self._cancel_search()
        if self.current and self.current.recording is not self._controller.recording:
            self.drill = self.current = self._verdict = None
        self._window.table_area.scene.set_shapes(GOAL_LAYER, self.current.goal.shapes if self.current else ())
        self.changed.emit()

    def _judge(self) -> None:
        """Store a verdict as soon as it is recorded, so that it is neither lost nor undone by a take-back."""
        if not (self.current and self._round) or self._verdict:
            return
        (recording, side, goal), so_far = self.current, self._round
        transitions = recording.line.transitions
        if verdict := goal.judge(transitions, side):
            shots = (each.command for each in transitions if isinstance(each.command, Shoot))
            assisted = any(shot.side is side and not shot.exact for shot in shots) or len(recording.lines) > 1
            assisted |= recording.line.end.regime != transitions[0].start.regime
            self._verdict = verdict
            self._round = so_far._replace(
                tries=so_far.tries + 1, successes=so_far.successes + verdict.made, assisted=so_far.assisted or assisted
            )
            self._window.records.store(partial(store_try, name=self._person, so_far=self._round, stroke=verdict.stroke))

    def _follow_playhead(self) -> None:
        session, verdict = self._controller.session, self._verdict
        if verdict is None:
            return
        if not session.live:
            self._next_try.stop()  # while the try is watched again
            return
        if not self._shown:
            if session.time < verdict.time and not session.settled:
                return
            self.tally.append(verdict.made)
            self.changed.emit()
        if not (self.finished or self._next_try.isActive()):
            self._next_try.start(VERDICT_TIME)
        if (self.finished or session.settled) and not (session.paused or session.over):
            self._controller.pause()  # or play would go on

    def _follow_renaming(self, old: str, new: str) -> None:
        if name_key(old) == name_key(self._person):
            self._person = new

    def _stop(self) -> None:
        self._verdict = None
        self._next_try.stop()
        self._cancel_search()
        self._jobs.stop()
