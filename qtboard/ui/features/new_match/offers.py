"""The regimes that a match can start from, and the settings that are asked about each."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from qtboard.errors import InputError
from qtboard.games.library import summary, user_regimes
from qtboard.games.regimes import builtin, builtin_names, builtin_path
from qtboard.phrases import Phrase, Text, phrase
from qtboard.settings.editing import differences
from qtboard.settings.schema import Regime, settings_of
from qtboard.settings.values import Number, Value

ON_THE_TABLE = ""


@dataclass(frozen=True)
class Offer:
    """`key` is a built-in's name or a file's. A file that cannot be read has no regime, and `about` says why."""

    key: str
    title: Text
    about: Text
    regime: Regime | None


def builtin_offers() -> list[Offer]:
    return [
        Offer(
            name, Phrase("Regimes", builtin(name).name), Phrase("Regimes", summary(builtin_path(name))), builtin(name)
        )
        for name in builtin_names()
    ]


def own_offers() -> Iterator[Offer]:
    for path, regime in user_regimes():
        if isinstance(regime, InputError):
            title = phrase("NewMatch", "{file} (cannot be read)").format(file=path.name)
            yield Offer(path.name, title, regime.message, None)
        else:
            yield Offer(path.name, " ".join(regime.name.split()), summary(path) or _changes(regime), regime)


def table_offer(regime: Regime) -> Offer:
    title = phrase("NewMatch", "{name}, as it is now").format(name=" ".join(regime.name.split()))
    return Offer(ON_THE_TABLE, title, _changes(regime), regime)


def match_keys(schema: type[Regime]) -> tuple[str, ...]:
    settings = settings_of(schema)
    return schema.match_keys or tuple(key for key in schema.main_keys if not isinstance(settings[key].kind, Number))


def answers_for(regime: Regime, offer: Offer) -> Mapping[str, Value] | None:
    """Return the answers that make an offer into this regime, if any do."""
    if offer.regime is None or (offer.regime.base, offer.regime.name) != (regime.base, regime.name):
        return None
    changes = differences(regime, offer.regime)
    return changes if changes.keys() <= set(sum(regime.side_keys, match_keys(type(regime)))) else None


def _changes(regime: Regime) -> Phrase:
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
