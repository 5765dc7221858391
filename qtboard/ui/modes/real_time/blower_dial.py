"""Turns the blower with the wheel, or the plus and minus keys, over the table."""

from PySide6.QtCore import Qt

from qtboard.errors import InputError
from qtboard.match.controls import Steering
from qtboard.phrases import phrase
from qtboard.settings.schema import settings_of
from qtboard.settings.values import Number
from qtboard.ui.features.regime.dial import Notches, turned
from qtboard.ui.features.regime.editor import RegimeEditor
from qtboard.ui.features.regime.wording import refusal
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.view import Tool

_KEYS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1, Qt.Key.Key_Underscore: -1}


class BlowerDial(Tool):
    def __init__(self, window: MainWindow, editor: RegimeEditor) -> None:
        self._window = window
        self._editor = editor
        self._notches = Notches()

    def wheel(self, notches: float, modifiers: Qt.KeyboardModifier) -> bool:
        return self._turn(notches)

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        return pressed and key in _KEYS and self._turn(_KEYS[key])

    def _turn(self, turn: float) -> bool:
        controls, editor = self._window.director.game.controls, self._editor
        if not isinstance(controls, Steering):
            return False
        key, setting = controls.dial, settings_of(type(editor.wanted))[controls.dial]
        assert isinstance(setting.kind, Number)
        if notches := self._notches.take(turn):
            try:
                editor.step(key, turned(setting.kind, float(editor.wanted.value(key)), notches))
            except InputError as error:
                self._window.tell(refusal(error, editor.wanted, self._window.voice))
                return True
            if editor.live:
                shown = setting.kind.show(editor.wanted.value(key))
                self._window.tell(phrase("RegimeDock", "{setting}: {value}").format(setting=setting.label, value=shown))
        return True
