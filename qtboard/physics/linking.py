"""Has LLVM optimise a kernel and all that it calls once, together.

Left to itself, numba optimises each function and makes machine code of it, and then does both again inside each of
its callers, and inside theirs. That took up to half the time of compiling.
"""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from numba.core import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher


class _InnerLibrary(JITCodeLibrary):  # type: ignore[misc]
    """One function's LLVM code, which is only ever linked into another's."""

    codegen = SimpleNamespace(set_env=lambda name, environment: None)  # there is no machine code to set it in

    def _optimize_functions(self, module: Any) -> None:
        """The kernel that it is linked into does this."""

    def finalize(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self.finalize()
        return 0


class _OuterLibrary(JITCodeLibrary):  # type: ignore[misc]
    """The LLVM code of a kernel that Python calls, with that of every function below it."""

    def finalize(self) -> None:
        callees_first: dict[Any, None] = {}

        def visit(library: Any) -> None:
            for callee in library._linking_libraries:
                if callee not in callees_first:
                    visit(callee)
                    callees_first[callee] = None

        visit(self)
        # LLVM links in only the functions that something already calls.
        self._linking_libraries = list(reversed(callees_first))
        super().finalize()


class _InnerPipeline(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Callable[..., Any]) -> Any:
        self.state.library = _InnerLibrary(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


class OuterPipeline(Compiler):  # type: ignore[misc]
    """numba's compiler for a kernel that Python calls."""

    def compile_extra(self, function: Callable[..., Any]) -> Any:
        self.state.library = _OuterLibrary(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


class InnerKernel(CPUDispatcher):  # type: ignore[misc]
    """A kernel as other kernels call it. Python cannot call it."""

    def __init__(self, function: Callable[..., Any], options: dict[str, object]) -> None:
        options = {**options, "no_cpython_wrapper": True}
        super().__init__(function, targetoptions=options, pipeline_class=_InnerPipeline)

    def get_call_template(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        """Compile once for each type of argument, where numba would compile again for each constant."""
        return super().get_call_template(tuple(map(types.unliteral, arguments)), keywords)
