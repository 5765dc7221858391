"""Edits and compares regimes. An edit returns a new regime, or is refused as a whole."""

import math
from collections.abc import Iterable, Mapping
from typing import TypeVar

from qtboard.core.errors import InputError
from qtboard.settings.schema import Applies, Citation, Regime, settings_of
from qtboard.settings.values import ROUNDING, Choice, Value, unknown_key

R = TypeVar("R", bound=Regime)


def edited(regime: R, changes: Mapping[str, object], sources: Iterable[Citation] = ()) -> R:
    """Return a copy with changes such as {"surface.wax": "fast"}, or raise InputError. A value overrides a preset's."""
    settings = settings_of(type(regime))
    cited = {citation.key: citation for citation in sources}
    for key in (*changes, *cited):
        if key not in settings:
            raise unknown_key(key, settings)
    given = {key: settings[key].kind.read(raw, key) for key, raw in changes.items()}
    values = preset_values(type(regime), given) | given
    moved = {key: value for key, value in values.items() if not same_value(value, regime.value(key))}
    kept = {citation.key: citation for citation in regime.sources if citation.key not in moved}
    return _validated_copy(regime, values, kept | cited)


def preset_values(schema: type[Regime], values: Mapping[str, Value]) -> dict[str, Value]:
    """Return the values that are set by any presets chosen in `values`, by key."""
    found: dict[str, Value] = {}
    for key, setting in settings_of(schema).items():
        if key in values and isinstance(setting.kind, Choice):
            found |= setting.kind.options[str(values[key])].sets
    return found


def overridden(regime: Regime, key: str) -> list[str]:
    """Return the keys of the settings that no longer have the values that the preset at `key` gives them."""
    governed = preset_values(type(regime), {key: regime.value(key)})
    return [each for each, value in governed.items() if not same_value(value, regime.value(each))]


def changed_keys(regime: Regime, other: Regime) -> list[str]:
    return _differing_keys(regime.values(), other.values())


def differences(regime: Regime, base: Regime) -> dict[str, Value]:
    """Return the fewest changes that turn `base` into `regime`. A preset stands for the values that it sets."""
    own, based = regime.values(), base.values()
    implied = based | preset_values(type(regime), {key: own[key] for key in _differing_keys(own, based)})
    return {key: own[key] for key in _differing_keys(own, implied)}


def _differing_keys(values: Mapping[str, Value], others: Mapping[str, Value]) -> list[str]:
    return [key for key, value in values.items() if value != others[key] and not same_value(value, others[key])]


def apply_due_changes(regime: R, requested: R, boundary: Applies) -> R:
    """Return `regime` with the `requested` changes that are due by `boundary`, unless they need some that must wait."""
    if regime is requested:
        return regime
    settings = settings_of(type(regime))
    due = {key: requested.value(key) for key, setting in settings.items() if setting.applies <= boundary}
    if regime.values() | due == requested.values():
        return requested
    sources = {c.key: c for c in regime.sources if c.key not in due}
    sources |= {c.key: c for c in requested.sources if c.key in due}
    try:
        result = _validated_copy(regime, due, sources)
    except InputError:
        return regime
    return regime if result == regime else result


def same_value(value: Value, other: Value) -> bool:
    """True if two values are equal, allowing for the rounding of a unit conversion."""
    if isinstance(value, float) and isinstance(other, float):
        return math.isclose(value, other, rel_tol=ROUNDING)
    return value == other


def _validated_copy(regime: R, values: Mapping[str, Value], sources: Mapping[str, Citation]) -> R:
    data = regime.model_dump()
    data["sources"] = tuple(sources[key] for key in sorted(sources))
    for key, value in values.items():
        section, _, name = key.partition(".")
        data[section][name] = value
    result = regime.model_validate(data)
    result.check()
    return result
