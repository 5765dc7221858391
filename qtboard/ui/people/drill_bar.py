"""The row under the table during a drill: its name and goal, the tally, and what to do next."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from qtboard.core.phrases import Phrase
from qtboard.ui.formatter import plain_label, plain_tooltip
from qtboard.ui.main_window import MainWindow
from qtboard.ui.people.drill_controller import DrillController
from qtboard.ui.practice.controller import PracticeController
from qtboard.ui.theme import DARK
from qtboard.ui.widgets.controls import antialiased_painter, app_font, focus_by_tab
from qtboard.ui.widgets.layouts import Stretch, column, row

MARK_PITCH, WIDEST_TALLY = 18, 216  # px


class TallyMarks(QWidget):
    """A mark for each try: a disc if it was made, a cross if it was missed, and a ring if it is to come."""

    def __init__(self) -> None:
        super().__init__()
        self._marks: list[bool | None] = []

    def show_tally(self, tally: list[bool], tries: int) -> None:
        self._marks = [*tally, *[None] * (tries - len(tally))]
        self.setFixedSize(min(tries * MARK_PITCH, WIDEST_TALLY), MARK_PITCH)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with antialiased_painter(self) as painter:
            for index, made in enumerate(self._marks):
                pitch = self.width() / len(self._marks)
                centre, size = QPointF((index + 0.5) * pitch, self.height() / 2), 0.3 * pitch
                painter.setPen(QPen(QColor(DARK.muted if made is None else DARK.good if made else DARK.warning), 1.6))
                painter.setBrush(QColor(DARK.good) if made else Qt.BrushStyle.NoBrush)
                if made is False:
                    for arm in (QPointF(size, size), QPointF(size, -size)):
                        painter.drawLine(centre - arm * 0.8, centre + arm * 0.8)
                else:
                    painter.drawEllipse(centre, size, size)


class DrillBar(QWidget):
    def __init__(
        self, window: MainWindow, drills: DrillController, practice: PracticeController, choose: Callable[[], object]
    ) -> None:
        super().__init__()
        self._window, self._drills, self._practice = window, drills, practice
        self.title, self.goal, self.count, self._marks = plain_label(), plain_label(), plain_label(), TallyMarks()
        self.title.setFont(app_font(bold=True))
        for label in (self.title, self.goal):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.coach = self._button(self.tr("Ask the Coach"), practice.coach_wanted.emit)
        self.again = self._button(self.tr("Again"), drills.again)
        self.next = self._button(self.tr("Next Puzzle"), self._find_next)
        self.progress = self._button(self.tr("Drills…"), choose)
        self.leave = self._button(self.tr("Leave"), practice.return_to_match)
        buttons = self.coach, self.again, self.next, self.progress, self.leave
        words = Stretch(column(self.title, self.goal, spacing=0))
        row(words, self._marks, 4, self.count, 8, *buttons, parent=self, margins=(10, 2, 6, 6), spacing=4)
        drills.changed.connect(self._refresh)
        window.units_changed.connect(self._refresh)

    def _button(self, text: str, slot: Callable[[], object]) -> QToolButton:
        button = focus_by_tab(QToolButton())
        button.setText(text)
        button.clicked.connect(lambda: slot())
        return button

    def _find_next(self) -> None:
        if self._drills.drill:
            self._drills.find_puzzle(self._drills.drill.key)

    def _refresh(self) -> None:
        drills, to_text = self._drills, self._window.formatter.format
        self.setVisible(drills.drill is not None)
        if not (drills.drill and drills.current):
            return
        drill, goal, tally = drills.drill, drills.current.goal, drills.tally
        self.title.setText(to_text(Phrase("Drills", drill.name)))
        self.goal.setText(" ".join(map(to_text, goal.sentences)))
        self.setToolTip(plain_tooltip(f"{self.goal.text()}\n{to_text(Phrase('Drills', drill.about))}".strip()))
        self._marks.show_tally(tally, drill.tries)
        self.count.setText(self.tr("{made} of {tries}").format(made=sum(tally), tries=len(tally)) if tally else "")
        self.coach.setVisible(goal.coached and not drills.finished)
        self.again.setVisible(drills.finished)
        self.next.setVisible(drill.until_made)
        self.leave.setVisible(self._practice.previous_match is not None)
        self.next.setEnabled(not drills.searching)
