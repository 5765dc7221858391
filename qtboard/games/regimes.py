"""Finds and loads regimes: the built-in ones, the user's own, and any file or mapping that builds on them."""

import contextlib
import functools
import os
import textwrap
from collections.abc import Collection, Mapping
from itertools import takewhile
from pathlib import Path
from typing import Any

from qtboard.core.errors import InputError, quoted
from qtboard.core.files import read_text
from qtboard.core.folders import shipped, user_data
from qtboard.core.phrases import Phrase, phrase
from qtboard.games import schema_of
from qtboard.settings.document import HEADING_KEYS, MAX_NAME_LENGTH, RegimeDocument, read_document, to_tables
from qtboard.settings.editing import differences, edited, preset_values, same_value
from qtboard.settings.provenance import SET_IN_REGIME, Source
from qtboard.settings.schema import Regime, defaults_of, sections_of, settings_of
from qtboard.settings.toml_reader import MAX_REGIME_BYTES, read_regime_file
from qtboard.settings.values import Choice, closest_match, compact_name, unknown_key

DEFAULT_REGIME = "knock-off"

_ROOTS = {"knock-off": "shuffleboard", "air-hockey": "air_hockey"}  # the regimes that are their game's defaults
_MAX_PATH_LENGTH = 500  # characters that a message repeats

RegimeSource = str | os.PathLike[str] | Mapping[str, Any] | Regime

MAX_SUMMARY_LENGTH = 200  # characters
_SUMMARY_LINES = 10


def load_regime(source: RegimeSource, overrides: Mapping[str, Any] | None = None) -> Regime:
    """Return a regime from a built-in's name, a file's path, or tables shaped like a file, with optional overrides.

    Raises InputError, which names the key and what is allowed.
    """
    regime = _load(source)
    return regime if overrides is None else _apply(regime, read_document(overrides))


def load_regime_near(source: object, folder: Path | None) -> Regime:
    """Load a regime that a file in `folder` refers to. A path is tried in that folder, then in the working folder."""
    if isinstance(source, str) and folder and not _is_reserved(source):
        for beside in (folder / source, folder / source.replace("\\", "/")):
            if os.path.isfile(beside):  # noqa: PTH113 (Path raises on a long name)
                return _from_file(beside)
    return _load(source)


def regime_reference(regime: Regime) -> str | dict[str, Any]:
    """Return how another file states a regime: by a built-in's name, or as the tables that differ from one."""
    base = builtin(regime.base)
    return regime.base if regime == base else to_tables(regime, differences(regime, base))


@functools.cache
def builtin_names() -> tuple[str, ...]:
    """Return the names of the built-in regimes, with the default first."""
    names = sorted(path.stem for path in shipped("resources", "regimes").glob("*.toml"))
    return tuple(sorted(names, key=lambda name: name != DEFAULT_REGIME))


def builtin(name: str) -> Regime:
    return _builtin(name)[0]


def builtin_path(name: str) -> Path:
    return shipped("resources", "regimes", f"{name}.toml")


def source_of(regime: Regime, key: str) -> Source:
    """Return the citation for a regime's value of `key`: a rule, a maker, a measurement or a house rule."""
    for citation in regime.sources:
        if citation.key == key:
            return Source(citation.kind, citation.note)
    value, settings = regime.value(key), settings_of(type(regime))
    base, cited = _builtin(regime.base)
    if key in cited and same_value(value, base.value(key)):
        return cited[key]
    if same_value(value, _defaults(type(regime)).value(key)):
        return settings[key].source
    for known, source in settings[key].known.items():
        if same_value(value, known):
            return source
    for preset, setting in settings.items():
        sets = preset_values(type(regime), {preset: regime.value(preset)}) if isinstance(setting.kind, Choice) else {}
        if key in sets and same_value(value, sets[key]):
            return source_of(regime, preset)
    return SET_IN_REGIME


@functools.cache
def _defaults(schema: type[Regime]) -> Regime:
    return defaults_of(schema, "", "")


@functools.cache
def _builtin(name: str) -> tuple[Regime, Mapping[str, Source]]:
    document = read_document(read_regime_file(builtin_path(name)).tables)
    start, cited = (_defaults(schema_of(_ROOTS[name])), {}) if name in _ROOTS else _builtin(str(document.base))
    regime = edited(start, document.changes).updated(base=name, name=document.name)
    return regime, {**cited, **{c.key: Source(c.kind, Phrase("Regimes", c.note)) for c in document.sources}}


def _is_reserved(text: str) -> bool:
    """Return True for a name that always means a built-in regime. The other built-ins give way to a user's own."""
    return builtin_named(text) in shipped("resources", "regimes", "reserved.txt").read_text("utf-8").splitlines()


def builtin_named(text: str) -> str | None:
    """Return the name of the built-in regime that `text` loosely spells, or None."""
    return next((name for name in builtin_names() if compact_name(name) == compact_name(text)), None)


def _load(source: object) -> Regime:
    if isinstance(source, Regime):
        return source
    if isinstance(source, Mapping):
        return _from_tables(source)
    if (
        isinstance(source, str)
        and (name := builtin_named(source))
        and (_is_reserved(name) or not Path(source).is_file())
    ):
        return builtin(name)
    if isinstance(source, str | os.PathLike) and os.path.exists(source):  # noqa: PTH110 (Path raises on a long name)
        return _from_file(Path(source))
    message = phrase("Input", "regime is {value}, but must be an existing file or one of {names}")
    # A path is repeated whole, since its end is the part that matters.
    named = os.fspath(source) if isinstance(source, os.PathLike) else source
    is_path = isinstance(named, str) and named.isprintable() and len(named) <= _MAX_PATH_LENGTH
    raise InputError(message.format(value=f'"{named}"' if is_path else quoted(named), names=builtin_names()), "regime")


def _from_file(path: Path) -> Regime:
    file = read_regime_file(path)
    try:
        return _from_tables(file.tables, path.stem[:MAX_NAME_LENGTH])
    except InputError as error:
        raise file.locate(error, error.key if error.key in file.lines else _key_at_fault(file.tables, error)) from None


def _key_at_fault(tables: Mapping[str, Any], error: InputError) -> str | None:
    """Return the last change whose removal cures `error`, which may itself name a setting that the file leaves out."""
    try:
        document = read_document(tables)
    except InputError:
        return None
    if base := builtin_named(document.base or ""):
        for key in reversed(list(document.changes)):
            with contextlib.suppress(InputError):
                edited(builtin(base), {other: raw for other, raw in document.changes.items() if other != key})
                return None if (error.key or "").startswith("sources.") else key
    return None


def _from_tables(tables: Mapping[str, Any], unnamed: str | None = None) -> Regime:
    document = read_document(tables)
    if document.base is None:
        for key in document.changes:
            if key.endswith(".base") or closest_match(key, ["base"], likeness=0.6):
                raise _misplaced_key_error(key, HEADING_KEYS)
        message = phrase("Input", "base is missing. It must be one of {names}")
        raise InputError(message.format(names=builtin_names()), "base")
    base = builtin_named(document.base)
    if base is None:
        message = phrase("Input", "base is {value}, but must be one of {names}")
        raise InputError(message.format(value=quoted(document.base), names=builtin_names()), "base")
    return _apply(builtin(base), document, unnamed)


def _apply(regime: Regime, document: RegimeDocument, unnamed: str | None = None) -> Regime:
    if document.base is not None and builtin_named(document.base) != regime.base:
        raise InputError(phrase("Input", "base cannot be overridden"), "base")
    settings = settings_of(type(regime))
    for key, raw in document.changes.items():
        if key in sections_of(type(regime)):
            message = phrase("Input", "{key} is {value}, but must be a section of settings, such as {example}")
            example = next(other for other in settings if other.startswith(f"{key}."))
            raise InputError(message.format(key=key, value=quoted(raw), example=example), key)
        if key not in settings:
            raise _misplaced_key_error(key, (*HEADING_KEYS, *settings))
    for citation in document.sources:
        if citation.key not in settings:
            raise unknown_key(f"sources.{citation.key}", [f"sources.{key}" for key in settings])
    name = document.name or unnamed or regime.name
    return edited(regime, document.changes, document.sources).updated(name=name)


def _misplaced_key_error(key: str, known: Collection[str]) -> InputError:
    """Return the error for an unknown key, with a hint if it is a known key in the wrong section."""
    section, _, name = key.rpartition(".")
    if section and name in HEADING_KEYS:
        message = phrase("Input", "{key} is inside [{section}], but must come before the first section")
        return InputError(message.format(key=name, section=section), key)
    if not section and (homes := [other.partition(".")[0] for other in known if other.endswith(f".{key}")]):
        message = phrase(
            "Input", "{key} is not a known key outside a section. Did you mean {nearest}, under [{section}]?"
        )
        return InputError(message.format(key=quoted(key), nearest=f"{homes[0]}.{key}", section=homes[0]), key)
    return unknown_key(key, known)


def regimes_folder() -> Path:
    """Return the folder of the user's own regime files. It may not exist yet."""
    return user_data("regimes")


def user_regimes() -> list[tuple[Path, Regime | InputError]]:
    """Return each of the user's regime files in order of name, with its regime or the error from reading it."""
    try:
        paths = [path for path in regimes_folder().iterdir() if _is_regime_file(path)]
    except OSError:
        return []
    return [(path, _regime_or_error(path)) for path in sorted(paths, key=lambda path: path.name.casefold())]


def resolve_user_regime(text: str) -> str:
    """Return the path of the user's regime with this name or file name. Other text, or a reserved name, is kept."""
    if not compact_name(text) or _is_reserved(text) or os.path.exists(text):  # noqa: PTH110 (Path raises on a long name)
        return text
    saved, wanted = user_regimes(), compact_name(text)
    by_file = [path for path, _ in saved if wanted in (compact_name(path.stem), compact_name(path.name))]
    by_name = [path for path, regime in saved if isinstance(regime, Regime) and compact_name(regime.name) == wanted]
    paths = [str(path) for path in by_file or by_name]
    if len(paths) > 1:
        message = phrase("Input", "several of your regimes are called {name}. Give one of the files {paths}")
        raise InputError(message.format(name=quoted(text), paths=tuple(paths)), "regime")
    return paths[0] if paths else text


def regime_summary(path: Path) -> str:
    """Return the comment at the top of a regime file, shortened to one line."""
    try:
        lines = read_text(path, MAX_REGIME_BYTES).lstrip().split("\n", _SUMMARY_LINES)[:_SUMMARY_LINES]
    except InputError:
        return ""
    words = " ".join(line.strip().strip("#=-") for line in takewhile(lambda line: line.lstrip()[:1] == "#", lines))
    return textwrap.shorten(words, MAX_SUMMARY_LENGTH, placeholder="…")


def _is_regime_file(path: Path) -> bool:
    # A hidden file is an editor's, or a save in progress.
    return path.suffix.lower() == ".toml" and not path.name.startswith(".") and path.is_file()


def _regime_or_error(path: Path) -> Regime | InputError:
    try:
        return load_regime(path)
    except InputError as error:
        return error
