"""The coach's Shot page: the best shots in words and numbers, above the map of expected points."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QPushButton, QSizePolicy, QToolButton, QWidget

from qtboard.core.phrases import Phrase, phrase
from qtboard.match.coach import Advice, ShotLoss, Suggestion
from qtboard.ui.docks.coach.advice import AdviceSearch, CoachedShot, describe_loss, format_points, percent
from qtboard.ui.docks.coach.points_map import ExpectedPointsMap, expected_points, magnify_scoring_speeds
from qtboard.ui.formatter import LocaleFormatter, place_in_match, plain_label, plain_tooltip
from qtboard.ui.main_window import MainWindow
from qtboard.ui.table.caption_painting import scaled_font
from qtboard.ui.widgets.controls import focus_by_tab, named
from qtboard.ui.widgets.layouts import Stretch, column, row

SUGGESTION_COUNT = 3
PAD = 7  # px
SMALL = 0.87  # of the usual size of text, for a long idea


class SuggestionButton(QPushButton):
    """A button that shows one suggested shot, with its chance. Long text takes two smaller lines."""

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
            if suggestion.win is not None:
                words = phrase("Coach", "{idea}. The chance to win is {win}, and the shot works {odds} of the time.")
            words = words.format(
                idea=suggestion.idea, odds=percent(suggestion.odds), value=value, win=percent(suggestion.headline)
            )
        self.setAccessibleName(self._formatter.format(words))
        self.setToolTip(plain_tooltip(self.accessibleName()) if suggestion else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, round(2 * SMALL * self.fontMetrics().height()) + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.suggestion is None:
            return
        to_text, metrics, align = self._formatter.format, self.fontMetrics(), Qt.AlignmentFlag
        room, figure_width = self.rect().adjusted(PAD, 0, -PAD, 0), metrics.horizontalAdvance("+00.00") + 2
        with QPainter(self) as painter:
            points = [format_points(self._formatter, self.suggestion.value)] if self.suggestion.win is None else []
            for text in (*points, to_text(percent(self.suggestion.headline))):
                painter.drawText(room, align.AlignRight | align.AlignVCenter, text)
                room.adjust(0, 0, -figure_width, 0)
            idea = f"{self._number}  {to_text(self.suggestion.idea)}"
            if metrics.horizontalAdvance(idea) > room.width():
                painter.setFont(scaled_font(self.font(), SMALL))
            painter.drawText(room, align.AlignVCenter | Qt.TextFlag.TextWordWrap, idea)


class ShotPage(QWidget):
    """Shows one shot's suggestions, the words of the one that is lined up or else the best, and the map."""

    suggestion_chosen = Signal(object)  # a Suggestion
    card_requested = Signal()

    def __init__(self, window: MainWindow, search: AdviceSearch) -> None:
        super().__init__()
        self._window, self._search = window, search
        self._coached: CoachedShot | None = None
        self._mapped: Advice | None = None
        self.title = plain_label(wrap=True)
        self.buttons = [SuggestionButton(number, window.formatter) for number in range(1, SUGGESTION_COUNT + 1)]
        self.words = named(QPlainTextEdit(readOnly=True), self.tr("The advice in words"))
        self.words.setFrameShape(QFrame.Shape.NoFrame)
        self.words.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.words.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self.card = focus_by_tab(QToolButton())
        self.card.setText(self.tr("Card…"))
        self.card.setToolTip(self.tr("Save the position and the advice as a picture"))
        self.card.clicked.connect(self.card_requested)
        self.map = ExpectedPointsMap(window.formatter)
        self.summary = plain_label(wrap=True)
        self.summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.summary.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)
        self.title.setMinimumWidth(1)
        self.summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        heading, words, map_ = row(Stretch(self.title), self.card), Stretch(self.words), Stretch(self.map)
        column(heading, *self.buttons, words, map_, self.summary, parent=self, margins=(4, 4, 4, 0), spacing=3)
        for button in self.buttons:
            button.clicked.connect(lambda _=False, button=button: self.suggestion_chosen.emit(button.suggestion))

    def show_shot(self, coached: CoachedShot | None, loss: ShotLoss | None) -> None:
        before, self._coached = self._coached, coached
        search, controller, to_text = self._search, self._window.controller, self._window.formatter.format
        same = bool(before and coached and before.position is coached.position)
        for index, idea in enumerate(self.buttons):
            if (suggestion := search.best[index] if index < len(search.best) else None) is not idea.suggestion:
                idea.set_suggestion(suggestion)
        self._show_words(coached)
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
        self.title.setText(to_text(self._title(coached)))
        self.summary.setText(" ".join(map(to_text, self._summary(coached, loss))))
        self.map.setAccessibleDescription(self.summary.text())

    def _show_words(self, coached: CoachedShot | None) -> None:
        best = self._search.best
        lined_up = [each for each in best if coached and each.delivery == coached.delivery]
        shown, to_text = next(iter((*lined_up, *best)), None), self._window.formatter.format
        text = " ".join((f"{best.index(shown) + 1}.", *map(to_text, shown.sentences))) if shown else ""
        if text != self.words.toPlainText():
            self.words.setPlainText(text)
        self.card.setEnabled(bool(best))

    def _title(self, coached: CoachedShot | None) -> Phrase:
        if coached is None:
            return phrase("Coach", "No shot yet")
        name, position = coached.position.shooter(coached.side), coached.position
        if coached.shot is None:
            if position.lineup.practice:
                return phrase("Coach", "{name} to shoot: ideas, odds and points").format(name=name)
            if position.lineup.comparable:
                return phrase("Coach", "{name} to shoot: chances to win").format(name=name)
            return phrase("Coach", "{name}'s chances against an equal").format(name=name)
        return phrase("Coach", "{place}: {name}").format(place=place_in_match(position), name=name)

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
            words = phrase("Coach", "The circled shot is worth {value} points on average.")
            words = words.format(value=format_points(formatter, value))
        enough = search.advice.points_to_win
        if enough and any(each.value > enough - 1 for each in search.best):
            return [words, phrase("Coach", "{points} is enough to win.").format(points=enough)]
        return [words, phrase("Coach", "Refining…") if search.busy else phrase("Coach", "Brighter is better.")]
