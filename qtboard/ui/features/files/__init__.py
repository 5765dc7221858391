"""Opening and saving, and the ways back to a match that was left or cut short."""

from qtboard.ui.features.files.desk import Desk
from qtboard.ui.features.files.earlier import Earlier
from qtboard.ui.features.files.opening import Opener
from qtboard.ui.features.files.recent import RecentFiles
from qtboard.ui.features.files.saving import Saver
from qtboard.ui.main_window import MainWindow


def install(window: MainWindow) -> None:
    desk = Desk.of(window)
    opener = Opener(window, desk)
    recent = RecentFiles(window)
    earlier = Earlier(window, desk)
    saver = Saver(window, desk)
    opener.opened.connect(recent.remember)
    saver.saved.connect(recent.remember)
    saver.stranded_wanted.connect(earlier.show)
