"""Compiles and loads the games' kernels without freezing the window."""

import os
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from qtboard.core.folders import PACKAGE
from qtboard.games import GAMES
from qtboard.games.precompile import Part, command_for, parts_of
from qtboard.ui.background_jobs import JobRunner

if TYPE_CHECKING:
    from qtboard.ui.match_controller import MatchController


class KernelLoader(QObject):
    """Loads the kernels of the game that is wanted, and then has the other games' compiled.

    Each part compiles in a child process, because compiling holds the GIL, and is loaded on a background thread.
    """

    _progressed = Signal(object, int, int)  # a Part, and how many of its kernels are done, of how many

    def __init__(self) -> None:
        super().__init__()
        self._game = GAMES[0]
        self._controller: MatchController | None = None
        self._loaded: set[Part] = set()
        self._uncompiled = {part for part in parts_of(*GAMES) if not os.path.exists(part.marker)}  # noqa: PTH110
        self._compiled_by_child: set[Part] = set()
        self._progress: dict[Part, tuple[int, int]] = {}
        self._children: dict[Part, QProcess] = {}
        self._jobs = JobRunner(self)
        self._progressed.connect(self._on_progress)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    def want(self, game: str) -> None:
        """Put a game's kernels before the others'."""
        self._game = game
        self._start_children()
        self._start_loading()
        self._timer.start()

    def hold_play(self, controller: "MatchController") -> None:
        """Keep a controller's play waiting whenever its game's kernels are not loaded."""
        self._controller = controller
        controller.match_changed.connect(self._on_match_changed)
        self._on_match_changed()

    def stop(self) -> None:
        self._timer.stop()
        for part in list(self._children):
            self._kill(part)
        self._jobs.stop()

    def _on_match_changed(self) -> None:
        assert self._controller
        self.want(self._controller.moment.regime.game)
        self._controller.ready, self._controller.engine_loaded, self._controller.compile_progress = self._state()

    def _missing(self) -> list[Part]:
        return [part for part in parts_of(self._game) if part not in self._loaded]

    def _state(self) -> tuple[bool, bool, tuple[int, int] | None]:
        """Return whether all the wanted kernels are loaded, whether the engine's are, and the next part's progress."""
        missing = self._missing()
        progress = next((self._progress[part] for part in missing if part in self._progress), None)
        return not missing, Part(self._game, "engine") in self._loaded, progress

    def _step(self) -> None:
        self._start_children()
        self._start_loading()
        if controller := self._controller:
            state = self._state()
            if state != (controller.ready, controller.engine_loaded, controller.compile_progress):
                ready, controller.engine_loaded, controller.compile_progress = state
                controller.set_ready(ready)

    def _start_loading(self) -> None:
        parts = [part for part in self._missing() if part not in self._uncompiled]
        if parts and not self._jobs.busy:
            self._jobs.start(lambda: {part: self._load(part) for part in parts}, self._on_loaded)

    def _load(self, part: Part) -> bool:
        """If a child has failed to fill the cache, as in a read-only folder, the kernels compile on this thread."""
        if part not in self._compiled_by_child:
            return part.load()
        part.compile(partial(self._progressed.emit, part))
        return True

    def _on_loaded(self, results: dict[Part, bool]) -> None:
        for part, loaded in results.items():
            (self._loaded if loaded else self._uncompiled).add(part)
        self._step()

    def _start_children(self) -> None:
        """Compile all of the wanted game's parts at once. Once it can be played, compile the others one by one."""
        due = [part for part in self._missing() if part in self._uncompiled]
        if due:
            for part in self._children.keys() - due:
                self._kill(part)
        elif not (self._missing() or self._children):
            due = sorted(self._uncompiled)[:1]
        for part in due:
            if part not in self._children:
                self._start_child(part)

    def _start_child(self, part: Part) -> None:
        child = self._children[part] = QProcess(self)
        self._progress[part] = 0, 0
        child.setWorkingDirectory(str(PACKAGE.parent))
        child.readyReadStandardOutput.connect(lambda: self._read_progress(part, child))
        child.stateChanged.connect(lambda state: self._on_child_state(part, state))
        program, *arguments = command_for(part)
        child.start(program, arguments)

    def _read_progress(self, part: Part, child: QProcess) -> None:
        while child.canReadLine():
            match bytes(child.readLine().data()).split():
                case [done, total] if done.isdigit() and total.isdigit():
                    self._on_progress(part, int(done), int(total))

    def _on_progress(self, part: Part, done: int, total: int) -> None:
        self._progress[part] = done, total
        self._timer.start()

    def _on_child_state(self, part: Part, state: QProcess.ProcessState) -> None:
        if state is QProcess.ProcessState.NotRunning:
            del self._children[part]
            self._uncompiled.remove(part)
            self._compiled_by_child.add(part)
            self._timer.start()

    def _kill(self, part: Part) -> None:
        child = self._children.pop(part)
        child.blockSignals(True)
        child.kill()
        child.waitForFinished()
