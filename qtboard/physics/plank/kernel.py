"""The decorators that compile the engine's kernels."""

from typing import Any, cast

from qtboard.physics.compiler import Compiler, Function

_compiler = Compiler("physics/plank", "physics/wall.py")


def entry(function: Function) -> Function:
    """Compile a kernel that Python calls. It may not allocate, and so is spared numba's reference counting."""
    return _with_options(_compiler(function), _nrt=False, no_cfunc_wrapper=True)


def kernel(function: Function) -> Function:
    """Compile a kernel that only kernels call. Leaving out Python's way in shortens the cold compile."""
    return _with_options(entry(function), no_cpython_wrapper=True)


def small(function: Function) -> Function:
    """Compile a kernel that LLVM copies into its callers, which compiles far quicker than numba's own inlining."""
    return _with_options(kernel(function), forceinline=True)


def _with_options(dispatcher: Function, **options: bool) -> Function:
    cast(Any, dispatcher).targetoptions.update(options)
    return dispatcher
