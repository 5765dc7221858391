"""The parts of the window around the stage. Each is a module or package here with an `install(window)` function."""

import importlib

from qtboard.ui.main_window import MainWindow

# Docks stack, and tools are offered the pointer and the keys, in this order. So the ways of playing come before the
# narrator, who explains why nothing happened. The names are imported on use: exporting a picture needs only a few.
FEATURES = (
    *("regime", "log", "plots", "timeline", "shooting", "mallets"),
    *("about", "captions", "coach", "experiments", "export", "files", "guide", "habits", "help", "languages"),
    *("measure", "mishaps", "narrator", "new_match", "opponents", "practice", "referee", "shot_clock", "sound"),
    *("trail", "variations", "what_if"),
)


def install_all(window: MainWindow) -> None:
    for name in FEATURES:
        importlib.import_module(f"{__name__}.{name}").install(window)
