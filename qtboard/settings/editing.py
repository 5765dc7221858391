"""Makes new versions of a regime. An edit is accepted or refused whole."""

import math
from collections.abc import Iterable, Mapping
from typing import TypeVar

from qtboard.errors import InputError
from qtboard.settings.fields import unknown_key
from qtboard.settings.schema import Applies, Citation, Regime, settings_of
from qtboard.settings.values import ROUNDING, Choice, Value

R = TypeVar("R", bound=Regime)


def edited(regime: R, changes: Mapping[str, object], sources: Iterable[Citation] = ()) -> R:
    """Return the regime with changes such as {"surface.wax": "fast"}. A value given outright beats a preset's."""
    settings = settings_of(type(regime))
    cited = {citation.key: citation for citation in sources}
    for key in (*changes, *cited):
        if key not in settings:
            raise unknown_key(key, settings)
    given = {key: settings[key].kind.read(raw, key) for key, raw in changes.items()}
    values = preset_values(type(regime), given) | given
    moved = {key: value for key, value in values.items() if not same(value, regime.value(key))}
    kept = {citation.key: citation for citation in regime.sources if citation.key not in moved}
    return _with(regime, values, kept | cited)


def preset_values(schema: type[Regime], values: Mapping[str, Value]) -> dict[str, Value]:
    """Return what the presets named among `values` set."""
    found: dict[str, Value] = {}
    for key, setting in settings_of(schema).items():
        if key in values and isinstance(setting.kind, Choice):
            found |= setting.kind.options[str(values[key])].sets
    return found


def overridden(regime: Regime, key: str) -> list[str]:
    """Return the settings that no longer have the values that the preset at `key` gives them."""
    governed = preset_values(type(regime), {key: regime.value(key)})
    return [each for each, value in governed.items() if not same(value, regime.value(each))]


def changed_keys(regime: Regime, other: Regime) -> list[str]:
    return _unlike(regime.values(), other.values())


def differences(regime: Regime, base: Regime) -> dict[str, Value]:
    """Return the fewest changes that make `base` into `regime`: a preset stands for the values that it sets."""
    own, based = regime.values(), base.values()
    implied = based | preset_values(type(regime), {key: own[key] for key in _unlike(own, based)})
    return {key: own[key] for key in _unlike(own, implied)}


def _unlike(values: Mapping[str, Value], others: Mapping[str, Value]) -> list[str]:
    return [key for key, value in values.items() if value != others[key] and not same(value, others[key])]


def in_force(regime: R, wanted: R, reach: Applies) -> R:
    """Return the regime once the wanted changes that apply by `reach` are brought in.

    If those are impossible without the changes that must still wait, all of them wait.
    """
    if regime is wanted:
        return regime
    settings = settings_of(type(regime))
    due = {key: wanted.value(key) for key, setting in settings.items() if setting.applies <= reach}
    if regime.values() | due == wanted.values():
        return wanted
    sources = {c.key: c for c in regime.sources if c.key not in due} | {
        c.key: c for c in wanted.sources if c.key in due
    }
    try:
        result = _with(regime, due, sources)
    except InputError:
        return regime
    return regime if result == regime else result


def same(value: Value, other: Value) -> bool:
    """Whether two values differ by no more than a change of unit rounds them."""
    if isinstance(value, float) and isinstance(other, float):
        return math.isclose(value, other, rel_tol=ROUNDING)
    return value == other


def _with(regime: R, values: Mapping[str, Value], sources: Mapping[str, Citation]) -> R:
    data = regime.model_dump()
    data["sources"] = tuple(sources[key] for key in sorted(sources))
    for key, value in values.items():
        section, _, name = key.partition(".")
        data[section][name] = value
    result = regime.model_validate(data)
    result.check()
    return result
