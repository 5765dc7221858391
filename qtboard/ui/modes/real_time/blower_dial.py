"""Turns the blower with the wheel, or the plus and minus keys, over the table."""

from PySide6.QtCore import Qt

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.match.controls import RealTimeControls
from qtboard.settings.schema import settings_of
from qtboard.settings.values import Number
from qtboard.ui.docks.regime.editor import RegimeEditor, refused_edit_message
from qtboard.ui.docks.regime.slider_scale import NotchAccumulator, step_by_notches
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.view import Tool

_KEYS: dict[int, int] = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1, Qt.Key.Key_Underscore: -1}


class BlowerDial(Tool):
    def __init__(self, window: MainWindow, editor: RegimeEditor) -> None:
        self._window = window
        self._editor = editor
        self._notches = NotchAccumulator()

    def wheel(self, notches: float, modifiers: Qt.KeyboardModifier) -> bool:
        return self._turn(notches)

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        return pressed and key in _KEYS and self._turn(_KEYS[key])

    def _turn(self, turn: float) -> bool:
        controls, editor = self._window.controller.game.controls, self._editor
        if not isinstance(controls, RealTimeControls):
            return False
        key, setting = controls.wheel_setting, settings_of(type(editor.requested))[controls.wheel_setting]
        assert isinstance(setting.kind, Number)
        if notches := self._notches.add(turn):
            try:
                editor.step(key, step_by_notches(setting.kind, float(editor.requested.value(key)), notches))
            except InputError as error:
                self._window.show_message(refused_edit_message(error, editor.requested, self._window.formatter))
                return True
            if editor.live:
                shown = setting.kind.show(editor.requested.value(key))
                self._window.show_message(
                    phrase("RegimeDock", "{setting}: {value}").format(setting=setting.label, value=shown)
                )
        return True
