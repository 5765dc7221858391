"""The coach's page of match statistics up to the playhead, with drawings such as a map of the shots."""

import time

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLabel

from qtboard.analysis.tournament import statistic_rows
from qtboard.match.players import Side
from qtboard.ui.formatter import plain_label
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.caption_painting import scaled_font
from qtboard.ui.widgets.controls import ScrollPage
from qtboard.ui.widgets.drawing_view import DrawingView
from qtboard.ui.widgets.layouts import Stretch, column
from qtboard.ui.widgets.statistics_table import StatisticsTable

MIN_REFRESH_INTERVAL = 250  # ms between reports
REFRESH_INTERVAL_FACTOR = 50  # times as long as the last report took, so that a rally does not stutter


class StatisticsPage(ScrollPage):
    """Shows the game's report of the match so far. Refreshes are throttled, so that play stays smooth."""

    goal_clicked = Signal(float)  # its time

    def __init__(self, window: MainWindow) -> None:
        super().__init__()
        self.pictures: list[tuple[DrawingView, QLabel]] = []
        self.table = StatisticsTable(window.formatter, self.tr("Figures of the match"))
        self._window = window
        self._reported: object = None
        self._throttle = QTimer(self, singleShot=True)
        self._throttle.timeout.connect(self._refresh)
        self.table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(self.tr("Report of the match"))
        self._column = column(self.table, Stretch(), parent=self.contents, margins=4, spacing=3)
        window.controller.moment_changed.connect(self._refresh)
        window.closing.connect(self._throttle.stop)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._throttle.start(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_pictures()

    def _refresh(self) -> None:
        if self._throttle.isActive() or not self.isVisible():
            return
        controller, formatter, began = self._window.controller, self._window.formatter, time.thread_time()
        count = controller.line.count_events(controller.moment.time)
        if self._reported == (wanted := (controller.line, count, controller.moment.regime, formatter.metric)):
            return
        self._reported = wanted
        report = controller.game.report(controller.moment.regime, controller.line.events[:count])
        self.table.fill([formatter.format(side.label) for side in Side], [statistic_rows(report.statistics)])
        self.table.fit_height()
        while len(self.pictures) < len(report.drawings):
            self._add_picture()
        for index, (view, caption) in enumerate(self.pictures):
            view.set_drawing(report.drawings[index] if index < len(report.drawings) else None)
            caption.setText(view.accessibleDescription())
            view.setVisible(view.drawing is not None)
            caption.setVisible(view.drawing is not None)
        self._size_pictures()
        pause = round(1000 * REFRESH_INTERVAL_FACTOR * (time.thread_time() - began))
        self._throttle.start(max(MIN_REFRESH_INTERVAL, pause))

    def _add_picture(self) -> None:
        view, caption = DrawingView(self._window.formatter), plain_label(wrap=True)
        view.setAccessibleName(self.tr("Picture of the match"))
        view.link_clicked.connect(self.goal_clicked)
        caption.setFont(scaled_font(caption.font(), 0.85))
        for offset, widget in enumerate((view, caption)):
            self._column.insertWidget(2 * len(self.pictures) + offset, widget)
        self.pictures.append((view, caption))

    def _size_pictures(self) -> None:
        """Fit each drawing to the page's width, less a scroll bar's, so that showing the bar resizes nothing."""
        width = self.width() - self.verticalScrollBar().sizeHint().width()
        for view, _ in self.pictures:
            if view.drawing:
                x0, y0, x1, y1 = view.drawing.bounds
                view.setFixedHeight(round(width * (y1 - y0) / (x1 - x0)))
