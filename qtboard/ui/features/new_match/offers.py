"""The regimes listed in the New Match dialog, and the settings that it asks about."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from qtboard.errors import InputError
from qtboard.games.library import regime_summary, user_regimes
from qtboard.games.regimes import builtin, builtin_names, builtin_path
from qtboard.phrases import Phrase, Text, phrase
from qtboard.settings.editing import differences
from qtboard.settings.schema import Regime, settings_of
from qtboard.settings.values import Number, Value

ON_THE_TABLE = ""


@dataclass(frozen=True)
class RegimeEntry:
    """One regime in the list. `key` is a built-in's name or a file's.

    For a file that cannot be read, `regime` is None and `about` says why.
    """

    key: str
    title: Text
    about: Text
    regime: Regime | None


def builtin_entries() -> list[RegimeEntry]:
    return [
        RegimeEntry(
            name,
            Phrase("Regimes", builtin(name).name),
            Phrase("Regimes", regime_summary(builtin_path(name))),
            builtin(name),
        )
        for name in builtin_names()
    ]


def user_entries() -> Iterator[RegimeEntry]:
    for path, regime in user_regimes():
        if isinstance(regime, InputError):
            title = phrase("NewMatch", "{file} (cannot be read)").format(file=path.name)
            yield RegimeEntry(path.name, title, regime.message, None)
        else:
            yield RegimeEntry(
                path.name, " ".join(regime.name.split()), regime_summary(path) or _describe_changes(regime), regime
            )


def current_regime_entry(regime: Regime) -> RegimeEntry:
    title = phrase("NewMatch", "{name}, as it is now").format(name=" ".join(regime.name.split()))
    return RegimeEntry(ON_THE_TABLE, title, _describe_changes(regime), regime)


def match_keys(schema: type[Regime]) -> tuple[str, ...]:
    """Return the keys of the settings that the New Match dialog asks about."""
    settings = settings_of(schema)
    return schema.match_keys or tuple(key for key in schema.main_keys if not isinstance(settings[key].kind, Number))


def answers_for(regime: Regime, entry: RegimeEntry) -> Mapping[str, Value] | None:
    """Return the dialog's answers that turn an entry into this regime, or None if no answers can."""
    if entry.regime is None or (entry.regime.base, entry.regime.name) != (regime.base, regime.name):
        return None
    changes = differences(regime, entry.regime)
    return changes if changes.keys() <= set(sum(regime.side_keys, match_keys(type(regime)))) else None


def _describe_changes(regime: Regime) -> Phrase:
    base, settings = builtin(regime.base), settings_of(type(regime))
    changes = [
        phrase("NewMatch", "{setting}: {value}").format(
            setting=settings[key].label, value=settings[key].kind.show(value)
        )
        for key, value in differences(regime, base).items()
    ]
    if not changes:
        return phrase("NewMatch", "The same as {base}.").format(base=base.name)
    if len(changes) > 4:
        words = phrase("NewMatch", "Based on {base}. {changes}, and {count} more.")
        return words.format(base=base.name, changes=tuple(changes[:3]), count=len(changes) - 3)
    return phrase("NewMatch", "Based on {base}. {changes}.").format(base=base.name, changes=tuple(changes))
