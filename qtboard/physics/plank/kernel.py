"""The decorators that compile the engine's kernels."""

from qtboard.physics.compiler import Compiler, KernelDecorators

_decorators = KernelDecorators(Compiler("physics/plank", "physics/wall.py"))
entry, kernel, inlined = _decorators.entry, _decorators.kernel, _decorators.inlined
