"""Fits a regime to video tracks from start to finish: read, clean, segment, estimate and cross-validate."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from qtboard.analysis.fitting.cleaning import clean
from qtboard.analysis.fitting.findings import Finding, kind_of, measured, supposing
from qtboard.analysis.fitting.forecasts import Overlay, miss, overlays_of, windows_of
from qtboard.analysis.fitting.legs import find_legs
from qtboard.analysis.fitting.method import Study, method_of
from qtboard.analysis.fitting.placing import place
from qtboard.analysis.fitting.reading import Units, read_tracks
from qtboard.analysis.fitting.slowing import Progress
from qtboard.analysis.fitting.tracks import Track
from qtboard.dimensions import MARGIN, SPEED, Quantity
from qtboard.errors import InputError
from qtboard.phrases import Phrase, Voice, phrase
from qtboard.settings.schema import Regime, settings_of

FEW_TRACKS = 6


class Check(NamedTuple):
    """The result of two-fold cross-validation: the median forecast error on unseen tracks, before and after the fit."""

    windows: int
    horizon: float  # s
    before: float  # m
    fitted: float


@dataclass(frozen=True)
class Fit:
    """The result of fitting a regime to tracks: the estimates, their cross-validation, and paths to plot."""

    before: Regime
    findings: Sequence[Finding]
    tracks: int  # that had free motion
    seconds: float  # of it
    check: Check | None
    overlays: Sequence[Overlay]
    notes: Sequence[Phrase]
    file: str = ""

    def regime(self, voice: Voice | None = None) -> Regime:
        """Return the regime with the accepted estimates applied, and marked as measured."""
        how = phrase("Fitting", "Fitted to the tracks in {file}").format(file=self.file)
        return measured(self.before, self.findings, how if self.file else phrase("Fitting", "Fitted to tracks"), voice)

    @property
    def summary(self) -> list[Phrase]:
        used = phrase("Fitting", "Tracks used: {count}, with {seconds} s of free motion.")
        return [used.format(count=self.tracks, seconds=round(self.seconds, 1)), _verdict(self.check), *self.notes]


def fit_file(path: Path, regime: Regime, units: Units | None = None, progress: Progress = lambda share: None) -> Fit:
    progress(0.0)
    tracks = read_tracks(path, units)
    try:
        return replace(fit_tracks(tracks, regime, progress), file=path.name)
    except InputError as error:
        raise (error if error.key else error.at(str(path))) from None


def fit_tracks(tracks: Sequence[Track], regime: Regime, progress: Progress = lambda share: None) -> Fit:
    """Fit a regime's settings to tracks. Raises InputError if no setting can be estimated precisely enough."""
    study, notes = study_tracks(tracks, regime, lambda share: progress(0.8 * share))
    findings = [found for evidence in study.evidence for found in evidence.findings()]
    if not any(found.settled for found in findings):
        message = phrase("Fitting", "its motion settles nothing. {setting} is {verdict}")
        label = settings_of(type(regime))[findings[0].key].label
        raise InputError(message.format(setting=label, verdict=findings[0].verdict))
    check = _cross_validate(regime, study, {found.key for found in findings if found.settled})
    progress(0.9)
    motion = method_of(regime).motion
    overlays = overlays_of(study.runs, study.spins, motion(regime), motion(measured(regime, findings, "")))
    count = len({run.track for run in study.runs})
    if count < FEW_TRACKS:
        notes.append(phrase("Fitting", "With so few tracks, the intervals may not show how much throws differ."))
    progress(1.0)
    return Fit(regime, findings, count, sum(leg.samples.duration for leg in study.spins), check, overlays, notes)


def study_tracks(tracks: Sequence[Track], regime: Regime, progress: Progress) -> tuple[Study, list[Phrase]]:
    """Clean, align and segment the tracks, and return the game's analysis of them with notes for the user."""
    method = method_of(regime)
    progress(0.05)
    parts, noise = clean(tracks)
    if not parts:
        raise _no_motion(method.slowest)
    parts, known, notes = place(parts, regime)
    progress(0.1)
    legs, whole = find_legs(parts, noise, method.slowest)
    if not legs:
        raise _no_motion(method.slowest)
    if not whole:
        notes.append(phrase("Fitting", "The file has more motion than a fit needs, so its end was not used."))
    progress(0.2)
    study = method.study(regime, legs, known, lambda share: progress(0.2 + 0.8 * share))
    return study, [*notes, *study.notes]


def _no_motion(slowest: float) -> InputError:
    message = phrase(
        "Fitting", "it has no usable motion. A track must glide freely for at least 9 samples, faster than {speed}"
    )
    return InputError(message.format(speed=Quantity(slowest, SPEED)))


def _cross_validate(regime: Regime, study: Study, settled: set[str]) -> Check | None:
    """Fit each half of the tracks and forecast the other half. Return None if there is nothing to forecast."""
    motion = method_of(regime).motion
    windows, horizon = windows_of(study.runs, study.spins)
    tracks = sorted({run.track for run in study.runs})
    misses = []
    for half in (set(tracks[0::2]), set(tracks[1::2])):
        if values := _fitted_to(half, study, settled):
            motions = motion(regime), motion(supposing(regime, values))
            misses += [[miss(each, window) for each in motions] for window in windows if window.track not in half]
    return Check(len(misses), horizon, *np.median(misses, axis=0).tolist()) if misses else None


def _fitted_to(tracks: set[int], study: Study, settled: set[str]) -> dict[str, float]:
    values = {}
    for evidence in study.evidence:
        keys = [unknown.key for unknown in evidence.unknowns]
        free = np.array([key in settled for key in keys])
        if free.any() and (rows := [row for row in evidence.rows if row.track in tracks]):
            for key, value in zip(keys, replace(evidence, rows=rows).estimate(free).tolist(), strict=True):
                kind = kind_of(evidence.regime, key)
                values[key] = min(max(value, kind.low), kind.high)
    return values


def _verdict(check: Check | None) -> Phrase:
    if check is None:
        return phrase(
            "Fitting", "There are too few tracks, or too short ones, to test the fit on some that it has not seen."
        )
    message = phrase(
        "Fitting",
        "On tracks left out of the fit, the median miss {horizon} s ahead is {fitted}; before, it was {before} "
        "({count} forecasts).",
    )
    fitted, before = Quantity(check.fitted, MARGIN, 3), Quantity(check.before, MARGIN, 3)
    return message.format(horizon=check.horizon, fitted=fitted, before=before, count=check.windows)
