"""What a measurement says about each setting, and the regime that follows."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar, cast

from qtboard.dimensions import Quantity
from qtboard.games.regimes import builtin
from qtboard.phrases import Phrase, Text, Voice, phrase
from qtboard.settings.document import LONGEST_NAME, LONGEST_NOTE
from qtboard.settings.editing import edited
from qtboard.settings.provenance import Provenance
from qtboard.settings.schema import Citation, Regime, settings_of
from qtboard.settings.values import Number

R = TypeVar("R", bound=Regime)

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Unknown:
    """A setting to be measured. It is settled once its interval is within ± (`within` + `share` of its value)."""

    key: str
    advice: Phrase  # what would settle it
    within: float = 0.0
    share: float = 0.0

    def tolerance(self, value: float) -> float:
        return self.within + self.share * abs(value)


@dataclass(frozen=True)
class Finding:
    """An estimate and its 95 % interval, which is endless where the data say nothing."""

    unknown: Unknown
    kind: Number
    before: float  # the regime's value
    value: float = math.nan
    low: float = -math.inf
    high: float = math.inf

    @property
    def key(self) -> str:
        return self.unknown.key

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    @property
    def sharp(self) -> bool:
        """A rougher estimate still beats a value that it shows to be wrong."""
        leeway = 1.0 if self.low <= self.before <= self.high else 2.0
        return self.margin <= leeway * self.unknown.tolerance(self.value)

    @property
    def allowed(self) -> bool:
        return self.low <= self.kind.high and self.high >= self.kind.low

    @property
    def settled(self) -> bool:
        return self.sharp and self.allowed

    @property
    def setting(self) -> float:
        """The value to save: within the setting's bounds, and without digits that mean nothing."""
        return min(max(self._rounded(self.value), self.kind.low), self.kind.high)

    @property
    def interval(self) -> Text:
        if not self.margin < self.kind.high - self.kind.low:
            return "–"
        low, high = (Quantity(self._rounded(end), self.kind.dimension) for end in (self.low, self.high))
        return phrase("Fitting", "{low} to {high}").format(low=low, high=high)

    @property
    def verdict(self) -> Phrase:
        if self.settled:
            return phrase("Fitting", "measured")
        if self.sharp:
            message = phrase("Fitting", "left alone: it comes out as {value}, but must be {allowed}. Check the units")
            return message.format(value=Quantity(self.value, self.kind.dimension, 3), allowed=self.kind.allowed)
        return phrase("Fitting", "left alone: {advice}").format(advice=self.unknown.advice)

    def _rounded(self, value: float) -> float:
        step = max(self.margin, 1e-3 * self.unknown.tolerance(self.value), 1e-9)
        return round(value, 1 - math.floor(math.log10(step))) + 0.0


def kind_of(regime: Regime, key: str) -> Number:
    return cast(Number, settings_of(type(regime))[key].kind)


def finding(regime: Regime, unknown: Unknown, value: float = math.nan, margin: float = math.inf) -> Finding:
    blank = Finding(unknown, kind_of(regime, unknown.key), float(regime.value(unknown.key)))
    if not math.isfinite(value + margin):
        return blank
    return replace(blank, value=float(value), low=float(value - margin), high=float(value + margin))


def reach(freedom: float) -> float:
    """Return the standard errors that a 95 % interval spans on each side, by Student's t."""
    from scipy.special import stdtrit

    return float(stdtrit(freedom, (1 + CONFIDENCE) / 2))


def supposing(regime: R, values: Mapping[str, float]) -> R:
    """Return the regime with trial values. They are not checked, so that a fit may pass a bound on its way."""
    for key, value in values.items():
        section, _, name = key.partition(".")
        regime = regime.model_copy(update={section: getattr(regime, section).model_copy(update={name: float(value)})})
    return regime


def measured(regime: R, findings: Sequence[Finding], how: Text, voice: Voice | None = None) -> R:
    """Return the regime with the settled values, each marked as measured."""
    settled, say = [found for found in findings if found.settled], (voice or Voice()).say
    note = phrase("Fitting", "{how}; 95 % interval {interval}.")
    sources = [
        Citation(
            key=f.key, kind=Provenance.MEASURED, note=say(note.format(how=how, interval=f.interval))[:LONGEST_NOTE]
        )
        for f in settled
    ]
    return edited(regime, {found.key: found.setting for found in settled}, sources)


def measured_name(regime: Regime) -> Text:
    """Offer a name for the result. A built-in's own name would mislead."""
    if regime.name != builtin(regime.base).name:
        return regime.name
    return phrase("Fitting", "{name} on my table").format(name=regime.name)


def renamed(regime: R, name: str) -> R:
    return regime.model_copy(update={"name": name.strip()[:LONGEST_NAME] or regime.name})


def report(regime: Regime, findings: Sequence[Finding]) -> list[tuple[object, ...]]:
    """Return a table for a Voice to say, headings first."""
    rows: list[tuple[object, ...]] = [
        (
            phrase("Fitting", "Setting"),
            phrase("Fitting", "Before"),
            phrase("Fitting", "Now"),
            phrase("Fitting", "95 % interval"),
            phrase("Fitting", "Result"),
        )
    ]
    for found in findings:
        before = Quantity(found.before, found.kind.dimension, 4)
        now = Quantity(found.setting, found.kind.dimension) if found.settled else before
        rows.append((settings_of(type(regime))[found.key].label, before, now, found.interval, found.verdict))
    return rows
