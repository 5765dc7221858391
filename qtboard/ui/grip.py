"""A dock's slim title bar."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QDockWidget, QSizePolicy, QSpacerItem, QVBoxLayout, QWidget

from qtboard.ui.theme import theme_colours

TITLE_BAR_WIDTH = 10  # px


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
