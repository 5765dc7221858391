"""The stopwatch wizard: a page for each exercise of the game, then the findings."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWizard, QWizardPage

from qtboard.analysis.fitting.findings import Finding, measured
from qtboard.analysis.fitting.method import Exercise, method_of
from qtboard.analysis.fitting.stopwatch import BY_HAND, solve
from qtboard.errors import InputError
from qtboard.phrases import Phrase, phrase
from qtboard.settings.schema import Regime, settings_of
from qtboard.ui.drawing_view import DrawingView
from qtboard.ui.features.measure.results import FindingsTable, offer_to_save
from qtboard.ui.features.measure.sheet import Sheet
from qtboard.ui.features.regime.look import Note
from qtboard.ui.jobs import Jobs
from qtboard.ui.main_window import MainWindow
from qtboard.ui.voice import WindowVoice, plain_label

SIZE = (900, 620)  # px
SKETCH_HEIGHT = 170  # px
PATIENCE = 1200  # ms without typing before a fault is pointed out, since every reading begins as a wrong one


class ExercisePage(QWizardPage):
    """It can be left empty, or with enough good readings."""

    def __init__(self, voice: WindowVoice, exercise: Exercise[Any], typed: list[list[str]]) -> None:
        super().__init__()
        self._voice, self._exercise = voice, exercise
        self.sheet = Sheet(voice, exercise, typed)
        self.status, self.trouble = plain_label(wrap=True), Note("warning")
        self._waiting = QTimer(self, singleShot=True, interval=PATIENCE)
        self.setTitle(voice.say(exercise.title))
        sketch = DrawingView(voice)
        sketch.set_drawing(exercise.drawing)
        sketch.setAccessibleName(self.tr("What to measure"))
        sketch.setFixedHeight(SKETCH_HEIGHT)
        self.trouble.setFont(self.font())
        hint = Note()
        hint.say(self.tr("Any unit can be typed, such as 14 ft 2 in, 7 1/4 in or 432 cm."))
        beside = QVBoxLayout()
        for widget in (self.status, self.trouble):
            beside.addWidget(widget)
        beside.addStretch()
        beside.addWidget(hint)
        row = QHBoxLayout()
        row.setSpacing(18)
        row.addWidget(self.sheet, 1)
        row.addLayout(beside, 1)
        column = QVBoxLayout(self)
        column.addWidget(plain_label(voice.say(exercise.instructions), wrap=True))
        column.addWidget(sketch)
        column.addLayout(row, 1)
        self.sheet.changed.connect(self._edited)
        self._waiting.timeout.connect(self._complain)
        self._complain()

    def isComplete(self) -> bool:
        readings, fault = self.sheet.read()
        return fault is None and not 0 < len(readings) < self._exercise.fewest

    def show_findings(self, regime: Regime, findings: Sequence[Finding]) -> None:
        lines = [self._voice.say(_sentence(regime, found)) for found in findings]
        needed = self.tr("Give at least {count} readings, or none to skip this step.")
        self.status.setText("\n\n".join(lines) or needed.format(count=self._exercise.fewest))

    def _edited(self) -> None:
        self.trouble.say("")
        self._waiting.start()
        self.completeChanged.emit()

    def _complain(self) -> None:
        self.trouble.say(self._voice.say(self.sheet.read()[1] or ""))


def _sentence(regime: Regime, found: Finding) -> Phrase:
    if found.settled:
        message = phrase("Measuring", "{setting}: {value}\n95 % interval: {interval}")
    else:
        message = phrase("Measuring", "{setting} is {verdict}.\n95 % interval: {interval}")
    label, value = settings_of(type(regime))[found.key].label, found.kind.show(found.setting if found.settled else 0.0)
    return message.format(setting=label, value=value, interval=found.interval, verdict=found.verdict)


class FindingsPage(QWizardPage):
    def __init__(self, voice: WindowVoice) -> None:
        super().__init__()
        self._voice = voice
        self.regime: Regime | None = None  # the one to save
        self.table, self.status = FindingsTable(voice), plain_label(wrap=True)
        self.setTitle(self.tr("Your table"))
        column = QVBoxLayout(self)
        column.addWidget(self.table)
        column.addWidget(self.status)
        column.addStretch()

    def isComplete(self) -> bool:
        return self.regime is not None

    def wait(self) -> None:
        self._conclude(None, self.tr("Working it out…"))

    def show_findings(self, regime: Regime, findings: Sequence[Finding]) -> None:
        self.table.show_findings(regime, findings)
        self.table.setVisible(bool(findings))
        if not any(found.settled for found in findings):
            self._conclude(None, self.tr("Nothing is settled yet. Go back, and add some readings."))
            return
        try:
            result = measured(regime, findings, BY_HAND, self._voice)
        except InputError as error:
            self._conclude(None, self._voice.say(error.message))
            return
        words = self.tr(
            "The saved regime marks these values as measured, and keeps all else from “{name}”. The intervals come "
            "from how your readings scatter, so they cannot show a habit such as always stopping the watch late."
        )
        self._conclude(result, words.format(name=regime.name))

    def _conclude(self, regime: Regime | None, words: str) -> None:
        self.regime = regime
        self.status.setText(words)
        self.completeChanged.emit()


class StopwatchWizard(QWizard):
    """`typed` holds each exercise's readings from one opening to the next."""

    def __init__(self, window: MainWindow, regime: Regime, typed: dict[str, list[list[str]]]) -> None:
        exercises = method_of(regime).exercises(regime)
        super().__init__(window)
        self._window, self._regime, self._exercises, self._typed = window, regime, exercises, typed
        self._jobs = Jobs(self)
        self.pages = [ExercisePage(window.voice, each, typed.get(each.title.source, [])) for each in exercises]
        self.last = FindingsPage(window.voice)
        self.setWindowTitle(self.tr("Measure with a Stopwatch"))
        self.setWizardStyle(QWizard.WizardStyle.ClassicStyle)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setOption(QWizard.WizardOption.NoBackButtonOnStartPage)
        self.setButtonText(QWizard.WizardButton.FinishButton, self.tr("&Save Regime…"))
        for page in self.pages:
            self.addPage(page)
            page.sheet.changed.connect(self._solve)
            page.show_findings(regime, ())
        self.addPage(self.last)
        self.resize(*SIZE)
        self.finished.connect(self._finish)
        window.closing.connect(self._jobs.stop)
        self._solve()

    def accept(self) -> None:
        if self.last.regime is not None:
            offer_to_save(self._window, self, self.last.regime)

    def _solve(self) -> None:
        regime, exercises, readings = self._regime, self._exercises, [page.sheet.read()[0] for page in self.pages]
        self.last.wait()
        self._jobs.start(lambda: solve(regime, exercises, readings), self._show)

    def _show(self, findings: list[list[Finding]]) -> None:
        for page, own in zip(self.pages, findings, strict=True):
            page.show_findings(self._regime, own)
        self.last.show_findings(self._regime, [found for own in findings for found in own])

    def _finish(self) -> None:
        self._jobs.stop()
        for exercise, page in zip(self._exercises, self.pages, strict=True):
            self._typed[exercise.title.source] = page.sheet.typed
