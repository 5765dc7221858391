"""The input widgets of the What If dock. Each has one value that means "as played"."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QSlider, QWidget

from qtboard.dimensions import Unit
from qtboard.phrases import Formatter
from qtboard.settings.values import Choice, Value
from qtboard.ui.choice_box import CUSTOM, ElidingComboBox
from qtboard.ui.quantity_box import QuantitySpinBox

BOX_WIDTH = "−100.00 mm"  # as wide as this, with its arrows


class WhatIfField(QWidget):
    """The base class of the widgets that change one thing in a what-if."""

    edited = Signal(object)  # a value, or None for the one that was played
    control: QWidget

    def __init__(self) -> None:
        super().__init__()
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)

    def show_value(self, value: Value | None, played: Value | None) -> None:
        """Show the changed value, or `played` if it is None. `played` is None for a preset that was adjusted."""
        raise NotImplementedError

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()  # which passes it on to the scroll area
            return True
        return False

    def set_control(self, control: QWidget, name: str) -> None:
        control.setAccessibleName(name)
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        control.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        control.installEventFilter(self)
        self.control = control
        self.row.addWidget(control, 1)


class WhatIfChoiceField(WhatIfField):
    """A combo box whose first item is the option as played."""

    def __init__(self, name: str, kind: Choice, formatter: Formatter) -> None:
        super().__init__()
        self._kind, self._formatter = kind, formatter
        box = self._box = ElidingComboBox()
        box.addItem("")
        for key, option in kind.options.items():
            box.addItem(formatter.format(option.label), key)
        self.set_control(box, name)
        box.activated.connect(lambda index: self.edited.emit(box.itemData(index)))

    def show_value(self, value: Value | None, played: Value | None) -> None:
        name = CUSTOM if played is None else self._kind.show(played)
        self._box.setItemText(0, self.tr("As played: {value}").format(value=self._formatter.format(name)))
        self._box.setCurrentIndex(0 if value is None else self._box.findData(value))


class WhatIfNumberField(WhatIfField):
    """A slider and a spin box for one number."""

    def __init__(self, name: str, unit: Unit, low: float, high: float, decimals: int) -> None:
        super().__init__()
        self._step = unit.size * 10.0**-decimals
        self._played = 0.0
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(round(low / self._step), round(high / self._step))
        self.slider.setPageStep(max(1, (self.slider.maximum() - self.slider.minimum()) // 20))
        self.set_control(self.slider, name)
        self.box = QuantitySpinBox(name, unit, low, high, decimals)
        self.box.setFixedWidth(self.fontMetrics().horizontalAdvance(BOX_WIDTH) + 12)
        self.row.addWidget(self.box)
        self.slider.valueChanged.connect(lambda steps: self._emit_edited(steps * self._step))
        self.box.edited.connect(self._emit_edited)

    def show_value(self, value: Value | None, played: Value | None) -> None:
        self._played = float(played or 0.0)
        shown = self._played if value is None else float(value)
        self.box.show_value(shown)
        self.slider.blockSignals(True)
        self.slider.setValue(round(shown / self._step))
        self.slider.blockSignals(False)

    def _emit_edited(self, value: float) -> None:
        self.edited.emit(None if abs(value - self._played) < self._step / 2 else value)
