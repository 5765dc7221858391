"""Edits the match's regime with undo and redo, parses typed values, and words the errors of refused edits."""

import math
import re
from collections.abc import Callable, Mapping
from typing import cast

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase
from qtboard.core.units import PLAIN
from qtboard.games.regimes import builtin
from qtboard.match.commands import ApplyPending, ChangeRegime
from qtboard.settings.editing import changed_keys, edited, preset_values
from qtboard.settings.schema import Regime, Setting, settings_of
from qtboard.settings.values import Number, Value
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.match_controller import MatchController

MERGE_INTERVAL = 1.0  # s; steps of a wheel or a key that come closer together than this are one edit

_KEY = re.compile(r"[a-z_]+\.[a-z_]+")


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
    """Applies edits to the live match's regime, with undo and redo of any change, whoever made it.

    `requested` is the regime as edited, and `in_force` lacks its pending changes. An invalid edit raises InputError.
    """

    changed = Signal()

    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self._controller = controller
        self.requested = self.in_force = self._latest = controller.line.end.requested
        self.live = True
        self._line = controller.line
        self._undo_stack = QUndoStack(self)
        self._gesture: tuple[str, float] | None = None  # the key being dragged or stepped, and until when
        self._sending = self._refused = False
        for signal in (controller.recording_changed, controller.regime_changed, controller.playback_changed):
            signal.connect(self._follow_match)
        controller.match_changed.connect(self._reset_history)

    @property
    def base(self) -> Regime:
        return builtin(self.requested.base)

    @property
    def pending(self) -> list[str]:
        """The keys of the settings whose edits have not taken effect yet."""
        return [] if self.requested is self.in_force else changed_keys(self.requested, self.in_force)

    @property
    def can_undo(self) -> bool:
        return self.live and self._undo_stack.canUndo()

    @property
    def can_redo(self) -> bool:
        return self.live and self._undo_stack.canRedo()

    def set(self, key: str, value: Value) -> None:
        self._edit({key: value})

    def step(self, key: str, value: Value) -> None:
        """Set a value from a wheel or key step. Steps in quick succession are undone together."""
        self._edit({key: value}, (key, self._controller.clock() + MERGE_INTERVAL))

    def drag(self, key: str, value: Value) -> None:
        """Set a value from a drag. All values until `end_gesture` are undone together."""
        self._edit({key: value}, (key, math.inf))

    def end_gesture(self) -> None:
        self._gesture = None

    def reset(self, key: str) -> None:
        """Reset a setting to the base regime's value. For a preset, also reset every setting that it sets."""
        governed = preset_values(type(self.requested), {key: self.requested.value(key)})
        self._edit({each: self.base.value(each) for each in (key, *governed)})

    def reset_all(self) -> None:
        self.replace_regime(self.base.model_copy(update={"name": self.requested.name}))

    def replace_regime(self, regime: Regime) -> None:
        self.end_gesture()
        self._amend(regime)

    def rename(self, name: str) -> None:
        """Rename the regime after saving it. The undo history is renamed too, so that it stays tied to that file."""
        old = self.requested.name
        if self.live and name != old and self._send(self.requested.model_copy(update={"name": name})):
            for index in range(self._undo_stack.count()):
                edit = cast(RegimeEdit, self._undo_stack.command(index))
                edit.before, edit.after = (
                    each.model_copy(update={"name": name}) if each.name == old else each
                    for each in (edit.before, edit.after)
                )
            self._emit_changed()

    def undo(self) -> None:
        self._step_undo_stack(-1)

    def redo(self) -> None:
        self._step_undo_stack(1)

    def apply_now(self) -> None:
        """Skip the shot in progress, and put the pending changes into force."""
        self._controller.skip()
        self._controller.send(ApplyPending())

    def _edit(self, changes: Mapping[str, Value], gesture: tuple[str, float] | None = None) -> None:
        regime, last = edited(self.requested, changes), self._gesture
        continues = bool(gesture and last and last[0] == gesture[0] and self._controller.clock() < last[1])
        if self._amend(regime, continues) or continues:
            self._gesture = gesture

    def _amend(self, regime: Regime, continues: bool = False) -> bool:
        before = self._latest
        if regime == before or not self._send(regime, continues):
            return False
        self._undo_stack.push(RegimeEdit(self._restore, before, self._latest, continues))
        self._emit_changed()
        return True

    def _step_undo_stack(self, direction: int) -> None:
        self.end_gesture()
        index = self._undo_stack.index()
        self._undo_stack.setIndex(index + direction)
        if self._refused:
            self._undo_stack.setIndex(index)
        self._emit_changed()

    def _restore(self, regime: Regime) -> None:
        self._refused = regime != self._latest and not self._send(regime)

    def _send(self, regime: Regime, continues: bool = False) -> bool:
        self._sending = True
        try:
            return self._controller.send(ChangeRegime(regime, continues))
        finally:
            self._sending = False
            self._latest = self._controller.line.end.requested

    def _reset_history(self) -> None:
        self._undo_stack.clear()
        self._gesture = None
        self._line, self._latest = self._controller.line, self._controller.line.end.requested
        self._emit_changed()

    def _follow_match(self) -> None:
        """Notice changes of regime made elsewhere. It runs in every frame of a rally, so compares only identities."""
        if self._sending:
            return
        line, latest = self._controller.line, self._controller.line.end.requested
        before, same_line = self._latest, line is self._line
        self._line, self._latest = line, latest
        if moved := latest is not before:
            if same_line:
                self._undo_stack.push(RegimeEdit(self._restore, before, latest, continues=False))
            else:
                self._undo_stack.clear()
            self.end_gesture()
        live, wanted, in_force = self._current_state()
        if moved or live != self.live or wanted is not self.requested or in_force is not self.in_force:
            self._emit_changed()

    def _current_state(self) -> tuple[bool, Regime, Regime]:
        # While a weight slides the playhead is behind the line's end, which is where edits go.
        live, moment = self._controller.session.live, self._controller.moment
        return live, self._latest if live else moment.requested, moment.regime

    def _emit_changed(self) -> None:
        self.live, self.requested, self.in_force = self._current_state()
        self.changed.emit()


def parse_setting(text: str, setting: Setting, formatter: LocaleFormatter) -> Value:
    """Parse typed text as a setting's value. Raises an InputError that quotes the text."""
    kind = setting.kind
    fields = {"setting": setting.label, "text": quoted(text), "allowed": kind.allowed}
    try:
        value = kind.parse(formatter.read(text, kind.dimension if isinstance(kind, Number) else PLAIN))
    except InputError as error:
        message = phrase("RegimeDock", "“{setting}” cannot be {text}: {reason}. It must be {allowed}")
        raise InputError(message.format(reason=error.message, **fields)) from None
    if value is None:
        raise InputError(phrase("RegimeDock", "“{setting}” cannot be {text}. It must be {allowed}").format(**fields))
    return value


def error_with_labels(error: InputError, regime: Regime, formatter: LocaleFormatter) -> str:
    """Return an error's message as a sentence, with each setting's key replaced by its label."""
    settings = settings_of(type(regime))

    def label(found: re.Match[str]) -> str:
        if found[0] not in settings:
            return found[0]
        return formatter.format(phrase("RegimeDock", "“{setting}”").format(setting=settings[found[0]].label))

    return _KEY.sub(label, formatter.format(error.message)).removesuffix(".") + "."


def refused_edit_message(error: InputError, regime: Regime, formatter: LocaleFormatter) -> str:
    """Return the message that says why an edit was not made."""
    if error.key:
        message = phrase("RegimeDock", "Not changed. With that, {reason}")
    else:
        message = phrase("RegimeDock", "Not changed. {reason}")
    return formatter.format(message.format(reason=error_with_labels(error, regime, formatter)))
