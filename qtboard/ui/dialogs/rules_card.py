"""The rules card: a regime as a page for the wall, to read, print or save as a PDF."""

from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QTextBrowser

from qtboard.core.phrases import Formatter, phrase
from qtboard.games import game_of
from qtboard.games.regimes import builtin
from qtboard.settings.editing import differences, edited
from qtboard.settings.schema import Regime, settings_of
from qtboard.ui.dialogs.prompts import Button, ButtonRole, button_box, label_for, set_up_dialog
from qtboard.ui.docks.regime.editor import RegimeEditor
from qtboard.ui.export.printing import PAGE_WIDTH, Page, Printout, ask_to_print, ask_to_save_printout
from qtboard.ui.main_window import MainWindow
from qtboard.ui.theme import LIGHT, palette_of
from qtboard.ui.widgets.controls import SmallLabel, named
from qtboard.ui.widgets.layouts import Stretch, column

LONGEST_HOUSE_LINES = 1000  # characters
MARGIN = 20  # px
_HOUSE_LINES = "rules_card.house_lines.{game}"


def card_printout(regime: Regime, formatter: Formatter, house_lines: str = "", numbers: bool = False) -> Printout:
    """Return the card for the wall, and with `numbers` a second page of what only the program uses."""
    game, base = game_of(regime), builtin(regime.base)
    if differences(regime, base):
        under = phrase("RulesCard", "{game}. House rules, based on {base}.").format(game=game.title, base=base.name)
    else:
        under = game.title
    card = Page(formatter, regime.name, under)
    card.add_drawing(game.card_diagram(regime))
    for heading, sentences in game.rules_card(regime):
        card.add_heading(heading)
        card.add_paragraph(sentences)
    if house_lines.strip():
        card.add_heading(phrase("RulesCard", "In this house"))
        card.add_paragraph([house_lines.strip()])
    return Printout(regime.name, [card.html, _numbers_page(regime, formatter).html] if numbers else [card.html])


def _numbers_page(regime: Regime, formatter: Formatter) -> Page:
    base, settings = builtin(regime.base), settings_of(type(regime))
    page = Page(formatter, regime.name, game_of(regime).title)
    page.add_heading(phrase("RulesCard", "The simulation's numbers"))
    page.add_paragraph(game_of(regime).simulated_numbers(regime))
    rows = [
        (settings[key].label, settings[key].kind.show(value), settings[key].kind.show(base.value(key)))
        for key, value in differences(regime, base).items()
    ]
    if rows:
        page.add_heading(phrase("RulesCard", "What differs from {base}").format(base=base.name))
        page.add_table([(None, phrase("RulesCard", "Here"), base.name), *rows])
    return page


class RulesCardDialog(QDialog):
    """A modeless dialog that shows the rules card, and updates it after each edit of the regime."""

    def __init__(self, window: MainWindow, editor: RegimeEditor) -> None:
        super().__init__(window)
        self._formatter, self._preferences, self._editor = window.formatter, window.preferences, editor
        self._controller = window.controller
        self.browser = named(QTextBrowser(), self.tr("Rules Card"))
        self.house_lines = named(QPlainTextEdit(tabChangesFocus=True), self.tr("The house's own lines"))
        self.numbers = QCheckBox(self.tr("Add a second page with the simulation's &numbers"))
        self.warning = SmallLabel("warning")
        buttons = button_box(self, Button.Close)
        self.print = buttons.addButton(self.tr("&Print…"), ButtonRole.ActionRole)
        self.pdf = buttons.addButton(self.tr("&Save as PDF…"), ButtonRole.ActionRole)

        set_up_dialog(self, self.tr("Rules Card"), (PAGE_WIDTH + 5 * MARGIN, min(860, window.height() - 60)))
        self.browser.setPalette(palette_of(LIGHT))  # it looks like paper in both themes
        self.browser.document().setDocumentMargin(MARGIN)
        self.house_lines.setPlaceholderText(self.tr("No drinks on the table. The winner stays on."))
        self.house_lines.setFixedHeight(4 * self.fontMetrics().height())
        label = label_for(self.house_lines, self.tr("The &house's own lines"))
        column(Stretch(self.browser), label, self.house_lines, self.warning, self.numbers, buttons, parent=self)
        self.print.clicked.connect(lambda: ask_to_print(self._printout(), self))
        self.pdf.clicked.connect(lambda: ask_to_save_printout(window, self._printout(), self))
        self.house_lines.textChanged.connect(self._keep_house_lines)
        self.numbers.toggled.connect(self._refresh)
        editor.changed.connect(self._follow_regime)
        window.units_changed.connect(self._refresh)
        self._follow_regime()

    @property
    def _key(self) -> str:
        return _HOUSE_LINES.format(game=self._editor.requested.game)

    def _printout(self) -> Printout:
        regime, lineup = self._editor.requested, self._controller.lineup
        if lineup.red.name or lineup.blue.name:  # the handicaps are then these people's, and not the house's
            regime = edited(regime, {key: builtin(regime.base).value(key) for keys in regime.side_keys for key in keys})
        return card_printout(regime, self._formatter, self._preferences.get(self._key, ""), self.numbers.isChecked())

    def _follow_regime(self) -> None:
        if (lines := self._preferences.get(self._key, "")) != self.house_lines.toPlainText()[:LONGEST_HOUSE_LINES]:
            self.house_lines.setPlainText(lines)
        self._refresh()

    def _keep_house_lines(self) -> None:
        self._preferences.set(self._key, self.house_lines.toPlainText()[:LONGEST_HOUSE_LINES])
        self._refresh()

    def _refresh(self) -> None:
        too_long = len(self.house_lines.toPlainText()) > LONGEST_HOUSE_LINES
        warning = self.tr("Only the first {count} characters are kept.").format(count=LONGEST_HOUSE_LINES)
        self.warning.show_text(warning if too_long else "")
        place = self.browser.verticalScrollBar().value()
        self.browser.setHtml("<br><hr>".join(self._printout().pages))
        self.browser.verticalScrollBar().setValue(place)
