"""The Help dialog: a search box, a list of pages, and the current page."""

import re
import unicodedata
from itertools import islice

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeySequence, QPalette, QShortcut, QTextCursor, QTextDocumentFragment
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QTextBrowser, QTextEdit, QTreeWidget, QTreeWidgetItem

from qtboard.core.phrases import phrase
from qtboard.ui.dialogs.help_pages import CREDITS_TITLE, KEYS_TITLE, HelpPage, help_pages
from qtboard.ui.dialogs.prompts import SingleDialog, set_up_dialog
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.modes.mode import Modes
from qtboard.ui.theme import theme_colours
from qtboard.ui.widgets.controls import app_font, named

DIALOG_SIZE = (940, 640)  # px
MOST_HIGHLIGHTS = 500  # on one page
SHORT_WORD = 3  # letters

_STYLE = """
h1 {{ margin: 0 }}
h3 {{ color: {accent}; margin-top: 16px; margin-bottom: 3px }}
p {{ margin: 0; line-height: 120% }}
td {{ padding: 2px 8px 2px 0 }}
pre {{ white-space: pre-wrap; font-size: small }}
.note {{ color: {muted} }}
.key {{ background-color: {button}; font-weight: bold }}
"""


def fold_case_and_accents(text: str) -> str:
    """Return text in lower case without accents. Each character keeps its index."""
    return "".join(unicodedata.normalize("NFKD", letter)[0].lower()[0] for letter in text.replace("’", "'"))


class HelpDialog(QDialog):
    """Shows Help. A search keeps the pages that match most words and highlights them. Enter goes to the next match."""

    def __init__(self, window: MainWindow, modes: Modes) -> None:
        super().__init__(window)
        self._window, self._modes = window, modes
        self._playing = ""  # the title of the page on how to play, when Help was last shown
        self._pages: dict[QTreeWidgetItem, tuple[HelpPage, str]] = {}
        self._highlight_index = 0
        self.search = QLineEdit(clearButtonEnabled=True, placeholderText=self.tr("Search Help"), maxLength=200)
        self.contents = named(QTreeWidget(), self.tr("Contents"))
        self.page = named(QTextBrowser(), self.tr("Page"))
        set_up_dialog(self, self.tr("qtboard Help"))
        self.resize(min(DIALOG_SIZE[0], window.width()), min(DIALOG_SIZE[1], window.height() - 40))
        self.search.setAccessibleName(self.search.placeholderText())
        self.contents.setHeaderHidden(True)
        self.contents.setRootIsDecorated(False)
        self.contents.setItemsExpandable(False)
        self.contents.setIndentation(12)
        self.page.document().setDocumentMargin(20)
        grid = QGridLayout(self)
        grid.addWidget(self.search, 0, 0)
        grid.addWidget(self.contents, 1, 0)
        grid.addWidget(self.page, 0, 1, 2, 1)
        grid.setColumnStretch(1, 1)

        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._next_highlight)
        self.contents.currentItemChanged.connect(self._show_current_page)
        window.units_changed.connect(self._refresh)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self._start_search)

    def show_page(self, title: str | None = None) -> None:
        """Raise the dialog at the page with this title, or else the one last read in this game, or how to play."""
        self._refresh(title)
        self._start_search()

    def _refresh(self, title: str | None = None) -> None:
        current = self.contents.currentItem()
        playing = self._window.formatter.format(self._modes.current.help_title)
        last_read = current.text(0) if current and playing == self._playing else playing
        wanted, self._playing = title or last_read, playing
        self._fill()
        if title:
            self.search.clear()
        self.contents.setCurrentItem(next((item for item in self._pages if item.text(0) == wanted), None))  # type: ignore[arg-type]
        self._filter()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self._pages:
            self._show_current_page()
        super().changeEvent(event)

    @property
    def _search_patterns(self) -> list[re.Pattern[str]]:
        """A pattern for each search word.

        Short words match only at the start of a word. The shortest, as in "how do I", are dropped if others remain.
        """
        typed = [word.rstrip("?") or word for word in fold_case_and_accents(self.search.text()).split()]
        words = [word for word in typed if len(word) >= SHORT_WORD] or typed
        return [re.compile((r"(?<!\w)" if len(word) <= SHORT_WORD else "") + re.escape(word)) for word in words]

    def _fill(self) -> None:
        self._pages = {}
        self.contents.clear()
        bold = app_font(bold=True)
        row = round(1.6 * self.fontMetrics().height())
        groups: dict[str, QTreeWidgetItem] = {}
        for page in help_pages(self._window):
            if page.group not in groups:
                group = groups[page.group] = QTreeWidgetItem(self.contents, [page.group])
                group.setFont(0, bold)
                group.setFlags(Qt.ItemFlag.ItemIsEnabled)
            text = f"{page.group} {QTextDocumentFragment.fromHtml(page.html).toPlainText()}"
            self._pages[QTreeWidgetItem(groups[page.group], [page.title])] = page, fold_case_and_accents(text)
        for item in (*groups.values(), *self._pages):
            item.setSizeHint(0, QSize(QFontMetrics(bold).horizontalAdvance(item.text(0)), row))
        self.contents.expandAll()
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + 30)

    def _start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _filter(self) -> None:
        words = self._search_patterns
        hits = {item: sum(bool(word.search(text)) for word in words) for item, (_, text) in self._pages.items()}
        most = max(*hits.values(), min(len(words), 1))
        found = [item for item in hits if hits[item] == most]
        groups = [item.parent() for item in found]
        for item in self._pages:
            item.setHidden(item not in found)
            if group := item.parent():
                group.setHidden(group not in groups)
        titled = [
            item for item in found if words and all(word.search(fold_case_and_accents(item.text(0))) for word in words)
        ]
        if found and self.contents.currentItem() not in (titled or found):
            self.contents.setCurrentItem((titled or found)[0])
        self._show_current_page()

    def _show_current_page(self) -> None:
        item = self.contents.currentItem()
        if item is not None and item.childCount():  # a group's name stands for its first page
            item = next((each for each in self._pages if each.parent() is item and not each.isHidden()), item)
        self.page.setExtraSelections([])
        if item not in self._pages or item.isHidden():
            self.page.setPlainText(self.tr("Nothing in Help has any of those words."))
            return
        self.page.document().setDefaultStyleSheet(_STYLE.format(**theme_colours()._asdict()))
        self.page.setHtml(self._pages[item][0].html)
        if words := self._search_patterns:
            hits = re.finditer("|".join(word.pattern for word in words), fold_case_and_accents(self.page.toPlainText()))
            self.page.setExtraSelections([self._highlight(*hit.span()) for hit in islice(hits, MOST_HIGHLIGHTS)])
        self._highlight_index = -1
        self._next_highlight()

    def _highlight(self, start: int, end: int) -> QTextEdit.ExtraSelection:
        highlight = QTextEdit.ExtraSelection()
        highlight.cursor = QTextCursor(self.page.document())
        highlight.cursor.setPosition(start)
        highlight.cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        highlight.format.setBackground(self.palette().brush(QPalette.ColorRole.Highlight))
        highlight.format.setForeground(self.palette().brush(QPalette.ColorRole.HighlightedText))
        return highlight

    def _next_highlight(self) -> None:
        if highlights := self.page.extraSelections():
            self._highlight_index = (self._highlight_index + 1) % len(highlights)
            cursor = QTextCursor(highlights[self._highlight_index].cursor)
            cursor.clearSelection()
            self.page.setTextCursor(cursor)
            bar = self.page.verticalScrollBar()
            bar.setValue(bar.value() + self.page.cursorRect().top() - self.page.viewport().height() // 3)


def add_help_menu(window: MainWindow, modes: Modes) -> None:
    browser = SingleDialog(lambda: HelpDialog(window, modes))

    def show(page: str | None = None) -> None:
        browser.show().show_page(page)

    to_text, add = window.formatter.format, window.menus.add
    contents = add(Menu.HELP, 10, to_text(phrase("Help", "qtboard &Help")), show, "F1")
    usual = QKeySequence(QKeySequence.StandardKey.HelpContents)
    contents.setShortcuts([*contents.shortcuts(), *([] if usual in contents.shortcuts() else [usual])])
    add(Menu.HELP, 10, to_text(phrase("Help", "&Keys")), lambda: show(to_text(KEYS_TITLE)))
    add(Menu.HELP, 90, to_text(phrase("Help", "&Credits")), lambda: show(to_text(CREDITS_TITLE)))
