"""The Referee menu: the calls that the controls cannot cause."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu
from qtboard.ui.voice import plain_menu_text


class RefereeMenu(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._menu = window.menus.menu(Menu.REFEREE)
        self._actions: list[QAction] = []
        self._shown: object = None
        window.director.display_changed.connect(self._show)
        window.director.mode_changed.connect(self._show)

    def _show(self) -> None:
        director = self._window.director
        offers, open_ = director.display.calls, director.session.settled and director.ready
        if (offers, open_) == self._shown:
            return
        self._shown = offers, open_
        while len(self._actions) < len(offers):
            self._add_action(len(self._actions))
        for action in self._actions[len(offers) :]:
            action.setVisible(False)
        for action, offer in zip(self._actions, offers, strict=False):
            action.setText(plain_menu_text(self._window.voice.say(offer.label)))
            action.setShortcut(offer.key)
            action.setVisible(True)
            action.setEnabled(offer.enabled and open_)
        self._menu.setEnabled(bool(offers))

    def _add_action(self, index: int) -> None:
        director = self._window.director
        action = QAction(self._window)
        action.triggered.connect(lambda: director.send(director.display.calls[index].call))
        self._menu.addAction(action)
        self._actions.append(action)
