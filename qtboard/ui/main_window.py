"""The frame of the window: the stage in the middle, with menus and docks that the features fill."""

from PySide6.QtCore import QByteArray, QLocale, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDockWidget, QLayout, QMainWindow, QMessageBox, QTabWidget, QWidget

from qtboard.errors import InputError
from qtboard.ui.director import Director
from qtboard.ui.grip import Grip
from qtboard.ui.menus import Menu, Menus
from qtboard.ui.preferences import Preferences
from qtboard.ui.stage import Stage
from qtboard.ui.stance import Stance
from qtboard.ui.voice import WindowVoice

LAYOUT_VERSION = 1
FIRST_SIZE = (1440, 860)  # px, on a screen that has the room
SIDE_WIDTH = 340  # px


class MainWindow(QMainWindow):
    units_changed = Signal()  # between inches and metric
    file_requested = Signal(object)  # the Path of a replay, regime or scenario to open
    rematch_requested = Signal()  # a new match with the same players and regime
    closing = Signal()  # the last chance to save, and to stop threads and processes

    def __init__(self, director: Director, preferences: Preferences) -> None:
        super().__init__()
        self.director = director
        self.preferences = preferences
        director.setParent(self)
        preferences.setParent(self)
        imperial = QLocale().measurementSystem() != QLocale.MeasurementSystem.MetricSystem
        self.default_units = "inches" if imperial else "metric"
        self.voice = WindowVoice(self._metric())
        self.menus = Menus(self, preferences)
        self.stance = Stance(director, self)
        self.stage = Stage(director, self.voice)
        self._docks: dict[str, tuple[QDockWidget, int]] = {}
        self._first_layout = QByteArray()
        self._closed = False

        self.setWindowTitle("qtboard[*]")
        self.setCentralWidget(self.stage)
        self.setCorner(Qt.Corner.BottomRightCorner, Qt.DockWidgetArea.RightDockWidgetArea)
        self.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        self.setDockNestingEnabled(True)
        preferences.changed.connect(self._follow_units)
        self.units_changed.connect(self.stage.reword)

    def add_dock(
        self, name: str, title: str, widget: QWidget, area: Qt.DockWidgetArea, height: int = 0, behind: str = ""
    ) -> QDockWidget:
        """Add a dock below the others in its area, or as a tab `behind` the dock of that name."""
        dock = QDockWidget(title, self)
        dock.setObjectName(name)
        dock.setWidget(widget)
        Grip(dock)
        self.addDockWidget(area, dock, Qt.Orientation.Vertical)
        if behind in self._docks:
            self.tabifyDockWidget(self._docks[behind][0], dock)
            self._docks[behind][0].raise_()
        self._docks[name] = dock, height
        self.menus.place(Menu.VIEW, 10, dock.toggleViewAction())
        return dock

    def dock(self, name: str) -> QDockWidget:
        return self._docks[name][0]

    def show_dock(self, name: str) -> None:
        """Open a dock, and bring it in front of any that it is tabbed with."""
        self.dock(name).show()
        self.dock(name).raise_()

    def tell(self, what: object) -> None:
        """Show a passing message under the table."""
        self.stage.banner.tell(self.voice.say(what))

    def complain(self, error: InputError) -> None:
        """Show why something could not be done, in a box that must be answered."""
        box = QMessageBox(QMessageBox.Icon.Warning, "qtboard", self.voice.say(error.message), parent=self)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.open()

    def lay_out(self) -> None:
        """Size the docks, once all are added, then put them as the user left them."""
        # A hidden window keeps the least size that it had while half built, which is wider than a small screen.
        for layout in reversed(self.findChildren(QLayout)):
            layout.invalidate()
            layout.activate()
        self.resize(QSize(*FIRST_SIZE).boundedTo(self.screen().availableSize().expandedTo(self.minimumSizeHint())))
        self._size_docks()
        self._first_layout = self.saveState(LAYOUT_VERSION)
        self.restoreGeometry(self._remembered("window.geometry"))
        self.restoreState(self._remembered("window.layout"), LAYOUT_VERSION)
        self.stage.setFocus()

    def present(self) -> None:
        """Show the window. One that leaves no room on the screen for its frame fills the screen."""
        room = self.screen().availableSize()
        if not self.isFullScreen() and (self.width() >= room.width() or self.height() >= room.height()):
            self.showMaximized()
            self._size_docks()
        else:
            self.show()

    def reset_layout(self) -> None:
        self.restoreState(self._first_layout, LAYOUT_VERSION)
        self._size_docks()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closed:
            self._closed = True
            self.director.pause()
            self.closing.emit()
            self._remember("window.geometry", self.saveGeometry())
            self._remember("window.layout", self.saveState(LAYOUT_VERSION))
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

    def _remember(self, key: str, data: QByteArray) -> None:
        self.preferences.set(key, bytes(data.toBase64().data()).decode())

    def _remembered(self, key: str) -> QByteArray:
        return QByteArray.fromBase64(self.preferences.get(key, "").encode(errors="ignore"))

    def _metric(self) -> bool:
        return self.preferences.get("units", self.default_units) == "metric"

    def _follow_units(self, key: str) -> None:
        if key == "units":
            self.voice.metric = self._metric()
            self.units_changed.emit()
