"""The regime that the dock shows, and the edits made to it, with undo."""

import math
from collections.abc import Callable, Mapping
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from qtboard.games.regimes import builtin
from qtboard.match.commands import Amend, ApplyNow
from qtboard.settings.editing import changed_keys, edited, preset_values
from qtboard.settings.schema import Regime
from qtboard.settings.values import Value
from qtboard.ui.director import Director

BURST = 1.0  # s; steps of a wheel or a key that come closer together than this are one edit


class RegimeEdit(QUndoCommand):
    """One step of the undo stack: the regime before and after an edit. The steps of one drag merge into one."""

    def __init__(self, restore: Callable[[Regime], None], before: Regime, after: Regime, continues: bool) -> None:
        super().__init__()
        self.before, self.after = before, after
        self._restore, self._continues = restore, continues

    def id(self) -> int:
        return 0

    def mergeWith(self, other: QUndoCommand) -> bool:
        assert isinstance(other, RegimeEdit)
        if other._continues:
            self.after = other.after
        return other._continues

    def undo(self) -> None:
        self._restore(self.before)

    def redo(self) -> None:
        self._restore(self.after)


class RegimeEditor(QObject):
    """`wanted` is the regime on show, and `in_force` lacks its pending changes.

    Any amendment of the live match can be undone, whoever sent it. An edit that is impossible raises an InputError.
    """

    changed = Signal()

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self._director = director
        self.wanted = self.in_force = self._latest = director.line.end.wanted
        self.live = True
        self._line = director.line
        self._undo_stack = QUndoStack(self)
        self._gesture: tuple[str, float] | None = None  # the key being dragged or stepped, and until when
        self._sending = self._refused = False
        for signal in (director.recording_changed, director.regime_changed, director.mode_changed):
            signal.connect(self._follow)
        director.match_changed.connect(self._begin)

    @property
    def base(self) -> Regime:
        return builtin(self.wanted.base)

    @property
    def pending(self) -> list[str]:
        return [] if self.wanted is self.in_force else changed_keys(self.wanted, self.in_force)

    @property
    def can_undo(self) -> bool:
        return self.live and self._undo_stack.canUndo()

    @property
    def can_redo(self) -> bool:
        return self.live and self._undo_stack.canRedo()

    def set(self, key: str, value: Value) -> None:
        self._edit({key: value})

    def step(self, key: str, value: Value) -> None:
        """Set a value as one of a burst of steps."""
        self._edit({key: value}, (key, self._director.clock() + BURST))

    def drag(self, key: str, value: Value) -> None:
        """Set a value as part of a drag, which lasts until `let_go`."""
        self._edit({key: value}, (key, math.inf))

    def let_go(self) -> None:
        self._gesture = None

    def reset(self, key: str) -> None:
        """Take a setting back to its base. A preset takes all that it sets with it."""
        governed = preset_values(type(self.wanted), {key: self.wanted.value(key)})
        self._edit({each: self.base.value(each) for each in (key, *governed)})

    def reset_all(self) -> None:
        self.switch(self.base.model_copy(update={"name": self.wanted.name}))

    def switch(self, regime: Regime) -> None:
        self.let_go()
        self._amend(regime)

    def rename(self, name: str) -> None:
        """Give the regime the name that it was saved under. Undo keeps that name, and so keeps to that file."""
        old = self.wanted.name
        if self.live and name != old and self._send(self.wanted.model_copy(update={"name": name})):
            for index in range(self._undo_stack.count()):
                edit = cast(RegimeEdit, self._undo_stack.command(index))
                edit.before, edit.after = (
                    each.model_copy(update={"name": name}) if each.name == old else each
                    for each in (edit.before, edit.after)
                )
            self._show()

    def undo(self) -> None:
        self._step_undo_stack(-1)

    def redo(self) -> None:
        self._step_undo_stack(1)

    def apply_now(self) -> None:
        self._director.skip()
        self._director.send(ApplyNow())

    def _edit(self, changes: Mapping[str, Value], gesture: tuple[str, float] | None = None) -> None:
        regime, last = edited(self.wanted, changes), self._gesture
        continues = bool(gesture and last and last[0] == gesture[0] and self._director.clock() < last[1])
        if self._amend(regime, continues) or continues:
            self._gesture = gesture

    def _amend(self, regime: Regime, continues: bool = False) -> bool:
        before = self._latest
        if regime == before or not self._send(regime, continues):
            return False
        self._undo_stack.push(RegimeEdit(self._restore, before, self._latest, continues))
        self._show()
        return True

    def _step_undo_stack(self, direction: int) -> None:
        self.let_go()
        index = self._undo_stack.index()
        self._undo_stack.setIndex(index + direction)
        if self._refused:
            self._undo_stack.setIndex(index)
        self._show()

    def _restore(self, regime: Regime) -> None:
        self._refused = regime != self._latest and not self._send(regime)

    def _send(self, regime: Regime, continues: bool = False) -> bool:
        self._sending = True
        try:
            return self._director.send(Amend(regime, continues))
        finally:
            self._sending = False
            self._latest = self._director.line.end.wanted

    def _begin(self) -> None:
        self._undo_stack.clear()
        self._gesture = None
        self._line, self._latest = self._director.line, self._director.line.end.wanted
        self._show()

    def _follow(self) -> None:
        """Called on every frame of a rally, so it compares only identities."""
        if self._sending:
            return
        line, latest = self._director.line, self._director.line.end.wanted
        before, same_line = self._latest, line is self._line
        self._line, self._latest = line, latest
        if moved := latest is not before:
            if same_line:
                self._undo_stack.push(RegimeEdit(self._restore, before, latest, continues=False))
            else:
                self._undo_stack.clear()
            self.let_go()
        live, wanted, in_force = self._now()
        if moved or live != self.live or wanted is not self.wanted or in_force is not self.in_force:
            self._show()

    def _now(self) -> tuple[bool, Regime, Regime]:
        # While a weight slides the playhead is behind the line's end, which is where edits go.
        live, moment = self._director.session.live, self._director.moment
        return live, self._latest if live else moment.wanted, moment.regime

    def _show(self) -> None:
        self.live, self.wanted, self.in_force = self._now()
        self.changed.emit()
