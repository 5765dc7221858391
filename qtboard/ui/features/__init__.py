"""The parts of the window around the stage. Each is a module or package here with an `install(window)` function."""

import importlib
import pkgutil

from qtboard.ui.main_window import MainWindow

# Docks stack in the order in which they are added.
# The pointer and keys are offered to shooting and mallets before the narrator explains why nothing happened.
_FIRST = ("regime", "log", "plots", "timeline", "shooting", "mallets")


def install_all(window: MainWindow) -> None:
    found = [module.name for module in pkgutil.iter_modules(__path__)]
    for name in [name for name in _FIRST if name in found] + [name for name in found if name not in _FIRST]:
        importlib.import_module(f"{__name__}.{name}").install(window)
