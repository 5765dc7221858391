"""Every setting of one game: the main ones, the readout, then the rest in groups that are built when first opened."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QSize, Qt, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from qtboard.match.game import Game
from qtboard.settings.editing import changed_keys
from qtboard.settings.schema import sections_of, settings_of
from qtboard.ui.features.regime.fields import Desk
from qtboard.ui.features.regime.look import (
    GLYPH,
    MARGIN,
    FlatButton,
    Note,
    font_of,
    paint_attention,
    paint_glyph,
    small_font,
    smooth_painter,
    tone,
)
from qtboard.ui.features.regime.readout import ReadoutView
from qtboard.ui.features.regime.row import Row
from qtboard.ui.features.regime.search import found_settings


class Heading(FlatButton):
    """Opens and shuts a group. `remark` says how much in it has changed."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.remark = ""
        self.setText(title)
        self.setCheckable(True)
        self.setFont(font_of(bold=True))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(100, self.fontMetrics().height() + 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        text, middle = self.rect().adjusted(MARGIN + GLYPH, 0, -MARGIN, 0), Qt.AlignmentFlag.AlignVCenter
        with smooth_painter(self) as painter:
            painter.fillRect(MARGIN, 0, self.width() - 2 * MARGIN, 1, tone("line", 130))
            paint_attention(painter, self)
            centre = QPointF(MARGIN + 4, self.height() / 2)
            paint_glyph(painter, "open" if self.isChecked() else "shut", centre, tone("muted"))
            painter.setPen(tone("text"))
            painter.drawText(text, middle, self.text())
            painter.setPen(tone("accent"))
            painter.setFont(small_font())
            painter.drawText(text, middle | Qt.AlignmentFlag.AlignRight, self.remark)


class Group:
    def __init__(self, heading: Heading | None, keys: Sequence[str]) -> None:
        self.heading = heading
        self.keys = keys
        self.box = QVBoxLayout()
        self.opened = heading is None  # as the user left it, whatever a search shows


class Page(QScrollArea):
    """Tab comes to the page from `above`."""

    def __init__(self, desk: Desk, game: Game, above: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self._desk, self._game, self._above = desk, game, above
        self._found: Collection[str] | None = None
        self._grown: QWidget | None = None
        self.rows: dict[str, Row] = {}
        self.readout = ReadoutView(desk.voice)
        self.nothing = Note()
        main = game.schema.main_keys
        self.groups = [Group(None, main)]
        # The settings that the readout pictures come just under it, so that both are in sight.
        self._pictured = game.schema.shown_section or main[0].partition(".")[0]
        for name, section in sorted(sections_of(game.schema).items(), key=lambda item: item[0] != self._pictured):
            if keys := [key for key in settings_of(game.schema) if key.startswith(f"{name}.") and key not in main]:
                self.groups.append(Group(Heading(desk.voice.say(section.title)), keys))

        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.nothing.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self._sheet = QWidget()
        self._sheet.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setWidget(self._sheet)
        self._stack()
        self._arrange()

    def refresh(self) -> None:
        editor = self._desk.editor
        for row in self.rows.values():
            if not row.isHidden():
                row.refresh()
        in_force = self._game.readout(editor.in_force) if editor.pending else None
        self.readout.show_readout(self._game.readout(editor.wanted), in_force)
        changed = changed_keys(editor.wanted, editor.base)
        for group in self.groups:
            count = sum(key in changed for key in group.keys)
            remark = self.tr("{count} changed").format(count=count) if count else ""
            if group.heading and remark != group.heading.remark:
                group.heading.remark = remark
                group.heading.setAccessibleDescription(remark)
                group.heading.update()

    def search(self, text: str) -> None:
        self._found = found_settings(self._game.schema, text, self._desk.voice)
        self._arrange()
        self.verticalScrollBar().setValue(0)

    def first_control(self) -> QWidget | None:
        rows = (self.rows.get(key) for group in self.groups for key in group.keys)
        return next((row.fields[0].control for row in rows if row and not row.isHidden()), None)

    def _stack(self) -> None:
        column = QVBoxLayout(self._sheet)
        column.setContentsMargins(0, 0, 0, 4)
        column.setSpacing(0)
        for group in self.groups:
            if group.heading:
                column.addWidget(group.heading)
                group.heading.clicked.connect(self._fold)
            column.addLayout(group.box)
            if not group.heading:
                column.addWidget(self.readout)
        column.addWidget(self.nothing)
        column.addStretch(1)

    def _fold(self) -> None:
        for group in self.groups:
            if group.heading and self._found is None:
                if group.heading.isChecked() and not group.opened:
                    self._reveal(group.heading)
                group.opened = group.heading.isChecked()
        self._arrange()

    def _arrange(self) -> None:
        found, built = self._found, len(self.rows)
        for group in self.groups:
            shown = [key for key in group.keys if (group.opened if found is None else key in found)]
            if group.heading:
                group.heading.setVisible(found is None or bool(shown))
                group.heading.setChecked(bool(shown))
            for index, key in enumerate(group.keys):
                if key in shown and key not in self.rows:
                    self.rows[key] = Row(self._desk, key)
                    self.rows[key].grown.connect(self._reveal)
                    group.box.insertWidget(sum(before in self.rows for before in group.keys[:index]), self.rows[key])
                if key in shown:
                    self.rows[key].refresh()
                if key in self.rows:
                    self.rows[key].setVisible(key in shown)
        self.readout.setVisible(found is None or any(key.startswith(f"{self._pictured}.") for key in found))
        self.nothing.say(self.tr("No setting has those words.") if found == [] else "")
        if len(self.rows) > built > 0:
            self.order_tabs()

    def order_tabs(self) -> None:
        """Tab goes down the page, whatever the order in which the rows were built."""
        stops: list[QWidget] = [self._above]
        for group in self.groups:
            stops += [group.heading] if group.heading else []
            for row in (self.rows[key] for key in group.keys if key in self.rows):
                stops += [child for field in row.fields for child in field.children() if isinstance(child, QWidget)]
                stops += [row.badge, row.reset]
            stops += [] if group.heading else [self.readout.true_scale]
        for first, second in pairwise(stop for stop in stops if stop.focusPolicy() & Qt.FocusPolicy.TabFocus):
            self.setTabOrder(first, second)

    def _reveal(self, widget: QWidget) -> None:
        self._grown = widget
        QTimer.singleShot(30, self, self._scroll)  # ms, for the layouts to settle

    def _scroll(self) -> None:
        if isinstance(self._grown, Heading):
            self.ensureVisible(0, self._grown.y() + self.viewport().height() // 2, 0, 0)
        elif self._grown:
            self.ensureWidgetVisible(self._grown, 0, 0)
