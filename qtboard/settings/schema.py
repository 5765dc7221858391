"""Regimes and the description of their settings.

A game subclasses Regime with one field for each Section, and describes each field of a section with a Setting:

    class Rules(Section):
        title = phrase("Settings", "Rules")
        target: int = Setting(Count(1, 999), label, help, Applies.NOW, source).default(15)
"""

import functools
import operator
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, ClassVar, Self, TypeVar, cast

from pydantic import BaseModel, ConfigDict, Field

from qtboard.core.phrases import Phrase, phrase
from qtboard.settings.provenance import UNPUBLISHED, Provenance, Source
from qtboard.settings.values import Value, ValueType

V = TypeVar("V", bound=Value)


class Applies(IntEnum):
    """When a change to a setting takes effect. A later moment also applies the changes due at any earlier one."""

    NOW = 0
    NEXT_SHOT = 1
    NEXT_SERVE = 2
    NEXT_FRAME = 3
    NEW_MATCH = 4

    @property
    def label(self) -> Phrase:
        return _WHEN[self]


_WHEN = {
    Applies.NOW: phrase("Settings", "at once"),
    Applies.NEXT_SHOT: phrase("Settings", "from the next shot"),
    Applies.NEXT_SERVE: phrase("Settings", "from the next serve"),
    Applies.NEXT_FRAME: phrase("Settings", "from the next frame"),
    Applies.NEW_MATCH: phrase("Settings", "from a new match"),
}


@dataclass(frozen=True, eq=False)
class Setting:
    """Describes one setting: its type and bounds, label, help text, and when a change takes effect."""

    kind: ValueType
    label: Phrase
    help: Phrase
    applies: Applies
    source: Source = UNPUBLISHED  # of the default
    known: Mapping[Value, Source] = field(default_factory=dict)  # other values with a source, for the dock to offer
    needs: str = ""  # the key of a switch without which this setting does nothing

    def default(self, value: V) -> V:
        """Return a pydantic field with this default, which carries the setting for `settings_of` to find."""
        info: Any = Field(value)
        info.metadata.append(self)
        return cast(V, info)


class Frozen(BaseModel):
    """The base of immutable pydantic models that refuse unknown fields, infinities and NaN."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def updated(self, **changes: object) -> Self:
        """Return a copy with these fields changed. They are not validated."""
        return self.model_copy(update=changes)


class Section(Frozen):
    """A group of settings: one table, such as [rules], of a regime file."""

    title: ClassVar[Phrase]


class Citation(Frozen):
    """A regime file's own note of where one setting's value comes from."""

    key: str
    kind: Provenance
    note: str = ""


class Regime(Frozen):
    """One complete set of rules, table and surface, in SI units."""

    game: ClassVar[str]
    main_keys: ClassVar[tuple[str, ...]]  # the settings that the dock shows first
    shown_section: ClassVar[str] = ""  # the one that the readout pictures, if not that of the first main setting
    match_keys: ClassVar[tuple[str, ...]] = ()  # those that New Match asks for, if not the main choices and counts
    side_keys: ClassVar[tuple[tuple[str, str], ...]] = ()  # Red's and Blue's handicaps: a head start, an extra point
    what_if_sections: ClassVar[tuple[str, ...]] = ()  # those whose settings a what-if offers to change
    partners_key: ClassVar[str] = ""  # the switch that gives each side a partner

    base: str
    name: str
    sources: tuple[Citation, ...] = ()

    @property
    def has_partners(self) -> bool:
        return bool(self.partners_key and self.value(self.partners_key))

    @property
    def counts_frames(self) -> bool:
        """True if the number of the frame is part of a position."""
        return False

    def check(self) -> None:
        """Raise an InputError, with the key to change, if values that are each in range are impossible together."""

    def when(self, applies: Applies) -> Phrase:
        """Return the phrase for when a change takes effect, such as "from the next shot", in this game's terms."""
        return applies.label

    def in_place_of(self, key: str) -> str:
        """Return the key of the setting that does this one's job under these rules, which is usually itself."""
        return key

    @property
    def length_key(self) -> str:
        """The key of the setting that says how long a game is: its target score, or what stands in for that."""
        return self.in_place_of("rules.target")

    def value(self, key: str) -> Value:
        """Return a setting's value by its dotted key, such as "surface.friction"."""
        section, _, name = key.partition(".")
        return cast(Value, getattr(getattr(self, section), name))

    def values(self) -> dict[str, Value]:
        # In one call, since the dock compares whole regimes ten times in each frame of a drag.
        keys = settings_of(type(self))
        return dict(zip(keys, operator.attrgetter(*keys)(self), strict=True))


def sections_of(schema: type[Regime]) -> Mapping[str, type[Section]]:
    types = {name: info.annotation for name, info in schema.model_fields.items()}
    return {name: kind for name, kind in types.items() if isinstance(kind, type) and issubclass(kind, Section)}


def settings_of(schema: type[Regime]) -> Mapping[str, Setting]:
    """Return the description of every setting of a regime class, by dotted key, in the order of declaration."""
    return _settings_of(schema)


@functools.cache  # mypy does not know that a class is hashable, so callers go through `settings_of`
def _settings_of(schema: type[Regime]) -> Mapping[str, Setting]:
    return {
        f"{section}.{name}": setting
        for section, model in sections_of(schema).items()
        for name, info in model.model_fields.items()
        for setting in info.metadata
        if isinstance(setting, Setting)
    }


def defaults_of(schema: type[Regime], base: str, name: str) -> Regime:
    return schema.model_validate({"base": base, "name": name} | {section: {} for section in sections_of(schema)})
