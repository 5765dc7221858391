"""The main window: the table in the middle, surrounded by menus and docks."""

from PySide6.QtCore import QEvent, QLocale, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QDockWidget,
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
from qtboard.ui.people.records import PlayerRecords
from qtboard.ui.preferences import Preferences
from qtboard.ui.table.table_area import TableArea
from qtboard.ui.theme import theme_colours
from qtboard.ui.window_layouts import DockEntry, Layout, WindowLayouts, decode_state, encode_state

TITLE_BAR_WIDTH = 10  # px

FIRST_SIZE = (1440, 860)  # px, on a screen that has the room


class DockTitleBar(QWidget):
    """A slim drag handle at a dock's side. It replaces the usual title bar, which takes height and repeats the tab."""

    def __init__(self, dock: QDockWidget) -> None:
        super().__init__(dock)
        dock.setFeatures(dock.features() | QDockWidget.DockWidgetFeature.DockWidgetVerticalTitleBar)
        dock.setTitleBarWidget(self)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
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
            painter.setBrush(QColor(theme_colours().muted if self.underMouse() else theme_colours().line))
            for step in range(-2, 3):
                painter.drawEllipse(QPointF(self.width() / 2, self.height() / 2 + 5 * step), 1, 1)


class MainWindow(QMainWindow):
    """Holds the table area, the menu bar and the docks, which `layouts` arranges."""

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
        self.records = PlayerRecords(controller, preferences, self)
        self.aim_model = AimModel(controller, preferences, self)
        self.table_area = TableArea(controller, self.formatter, preferences)
        self.layouts = WindowLayouts(self, self.table_area, preferences)
        self._closed = False

        self.setWindowTitle("qtboard[*]")
        self.setCentralWidget(self.table_area)
        self.setCorner(Qt.Corner.BottomRightCorner, Qt.DockWidgetArea.RightDockWidgetArea)
        self.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        self.setDockNestingEnabled(True)
        preferences.changed.connect(self._on_preference_changed)
        self.units_changed.connect(self.table_area.refresh_display)
        # Queued, so that the message comes after the dialog whose query failed, and lies over it.
        self.records.failed.connect(self.show_error, Qt.ConnectionType.QueuedConnection)
        self.closing.connect(self.records.flush)

    def add_dock(
        self,
        name: str,
        title: str,
        widget: QWidget,
        area: Qt.DockWidgetArea,
        height: int = 0,
        behind: str = "",
        study_only: bool = False,
    ) -> QDockWidget:
        """Add a dock to Study, below the others in its area, or as a tab behind the dock named `behind`.

        Opening a `study_only` dock from Play switches to Study.
        """
        dock = QDockWidget(title, self)
        dock.setObjectName(name)
        dock.setWidget(widget)
        DockTitleBar(dock)
        self.addDockWidget(area, dock, Qt.Orientation.Vertical)
        if behind:
            self.tabifyDockWidget(self.dock(behind), dock)
            self.dock(behind).raise_()
        self.layouts.docks[name] = DockEntry(dock, height, study_only)
        switch = self.menus.add_action(Menu.PANELS, 0, dock.toggleViewAction())
        switch.triggered.connect(lambda on: self.show_dock(name) if on else None)
        return dock

    def dock(self, name: str) -> QDockWidget:
        return self.layouts.docks[name].dock

    def show_dock(self, name: str) -> None:
        """Open a dock, in Study if it needs that, and bring it in front of any that it is tabbed with."""
        dock, _, study_only = self.layouts.docks[name]
        if study_only and self.layouts.in_play:
            dock.hide()  # its menu item may have opened it in Play, which would remember that
            self.layouts.choose(Layout.STUDY)
        dock.show()
        dock.raise_()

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
        """Restore the window's size and its current layout. Call this once all docks are added."""
        self.layouts.update_least_sizes()
        self.resize(QSize(*FIRST_SIZE).boundedTo(self.screen().availableSize().expandedTo(self.minimumSizeHint())))
        self.restoreGeometry(decode_state(self.preferences.get("window.geometry", "")))
        self.layouts.start()
        self.table_area.setFocus()

    def show_on_screen(self) -> None:
        """Show the window, maximised if it would not fit on the screen with its frame."""
        room = self.screen().availableSize()
        if not self.isFullScreen() and (self.width() >= room.width() or self.height() >= room.height()):
            self.showMaximized()
            self.layouts.size_new_layout()
        else:
            self.show()

    def reset_layout(self) -> None:
        self.layouts.reset()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange:
            self.layouts.follow_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isFullScreen():
            self.toggle_full_screen()
        else:
            super().keyPressEvent(event)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        if self.isFullScreen():
            self.show_message(self.tr("Esc leaves full screen."))
        else:
            self.table_area.banner.clear_message()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closed:
            self._closed = True
            self.controller.pause()
            self.closing.emit()
            self.preferences.set("window.geometry", encode_state(self.saveGeometry()))
            self.layouts.save()
            self.preferences.save()
        super().closeEvent(event)

    def _metric(self) -> bool:
        return self.preferences.get("units", self.default_units) == "metric"

    def _on_preference_changed(self, key: str) -> None:
        if key == "units":
            self.formatter.metric = self._metric()
            self.units_changed.emit()
