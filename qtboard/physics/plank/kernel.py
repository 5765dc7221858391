"""The decorators that compile the engine's kernels."""

from typing import Any, cast

from qtboard.physics.compiler import Compiler, Function


class Decorators:
    """Three ways to compile a kernel of one family, each with no more than its use needs."""

    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler

    def entry(self, function: Function) -> Function:
        """Compile a kernel that Python calls. It may not allocate, and so is spared numba's reference counting."""
        return _with_options(self._compiler(function), _nrt=False, no_cfunc_wrapper=True)

    def kernel(self, function: Function) -> Function:
        """Compile a kernel that only kernels call. Leaving out Python's way in shortens the cold compile."""
        return _with_options(self.entry(function), no_cpython_wrapper=True)

    def small(self, function: Function) -> Function:
        """Compile a kernel that LLVM copies into its callers, which compiles far quicker than numba's own inlining."""
        return _with_options(self.kernel(function), forceinline=True)


def _with_options(dispatcher: Function, **options: bool) -> Function:
    cast(Any, dispatcher).targetoptions.update(options)
    return dispatcher


_decorators = Decorators(Compiler("physics/plank", "physics/wall.py"))
entry, kernel, small = _decorators.entry, _decorators.kernel, _decorators.small
