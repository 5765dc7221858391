"""The game's own report of the match up to the playhead: its rates, and pictures such as a map of the shots."""

import time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QVBoxLayout, QWidget

from qtboard.analysis.tournament import rate_rows
from qtboard.match.players import Side
from qtboard.ui.drawing_view import DrawingView
from qtboard.ui.figures import Figures
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.pills import scaled_font
from qtboard.ui.voice import plain_label

LEAST_REST = 250  # ms between reports
REST = 50  # times as long as the last report took, so that a long match does not make a rally stutter


class FiguresPage(QScrollArea):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(widgetResizable=True)
        self.pictures: list[tuple[DrawingView, QLabel]] = []
        self.figures = Figures(window.voice, self.tr("Figures of the match"))
        self._window = window
        self._reported: object = None
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._follow)
        self.figures.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.figures.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(self.tr("Report of the match"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        sheet = QWidget()
        self._column = QVBoxLayout(sheet)
        self._column.setContentsMargins(4, 4, 4, 4)
        self._column.setSpacing(3)
        self._column.addWidget(self.figures)
        self._column.addStretch(1)
        self.setWidget(sheet)
        window.director.moment_changed.connect(self._follow)
        window.closing.connect(self._rest.stop)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._rest.start(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_pictures()

    def _follow(self) -> None:
        if self._rest.isActive() or not self.isVisible():
            return
        director, voice, began = self._window.director, self._window.voice, time.thread_time()
        count = director.line.count_events(director.moment.time)
        if self._reported == (wanted := (director.line, count, director.moment.regime, voice.metric)):
            return
        self._reported = wanted
        report = director.game.report(director.moment.regime, director.line.events[:count])
        self.figures.fill([voice.say(side.label) for side in Side], [rate_rows(report.rates)])
        self.figures.fit_height()
        while len(self.pictures) < len(report.drawings):
            self._add_picture()
        for index, (view, caption) in enumerate(self.pictures):
            view.set_drawing(report.drawings[index] if index < len(report.drawings) else None)
            caption.setText(view.accessibleDescription())
            view.setVisible(view.drawing is not None)
            caption.setVisible(view.drawing is not None)
        self._size_pictures()
        self._rest.start(max(LEAST_REST, round(1000 * REST * (time.thread_time() - began))))

    def _add_picture(self) -> None:
        view, caption = DrawingView(self._window.voice), plain_label(wrap=True)
        view.setAccessibleName(self.tr("Picture of the match"))
        caption.setFont(scaled_font(caption.font(), 0.85))
        for offset, widget in enumerate((view, caption)):
            self._column.insertWidget(2 * len(self.pictures) + offset, widget)
        self.pictures.append((view, caption))

    def _size_pictures(self) -> None:
        """The room for a scroll bar is always left out, so that its coming and going changes nothing."""
        width = self.width() - self.verticalScrollBar().sizeHint().width()
        for view, _ in self.pictures:
            if view.drawing:
                x0, y0, x1, y1 = view.drawing.bounds
                view.setFixedHeight(round(width * (y1 - y0) / (x1 - x0)))
