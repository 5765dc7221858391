"""The coach's Shot page: the best shots, the map of expected points, and how the player's shot compares."""

import functools

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QVBoxLayout, QWidget

from qtboard.match.coach import Advice, ShotLoss, Suggestion
from qtboard.phrases import Phrase, phrase
from qtboard.ui.features.coach.adviser import AdviceSearch
from qtboard.ui.features.coach.grid import expected_points, magnify_scoring_speeds
from qtboard.ui.features.coach.subject import CoachedShot
from qtboard.ui.features.coach.value_map import ExpectedPointsMap
from qtboard.ui.features.coach.wording import describe_loss, format_points, percent
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.pills import scaled_font
from qtboard.ui.voice import LocaleFormatter, plain_label, plain_tooltip

SUGGESTION_COUNT = 3
PAD = 7  # px
SMALL = 0.87  # of the usual size of text, for a long idea


class SuggestionButton(QPushButton):
    """A button that shows one suggested shot, with its odds and expected points. Long text takes two smaller lines."""

    def __init__(self, number: int, formatter: LocaleFormatter) -> None:
        super().__init__()
        self.suggestion: Suggestion | None = None
        self._number, self._formatter = number, formatter
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set_suggestion(None)

    def set_suggestion(self, suggestion: Suggestion | None) -> None:
        self.suggestion = suggestion
        self.setEnabled(suggestion is not None)
        words = phrase("Coach", "Suggestion {number}").format(number=self._number)
        if suggestion:
            words = phrase("Coach", "{idea}. It works {odds} of the time, and is worth {value} points on average.")
            value = format_points(self._formatter, suggestion.value)
            words = words.format(idea=suggestion.idea, odds=percent(suggestion.odds), value=value)
        self.setAccessibleName(self._formatter.format(words))
        self.setToolTip(plain_tooltip(self.accessibleName()) if suggestion else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, round(2 * SMALL * self.fontMetrics().height()) + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.suggestion is None:
            return
        say, metrics, align = self._formatter.format, self.fontMetrics(), Qt.AlignmentFlag
        room, column = self.rect().adjusted(PAD, 0, -PAD, 0), metrics.horizontalAdvance("+00.00") + 2
        with QPainter(self) as painter:
            for text in (format_points(self._formatter, self.suggestion.value), say(percent(self.suggestion.odds))):
                painter.drawText(room, align.AlignRight | align.AlignVCenter, text)
                room.adjust(0, 0, -column, 0)
            idea = f"{self._number}  {say(self.suggestion.idea)}"
            if metrics.horizontalAdvance(idea) > room.width():
                painter.setFont(scaled_font(self.font(), SMALL))
            painter.drawText(room, align.AlignVCenter | Qt.TextFlag.TextWordWrap, idea)


class ShotPage(QWidget):
    """Shows the suggestions and the map of expected points for one shot, with a sentence that sums it up."""

    suggestion_chosen = Signal(object)  # a Suggestion

    def __init__(self, window: MainWindow, search: AdviceSearch) -> None:
        super().__init__()
        self._window, self._search = window, search
        self._coached: CoachedShot | None = None
        self._mapped: Advice | None = None
        self.title = plain_label(wrap=True)
        self.buttons = [SuggestionButton(number, window.formatter) for number in range(1, SUGGESTION_COUNT + 1)]
        self.map = ExpectedPointsMap(window.formatter)
        self.summary = plain_label(wrap=True)
        self.summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.summary.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 0)
        column.setSpacing(3)
        self.title.setMinimumWidth(1)
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for widget in (self.title, *self.buttons, self.map, self.summary):
            column.addWidget(widget)
        for idea in self.buttons:
            idea.clicked.connect(functools.partial(self._choose, idea))

    def show_shot(self, coached: CoachedShot | None, loss: ShotLoss | None) -> None:
        before, self._coached = self._coached, coached
        search, controller, say = self._search, self._window.controller, self._window.formatter.format
        same = bool(before and coached and before.position is coached.position)
        for index, idea in enumerate(self.buttons):
            if (suggestion := search.best[index] if index < len(search.best) else None) is not idea.suggestion:
                idea.set_suggestion(suggestion)
        advice = search.advice
        if coached:
            controls = controller.game.turn_controls
            self.map.set_markers(coached.delivery, controls.hand_error(coached.position), search.best)
            if advice and advice is not self._mapped:
                speeds = controls.speeds(coached.position, advice.origin._replace(angle=0.0))
                self.map.show_advice(magnify_scoring_speeds(advice, speeds))
        if advice is None:
            self.map.show_advice(self.map.advice if same and not search.error_message else None, stale=True)
        self._mapped = advice
        if not (same and before and coached and before.shot is coached.shot):
            self.title.setText(say(self._title(coached)))
        self.summary.setText(" ".join(map(say, self._summary(coached, loss))))
        self.map.setAccessibleDescription(self.summary.text())

    def _choose(self, idea: SuggestionButton, checked: bool = False) -> None:
        self.suggestion_chosen.emit(idea.suggestion)

    def _title(self, coached: CoachedShot | None) -> Phrase:
        controller = self._window.controller
        if coached is None:
            return phrase("Coach", "No shot yet")
        name, position = controller.lineup.name(coached.side), coached.position
        if coached.shot is None:
            return phrase("Coach", "{name} to shoot: ideas, odds and points").format(name=name)
        place = controller.game.display(position.regime, position.lineup, position.state).progress
        return phrase("Coach", "{place}: {name}").format(place=place, name=name)

    def _summary(self, coached: CoachedShot | None, loss: ShotLoss | None) -> list[Phrase]:
        search, formatter = self._search, self._window.formatter
        if coached is None:
            return [phrase("Coach", "Advice comes with the first shot.")]
        if search.error_message:
            return [search.error_message]
        if loss:
            return [describe_loss(formatter, loss)]
        if search.advice is None:
            return [phrase("Coach", "Searching…")]
        suggested = [each.value for each in search.best if each.delivery == coached.delivery]
        if (value := suggested[0] if suggested else expected_points(search.advice, coached.delivery)) is None:
            words = phrase("Coach", "This shot is off the map.")
        else:
            words = phrase("Coach", "With this shot, {side} can expect {value} points at the count.")
            words = words.format(side=coached.side.label, value=format_points(formatter, value))
        enough = search.advice.points_to_win
        if enough and any(each.value > enough - 1 for each in search.best):
            return [words, phrase("Coach", "{points} is enough to win.").format(points=enough)]
        return [words, phrase("Coach", "Refining…") if search.busy else phrase("Coach", "Brighter is better.")]
