"""What window tests do again and again."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication


def run_for(window, seconds, frame=1 / 60):
    """Let so much time pass on the controller's clock, a frame at a time."""
    controller = window.controller
    controller.tick()
    for _ in range(round(seconds / frame)):
        controller.clock.now += frame
        controller.tick()


def settle(window):
    """Skip to the end of the shot in progress."""
    while not window.controller.session.settled:
        window.controller.skip()


def menu_item(window, text):
    """Return the action with this text, less its mnemonic."""
    return next(action for action in window.findChildren(QAction) if action.text().replace("&", "") == text)


def coach_of(window):
    return window.dock("coach").widget()


def plots_of(window):
    return window.dock("plots").widget()


def plot_pixel(window, time, value=None, plot=0):
    """Return where a time and a value are in the plots' view. With no value, it is the row of the marks."""
    view = plots_of(window).view()
    QApplication.processEvents()
    box = view.plots[plot].vb
    point = box.mapViewToScene(QPointF(time, value or 0.0))
    return point if value is not None else QPointF(point.x(), box.sceneBoundingRect().top() + 6)


def timeline_of(window):
    return window.dock("timeline").widget()
