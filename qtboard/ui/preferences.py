"""The user's preferences, stored as one JSON file."""

import contextlib
import json
import os
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from qtboard.core.errors import InputError
from qtboard.core.files import MEGABYTE, read_text, write_text
from qtboard.core.phrases import Phrase, phrase

FORMAT = 1
SAVE_DELAY = 500  # ms, so that a burst of changes is one write

T = TypeVar("T")


class Preferences(QObject):
    """A store of values by key, saved shortly after each change. It keeps unknown keys and other windows' changes.

    `load_error` says why the file could not be used, or is None.
    """

    changed = Signal(str)

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = path
        self._unsaved: dict[str, Any] = {}
        self.load_error: Phrase | None = None
        try:
            self._values = self._read()
        except InputError as error:
            self._values = {}
            self.load_error = self._set_aside(error.message)
        self._timer = QTimer(self, singleShot=True, interval=SAVE_DELAY)
        self._timer.timeout.connect(self.save)

    def get(self, key: str, default: T) -> T:
        """Return a key's value, or `default` if it is missing or of another type than `default`."""
        value = self._values.get(key)
        return value if type(value) is type(default) else default

    def set(self, key: str, value: object) -> None:
        if self._values.get(key) != value:
            self._values[key] = self._unsaved[key] = value
            self._timer.start()
            self.changed.emit(key)

    def save(self) -> None:
        """Write the changed values. If the folder is read-only, they last only for this run."""
        self._timer.stop()
        if not self._unsaved:
            return
        with contextlib.suppress(InputError, OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            values = self._read() | self._unsaved
            write_text(self._path, json.dumps({"format": FORMAT, "values": values}, indent=1, sort_keys=True))
            self._unsaved.clear()

    def _read(self) -> dict[str, Any]:
        if not os.path.exists(self._path):  # noqa: PTH110 (Path raises in a folder that is closed to the user)
            return {}
        try:
            data = json.loads(read_text(self._path, MEGABYTE))
            version, values = int(data["format"]), data["values"]
            if version <= FORMAT:
                return dict(values)
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            raise InputError(phrase("Preferences", "The preferences file was damaged.")) from None
        raise InputError(phrase("Preferences", "The preferences file is from a newer qtboard."))

    def _set_aside(self, reason: Phrase) -> Phrase:
        """Rename an unusable preferences file so that it is not overwritten, and return a message for the user."""
        names = (self._path.with_suffix(f".kept-{number}.json") for number in range(1, 10_000))
        try:
            copy = self._path.replace(next(name for name in names if not name.exists()))
        except OSError:
            message = phrase("Preferences", "{reason} It is left as it is, and the defaults are in use.")
            return message.format(reason=reason)
        message = phrase("Preferences", "{reason} It is kept as {copy}, and the defaults are in use.")
        return message.format(reason=reason, copy=str(copy))
