"""The scrolling, searchable list of one game's settings, with the values that are derived from them."""

import re
from collections.abc import Collection, Sequence
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QVBoxLayout, QWidget

from qtboard.core.phrases import Formatter
from qtboard.match.game import Game
from qtboard.match.reports import Readout
from qtboard.settings.editing import changed_keys
from qtboard.settings.schema import Regime, sections_of, settings_of
from qtboard.settings.values import Choice, normalize_name
from qtboard.ui.docks.regime.setting_row import FieldContext, SettingRow
from qtboard.ui.formatter import LocaleFormatter, plain_tooltip
from qtboard.ui.widgets.controls import (
    ICON_SIZE,
    MARGIN,
    FlatButton,
    ScrollPage,
    SmallLabel,
    ToggleSwitch,
    antialiased_painter,
    app_font,
    paint_button_state,
    paint_icon,
    small_font,
    theme_colour,
)
from qtboard.ui.widgets.drawing_view import DrawingView
from qtboard.ui.widgets.layouts import Item, Stretch, column, row, set_tab_order

VALUES_PER_ROW = 2  # derived values in a row
PADDING = 8  # px inside the panel
ROOM_FOR_VALUES = 27  # lines of text in which Play's settings, derived values and side view all fit


def search_settings(schema: type[Regime], text: str, formatter: Formatter) -> list[str] | None:
    """Return the keys of the settings with every search word in their name, group or options, or else their help.

    Return None if the text has fewer than two letters.
    """
    words = _words(text)
    if len("".join(words)) < 2:
        return None
    by_name, by_help = [], []
    for key, setting in settings_of(schema).items():
        choices = [option.label for option in setting.kind.options.values()] if isinstance(setting.kind, Choice) else []
        names = formatter.format([key, sections_of(schema)[key.partition(".")[0]].title, setting.label, choices])
        if _has_all_prefixes(names, words):
            by_name.append(key)
        elif _has_all_prefixes(f"{names} {formatter.format(setting.help)}", words):
            by_help.append(key)
    return by_name or by_help


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", normalize_name(text))


def _has_all_prefixes(text: str, words: list[str]) -> bool:
    own = _words(text)
    return all(any(each.startswith(word) for each in own) for word in words)


class ReadoutView(QWidget):
    """Shows a game's Readout: its warnings, derived values and side view."""

    def __init__(self, formatter: LocaleFormatter) -> None:
        super().__init__()
        self._formatter = formatter
        self._readout: Readout | None = None
        self.value_labels: list[tuple[SmallLabel, SmallLabel]] = []
        self.section = DrawingView(formatter)
        self.caption, self.warnings = SmallLabel(), SmallLabel("warning")
        self.true_scale = ToggleSwitch()
        self.values = QWidget()
        self._grid = QGridLayout(self.values)
        self._scale_label = SmallLabel(text=self.tr("True scale"), wrap=False)

        self.true_scale.setAccessibleName(self._scale_label.text())
        self.true_scale.toggled.connect(self._show_section)
        self.section.setAccessibleName(self.tr("Side view"))
        self.section.setFixedHeight(self.section.sizeHint().height())
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(0)
        under = row(Stretch(self.caption), self._scale_label, self.true_scale)
        margins = MARGIN + PADDING, 4 + PADDING, MARGIN + PADDING, 6 + PADDING
        column(self.warnings, self.values, self.section, under, parent=self, margins=margins, spacing=4)

    def show_readout(self, readout: Readout, in_force: Readout | None = None) -> None:
        """Show a readout. A value that differs in `in_force` is highlighted, with that one in its tooltip."""
        self._readout, to_text = readout, self._formatter.format
        while len(self.value_labels) < len(readout.values):
            self._add_value_labels()
        now = dict((in_force or readout).values)
        for (label, figure), derived in zip_longest(self.value_labels, readout.values):
            name, value = map(to_text, derived or ("", ""))
            label.show_text(name)
            figure.show_text(value)
            present = to_text(now.get(derived.label, "–")) if in_force and name else value
            self._mark_pending(figure, None if present == value else present)
        self.warnings.show_text("\n".join(self._formatter.format(warning) for warning in readout.warnings))
        self._show_section()

    def set_brief(self, brief: bool, room_for_values: bool) -> None:
        """A brief readout has no switch of scale, and its values only if there is room for them."""
        self.values.setVisible(room_for_values or not brief)
        self._scale_label.setVisible(not brief)
        self.true_scale.setVisible(not brief)

    def paintEvent(self, event: QPaintEvent) -> None:
        with antialiased_painter(self) as painter:
            painter.setBrush(theme_colour("base"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(MARGIN, 4, -MARGIN, -6), 6, 6)

    def _mark_pending(self, figure: SmallLabel, until_then: str | None) -> None:
        figure.set_colour("accent" if until_then else "text")
        tip = self.tr("With the pending changes. Until then: {value}").format(value=until_then) if until_then else ""
        figure.setToolTip(plain_tooltip(tip))

    def _add_value_labels(self) -> None:
        line, place = divmod(len(self.value_labels), VALUES_PER_ROW)
        label, figure = SmallLabel(), SmallLabel("text")
        figure.setFont(app_font(bold=True))
        label.setAlignment(Qt.AlignmentFlag.AlignTop)
        label.setContentsMargins(0, 0, 0, 4)
        self._grid.addWidget(figure, 2 * line, place)
        self._grid.addWidget(label, 2 * line + 1, place)
        self._grid.setColumnStretch(place, 1)
        self.value_labels.append((label, figure))

    def _show_section(self) -> None:
        if self._readout:
            drawing = self._readout.true_section if self.true_scale.isChecked() else self._readout.section
            self.section.set_drawing(drawing)
            self.caption.setText(self._formatter.format(drawing.caption or ""))


class GroupHeader(FlatButton):
    """The button that expands or collapses a group of settings. `remark` says how many of them are changed."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.remark = ""
        self.setText(title)
        self.setCheckable(True)
        self.setFont(app_font(bold=True))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(100, self.fontMetrics().height() + 14)

    def paintEvent(self, event: QPaintEvent) -> None:
        text, middle = self.rect().adjusted(MARGIN + ICON_SIZE, 0, -MARGIN, 0), Qt.AlignmentFlag.AlignVCenter
        with antialiased_painter(self) as painter:
            painter.fillRect(MARGIN, 0, self.width() - 2 * MARGIN, 1, theme_colour("line", 130))
            paint_button_state(painter, self)
            centre = QPointF(MARGIN + 4, self.height() / 2)
            paint_icon(painter, "open" if self.isChecked() else "shut", centre, theme_colour("muted"))
            painter.setPen(theme_colour("text"))
            painter.drawText(text, middle, self.text())
            painter.setPen(theme_colour("accent"))
            painter.setFont(small_font())
            painter.drawText(text, middle | Qt.AlignmentFlag.AlignRight, self.remark)


class SettingsGroup:
    """A collapsible group of settings. The group of main settings has no header, and is always expanded."""

    def __init__(self, heading: GroupHeader | None, keys: Sequence[str]) -> None:
        self.heading = heading
        self.keys = keys
        self.box = QVBoxLayout()
        self.expanded = heading is None  # as the user left it, whatever a search shows


class SettingsPage(ScrollPage):
    """Lists a game's main settings, the derived values, and the other settings in groups built on first opening.

    `above` is the widget before it in the tab order.
    """

    def __init__(self, context: FieldContext, game: Game, above: QWidget) -> None:
        super().__init__()
        self._context, self._game, self._above = context, game, above
        self._found: Collection[str] | None = None
        self._brief = False
        self._scroll_target: QWidget | None = None
        self.rows: dict[str, SettingRow] = {}
        self.readout = ReadoutView(context.formatter)
        self.no_results = SmallLabel()
        main = game.schema.main_keys
        self.groups = [SettingsGroup(None, main)]
        # The settings that the readout pictures come just under it, so that both are in sight.
        self._pictured = game.schema.shown_section or main[0].partition(".")[0]
        for name, section in sorted(sections_of(game.schema).items(), key=lambda item: item[0] != self._pictured):
            if keys := [key for key in settings_of(game.schema) if key.startswith(f"{name}.") and key not in main]:
                self.groups.append(SettingsGroup(GroupHeader(context.formatter.format(section.title)), keys))

        self.no_results.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self.contents.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._build_layout()
        self._update_rows()

    def refresh(self) -> None:
        editor = self._context.editor
        for each in self.rows.values():
            if not each.isHidden():
                each.refresh()
        in_force = self._game.readout(editor.in_force) if editor.pending else None
        self.readout.show_readout(self._game.readout(editor.requested), in_force)
        if self._brief:
            return  # the groups are hidden, and the blower is turned in mid-rally
        changed = changed_keys(editor.requested, editor.base)
        for group in self.groups:
            count = sum(key in changed for key in group.keys)
            remark = self.tr("{count} changed").format(count=count) if count else ""
            if group.heading and remark != group.heading.remark:
                group.heading.remark = remark
                group.heading.setAccessibleDescription(remark)
                group.heading.update()

    def search(self, text: str) -> None:
        self._found = search_settings(self._game.schema, text, self._context.formatter)
        self._update_rows()
        self.verticalScrollBar().setValue(0)

    def set_brief(self, brief: bool) -> None:
        """Show only the main settings, without their sources, over the side view; or show everything."""
        if brief != self._brief:
            self._brief = brief
            self._update_rows()
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_readout()

    def _fit_readout(self) -> None:
        self.readout.set_brief(self._brief, self.height() >= ROOM_FOR_VALUES * self.fontMetrics().height())

    def first_control(self) -> QWidget | None:
        rows = (self.rows.get(key) for group in self.groups for key in group.keys)
        return next((row.fields[0].control for row in rows if row and not row.isHidden()), None)

    def _build_layout(self) -> None:
        items: list[Item] = []
        for group in self.groups:
            items += [group.heading, group.box] if group.heading else [group.box, self.readout]
            if group.heading:
                group.heading.clicked.connect(self._on_header_clicked)
        column(*items, self.no_results, Stretch(), parent=self.contents, margins=(0, 0, 0, 4), spacing=0)

    def _on_header_clicked(self) -> None:
        for group in self.groups:
            if group.heading and self._found is None:
                if group.heading.isChecked() and not group.expanded:
                    self._scroll_to_soon(group.heading)
                group.expanded = group.heading.isChecked()
        self._update_rows()

    def _update_rows(self) -> None:
        """Show the rows of expanded groups, or those that match the search, building any that do not exist yet."""
        found, built = self.groups[0].keys if self._brief else self._found, len(self.rows)
        for group in self.groups:
            shown = [key for key in group.keys if (group.expanded if found is None else key in found)]
            if group.heading:
                group.heading.setVisible(found is None or bool(shown))
                group.heading.setChecked(bool(shown))
            for index, key in enumerate(group.keys):
                if key in shown and key not in self.rows:
                    self.rows[key] = SettingRow(self._context, key)
                    self.rows[key].expanded.connect(self._scroll_to_soon)
                    group.box.insertWidget(sum(before in self.rows for before in group.keys[:index]), self.rows[key])
                if key in shown:
                    self.rows[key].refresh()
                if key in self.rows:
                    self.rows[key].setVisible(key in shown)
                    self.rows[key].details.setVisible(not self._brief)
                    self.rows[key].about.setVisible(self.rows[key].badge.isChecked() and not self._brief)
        pictured = found is None or any(key.startswith(f"{self._pictured}.") for key in found)
        self.readout.setVisible(pictured or self._brief)
        self._fit_readout()
        self.no_results.show_text(self.tr("No setting has those words.") if found == [] else "")
        if len(self.rows) > built > 0:
            self.update_tab_order()

    def update_tab_order(self) -> None:
        """Set the tab order from top to bottom, since rows are built in any order."""
        stops: list[QWidget] = [self._above]
        for group in self.groups:
            stops += [group.heading] if group.heading else []
            for each in (self.rows[key] for key in group.keys if key in self.rows):
                stops += [child for field in each.fields for child in field.children() if isinstance(child, QWidget)]
                stops += [each.badge, each.reset]
            stops += [] if group.heading else [self.readout.true_scale]
        set_tab_order(*(stop for stop in stops if stop.focusPolicy() & Qt.FocusPolicy.TabFocus))

    def _scroll_to_soon(self, widget: QWidget) -> None:
        self._scroll_target = widget
        QTimer.singleShot(30, self, self._scroll)  # ms, for the layouts to settle

    def _scroll(self) -> None:
        if isinstance(self._scroll_target, GroupHeader):
            self.ensureVisible(0, self._scroll_target.y() + self.viewport().height() // 2, 0, 0)
        elif self._scroll_target:
            self.ensureWidgetVisible(self._scroll_target, 0, 0)
