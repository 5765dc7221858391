"""`qtboard [FILE|GAME]`: checks that there is a display, and opens the window."""

import ctypes
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from qtboard.core.errors import InputError, quoted
from qtboard.core.performance import gc_paused
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.system_libraries import X11, find_missing


def open_window(arguments: Sequence[str], commands: Sequence[str]) -> int:
    """Open the window on the file or game in `arguments`, or else the first screen, and return the exit status.

    `commands` are the subcommands' names, for error messages.
    """
    with gc_paused():
        regime, file = _what_to_open(arguments, commands) if arguments else (None, None)
        if reason := missing_display():
            message = phrase(
                "Commands", "there is no display for the window: {reason}. These commands need none: {names}"
            )
            raise InputError(message.format(reason=reason, names=tuple(f"qtboard {name}" for name in commands)))
        from qtboard.ui.startup import run, x11_plugin_loads

        # Qt would abort, and blame libxcb-cursor whichever library is missing.
        if _needs_x11() and not x11_plugin_loads() and (missing := find_missing(X11)):
            sys.exit(missing.advice)
    return run(regime, file)


def _what_to_open(arguments: Sequence[str], commands: Sequence[str]) -> tuple[str, Path | None]:
    from qtboard.games.regimes import DEFAULT_REGIME, builtin_named, builtin_names, resolve_user_regime

    source = resolve_user_regime(arguments[0])
    file = Path(source) if os.path.exists(source) else None  # noqa: PTH110 (Path raises on a long name)
    regime = DEFAULT_REGIME if file else builtin_named(source)
    if regime is None:
        raise _unknown(arguments[0], commands, builtin_names())
    if len(arguments) > 1:
        message = phrase("Commands", "the window opens one file or game and takes no options, but {extra} follows it")
        raise InputError(message.format(extra=quoted(arguments[1])))
    return regime, file


def missing_display() -> Phrase | None:
    """Return why there is no display for a window, or None if there is one.

    Without a display, Qt aborts the process.
    """
    if not _needs_x11():
        return None
    display = os.environ.get("DISPLAY")
    if not display:
        return phrase("Commands", "DISPLAY is not set, and no Wayland session is running")
    if not _can_connect_to_x():
        return phrase("Commands", "DISPLAY is {display}, which does not answer").format(display=quoted(display))
    return None


def _needs_x11() -> bool:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    return sys.platform not in ("win32", "darwin") and (platform == "xcb" or not (platform or _has_wayland()))


def _has_wayland() -> bool:
    name = os.environ.get("WAYLAND_DISPLAY")
    return bool(name and Path(os.environ.get("XDG_RUNTIME_DIR", ""), name).exists())


def _can_connect_to_x() -> bool:
    """True if a connection to the X server succeeds. A server that refuses this user counts as missing."""
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True  # the missing library is reported later
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    xcb.xcb_disconnect(connection)
    return not failed


def _unknown(word: str, commands: Sequence[str], games: Sequence[str]) -> InputError:
    from qtboard.settings.values import closest_match

    if likely := closest_match(word.lower(), [*commands, *games], likeness=0.6):
        message = phrase("Commands", "{word} is not a command, a game or a file. Did you mean {likely}?")
        return InputError(message.format(word=quoted(word), likely=f"qtboard {likely}"))
    message = phrase("Commands", '"{word}" is not a file, one of the commands {names}, or one of the games {games}')
    return InputError(message.format(word=word, names=tuple(commands), games=tuple(games)))
