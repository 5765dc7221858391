"""The main window: the table in the middle, surrounded by menus and docks."""

from PySide6.QtCore import QByteArray, QLocale, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QDockWidget,
    QLayout,
    QMainWindow,
    QMessageBox,
    QSizePolicy,
    QSpacerItem,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from qtboard.core.errors import InputError
from qtboard.ui.formatter import LocaleFormatter
from qtboard.ui.match_controller import MatchController
from qtboard.ui.menus import Menu, Menus
from qtboard.ui.modes.turn_based.aim_model import AimModel
from qtboard.ui.preferences import Preferences
from qtboard.ui.table.table_area import TableArea
from qtboard.ui.theme import theme_colours

TITLE_BAR_WIDTH = 10  # px

LAYOUT_VERSION = 1
FIRST_SIZE = (1440, 860)  # px, on a screen that has the room
SIDE_WIDTH = 340  # px


class DockTitleBar(QWidget):
    """A slim drag handle at a dock's side. It replaces the usual title bar, which takes height and repeats the tab."""

    def __init__(self, dock: QDockWidget) -> None:
        super().__init__(dock)
        dock.setFeatures(dock.features() | QDockWidget.DockWidgetFeature.DockWidgetVerticalTitleBar)
        dock.setTitleBarWidget(self)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setToolTip(self.tr("Drag to move this panel. The View menu hides and shows it."))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addAction(dock.toggleViewAction())
        # The window asks for this size a hundred times at each layout, which a sizeHint in Python would slow.
        room = QVBoxLayout(self)
        room.setContentsMargins(0, 0, 0, 0)
        room.addItem(
            QSpacerItem(TITLE_BAR_WIDTH, 3 * TITLE_BAR_WIDTH, QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Minimum)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme_colours().muted))
            for step in range(-2, 3):
                painter.drawEllipse(QPointF(self.width() / 2, self.height() / 2 + 5 * step), 1, 1)


class MainWindow(QMainWindow):
    """Holds the table area, the menu bar and the docks, and saves and restores their layout."""

    units_changed = Signal()  # between inches and metric
    file_requested = Signal(object)  # the Path of a replay, regime or scenario to open
    rematch_requested = Signal()  # a new match with the same players and regime
    closing = Signal()  # the last chance to save, and to stop threads and processes

    def __init__(self, controller: MatchController, preferences: Preferences) -> None:
        super().__init__()
        self.controller = controller
        self.preferences = preferences
        controller.setParent(self)
        preferences.setParent(self)
        imperial = QLocale().measurementSystem() != QLocale.MeasurementSystem.MetricSystem
        self.default_units = "inches" if imperial else "metric"
        self.formatter = LocaleFormatter(self._metric())
        self.menus = Menus(self, preferences)
        self.aim_model = AimModel(controller, preferences, self)
        self.table_area = TableArea(controller, self.formatter, preferences)
        self._docks: dict[str, tuple[QDockWidget, int]] = {}
        self._default_layout = QByteArray()
        self._closed = False

        self.setWindowTitle("qtboard[*]")
        self.setCentralWidget(self.table_area)
        self.setCorner(Qt.Corner.BottomRightCorner, Qt.DockWidgetArea.RightDockWidgetArea)
        self.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        self.setDockNestingEnabled(True)
        preferences.changed.connect(self._on_preference_changed)
        self.units_changed.connect(self.table_area.refresh_display)

    def add_dock(
        self, name: str, title: str, widget: QWidget, area: Qt.DockWidgetArea, height: int = 0, behind: str = ""
    ) -> QDockWidget:
        """Add a dock below the others in its area, or as a tab behind the dock named `behind`."""
        dock = QDockWidget(title, self)
        dock.setObjectName(name)
        dock.setWidget(widget)
        DockTitleBar(dock)
        self.addDockWidget(area, dock, Qt.Orientation.Vertical)
        if behind in self._docks:
            self.tabifyDockWidget(self._docks[behind][0], dock)
            self._docks[behind][0].raise_()
        self._docks[name] = dock, height
        self.menus.add_action(Menu.VIEW, 10, dock.toggleViewAction())
        return dock

    def dock(self, name: str) -> QDockWidget:
        return self._docks[name][0]

    def show_dock(self, name: str) -> None:
        """Open a dock, and bring it in front of any that it is tabbed with."""
        self.dock(name).show()
        self.dock(name).raise_()

    def show_message(self, what: object) -> None:
        """Show a message in the banner under the table for a few seconds."""
        self.table_area.banner.show_message(self.formatter.format(what))

    def show_error(self, error: InputError) -> None:
        """Show an error in a modal message box."""
        box = QMessageBox(QMessageBox.Icon.Warning, "qtboard", self.formatter.format(error.message), parent=self)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()

    def restore_layout(self) -> None:
        """Give the docks their default sizes, then restore the saved layout. Call this once all docks are added."""
        # A hidden window keeps the least size that it had while half built, which is wider than a small screen.
        for layout in reversed(self.findChildren(QLayout)):
            layout.invalidate()
            layout.activate()
        self.resize(QSize(*FIRST_SIZE).boundedTo(self.screen().availableSize().expandedTo(self.minimumSizeHint())))
        self._size_docks()
        self._default_layout = self.saveState(LAYOUT_VERSION)
        self.restoreGeometry(self._load_bytes("window.geometry"))
        self.restoreState(self._load_bytes("window.layout"), LAYOUT_VERSION)
        self.table_area.setFocus()

    def show_on_screen(self) -> None:
        """Show the window, maximised if it would not fit on the screen with its frame."""
        room = self.screen().availableSize()
        if not self.isFullScreen() and (self.width() >= room.width() or self.height() >= room.height()):
            self.showMaximized()
            self._size_docks()
        else:
            self.show()

    def reset_layout(self) -> None:
        self.restoreState(self._default_layout, LAYOUT_VERSION)
        self._size_docks()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closed:
            self._closed = True
            self.controller.pause()
            self.closing.emit()
            self._save_bytes("window.geometry", self.saveGeometry())
            self._save_bytes("window.layout", self.saveState(LAYOUT_VERSION))
            self.preferences.save()
        super().closeEvent(event)

    def _size_docks(self) -> None:
        sized = [(dock, height) for dock, height in self._docks.values() if height]
        # A taller window gives part of its room to the docks under the table.
        growth = max(1.0, (self.height() / 720) ** 0.8)
        heights = [round(height * growth) for _, height in sized]
        self.resizeDocks([dock for dock, _ in sized], heights, Qt.Orientation.Vertical)
        right = Qt.DockWidgetArea.RightDockWidgetArea
        side = [dock for dock, _ in self._docks.values() if self.dockWidgetArea(dock) == right]
        self.resizeDocks(side, [round(SIDE_WIDTH * growth**0.5)] * len(side), Qt.Orientation.Horizontal)

    def _save_bytes(self, key: str, data: QByteArray) -> None:
        self.preferences.set(key, bytes(data.toBase64().data()).decode())

    def _load_bytes(self, key: str) -> QByteArray:
        return QByteArray.fromBase64(self.preferences.get(key, "").encode(errors="ignore"))

    def _metric(self) -> bool:
        return self.preferences.get("units", self.default_units) == "metric"

    def _on_preference_changed(self, key: str) -> None:
        if key == "units":
            self.formatter.metric = self._metric()
            self.units_changed.emit()
