"""The coach's dock, which is its switch too: while the dock is closed, nothing is searched or drawn."""

import functools

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from qtboard.phrases import phrase
from qtboard.ui.features.coach.panel import CoachPanel, Page
from qtboard.ui.main_window import MainWindow
from qtboard.ui.menus import Menu

GROUP = 0  # of the Analysis menu


def coach_of(window: MainWindow) -> CoachPanel:
    panel = window.dock("coach").widget()
    assert isinstance(panel, CoachPanel)
    return panel


def install(window: MainWindow) -> None:
    say, panel = window.voice.say, CoachPanel(window)
    area = Qt.DockWidgetArea.RightDockWidgetArea
    dock = window.add_dock("coach", say(phrase("Coach", "Coach")), panel, area, behind="regime")
    dock.hide()
    switch = window.menus.place(Menu.ANALYSIS, GROUP, dock.toggleViewAction())
    switch.setShortcut(QKeySequence("F7"))
    switch.toggled.connect(panel.switch)
    switch.triggered.connect(dock.raise_)

    def show(page: Page) -> None:
        panel.turn_to(page)
        dock.show()
        dock.raise_()

    review, _ = (
        window.menus.add(Menu.ANALYSIS, GROUP, say(text), functools.partial(show, page), key)
        for text, page, key in (
            (phrase("Coach", "&Review the Match"), Page.REVIEW, "F8"),
            (phrase("Coach", "Match &Figures"), Page.FIGURES, "F9"),
        )
    )
    window.director.match_changed.connect(lambda: review.setEnabled(window.director.game.coach is not None))
