"""A table of statistics with a column for each side."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from qtboard.analysis.tournament import TableRow
from qtboard.core.phrases import Formatter
from qtboard.match.players import Side
from qtboard.ui.formatter import plain_tooltip
from qtboard.ui.theme import side_colour

SIDES = tuple(Side)


class ReadOnlyTable(QTableWidget):
    """A table without grid lines or row headings, in which nothing can be edited or selected."""

    def __init__(self) -> None:
        super().__init__()
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()

    def height_of_rows(self) -> int:
        """Return the height at which the table need not scroll."""
        return self.horizontalHeader().sizeHint().height() + self.verticalHeader().length() + 2 * self.frameWidth()


class StatisticsTable(ReadOnlyTable):
    """Shows blocks of rows side by side, matched by row label. Each block has a red and a blue column."""

    def __init__(self, formatter: Formatter, name: str) -> None:
        super().__init__()
        self._formatter = formatter
        self._fitted = False
        self.setAccessibleName(name)
        self.setAlternatingRowColors(True)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setMinimumSectionSize(self.fontMetrics().horizontalAdvance("100.0 %") + 8)
        self.verticalHeader().setMinimumSectionSize(self.fontMetrics().height() + 6)
        self.horizontalHeader().sectionResized.connect(self._wrap)

    def fill(self, headings: Sequence[str], blocks: Sequence[Sequence[TableRow]]) -> None:
        rows = sorted((row for block in blocks for row in block), key=lambda row: -len(row.figures))
        lines = {label: line for line, label in enumerate(dict.fromkeys(row.label for row in rows))}
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)  # or it measures again after every cell
        self.clearSpans()
        self.clearContents()
        self.setRowCount(len(lines))
        self.setColumnCount(1 + len(headings))
        self.setHorizontalHeaderLabels(["", *headings])
        for label, line in lines.items():
            self._set_cell(line, 0, label)
        for index, block in enumerate(blocks):
            first = 1 + len(SIDES) * index
            for label, figures in block:
                for column, figure in enumerate(figures, first):
                    self._set_cell(lines[label], column, figure).setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                if len(figures) == 1:
                    self.setSpan(lines[label], first, 1, len(SIDES))
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._colour_headers()
        self._wrap()

    def fit_height(self) -> None:
        """Fix the height to that of all the rows, now and after later changes."""
        self._fitted = True
        self.setFixedHeight(self.height_of_rows())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._colour_headers()

    def _wrap(self) -> None:
        """Resize the rows, so that long labels wrap."""
        self.resizeRowsToContents()
        if self._fitted:
            self.fit_height()

    def _set_cell(self, line: int, column: int, what: object) -> QTableWidgetItem:
        item = QTableWidgetItem(self._formatter.format(what))
        item.setToolTip(plain_tooltip(item.text()))
        self.setItem(line, column, item)
        return item

    def _colour_headers(self) -> None:
        for column in range(1, self.columnCount()):
            if item := self.horizontalHeaderItem(column):
                item.setForeground(side_colour(SIDES[(column - 1) % len(SIDES)]))
