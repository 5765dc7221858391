"""The fields under the table that show and edit the delivery as numbers."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QPushButton, QSizePolicy, QWidget

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.core.units import ANGLE, SHARE, SIZE, SPEED, SPIN, Dimension, Quantity
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.controls import TurnControls
from qtboard.ui.formatter import plain_label, plain_tooltip
from qtboard.ui.main_window import MainWindow
from qtboard.ui.modes.turn_based.aim_model import FASTEST, MOST_SPIN, SLOWEST, WIDEST_AIM
from qtboard.ui.table.banner import set_text_colour
from qtboard.ui.theme import DARK

# Each field of a delivery that can be typed, with its dimension and its decimals on show.
_FIELDS: dict[str, tuple[Dimension, int]] = {
    "y": (SIZE, 1),
    "angle": (ANGLE, 2),
    "speed": (SPEED, 3),
    "spin": (SPIN, 0),
}


class ShotBar(QWidget):
    """Fields for the delivery's place, aim, speed and spin, and a Shoot button.

    Enter in a field applies the number and returns the focus to the table. It never shoots.
    """

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self._window = window
        self._aim_model = window.aim_model
        self.fields: dict[str, QLineEdit] = {}
        self.route = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.hand = plain_label()
        self.button = QPushButton(self.tr("Shoot"))
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 0, 6, 4)
        row.setSpacing(5)
        for name, label, tip in (
            ("y", self.tr("Place"), self.tr("Distance to the left of the centre line")),
            ("angle", self.tr("Aim"), self.tr("Angle to the left")),
            ("speed", self.tr("Speed"), self.tr("Speed at release")),
            ("spin", self.tr("Spin"), self.tr("Anticlockwise spin (Q and E, or the wheel)")),
        ):
            self._add_field(row, name, label, tip)
        self.route.setAccessibleName(self.tr("Route"))
        self.route.setToolTip(self.tr("The way to the point that you aim at (R)"))
        self.route.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.route.activated.connect(self._choose_route)
        self.hand.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        set_text_colour(self.hand, DARK.muted)
        self.button.setToolTip(self.tr("Shoot (Enter)"))
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.button.clicked.connect(self._shoot)
        row.addWidget(self.route)
        row.addWidget(self.hand, 1)
        row.addWidget(self.button)
        self._aim_model.changed.connect(self._refresh)
        window.controller.moment_changed.connect(self._show_recorded_shot)
        window.units_changed.connect(self._refresh)
        window.controller.regime_changed.connect(self._show_routes)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() == Qt.Key.Key_Escape:
                self._refresh()
            if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self._window.table_area.setFocus()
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
        field.editingFinished.connect(lambda: self._apply_field(name))
        field.installEventFilter(self)
        row.addWidget(label)
        row.addWidget(field)
        row.addSpacing(4)

    def _apply_field(self, name: str) -> None:
        field, dimension = self.fields[name], _FIELDS[name][0]
        if not field.isModified() or self._aim_model.delivery is None:
            return
        box = self._aim_model.controls.release_area(self._aim_model.checkpoint.regime).box
        low, high = {
            "y": (box.y0, box.y1),
            "angle": (-WIDEST_AIM, WIDEST_AIM),
            "speed": (SLOWEST, FASTEST),
            "spin": (-MOST_SPIN, MOST_SPIN),
        }[name]
        try:
            value: float | None = self._window.formatter.read(field.text(), dimension)
        except InputError:
            value = None
        if value is not None and low <= value <= high:
            self._aim_model.adjust(**{name: value})
            return
        message = phrase("ShotBar", "{field} must be from {low} to {high}, so “{text}” was not taken.")
        limits = {"low": Quantity(low, dimension, 3), "high": Quantity(high, dimension, 3)}
        self._window.show_message(message.format(field=field.accessibleName(), text=field.text(), **limits))
        self._refresh()

    def _choose_route(self, route: int) -> None:
        self._aim_model.choose_route(route)
        self._window.table_area.setFocus()

    def _shoot(self) -> None:
        self._window.table_area.setFocus()
        self._aim_model.shoot()

    def _show_routes(self) -> None:
        controller = self._window.controller
        controls = controller.game.controls
        if isinstance(controls, TurnControls):
            self.route.clear()
            self.route.addItems(
                [self._window.formatter.format(route) for route in controls.routes(controller.moment.regime)]
            )
            self.route.setCurrentIndex(min(self._aim_model.route, self.route.count() - 1))
            self.route.setVisible(self.route.count() > 1)

    def _show_recorded_shot(self) -> None:
        """In the replay, show the numbers of the shot at the playhead."""
        controller = self._window.controller
        if self.isVisible() and not controller.session.live:
            command = controller.line.transitions[controller.line.index_at(controller.moment.time)].command
            self._show_numbers(command.delivery if isinstance(command, Shoot) else None)
            self.hand.clear()

    def _show_numbers(self, delivery: Delivery | None) -> None:
        formatter = self._window.formatter
        for name, (dimension, decimals) in _FIELDS.items():
            symbol, size = formatter.unit(dimension)
            unit = ("" if symbol == "°" else " ") + symbol
            self.fields[name].setText(
                formatter.fixed(getattr(delivery, name) / size, decimals) + unit if delivery else ""
            )

    def _refresh(self) -> None:
        aim_model, formatter = self._aim_model, self._window.formatter
        if aim_model.delivery is None and self.isAncestorOf(self._window.focusWidget() or self._window):
            self._window.table_area.setFocus()
        controller = self._window.controller
        # It stays between turns, so that the table does not change its size.
        wanted = aim_model.assisted or any(map(aim_model.prefers_assisted, controller.lineup.people))
        self.setVisible(wanted and isinstance(controller.game.controls, TurnControls))
        self.setEnabled(aim_model.delivery is not None and aim_model.assisted)
        if aim_model.delivery is None or not aim_model.assisted:
            self._show_recorded_shot()
            return
        self._show_numbers(aim_model.delivery)
        self.route.setCurrentIndex(aim_model.route)
        hand = aim_model.controls.hand_error(aim_model.checkpoint)
        errors = {"speed": Quantity(hand.speed, SHARE, 2), "aim": Quantity(hand.aim, ANGLE, 2)}
        text = formatter.format(phrase("ShotBar", "Hand ±{speed}, ±{aim}").format(**errors)) if hand.speed else ""
        self.hand.setText(text if self.fontMetrics().horizontalAdvance(text) < self.hand.width() else "")
        tip = phrase("ShotBar", "Your hand strays by about {speed} in speed and {aim} in aim. It is a setting.")
        self.hand.setToolTip(plain_tooltip(formatter.format(tip.format(**errors))) if hand.speed else "")
