"""Compiles kernels (the functions that numba turns into machine code), and caches them by a hash of their source."""

import contextlib
import hashlib
import os
import threading
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, TypeVar, cast

import numba
from numba.core import event
from numba.core.caching import FunctionCache
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher

from qtboard.core.folders import PACKAGE, user_cache
from qtboard.physics.linking import InnerKernel, OuterPipeline

Function = TypeVar("Function", bound=Callable[..., Any])

# With numba's reference counting turned off a kernel compiles and runs faster, but it cannot allocate.
_OPTIONS = {"nopython": True, "nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_this_thread = threading.local()


class NotCachedError(Exception):
    """A kernel was called under `cached_only`, and would have had to be compiled."""


@contextlib.contextmanager
def cached_only() -> Iterator[None]:
    """Make this thread raise NotCachedError where it would compile a kernel."""
    _this_thread.cached_only = True
    try:
        yield
    finally:
        _this_thread.cached_only = False


def kernels_in(*packages: str) -> set[Callable[..., Any]]:
    """Return the kernels' functions that these packages' imported modules declare."""
    return {function for function in Compiler.declared if function.__module__.startswith(packages)}


@contextlib.contextmanager
def reporting_progress(report: Callable[[int, int], object], *packages: str) -> Iterator[None]:
    """After each kernel of these packages is compiled, call `report` with the number done and the number in all."""
    wanted, done = kernels_in(*packages), set()

    class Counter(event.Listener):  # type: ignore[misc]
        def on_start(self, compiling: Any) -> None:
            """Only finished kernels count."""

        def on_end(self, compiling: Any) -> None:
            if (function := compiling.data["dispatcher"].py_func) in wanted:
                done.add(function)
                report(len(done), len(wanted))

    with event.install_listener("numba:compile", Counter()):
        yield


def fingerprint(*sources: str) -> str:
    """Return a hash of numba's version and of these source files and folders, named relative to the package."""
    digest = hashlib.sha256(numba.__version__.encode())
    for source in sources:
        path = PACKAGE / source
        for file in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


class Compiler:
    """A decorator that compiles kernels, and caches them in a folder named after the hash of `sources`.

    numba's own cache notices a change only in a kernel's own file, and returns old code when a callee elsewhere
    changes. So `sources` must cover every file that the kernels call or take a constant from.
    """

    declared: ClassVar[list[Callable[..., Any]]] = []

    def __init__(self, *sources: str) -> None:
        shared = "core/units.py", "physics/compiler.py", "physics/linking.py"
        self._folder = user_cache("kernels", fingerprint(*shared, *sources))

    def __call__(self, function: Function) -> Function:
        """Compile a kernel on its first call."""
        return self._declare(function, _OPTIONS)

    def inline(self, function: Function) -> Function:
        """Compile a kernel that LLVM inlines into its callers, which compiles far faster than numba's own inlining."""
        return self._declare(function, {**_OPTIONS, "forceinline": True})

    def _declare(self, function: Function, options: dict[str, object]) -> Function:
        self.declared.append(function)
        return cast(Function, _Kernel(function, options, self._folder))


class _Kernel(CPUDispatcher):  # type: ignore[misc]
    """A kernel as Python calls it. Other kernels call its InnerKernel, which is not cached."""

    def __init__(self, function: Callable[..., Any], options: dict[str, object], folder: Path) -> None:
        super().__init__(function, targetoptions=dict(options), pipeline_class=OuterPipeline)
        self._folder = folder

    @cached_property
    def _inner(self) -> InnerKernel:
        return InnerKernel(self.py_func, self.targetoptions)

    @property
    def _numba_type_(self) -> Any:
        return self._inner._numba_type_

    def compile(self, signature: Any) -> Any:
        if not self.overloads and _writable(self._folder):
            self._cache = _KernelCache(self.py_func, self._folder)
        # Kernels read records by attribute, which plain Python cannot, so NUMBA_DISABLE_JIT does not apply to them.
        with _numba_option("DISABLE_JIT", False):
            return super().compile(signature)


class _KernelCache(FunctionCache):  # type: ignore[misc]
    """numba's cache, in a folder of our choice. A file that cannot be read or written counts as missing."""

    def __init__(self, function: Callable[..., Any], folder: Path) -> None:
        with _numba_option("CACHE_DIR", str(folder)):  # numba reads it only here
            super().__init__(function)

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Load a kernel without first importing the rest of numba's compiler, as numba would."""
        try:
            kernel = self._load_overload(signature, context)
        except Exception:  # unpickling a damaged file can raise anything
            kernel = None
            with contextlib.suppress(OSError):
                self.flush()
        if kernel is None and getattr(_this_thread, "cached_only", False):
            raise NotCachedError(self._name)
        return kernel

    def save_overload(self, signature: Any, kernel: Any) -> None:
        with contextlib.suppress(OSError):
            super().save_overload(signature, kernel)


@contextlib.contextmanager
def _numba_option(name: str, value: object) -> Iterator[None]:
    """Set one of numba's options for a while, so that a program that imports qtboard keeps its own."""
    with global_compiler_lock:
        before = getattr(numba.config, name)
        setattr(numba.config, name, value)
        try:
            yield
        finally:
            setattr(numba.config, name, before)


def _writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return False
    return os.access(folder, os.W_OK)
