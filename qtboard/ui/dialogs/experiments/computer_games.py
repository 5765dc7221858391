"""The Computer Games dialog, which plays tournaments to show whether a house rule is fair."""

from collections.abc import Iterator

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QProgressBar, QPushButton, QSpinBox

from qtboard.analysis.parallel import ProcessBatch
from qtboard.analysis.tournament import Comparison, GameOutcome, Standings, Tournament, entrant_name
from qtboard.core.csv_writer import Row, write_csv
from qtboard.core.errors import InputError
from qtboard.core.performance import cpu_count
from qtboard.core.phrases import plural
from qtboard.games.regimes import builtin, builtin_names, user_regimes
from qtboard.match.players import Level, Side
from qtboard.settings.editing import changed_keys
from qtboard.settings.schema import Regime
from qtboard.ui.dialogs.experiments.base_dialog import ExperimentDialog, narrow_combo_box
from qtboard.ui.main_window import MainWindow
from qtboard.ui.widgets.controls import named
from qtboard.ui.widgets.statistics_table import StatisticsTable

MOST_GAMES, USUAL_GAMES = 2000, 100  # the standings are summed again as each result comes
LARGEST_SEED = 2**31 - 1  # the most that a QSpinBox holds
POLL_INTERVAL = 250  # ms
NAME_LENGTH = 18  # characters of a regime's name in a heading


class ComputerGamesDialog(ExperimentDialog):
    """Plays computer against computer in worker processes, under one or two regimes, and shows the standings."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.set_heading(
            self.tr("Computer Games"),
            self.tr(
                "Two computers play under the regime on the table. To see whether a house rule is fair, give both the"
                " same level, and compare it with the regime that it comes from."
            ),
        )
        self.comparison: Comparison | None = None
        self._batch: ProcessBatch[tuple[int, GameOutcome]] | None = None
        self._regimes: list[Regime] = []
        self._names: list[str] = []
        self._standings: list[Standings] = []
        self.regime, self.other_regime = narrow_combo_box(), narrow_combo_box()
        self.levels = {side: self._level_box() for side in Side}
        self.games = QSpinBox(minimum=1, maximum=MOST_GAMES, value=USUAL_GAMES, singleStep=50)
        self.seed = QSpinBox(maximum=LARGEST_SEED)
        self.seed.setToolTip(self.tr("The same seed plays the same games."))
        self.start = QPushButton(default=True)
        self.bar = named(QProgressBar(textVisible=False), self.tr("Games played"))
        self.table = StatisticsTable(window.formatter, self.tr("Results"))
        self._save_button = self.add_save_button(self.tr("Save as &CSV…"), self._save)
        self._timer = QTimer(self, interval=POLL_INTERVAL)
        self.add_field(self.tr("R&egime"), self.regime)
        self.add_field(self.tr("Compare &with"), self.other_regime)
        self.add_field(self.tr("&Red"), self.levels[Side.RED])
        self.add_field(self.tr("&Blue"), self.levels[Side.BLUE])
        self.add_field(self.tr("&Games"), self.games)
        self.add_field(self.tr("See&d"), self.seed)
        self.form.addRow(self.start)
        self.form.addRow(self.bar)
        self.results.addWidget(self.table)
        self._timer.timeout.connect(self._collect)
        self.start.clicked.connect(lambda: self._stop() if self.running else self._start())
        self.finished.connect(self._stop)
        window.controller.regime_changed.connect(self._on_regime_changed)
        self._show_running()

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            saved = [regime for _, regime in user_regimes() if not isinstance(regime, InputError)]
            self._regimes = [self.main_window.controller.moment.requested, *map(builtin, builtin_names()), *saved]
            self._list_regimes()

    def _level_box(self) -> QComboBox:
        box = QComboBox()
        box.addItems([self.to_text(level.label) for level in Level])
        box.setCurrentIndex(list(Level).index(Level.CLUB))
        return box

    def _on_regime_changed(self) -> None:
        if self.isVisible() and self.main_window.controller.moment.requested != self._regimes[0]:
            self._regimes[0] = self.main_window.controller.moment.requested
            self._list_regimes()

    def _list_regimes(self) -> None:
        """Fill both lists, the match's regime first. If that differs from its base, select the base for comparison."""
        table, *others = self._regimes
        changed = bool(changed_keys(table, builtin(table.base)))
        renamed = changed and any(other.name == table.name and other != table for other in others)
        self._names = [self.tr("{regime}, changed").format(regime=table.name) if renamed else table.name]
        self._names += [regime.name for regime in others]
        for box, first in ((self.regime, self.tr("On the table: {regime}")), (self.other_regime, self.tr("Nothing"))):
            box.clear()
            box.addItems([first.format(regime=self._names[0]), *self._names[1:]])
        self.other_regime.setCurrentIndex(1 + builtin_names().index(table.base) if changed else 0)

    def _start(self) -> None:
        chosen = [self.regime.currentIndex(), *filter(None, [self.other_regime.currentIndex()])]
        red, blue = (list(Level)[self.levels[side].currentIndex()] for side in Side)
        regimes = (self._regimes[index].model_copy(update={"name": self._names[index]}) for index in chosen)
        games, seed = self.games.value(), self.seed.value()
        self.comparison = Comparison(tuple(Tournament(regime, red, blue, games, seed) for regime in regimes))
        try:
            self._batch = ProcessBatch(self.comparison.play, self.comparison.games, cpu_count())
        except OSError as error:
            self.status.setText(self.tr("The games could not start: {reason}").format(reason=error))
            return
        self._timer.start()
        self._show_running()
        self._show_results()

    def _collect(self) -> None:
        assert self._batch
        before = self._batch.done
        try:
            while self._batch.collect(0):
                pass
        except (InputError, ChildProcessError) as error:
            self._stop()
            ended = self.tr("a working process ended")
            reason = self.to_text(error.message) if isinstance(error, InputError) else ended
            self.status.setText(self.tr("The games stopped: {reason}.").format(reason=reason))
            return
        if not self._batch.running:
            self._stop()
        elif self._batch.done != before:
            self._show_results()

    def _stop(self) -> None:
        if self._batch and self.running:
            self._timer.stop()
            self._batch.stop()
            self._show_running()
            self._show_results()

    def _show_running(self) -> None:
        self.start.setText(self.tr("&Stop") if self.running else self.tr("&Start"))
        for field in (self.regime, self.other_regime, *self.levels.values(), self.games, self.seed):
            field.setEnabled(not self.running)

    def _show_results(self) -> None:
        assert self._batch and self.comparison
        results, tournaments = self._batch.results(), self.comparison.tournaments
        self._standings = [
            Standings([outcome for which, outcome in results if which == index]) for index in range(len(tournaments))
        ]
        self.bar.setRange(0, self._batch.count)
        self.bar.setValue(len(results))
        self._save_button.setEnabled(bool(results))
        headings = [self._heading(tournament, side) for tournament in tournaments for side in Side]
        self.table.fill(headings, [standings.rows() if standings.outcomes else [] for standings in self._standings])
        games = self._batch.count
        progress = (
            plural("Experiments", "Playing: {done} of %n games.", "Playing: {done} of %n game.", games)
            if self.running
            else plural("Experiments", "{done} of %n games.", "{done} of %n game.", games)
        )
        lines = [self.to_text(progress.format(done=len(results)))]
        # A verdict that is read again after every game would sooner or later find an advantage that is only chance.
        for tournament, standings in zip(tournaments, self._standings, strict=True):
            if standings.outcomes and not self.running:
                verdict = self.to_text(standings.verdict())
                lines.append(self.tr("{regime}: {verdict}").format(regime=tournament.regime.name, verdict=verdict))
        self.status.setText("\n".join(lines))

    def _heading(self, tournament: Tournament, side: Side) -> str:
        level = Level(entrant_name(tournament.red if side is Side.RED else tournament.blue))
        name = tournament.regime.name
        player = self.tr("{side} ({level})").format(side=self.to_text(side.label), level=self.to_text(level.label))
        return f"{name if len(name) <= NAME_LENGTH else name[: NAME_LENGTH - 1] + '…'}\n{player}"

    def _save(self) -> None:
        assert self.comparison
        rows = list(self._rows(self.comparison))
        name = self.tr("{regime} games").format(regime=self.comparison.tournaments[0].regime.name)
        self.save(name, ".csv", lambda path: write_csv(path, rows))

    def _rows(self, comparison: Comparison) -> Iterator[Row]:
        yield "regime", "red", "blue", "seed", "games", "figure", "side", "value", "low", "high"
        for tournament, standings in zip(comparison.tournaments, self._standings, strict=True):
            played = tournament.regime.name, tournament.red, tournament.blue, tournament.seed, len(standings.outcomes)
            yield from ((*played, *figure) for figure in (standings.figures() if standings.outcomes else ()))
