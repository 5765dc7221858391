"""The delivery in exact numbers, under the table."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QWidget

from qtboard.dimensions import ANGLE, SHARE, SIZE, SPEED, SPIN, Dimension, Quantity
from qtboard.errors import InputError
from qtboard.match.controls import Delivering
from qtboard.phrases import phrase
from qtboard.ui.banner import tint
from qtboard.ui.main_window import MainWindow
from qtboard.ui.stance import FASTEST, MOST_SPIN, SLOWEST, WIDEST_AIM
from qtboard.ui.theme import DARK
from qtboard.ui.voice import plain_label, plain_tip

# Each field of a delivery that can be typed, with its dimension and its decimals on show.
_FIELDS: dict[str, tuple[Dimension, int]] = {
    "y": (SIZE, 1),
    "angle": (ANGLE, 2),
    "speed": (SPEED, 3),
    "spin": (SPIN, 0),
}


class ShotBar(QWidget):
    """Enter in a field takes the number and gives the keys back to the table. It never shoots."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window = window
        self._stance = window.stance
        self.fields: dict[str, QLineEdit] = {}
        self.route = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.hand = plain_label()
        self.button = QPushButton(self.tr("Shoot"))
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 0, 6, 4)
        row.setSpacing(5)
        for name, label, tip in (
            ("y", self.tr("Place"), self.tr("Distance to the left of the centre line (W and S)")),
            ("angle", self.tr("Aim"), self.tr("Angle to the left (Up and Down)")),
            ("speed", self.tr("Speed"), self.tr("Speed at release (Left and Right)")),
            ("spin", self.tr("Spin"), self.tr("Anticlockwise spin (Q and E, or the wheel)")),
        ):
            self._add_field(row, name, label, tip)
        self.route.setAccessibleName(self.tr("Route"))
        self.route.setToolTip(self.tr("The way to the point that you aim at (R)"))
        self.route.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.route.activated.connect(self._choose_route)
        self.hand.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        tint(self.hand, DARK.muted)
        self.button.setToolTip(self.tr("Shoot (Enter)"))
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.button.clicked.connect(self._shoot)
        row.addWidget(self.route)
        row.addWidget(self.hand, 1)
        row.addWidget(self.button)
        self._stance.changed.connect(self._show)
        window.units_changed.connect(self._show)
        window.director.regime_changed.connect(self._show_routes)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() == Qt.Key.Key_Escape:
                self._show()
            if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self._window.stage.setFocus()
                return True
        return False

    def _add_field(self, row: QHBoxLayout, name: str, text: str, tip: str) -> None:
        field = self.fields[name] = QLineEdit()
        label = plain_label(text)
        label.setBuddy(field)
        field.setAccessibleName(text)
        field.setToolTip(tip)
        field.setMaxLength(40)
        field.setAlignment(Qt.AlignmentFlag.AlignRight)
        field.setFixedWidth(self.fontMetrics().horizontalAdvance("−00.00°" if name == "angle" else "−000.0 mm") + 12)
        field.editingFinished.connect(lambda: self._read(name))
        field.installEventFilter(self)
        row.addWidget(label)
        row.addWidget(field)
        row.addSpacing(4)

    def _read(self, name: str) -> None:
        field, dimension = self.fields[name], _FIELDS[name][0]
        if not field.isModified() or self._stance.delivery is None:
            return
        lane = self._stance.controls.lane(self._stance.checkpoint.regime)[0]
        low, high = {
            "y": (lane.y0, lane.y1),
            "angle": (-WIDEST_AIM, WIDEST_AIM),
            "speed": (SLOWEST, FASTEST),
            "spin": (-MOST_SPIN, MOST_SPIN),
        }[name]
        try:
            value: float | None = self._window.voice.read(field.text(), dimension)
        except InputError:
            value = None
        if value is not None and low <= value <= high:
            self._stance.adjust(**{name: value})
            return
        message = phrase("ShotBar", "{field} must be from {low} to {high}, so “{text}” was not taken.")
        limits = {"low": Quantity(low, dimension, 3), "high": Quantity(high, dimension, 3)}
        self._window.tell(message.format(field=field.accessibleName(), text=field.text(), **limits))
        self._show()

    def _choose_route(self, route: int) -> None:
        self._stance.choose_route(route)
        self._window.stage.setFocus()

    def _shoot(self) -> None:
        self._window.stage.setFocus()
        self._stance.shoot()

    def _show_routes(self) -> None:
        director = self._window.director
        controls = director.game.controls
        self.setVisible(isinstance(controls, Delivering))
        if isinstance(controls, Delivering):
            self.route.clear()
            self.route.addItems([self._window.voice.say(route) for route in controls.routes(director.moment.regime)])
            self.route.setCurrentIndex(min(self._stance.route, self.route.count() - 1))
            self.route.setVisible(self.route.count() > 1)

    def _show(self) -> None:
        stance, voice = self._stance, self._window.voice
        if stance.delivery is None and self.isAncestorOf(self._window.focusWidget() or self._window):
            self._window.stage.setFocus()
        self.setEnabled(stance.delivery is not None)
        if stance.delivery is None:
            return
        for name, (dimension, decimals) in _FIELDS.items():
            symbol, size = voice.unit(dimension)
            number = voice.fixed(getattr(stance.delivery, name) / size, decimals)
            self.fields[name].setText(number + ("" if symbol == "°" else " ") + symbol)
        self.route.setCurrentIndex(stance.route)
        hand = stance.controls.hand(stance.checkpoint)
        errors = {"speed": Quantity(hand.speed, SHARE, 2), "aim": Quantity(hand.aim, ANGLE, 2)}
        text = voice.say(phrase("ShotBar", "Hand ±{speed}, ±{aim}").format(**errors)) if hand.speed else ""
        self.hand.setText(text if self.fontMetrics().horizontalAdvance(text) < self.hand.width() else "")
        tip = phrase("ShotBar", "Your hand strays by about {speed} in speed and {aim} in aim. It is a setting.")
        self.hand.setToolTip(plain_tip(voice.say(tip.format(**errors))) if hand.speed else "")
