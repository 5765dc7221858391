"""Compiles a part of a game's kernels into the cache, and remembers which parts have been compiled.

`python -m qtboard.games.precompile GAME PART` prints the number of kernels done and in all, a line at a time.
"""

import contextlib
import gc
import hashlib
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, cast

from qtboard.core.folders import PACKAGE, user_cache
from qtboard.games import game_named
from qtboard.match.game import Kernels
from qtboard.version import __version__

PARTS = ("engine", "search")  # fields of a Game


class Part(NamedTuple):
    """A game's name, and which of its `Kernels` are meant."""

    game: str
    name: str

    @property
    def marker(self) -> Path:
        """A file that exists once this installation has compiled the part. It is a hint, to be had without numba."""
        # numba keeps a cache for each place and each Python.
        installation = f"{PACKAGE} {__version__} {sys.version}".encode(errors="replace")
        return user_cache("kernels", f"{self.game}-{self.name}-{hashlib.sha256(installation).hexdigest()[:8]}.done")

    @property
    def _kernels(self) -> Kernels:
        return cast(Kernels, getattr(game_named(self.game), self.name))

    def size(self) -> int:
        """Return the number of kernels."""
        from qtboard.physics.compiler import kernels_in

        return len(kernels_in(*self._kernels.packages))

    def load(self) -> bool:
        """Load the kernels from the cache, and return False if any is missing or damaged."""
        from qtboard.physics.compiler import NotCachedError, cached_only

        try:
            with cached_only():
                self._kernels.compile()
        except NotCachedError:
            return False
        return True

    def compile(self, report: Callable[[int, int], object]) -> None:
        """Compile whatever the cache lacks, and call `report` with the number of kernels done and in all."""
        from qtboard.physics.compiler import reporting_progress

        with reporting_progress(report, *self._kernels.packages):
            self._kernels.compile()
        with contextlib.suppress(OSError):
            self.marker.touch()


def parts_of(*games: str) -> list[Part]:
    return [Part(game, name) for game in games for name in PARTS]


def command_for(part: Part) -> list[str]:
    """Return the command that compiles a part in a process of its own. Run it in `PACKAGE.parent`."""
    return [sys.executable, "-m", "qtboard.games.precompile", *part]


if __name__ == "__main__":
    gc.disable()  # collecting would only slow a process that is about to end
    wanted = Part(*sys.argv[1:])
    if wanted.name != "engine" and hasattr(os, "nice"):
        os.nice(5)  # where cores are few, a person's shot comes first
    wanted.compile(lambda done, total: print(done, total, flush=True))
    os._exit(0)  # without freeing the compiler's objects one by one
