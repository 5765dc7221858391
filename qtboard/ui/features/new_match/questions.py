"""The controls for the few settings that the New Match dialog asks about."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from qtboard.phrases import Formatter
from qtboard.settings.editing import overridden
from qtboard.settings.schema import Regime, settings_of
from qtboard.settings.values import Choice, Count, Value
from qtboard.ui.choice_box import CUSTOM
from qtboard.ui.voice import plain_menu_text, plain_tooltip


class SettingInput(QObject):
    """A combo box, spin box or check box for one setting. `answer` is None while it shows the regime's own value."""

    changed = Signal()

    def __init__(self, regime: Regime, key: str, given: object, formatter: Formatter) -> None:
        super().__init__()
        self.key, self._own = key, None if overridden(regime, key) else regime.value(key)
        setting = settings_of(type(regime))[key]
        self.label = formatter.format(setting.label)
        shown = given if type(given) is type(regime.value(key)) else None
        self.control: QWidget
        match setting.kind:
            case Choice() as kind:
                self.control = self._choices(kind, str(regime.value(key)), shown, formatter)
            case Count(low, high):
                self.control = count = QSpinBox(minimum=low, maximum=high)
                count.setValue(shown if isinstance(shown, int) and low <= shown <= high else int(regime.value(key)))
                count.valueChanged.connect(self.changed)
            case _:
                self.control = switch = QCheckBox(plain_menu_text(self.label))
                switch.setChecked(bool(regime.value(key) if shown is None else shown))
                switch.toggled.connect(self.changed)
        self.control.setAccessibleName(self.label)
        self.control.setToolTip(plain_tooltip(formatter.format(setting.help)))
        self.setParent(self.control)

    @property
    def answer(self) -> Value | None:
        value: Value | None = None
        match self.control:
            case QComboBox() as box:
                value = box.currentData()
            case QSpinBox() as count:
                value = count.value()
            case QCheckBox() as switch:
                value = switch.isChecked()
        return None if value == self._own else value

    def _choices(self, kind: Choice, own: str, shown: object, formatter: Formatter) -> QComboBox:
        box = QComboBox()
        if self._own is None:
            box.addItem(formatter.format(CUSTOM))
        presets = any(option.sets for option in kind.options.values())
        for name, option in kind.options.items():
            if name == own or option.sets or not presets:  # among presets, one that sets nothing would do nothing
                box.addItem(formatter.format(option.label), name)
        box.setCurrentIndex(max(box.findData(shown if shown in kind.options else self._own), 0))
        box.currentIndexChanged.connect(self.changed)
        return box
