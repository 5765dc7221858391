"""Compiles kernels (the functions that numba turns into machine code), and caches them by a hash of their source."""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from qtboard.core.folders import PACKAGE, user_cache

Function = TypeVar("Function", bound=Callable[..., Any])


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

    def __init__(self, *sources: str) -> None:
        self._folder = user_cache("kernels", fingerprint("core/units.py", "physics/compiler.py", *sources))

    def __call__(self, function: Function) -> Function:
        """Compile a kernel on its first call."""
        return self._compile(function, "never")

    def inline(self, function: Function) -> Function:
        """Compile a small kernel that numba inlines into each of its callers."""
        return self._compile(function, "always")

    def _compile(self, function: Function, inline: str) -> Function:
        # numba reads the folder while it decorates, so a program that imports qtboard keeps its own cache setting.
        before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(self._folder)
        try:
            decorate = numba.njit(cache=_writable(self._folder), nogil=True, error_model="numpy", inline=inline)
            return cast(Function, decorate(function))
        finally:
            numba.config.CACHE_DIR = before


def _writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return False
    return os.access(folder, os.W_OK)


class KernelDecorators:
    """Three decorators that compile kernels with one `Compiler`, each leaving out what its use does not need."""

    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler

    def entry(self, function: Function) -> Function:
        """Compile a kernel that Python calls. It must not allocate, since numba's reference counting is turned off."""
        return _with_options(self._compiler(function), _nrt=False, no_cfunc_wrapper=True)

    def kernel(self, function: Function) -> Function:
        """Compile a kernel that only other kernels call. Leaving out the Python wrapper shortens the first compile."""
        return _with_options(self.entry(function), no_cpython_wrapper=True)

    def inlined(self, function: Function) -> Function:
        """Compile a kernel that LLVM inlines into its callers, which compiles far faster than numba's own inlining."""
        return _with_options(self.kernel(function), forceinline=True)


def _with_options(dispatcher: Function, **options: bool) -> Function:
    cast(Any, dispatcher).targetoptions.update(options)
    return dispatcher
