"""The decorators that compile the engine's kernels."""

from qtboard.physics.compiler import Compiler, Decorators

_decorators = Decorators(Compiler("physics/plank", "physics/wall.py"))
entry, kernel, small = _decorators.entry, _decorators.kernel, _decorators.small
