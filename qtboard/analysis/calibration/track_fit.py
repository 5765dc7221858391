"""Fits a regime to video tracks from start to finish: clean, segment, estimate and cross-validate."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from qtboard.analysis.calibration.estimates import Estimate, apply_estimates, number_type, with_trial_values
from qtboard.analysis.calibration.forecasts import Overlay, forecast_error, overlays_of, windows_of
from qtboard.analysis.calibration.method import TrackAnalysis, method_of
from qtboard.analysis.calibration.regression import ProgressCallback
from qtboard.analysis.calibration.segmentation import find_segments
from qtboard.analysis.calibration.tracks import (
    TIME_UNIT,
    Alignment,
    Noise,
    Track,
    align_to_table,
    broad_speeds,
    clean_tracks,
)
from qtboard.core.errors import InputError
from qtboard.core.phrases import Formatter, Phrase, phrase, plural
from qtboard.core.units import MARGIN, SPEED, Quantity
from qtboard.settings.schema import Regime, settings_of

FEW_TRACKS = 6
CHANCE_WORSENING = 1.05  # a regime that is already right beats its own fit by about this factor


class CrossValidation(NamedTuple):
    """The result of two-fold cross-validation: the median forecast error on unseen tracks, before and after the fit."""

    windows: int
    horizon: float  # s
    before: float  # m
    fitted: float


@dataclass(frozen=True)
class TrackFit:
    """The result of fitting a regime to tracks: the estimates, their cross-validation, and paths to plot."""

    before: Regime
    estimates: Sequence[Estimate]
    tracks: int  # that had free motion
    seconds: float  # of it
    validation: CrossValidation | None
    overlays: Sequence[Overlay]
    notes: Sequence[Phrase]
    file: str = ""

    def regime(self, formatter: Formatter | None = None) -> Regime:
        how = phrase("Fitting", "Fitted to the tracks in {file}").format(file=self.file)
        how = how if self.file else phrase("Fitting", "Fitted to tracks")
        return apply_estimates(self.before, self.estimates, how, formatter)

    @property
    def forecasts_worse(self) -> bool:
        """True if it misses unseen tracks by more than the regime it began from. Such a fit is not saved unasked."""
        return bool(self.validation and self.validation.fitted > CHANCE_WORSENING * self.validation.before)

    @property
    def summary(self) -> list[Phrase]:
        used = phrase("Fitting", "Tracks used: {count}, with {seconds} s of free motion.")
        return [used.format(count=self.tracks, seconds=round(self.seconds, 1)), _verdict(self.validation), *self.notes]


def fit_tracks(tracks: Sequence[Track], regime: Regime, progress: ProgressCallback = lambda share: None) -> TrackFit:
    """Fit a regime's settings to tracks. Raises InputError if no setting can be estimated precisely enough."""
    analysis, notes = analyse_tracks(tracks, regime, lambda share: progress(0.8 * share))
    estimates = [found for regression in analysis.regressions for found in regression.estimates()]
    if not any(found.accepted for found in estimates):
        message = phrase("Fitting", "its motion settles nothing. {setting} is {verdict}")
        label = settings_of(type(regime))[estimates[0].key].label
        raise InputError(message.format(setting=label, verdict=estimates[0].verdict))
    check = _cross_validate(regime, analysis, {found.key for found in estimates if found.accepted})
    progress(0.9)
    motion = method_of(regime).motion
    fitted = apply_estimates(regime, estimates, "")
    overlays = overlays_of(analysis.free_paths, analysis.spins, motion(regime), motion(fitted))
    count = len({free_path.track for free_path in analysis.free_paths})
    if count < FEW_TRACKS:
        notes.append(phrase("Fitting", "With so few tracks, the intervals may not show how much throws differ."))
    progress(1.0)
    seconds = sum(segment.samples.duration for segment in analysis.spins)
    return TrackFit(regime, estimates, count, seconds, check, overlays, notes)


def analyse_tracks(
    tracks: Sequence[Track], regime: Regime, progress: ProgressCallback
) -> tuple[TrackAnalysis, list[Phrase]]:
    """Clean, align and segment the tracks, and return the game's analysis of them with notes for the user."""
    method = method_of(regime)
    progress(0.05)
    (parts, known, notes), noise = place_tracks(tracks, regime)
    progress(0.1)
    segments, whole = find_segments(parts, noise, method.min_speed)
    if not segments:
        raise _no_motion(method.min_speed)
    if not whole:
        notes.append(phrase("Fitting", "The file has more motion than a fit needs, so its end was not used."))
    progress(0.2)
    analysis = method.analyse(regime, segments, known, lambda share: progress(0.2 + 0.8 * share))
    return analysis, [*notes, *analysis.notes]


def place_tracks(tracks: Sequence[Track], regime: Regime) -> tuple[Alignment, Noise]:
    """Clean the tracks and lay them on the table. Raises InputError if their size or speed shows a wrong unit."""
    method = method_of(regime)
    parts, noise = clean_tracks(tracks)
    if not parts:
        raise _no_motion(method.min_speed)
    placed = align_to_table(parts, regime)
    speeds = np.concatenate([broad_speeds(part) for part in parts])
    moving = speeds[speeds > method.min_speed]
    if len(moving) and (speed := float(np.quantile(moving, 0.9))) > method.max_speed:
        message = phrase("Fitting", "its tracks run at {speed}, which no hand can give. Check the unit of t")
        raise InputError(message.format(speed=Quantity(speed, SPEED, 3)), TIME_UNIT)
    return placed, noise


def _no_motion(min_speed: float) -> InputError:
    message = phrase(
        "Fitting", "it has no usable motion. A track must glide freely for at least 9 samples, faster than {speed}"
    )
    return InputError(message.format(speed=Quantity(min_speed, SPEED)))


def _cross_validate(regime: Regime, analysis: TrackAnalysis, accepted: set[str]) -> CrossValidation | None:
    """Fit each half of the tracks and forecast the other half. Return None if there is nothing to forecast."""
    motion = method_of(regime).motion
    windows, horizon = windows_of(analysis.free_paths, analysis.spins)
    tracks = sorted({free_path.track for free_path in analysis.free_paths})
    misses = []
    for half in (set(tracks[0::2]), set(tracks[1::2])):
        if values := _fitted_to(half, analysis, accepted):
            motions = motion(regime), motion(with_trial_values(regime, values))
            unseen = [window for window in windows if window.track not in half]
            misses += [[forecast_error(each, window) for each in motions] for window in unseen]
    return CrossValidation(len(misses), horizon, *np.median(misses, axis=0).tolist()) if misses else None


def _fitted_to(tracks: set[int], analysis: TrackAnalysis, accepted: set[str]) -> dict[str, float]:
    values = {}
    for regression in analysis.regressions:
        keys = [parameter.key for parameter in regression.parameters]
        half = replace(regression, rows=[row for row in regression.rows if row.track in tracks])
        if keys[0] in accepted and half.rows:
            # As in the fit itself, a shape that these tracks cannot settle keeps the regime's value.
            free = np.array([True, *(found.accepted and found.key in accepted for found in half.estimates()[1:])])
            for key, value in zip(keys, half.solve(free).tolist(), strict=True):
                kind = number_type(regression.regime, key)
                values[key] = min(max(value, kind.low), kind.high)
    return values


def _verdict(check: CrossValidation | None) -> Phrase:
    if check is None:
        return phrase(
            "Fitting", "There are too few tracks, or too short ones, to test the fit on some that it has not seen."
        )
    message = plural(
        "Fitting",
        "On tracks left out of the fit, the median miss {horizon} s ahead is {fitted}; before, it was "
        "{before} (%n forecasts).",
        "On tracks left out of the fit, the median miss {horizon} s ahead is {fitted}; before, it was "
        "{before} (%n forecast).",
        check.windows,
    )
    fitted, before = Quantity(check.fitted, MARGIN, 3), Quantity(check.before, MARGIN, 3)
    return message.format(horizon=check.horizon, fitted=fitted, before=before)
