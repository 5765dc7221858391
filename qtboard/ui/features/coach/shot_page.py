"""The coach's page on one shot: the best ideas, the map, and how the shot that is meant compares."""

import functools

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout, QWidget

from qtboard.match.coach import Advice, Loss, Suggestion
from qtboard.phrases import Phrase, phrase
from qtboard.ui.features.coach.adviser import Adviser
from qtboard.ui.features.coach.grid import magnified, value_of
from qtboard.ui.features.coach.subject import Subject
from qtboard.ui.features.coach.value_map import ValueMap
from qtboard.ui.features.coach.wording import percent, points, verdict
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.pills import scaled_font
from qtboard.ui.voice import WindowVoice, plain_label, plain_tip

IDEAS = 3
PAD = 7  # px
SMALL = 0.87  # of the usual size of text, for a long idea


class Idea(QPushButton):
    """A suggestion, with its odds and value in columns. A long idea takes two lines of smaller text."""

    def __init__(self, number: int, voice: WindowVoice) -> None:
        super().__init__()
        self.suggestion: Suggestion | None = None
        self._number, self._voice = number, voice
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.offer(None)

    def offer(self, suggestion: Suggestion | None) -> None:
        self.suggestion = suggestion
        self.setEnabled(suggestion is not None)
        words = phrase("Coach", "Suggestion {number}").format(number=self._number)
        if suggestion:
            words = phrase("Coach", "{idea}. It works {odds} of the time, and is worth {value} points on average.")
            value = points(self._voice, suggestion.value)
            words = words.format(idea=suggestion.idea, odds=percent(suggestion.odds), value=value)
        self.setAccessibleName(self._voice.say(words))
        self.setToolTip(plain_tip(self.accessibleName()) if suggestion else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, round(2 * SMALL * self.fontMetrics().height()) + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.suggestion is None:
            return
        say, metrics, align = self._voice.say, self.fontMetrics(), Qt.AlignmentFlag
        room, column = self.rect().adjusted(PAD, 0, -PAD, 0), metrics.horizontalAdvance("+00.00") + 2
        with QPainter(self) as painter:
            for text in (points(self._voice, self.suggestion.value), say(percent(self.suggestion.odds))):
                painter.drawText(room, align.AlignRight | align.AlignVCenter, text)
                room.adjust(0, 0, -column, 0)
            idea = f"{self._number}  {say(self.suggestion.idea)}"
            if metrics.horizontalAdvance(idea) > room.width():
                painter.setFont(scaled_font(self.font(), SMALL))
            painter.drawText(room, align.AlignVCenter | Qt.TextFlag.TextWordWrap, idea)


class ShotPage(QWidget):
    chosen = Signal(object)  # a Suggestion

    def __init__(self, window: MainWindow, adviser: Adviser) -> None:
        super().__init__()
        self._window, self._adviser = window, adviser
        self._subject: Subject | None = None
        self._mapped: Advice | None = None
        self.title = plain_label(wrap=True)
        self.ideas = [Idea(number, window.voice) for number in range(1, IDEAS + 1)]
        self.map = ValueMap(window.voice)
        self.reading = plain_label(wrap=True)
        self.reading.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.reading.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 0)
        column.setSpacing(3)
        self.title.setMinimumWidth(1)
        self.reading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for widget in (self.title, *self.ideas, self.map, self.reading):
            column.addWidget(widget)
        for idea in self.ideas:
            idea.clicked.connect(functools.partial(self._choose, idea))

    def tell(self, subject: Subject | None, loss: Loss | None) -> None:
        before, self._subject = self._subject, subject
        adviser, director, say = self._adviser, self._window.director, self._window.voice.say
        same = bool(before and subject and before.position is subject.position)
        for index, idea in enumerate(self.ideas):
            if (suggestion := adviser.best[index] if index < len(adviser.best) else None) is not idea.suggestion:
                idea.offer(suggestion)
        advice = adviser.advice
        if subject:
            controls = director.game.turn_controls
            self.map.mark(subject.delivery, controls.hand(subject.position), adviser.best)
            if advice and advice is not self._mapped:
                speeds = controls.speeds(subject.position, advice.origin._replace(angle=0.0))
                self.map.show_advice(magnified(advice, speeds))
        if advice is None:
            self.map.show_advice(self.map.advice if same and not adviser.refusal else None, stale=True)
        self._mapped = advice
        if not (same and before and subject and before.shot is subject.shot):
            self.title.setText(say(self._title(subject)))
        self.reading.setText(" ".join(map(say, self._reading(subject, loss))))
        self.map.setAccessibleDescription(self.reading.text())

    def _choose(self, idea: Idea, checked: bool = False) -> None:
        self.chosen.emit(idea.suggestion)

    def _title(self, subject: Subject | None) -> Phrase:
        director = self._window.director
        if subject is None:
            return phrase("Coach", "No shot yet")
        name, position = director.lineup.name(subject.side), subject.position
        if subject.shot is None:
            return phrase("Coach", "{name} to shoot: ideas, odds and points").format(name=name)
        place = director.game.display(position.regime, position.lineup, position.state).place
        return phrase("Coach", "{place}: {name}").format(place=place, name=name)

    def _reading(self, subject: Subject | None, loss: Loss | None) -> list[Phrase]:
        adviser, voice = self._adviser, self._window.voice
        if subject is None:
            return [phrase("Coach", "Advice comes with the first shot.")]
        if adviser.refusal:
            return [adviser.refusal]
        if loss:
            return [verdict(voice, loss)]
        if adviser.advice is None:
            return [phrase("Coach", "Searching…")]
        suggested = [each.value for each in adviser.best if each.delivery == subject.delivery]
        if (value := suggested[0] if suggested else value_of(adviser.advice, subject.delivery)) is None:
            words = phrase("Coach", "This shot is off the map.")
        else:
            words = phrase("Coach", "With this shot, {side} can expect {value} points at the count.")
            words = words.format(side=subject.side.label, value=points(voice, value))
        enough = adviser.advice.enough
        if enough and any(each.value > enough - 1 for each in adviser.best):
            return [words, phrase("Coach", "{points} is enough to win.").format(points=enough)]
        return [words, phrase("Coach", "Refining…") if adviser.busy else phrase("Coach", "Brighter is better.")]
