"""Converts between a regime and the nested tables of a regime file."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from qtboard.core.errors import InputError, quoted
from qtboard.core.phrases import phrase, plural
from qtboard.settings.provenance import Provenance
from qtboard.settings.schema import Citation, Regime
from qtboard.settings.values import Choice, Count, Fields, Option, Value, normalize_key, repeated_key

FORMAT = 1
HEADING_KEYS = ("format", "base", "name")  # the keys above the first section
MAX_NAME_LENGTH = 200  # characters
MAX_NOTE_LENGTH = 1000  # characters

_PROVENANCE = Choice({kind.value: Option(kind.label) for kind in Provenance})


@dataclass(frozen=True)
class RegimeDocument:
    """The contents of a regime file. `changes` maps normalized dotted keys to values that are not yet checked."""

    base: str | None
    name: str | None
    changes: Mapping[str, object]
    sources: tuple[Citation, ...]


def read_document(tables: object) -> RegimeDocument:
    """Return the document for a regime file's nested tables, after checking its format, base, name and sources."""
    if not isinstance(tables, Mapping):
        message = phrase("Input", "the settings are {value}, but must be tables by section, as in a regime file")
        raise InputError(message.format(value=quoted(tables)))
    flat = _flatten(tables)
    check_format(flat.pop("format", FORMAT), FORMAT)
    base = text_field(flat.pop("base", None), "base", MAX_NAME_LENGTH)
    name = text_field(flat.pop("name", None), "name", MAX_NAME_LENGTH)
    cited: dict[str, dict[str, object]] = {}
    for key in [key for key in flat if key.startswith("sources.")]:
        setting, _, part = key.removeprefix("sources.").rpartition(".")
        cited.setdefault(setting, {})[part] = flat.pop(key)
    return RegimeDocument(base, name, flat, tuple(_citation(key, parts) for key, parts in cited.items()))


def check_format(version: object, newest: int) -> None:
    if (Count(1, 10**6).parse(version) or 0) > newest:
        message = phrase("Input", "format is {value}: a newer qtboard wrote this. This one reads format {format}")
        raise InputError(message.format(value=quoted(version), format=newest), "format")
    Count(1, newest).read(version, "format")


def to_tables(regime: Regime, values: Mapping[str, Value] | None = None) -> dict[str, Any]:
    """Return a regime as the nested tables of a regime file, holding `values`, or else every setting."""
    tables: dict[str, Any] = {"format": FORMAT, "base": regime.base, "name": regime.name}
    for key, value in (regime.values() if values is None else values).items():
        section, _, name = key.partition(".")
        tables.setdefault(section, {})[name] = value
    for citation in regime.sources:
        tables.setdefault("sources", {})[citation.key] = {"kind": citation.kind.value, "note": citation.note}
    return tables


def _flatten(tables: Mapping[Any, object], prefix: str = "") -> dict[str, object]:
    flat: dict[str, object] = {}
    for name, value in tables.items():
        key = prefix + normalize_key(str(name))
        # Nothing is nested deeper than sources.section.key.part, and only a section may be empty.
        opens = isinstance(value, Mapping) and key.count(".") < (3 if value else 1)
        inner = _flatten(value, key + ".") if opens and isinstance(value, Mapping) else {key: value}
        for repeated in inner.keys() & flat.keys():
            raise repeated_key(repeated)
        flat |= inner
    return flat


def text_field(raw: object, key: str, longest: int) -> str | None:
    if isinstance(raw, int | date) and not isinstance(raw, bool):  # name = 2026, typed without quotes
        raw = quoted(raw)
    if raw is None or (isinstance(raw, str) and len(raw) <= longest):
        return raw
    message = plural(
        "Input",
        "{key} is {value}, but must be text in quotes, of at most %n characters",
        "{key} is {value}, but must be text in quotes, of at most %n character",
        longest,
    )
    raise InputError(message.format(key=key, value=quoted(raw)), key)


def _citation(key: str, parts: Mapping[str, object]) -> Citation:
    fields = Fields(parts, ("kind", "note"), f"sources.{key}")
    kind = Provenance(str(fields.read("kind", _PROVENANCE)))
    return Citation(key=key, kind=kind, note=text_field(fields.raw("note"), fields.path("note"), MAX_NOTE_LENGTH) or "")
