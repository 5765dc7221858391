"""The Linux libraries that Qt loads, and how to install them. run.py uses this before anything is installed."""

import ctypes
import shlex
import shutil
from collections.abc import Mapping, Sequence
from typing import NamedTuple

# Each with its Debian package.
DRAWING = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


class Missing(NamedTuple):
    """What the system lacks, and the commands that install it, if its package manager is known."""

    names: list[str]
    commands: list[list[str]]

    @property
    def advice(self) -> str:
        names = ", ".join(self.names)
        if not self.commands:
            return f"Install the packages that provide {names}, then start qtboard again."
        line = " && ".join(f"sudo {shlex.join(command)}" for command in self.commands)
        return f"qtboard needs {names}. Run this, then start qtboard again:\n\n    {line}\n"


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def find_missing(libraries: Mapping[str, str], debian_packages: Sequence[str] = ()) -> Missing | None:
    """Return the libraries that do not load, with any other packages that are known to be missing on Debian."""
    names, commands = [library for library in libraries if not loads(library)], []
    if shutil.which("apt-get"):
        names = [*(libraries[library] for library in names), *debian_packages]
        commands = [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *names]]
    elif manager := next(filter(shutil.which, ("dnf", "zypper")), None):
        commands = [[manager, "install", "-y", *(f"{library}()(64bit)" for library in names)]]
    return Missing(names, commands) if names else None
