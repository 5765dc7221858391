"""Saves a regime as a TOML file of its differences from its base, keeping the file's comments and layout."""

import contextlib
import re
import tomllib
from collections.abc import Iterator, Mapping, MutableMapping
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from qtboard.core.errors import InputError
from qtboard.core.files import write_text
from qtboard.core.phrases import Formatter, phrase
from qtboard.core.quantities import write_quantity
from qtboard.settings.document import FORMAT, HEADING_KEYS, read_document
from qtboard.settings.editing import differences, edited, preset_values
from qtboard.settings.schema import Regime, settings_of
from qtboard.settings.toml_reader import read_regime_file, split_statements, toml_string
from qtboard.settings.values import Number, Value, ValueType, compact_name, normalize_key

Table = MutableMapping[str, Any]
_Entry = tuple[Table, str]  # the table that holds a key, and the key as it is spelled there


def save_regime(path: Path, regime: Regime, base: Regime, template_path: Path | None = None) -> None:
    """Write a file that reads back exactly, or none. Comments and layout come from `template_path`, or the old file."""
    template = ""
    if template_path and template_path.is_file():
        template = read_regime_file(template_path).text
    else:
        with contextlib.suppress(InputError):
            template = read_regime_file(path).text if path.is_file() else ""
    try:
        write_text(path, regime_toml(regime, base, template))
    except TOMLKitError as error:
        message = phrase("Input", "its layout cannot be kept ({reason}). Save under another name")
        raise InputError(message.format(reason=str(error))).at(str(template_path or path)) from None


def regime_toml(regime: Regime, base: Regime, template: str = "") -> str:
    """Return a regime as TOML, made by editing the TOML text `template` so that its comments and order are kept."""
    document = tomlkit.parse(template if template.endswith("\n") or not template else template + "\n")
    _write_heading(document, regime, base)
    _write_settings(document, regime, base, _commented_keys(template))
    _write_sources(document, regime)
    text = tomlkit.dumps(document)
    written = read_document(tomllib.loads(text))
    if edited(base, written.changes, written.sources).values() != regime.values():
        raise TOMLKitError("the result would not read back")
    return text


def file_value(value: Value, kind: ValueType) -> Value:
    """Return a value as a file should hold it: as text with a unit, such as "5 in", if that reads back exactly."""
    return (write_quantity(float(value), kind.dimension) if isinstance(kind, Number) else None) or value


def value_text(value: Value, kind: ValueType) -> str:
    """Return a setting's value as text that could be typed: a choice by its name, a number in its neatest unit."""
    if not isinstance(kind, Number):
        return str(value).lower()
    neat = write_quantity(float(f"{value:.14g}"), kind.dimension)
    return neat or Formatter().format(kind.show(value))


def _entries(table: Table, prefix: str = "") -> Iterator[tuple[str, _Entry]]:
    for name, value in list(table.items()):
        key = prefix + normalize_key(name)
        yield key, (table, name)
        if isinstance(value, MutableMapping):
            yield from _entries(value, key + ".")


def _leaves(document: Table) -> dict[str, _Entry]:
    return {key: (table, name) for key, (table, name) in _entries(document) if not isinstance(table[name], Mapping)}


def _commented_keys(template: str) -> set[str]:
    """Return the keys that have a comment beside or just above them."""
    lines = ["", *template.split("\n")]
    return {
        statement.key
        for statement in split_statements(template)
        if "#" in statement.text or re.match(r"\s*#", lines[statement.line - 1])
    }


def _item(value: Value) -> object:
    # tomlkit has escapes of a later TOML than the one that is read here.
    return tomlkit.value(toml_string(value)) if isinstance(value, str) else value


def _write_heading(document: Table, regime: Regime, base: Regime) -> None:
    leaves = _leaves(document)
    for key, value in (("format", FORMAT), ("base", base.base), ("name", regime.name)):
        table, name = leaves.get(key, (document, key))
        old = table.get(name)
        if old != value and not (key == "base" and compact_name(str(old)) == compact_name(base.base)):
            table[name] = _item(value)


def _write_settings(document: Table, regime: Regime, base: Regime, annotated: set[str]) -> None:
    settings, needed = settings_of(type(regime)), differences(regime, base)
    values: dict[str, Value] = {}
    for key, (table, name) in _leaves(document).items():
        if key in HEADING_KEYS or key.startswith("sources."):
            continue
        if key in settings and _reads_as(table[name], settings[key].kind, regime.value(key)):
            values[key] = regime.value(key)
        elif key in needed or (key in settings and key in annotated):
            values[key] = regime.value(key)
            table[name] = _item(file_value(values[key], settings[key].kind))
        else:
            del table[name]
    # A preset that was kept or added may set what the regime overrides.
    implied = base.values() | preset_values(type(regime), values | needed)
    for key, value in regime.values().items():
        if key not in values and (key in needed or value != implied[key]):
            section, _, name = key.partition(".")
            _section(document, section)[name] = _item(file_value(value, settings[key].kind))


def _reads_as(item: Any, kind: ValueType, value: Value) -> bool:
    try:
        return kind.parse(item.unwrap() if hasattr(item, "unwrap") else item) == value
    except InputError:
        return False


def _section(document: Table, key: str) -> Table:
    name = next((name for name in document if normalize_key(name) == key), key)
    if name not in document:
        document[name] = tomlkit.table()
    section: Table = document[name]
    return section


def _write_sources(document: Table, regime: Regime) -> None:
    wanted = {
        f"sources.{citation.key}.{part}": text
        for citation in regime.sources
        for part, text in (("kind", citation.kind.value), ("note", citation.note))
    }
    cited = {f"sources.{citation.key}" for citation in regime.sources}
    for key, (table, name) in reversed(list(_entries(document))):
        if key in wanted:
            if table[name] != wanted[key]:
                table[name] = _item(wanted[key])
        elif key.startswith("sources.") and not any(f"{kept}.".startswith(f"{key}.") for kept in cited):
            del table[name]
    entries = dict(_entries(document))
    for key, text in wanted.items():
        if key not in entries and text:
            holder, _, part = key.rpartition(".")
            if holder not in entries:
                table, name = entries[holder] = _section(document, "sources"), holder.removeprefix("sources.")
                table[name] = tomlkit.inline_table()
            table, name = entries[holder]
            table[name][part] = _item(text)
