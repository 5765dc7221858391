"""Help: how to play, the rules, the physics, the keys and the credits, with a search."""

from PySide6.QtGui import QKeySequence

from qtboard.phrases import phrase
from qtboard.ui.features.help.browser import HelpBrowser
from qtboard.ui.features.help.keys import KEYS
from qtboard.ui.features.help.pages import CREDITS
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu


def install(window: MainWindow) -> None:
    def show(page: str | None = None) -> None:
        (window.findChild(HelpBrowser) or HelpBrowser(window)).present(page)

    say, add = window.voice.say, window.menus.add
    contents = add(Menu.HELP, 10, say(phrase("Help", "qtboard &Help")), show, "F1")
    usual = QKeySequence(QKeySequence.StandardKey.HelpContents)
    contents.setShortcuts([*contents.shortcuts(), *([] if usual in contents.shortcuts() else [usual])])
    add(Menu.HELP, 10, say(phrase("Help", "&Keys")), lambda: show(say(KEYS)))
    add(Menu.HELP, 90, say(phrase("Help", "&Credits")), lambda: show(say(CREDITS)))
