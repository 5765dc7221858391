"""Reads one object of a scenario or a file, field by field."""

from collections.abc import Collection, Mapping

from qtboard.errors import InputError, quoted
from qtboard.phrases import phrase
from qtboard.settings.values import Number, Value, ValueType, closest_match, normalize_name

MAX_KEYS_LISTED = 16  # keys that a message lists


def unknown_key(key: str, known: Collection[str]) -> InputError:
    """Return the InputError for an unknown key, which suggests the most similar known one."""
    # A key in the wrong section is a likelier slip than a misspelling.
    section, _, name = key.rpartition(".")
    misplaced = [other for other in known if other.rpartition(".")[2] == name]
    siblings = tuple(other.rpartition(".")[2] for other in known if other.rpartition(".")[0] == section)
    if misplaced or not 1 < len(siblings) <= MAX_KEYS_LISTED:
        message = phrase("Input", "{key} is not a known key. Did you mean {nearest}?")
    else:
        message = phrase("Input", "{key} is not a known key. Did you mean {nearest}? The keys here are {keys}")
    return InputError(
        message.format(key=quoted(key), nearest=closest_match(key, misplaced or known), keys=siblings), key
    )


def repeated_key(key: str) -> InputError:
    return InputError(phrase("Input", "{key} is given twice. Keep only one").format(key=key), key)


def line_of(key: str | None, lines: Mapping[str, int]) -> int | None:
    """Return the line number of a key such as "weights[2].x", or else of the nearest enclosing key that has one."""
    while key and key not in lines:
        key = key[: max(key.rfind("."), key.rfind("["), 0)]
    return lines[key] if key else None


class Fields:
    """Reads and checks the fields of one JSON or TOML object, whose keys must be among `known`, in any letter case.

    `path` names the object in messages, as in "weights[2]".
    """

    def __init__(self, raw: object, known: Collection[str], path: str = "") -> None:
        self._prefix = f"{path}." if path else ""
        if not isinstance(raw, Mapping):
            message = phrase("Input", "{key} is {value}, but must be an object with the keys {keys}")
            raise InputError(message.format(key=path, value=quoted(raw), keys=tuple(known)), path)
        self._values: dict[str, object] = {}
        for name, value in raw.items():
            key = normalize_name(str(name))
            if key not in known:
                raise unknown_key(self.path(key), [self.path(other) for other in known])
            if key in self._values:
                raise repeated_key(self.path(key))
            self._values[key] = value

    def path(self, key: str) -> str:
        return self._prefix + key

    def raw(self, key: str) -> object:
        """Return the field as it was given, or None if it was not."""
        return self._values.get(key)

    def read(self, key: str, kind: ValueType, default: Value | None = None) -> Value:
        """Return a field's checked value, or `default` if it is absent. A field without a default is required."""
        if self.raw(key) is not None:
            return kind.read(self.raw(key), self.path(key))
        if default is None:
            message = phrase("Input", "{key} is missing. It must be {allowed}")
            raise InputError(message.format(key=self.path(key), allowed=kind.allowed), self.path(key))
        return default

    def number(self, key: str, kind: Number, default: float | None = None) -> float:
        return float(self.read(key, kind, default))
