"""Lines up and shoots a weight with the keys and the wheel."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from qtboard.core.phrases import phrase
from qtboard.play.strokes import pull_for, pulled_speed
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.view import Tool

Key = Qt.Key
ASSISTED_SHORTCUT = "Ctrl+K"

FINE_KEY_FACTOR = 0.2  # of a step, with Shift
PULL_STEP = 0.02  # of a full pull
TARGET_STEP = 0.01  # m; in Touch the keys move the target, as there is no path to show an angle by
AIM_STEP = math.radians(0.1)

# The field that each key moves, and by how much in SI. Directions are as seen from above.
_STEPS: dict[int, tuple[str, float]] = {
    Key.Key_Up: ("angle", AIM_STEP),
    Key.Key_Down: ("angle", -AIM_STEP),
    Key.Key_W: ("y", 0.0127),
    Key.Key_S: ("y", -0.0127),
    Key.Key_D: ("x", 0.0127),
    Key.Key_A: ("x", -0.0127),
    Key.Key_Q: ("spin", 5.0),
    Key.Key_E: ("spin", -5.0),
}

SPIN_NOTCH = 5.0  # rad/s


class ShotKeyTool(Tool):
    """Adjusts the delivery with the arrow and letter keys, and shoots on Enter."""

    def __init__(self, window: MainWindow) -> None:
        self._window, self._aim_model = window, window.aim_model

    def key(self, key: int, pressed: bool, repeat: bool, modifiers: Qt.KeyboardModifier) -> bool:
        aim_model, delivery = self._aim_model, self._aim_model.delivery
        chord = modifiers & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if delivery is None or not pressed or chord:
            return False
        scale = FINE_KEY_FACTOR if modifiers & Qt.KeyboardModifier.ShiftModifier else 1.0
        if key in (Key.Key_Up, Key.Key_Down) and aim_model.target and not aim_model.assisted:
            x, y = aim_model.target
            aim_model.aim_at((x, y + scale * (TARGET_STEP if key == Key.Key_Up else -TARGET_STEP)))
        elif key in _STEPS:
            field, step = _STEPS[key]
            aim_model.adjust(**{field: getattr(delivery, field) + scale * step})
        elif not aim_model.assisted and key in (Key.Key_Right, Key.Key_Left, Key.Key_Return, Key.Key_Enter):
            keys = QKeySequence(ASSISTED_SHORTCUT).toString(QKeySequence.SequenceFormat.NativeText)
            words = phrase(
                "Shooting", "Push the weight with the mouse. To shoot with the keys, turn on Assisted ({keys})."
            )
            self._window.show_message(words.format(keys=keys))
        elif key in (Key.Key_Right, Key.Key_Left):
            speeds, step = aim_model.speeds, PULL_STEP if key == Key.Key_Right else -PULL_STEP
            aim_model.adjust(speed=pulled_speed(pull_for(delivery.speed, speeds) + scale * step, speeds))
        elif key == Key.Key_R:
            aim_model.choose_route(aim_model.route + 1)
        elif key in (Key.Key_Return, Key.Key_Enter):
            if not repeat:  # a key held down does not shoot the next weight too
                aim_model.shoot()
        else:
            return False
        return True

    def wheel(self, notches: float, modifiers: Qt.KeyboardModifier) -> bool:
        if self._aim_model.delivery is None:
            return False
        notch = SPIN_NOTCH * (FINE_KEY_FACTOR if modifiers & Qt.KeyboardModifier.ShiftModifier else 1.0)
        self._aim_model.adjust(spin=self._aim_model.delivery.spin + notches * notch)
        return True
