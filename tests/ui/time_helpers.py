"""What window tests do again and again."""

from PySide6.QtGui import QAction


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


def timeline_of(window):
    return window.dock("timeline").widget()
