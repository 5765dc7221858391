"""Table shuffleboard and air hockey.

The names in `__all__` are the Python interface, and later releases keep them working. Everything else is internal.
"""

import importlib
from typing import TYPE_CHECKING

from qtboard.core.errors import InputError
from qtboard.version import __version__

if TYPE_CHECKING:
    from qtboard.bots.match import Match, Ruling
    from qtboard.games.regimes import load_regime
    from qtboard.games.shuffleboard.batch_shots import simulate_shots
    from qtboard.match.bots import AirHockeyState, Bot, BotError, Move, Shot, ShuffleboardState
    from qtboard.replay.export.numpy_export import load_recording

__all__ = [
    "AirHockeyState",
    "Bot",
    "BotError",
    "InputError",
    "Match",
    "Move",
    "Ruling",
    "Shot",
    "ShuffleboardState",
    "__version__",
    "load_recording",
    "load_regime",
    "simulate_shots",
]

# Imported on first use, so that `qtboard --version` does not wait for numba.
_LAZY_IMPORTS = {
    **dict.fromkeys(("Match", "Ruling"), "qtboard.bots.match"),
    **dict.fromkeys(("AirHockeyState", "Bot", "BotError", "Move", "Shot", "ShuffleboardState"), "qtboard.match.bots"),
    "load_recording": "qtboard.replay.export.numpy_export",
    "load_regime": "qtboard.games.regimes",
    "simulate_shots": "qtboard.games.shuffleboard.batch_shots",
}


if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name not in _LAZY_IMPORTS:
            raise AttributeError(f"module 'qtboard' has no attribute {name!r}")
        globals()[name] = getattr(importlib.import_module(_LAZY_IMPORTS[name]), name)
        return globals()[name]


def __dir__() -> list[str]:
    return __all__
