"""`python -m qtboard.games.precompile GAME` compiles a game's kernels into the cache."""

import hashlib
import sys
from pathlib import Path

from qtboard.core.folders import PACKAGE, user_cache
from qtboard.games import game_named
from qtboard.physics.compiler import fingerprint


def compiled_marker(game: str) -> Path:
    """Return the path of the marker file that exists once this installation has compiled a game's kernels."""
    # numba keeps a cache for each place and each Python.
    installation = hashlib.sha256(f"{PACKAGE} {sys.version}".encode(errors="replace")).hexdigest()[:8]
    return user_cache("kernels", f"{game}-{installation}-{fingerprint('physics', f'games/{game}')}.done")


def compile_kernels(game: str) -> None:
    game_named(game).compile_kernels()
    compiled_marker(game).touch()


if __name__ == "__main__":
    compile_kernels(sys.argv[1])
