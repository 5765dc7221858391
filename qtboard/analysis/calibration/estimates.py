"""Estimates of settings with their confidence intervals, and how they are reported and applied to a regime."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar, cast

from qtboard.core.phrases import Formatter, Phrase, Text, phrase
from qtboard.core.units import Quantity
from qtboard.games.regimes import builtin
from qtboard.settings.document import MAX_NAME_LENGTH, MAX_NOTE_LENGTH
from qtboard.settings.editing import edited
from qtboard.settings.provenance import Provenance
from qtboard.settings.schema import Citation, Regime, settings_of
from qtboard.settings.values import Number

R = TypeVar("R", bound=Regime)

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Parameter:
    """A setting to be estimated. An estimate is accepted once it is within ± (`within` + `share` × its value)."""

    key: str
    advice: Phrase  # what data would make the estimate precise enough
    within: float = 0.0
    share: float = 0.0

    def tolerance(self, value: float) -> float:
        return self.within + self.share * abs(value)


@dataclass(frozen=True)
class Estimate:
    """An estimate of one setting with its 95 % confidence interval, which is infinite if the data say nothing."""

    parameter: Parameter
    kind: Number
    before: float  # the regime's value
    value: float = math.nan
    low: float = -math.inf
    high: float = math.inf

    @property
    def key(self) -> str:
        return self.parameter.key

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    @property
    def precise(self) -> bool:
        """True if the interval is narrow enough. It may be twice as wide if it excludes the regime's present value."""
        leeway = 1.0 if self.low <= self.before <= self.high else 2.0
        return self.margin <= leeway * self.parameter.tolerance(self.value)

    @property
    def in_range(self) -> bool:
        return self.low <= self.kind.high and self.high >= self.kind.low

    @property
    def accepted(self) -> bool:
        return self.precise and self.in_range

    @property
    def value_to_save(self) -> float:
        """The value to save: clamped to the setting's bounds, and rounded to the precision of the estimate."""
        return min(max(self._rounded(self.value), self.kind.low), self.kind.high)

    @property
    def interval(self) -> Text:
        if not self.margin < self.kind.high - self.kind.low:
            return "–"
        low, high = (Quantity(self._rounded(end), self.kind.dimension) for end in (self.low, self.high))
        return phrase("Fitting", "{low} to {high}").format(low=low, high=high)

    @property
    def verdict(self) -> Phrase:
        if self.accepted:
            return phrase("Fitting", "measured")
        if self.precise:
            message = phrase("Fitting", "left alone: it comes out as {value}, but must be {allowed}. Check the units")
            return message.format(value=Quantity(self.value, self.kind.dimension, 3), allowed=self.kind.allowed)
        return phrase("Fitting", "left alone: {advice}").format(advice=self.parameter.advice)

    def _rounded(self, value: float) -> float:
        step = max(self.margin, 1e-3 * self.parameter.tolerance(self.value), 1e-9)
        return round(value, 1 - math.floor(math.log10(step))) + 0.0


def number_type(regime: Regime, key: str) -> Number:
    return cast(Number, settings_of(type(regime))[key].kind)


def make_estimate(regime: Regime, parameter: Parameter, value: float = math.nan, margin: float = math.inf) -> Estimate:
    """Return an Estimate of value ± margin, or an empty one if either is not finite."""
    blank = Estimate(parameter, number_type(regime, parameter.key), float(regime.value(parameter.key)))
    if not math.isfinite(value + margin):
        return blank
    return replace(blank, value=float(value), low=float(value - margin), high=float(value + margin))


def student_t(freedom: float) -> float:
    """Return the half-width of a 95 % interval in standard errors, by Student's t with these degrees of freedom."""
    from scipy.special import stdtrit

    return float(stdtrit(freedom, (1 + CONFIDENCE) / 2))


def with_trial_values(regime: R, values: Mapping[str, float]) -> R:
    """Return a copy of the regime with trial values. They are not validated, so a fit may cross a bound on its way."""
    for key, value in values.items():
        section, _, name = key.partition(".")
        regime = regime.model_copy(update={section: getattr(regime, section).model_copy(update={name: float(value)})})
    return regime


def apply_estimates(regime: R, estimates: Sequence[Estimate], how: Text, formatter: Formatter | None = None) -> R:
    """Return the regime with the accepted estimates applied, each cited as measured, with its interval."""
    accepted, say = [found for found in estimates if found.accepted], (formatter or Formatter()).format
    note = phrase("Fitting", "{how}; 95 % interval {interval}.")
    notes = {found.key: say(note.format(how=how, interval=found.interval))[:MAX_NOTE_LENGTH] for found in accepted}
    sources = [Citation(key=key, kind=Provenance.MEASURED, note=text) for key, text in notes.items()]
    return edited(regime, {found.key: found.value_to_save for found in accepted}, sources)


def calibrated_name(regime: Regime) -> Text:
    """Return a default name for a calibrated regime: its own, with "on my table" added if that is a built-in's."""
    if regime.name != builtin(regime.base).name:
        return regime.name
    return phrase("Fitting", "{name} on my table").format(name=regime.name)


def renamed(regime: R, name: str) -> R:
    return regime.updated(name=name.strip()[:MAX_NAME_LENGTH] or regime.name)


def estimates_table(regime: Regime, estimates: Sequence[Estimate]) -> list[tuple[object, ...]]:
    """Return a table of the estimates, headings first, with cells for a Formatter."""
    rows: list[tuple[object, ...]] = [
        (
            phrase("Fitting", "Setting"),
            phrase("Fitting", "Before"),
            phrase("Fitting", "Now"),
            phrase("Fitting", "95 % interval"),
            phrase("Fitting", "Result"),
        )
    ]
    for found in estimates:
        before = Quantity(found.before, found.kind.dimension, 4)
        now = Quantity(found.value_to_save, found.kind.dimension) if found.accepted else before
        rows.append((settings_of(type(regime))[found.key].label, before, now, found.interval, found.verdict))
    return rows
