"""Finds regimes: the built-in ones, and files or tables that build on them."""

import functools
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from qtboard.errors import InputError, quoted
from qtboard.folders import shipped
from qtboard.games import schema_of
from qtboard.phrases import Phrase, phrase
from qtboard.settings.document import Document, read_document
from qtboard.settings.editing import edited, preset_values, same
from qtboard.settings.provenance import HOUSE, Source
from qtboard.settings.reading import read_tables
from qtboard.settings.schema import Regime, defaults_of, settings_of
from qtboard.settings.values import Choice, fold

DEFAULT_REGIME = "knock-off"

RegimeSource = str | os.PathLike[str] | Mapping[str, Any] | Regime


def load_regime(source: RegimeSource, overrides: Mapping[str, Any] | None = None) -> Regime:
    """Return a regime from a built-in's name, a file's path, or tables shaped like a file, with optional overrides.

    Raises InputError, which names the key and what is allowed.
    """
    regime = _load(source)
    return regime if overrides is None else _apply(regime, read_document(overrides))


@functools.cache
def builtin_names() -> tuple[str, ...]:
    names = sorted(path.stem for path in shipped("resources", "regimes").glob("*.toml"))
    return tuple(sorted(names, key=lambda name: name != DEFAULT_REGIME))


def builtin(name: str) -> Regime:
    return _builtin(name)[0]


def source_of(regime: Regime, key: str) -> Source:
    """Return where the value that a regime has for `key` comes from."""
    for citation in regime.sources:
        if citation.key == key:
            return Source(citation.kind, citation.note)
    value, settings = regime.value(key), settings_of(type(regime))
    base, cited = _builtin(regime.base)
    if key in cited and same(value, base.value(key)):
        return cited[key]
    if same(value, _defaults(type(regime)).value(key)):
        return settings[key].source
    for known, source in settings[key].known.items():
        if same(value, known):
            return source
    for preset, setting in settings.items():
        sets = preset_values(type(regime), {preset: regime.value(preset)}) if isinstance(setting.kind, Choice) else {}
        if key in sets and same(value, sets[key]):
            return source_of(regime, preset)
    return HOUSE


@functools.cache
def _defaults(schema: type[Regime]) -> Regime:
    return defaults_of(schema, "", "")


@functools.cache
def _builtin(name: str) -> tuple[Regime, Mapping[str, Source]]:
    """A shipped file names either its `game`, whose defaults it starts from, or another shipped file as its base."""
    tables = read_tables(shipped("resources", "regimes", f"{name}.toml"))
    game = tables.pop("game", None)
    document = read_document(tables)
    start = _defaults(schema_of(game)) if game else builtin(str(document.base))
    regime = edited(start, document.changes).model_copy(update={"base": name, "name": document.name})
    return regime, {c.key: Source(c.kind, Phrase("Regimes", c.note)) for c in document.sources}


def _builtin_named(text: str) -> str | None:
    return next((name for name in builtin_names() if fold(name) == fold(text)), None)


def _load(source: object) -> Regime:
    if isinstance(source, Regime):
        return source
    if isinstance(source, Mapping):
        return _from_tables(source)
    if isinstance(source, str) and (name := _builtin_named(source)):
        return builtin(name)
    if isinstance(source, str | os.PathLike) and os.path.exists(source):  # noqa: PTH110 (Path raises on a long name)
        return _from_file(Path(source))
    message = phrase("Input", "regime is {value}, but must be an existing file or one of {names}")
    shown = os.fspath(source) if isinstance(source, os.PathLike) else source
    raise InputError(message.format(value=quoted(shown), names=builtin_names()), "regime")


def _from_file(path: Path) -> Regime:
    tables = read_tables(path)
    try:
        return _from_tables(tables, path.stem)
    except InputError as error:
        raise error.at(str(path)) from None


def _from_tables(tables: Mapping[str, Any], unnamed: str | None = None) -> Regime:
    document = read_document(tables)
    if document.base is None:
        message = phrase("Input", "base is missing. It must be one of {names}")
        raise InputError(message.format(names=builtin_names()), "base")
    base = _builtin_named(document.base)
    if base is None:
        message = phrase("Input", "base is {value}, but must be one of {names}")
        raise InputError(message.format(value=quoted(document.base), names=builtin_names()), "base")
    return _apply(builtin(base), document, unnamed)


def _apply(regime: Regime, document: Document, unnamed: str | None = None) -> Regime:
    if document.base is not None and _builtin_named(document.base) != regime.base:
        raise InputError(phrase("Input", "base cannot be overridden"), "base")
    name = document.name or unnamed or regime.name
    return edited(regime, document.changes, document.sources).model_copy(update={"name": name})
