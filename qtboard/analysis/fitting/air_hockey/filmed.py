"""A puck's losses from its tracks."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from qtboard.analysis.fitting.air_hockey.model import DRAG, SPIN_DECAY, check_floating, unbounded_motion
from qtboard.analysis.fitting.air_hockey.rebounds import (
    Rebound,
    friction_regression,
    guess_friction,
    rebound_at,
    restitution_regression,
    spin_after,
)
from qtboard.analysis.fitting.legs import Segment
from qtboard.analysis.fitting.method import TrackAnalysis
from qtboard.analysis.fitting.pooling import Observation, Regression
from qtboard.analysis.fitting.runs import FreePath, join_segments, junction_of
from qtboard.analysis.fitting.slowing import ProgressCallback, fit_deceleration, weighted_median
from qtboard.analysis.fitting.turning import SpinFit, fit_spin
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.phrases import Phrase, phrase

MIN_SPEED = 0.3  # m/s; a slower puck is steered by the table's tilt and draughts as much as by drag
MIN_SPIN = 2.0  # rad/s that show a decay
INFERRED_SPIN_ERROR = 10.0  # rad/s by which a spin that is only inferred may be wrong
DECAY_ITERATIONS = 4
FEW_REBOUNDS = 3  # rebounds that prove nothing


def analyse_segments(
    regime: AirHockey, segments: Sequence[Segment], placed: bool, progress: ProgressCallback
) -> TrackAnalysis:
    """Join a puck's segments into free paths, and build the regressions for drag, the rails and spin decay."""
    check_floating(regime)
    free_paths = join_segments(segments, lambda junction: rebound_at(regime, junction) is not None)
    spin_fits = {segment: spin_fit for segment in segments if (spin_fit := fit_spin(segment.samples))}
    if not _angles_agree(regime, free_paths, spin_fits):
        blind = analyse_segments(
            regime,
            [replace(segment, samples=replace(segment.samples, angles=None)) for segment in segments],
            placed,
            progress,
        )
        note = phrase("Fitting", "The angles were not used: they do not change at the rails as a puck's spin would.")
        return blind._replace(notes=[*blind.notes, note])
    drag = _drag_regression(regime, free_paths, progress)
    friction = guess_friction(_infer_spin(regime, free_paths, spin_fits, 0.0)[0])
    rebounds, spins = _infer_spin(regime, free_paths, spin_fits, friction)
    rails = restitution_regression(regime, rebounds), friction_regression(regime, rebounds, friction)
    return TrackAnalysis(
        free_paths, spins, (drag, *rails, _decay_regression(regime, spin_fits)), _notes(segments, len(rebounds))
    )


def _drag_regression(regime: AirHockey, free_paths: Sequence[FreePath], progress: ProgressCallback) -> Regression:
    """Return the regression for drag.

    Each glide is fitted whole, so the puck's brushes with the table count as drag.
    """
    glides = [glide for path in free_paths for glide in path.glides]
    guess = weighted_median([glide.slowing for glide in glides], glides) * regime.puck.drag / regime.linear_drag
    regression = fit_deceleration(regime, unbounded_motion, (DRAG,), guess, dict.fromkeys(glides, 0.0), progress)
    return replace(regression, rows=[row for row in regression.rows if row.kind == 0])


def _infer_spin(
    regime: AirHockey, free_paths: Sequence[FreePath], spin_fits: Mapping[Segment, SpinFit], friction: float
) -> tuple[list[Rebound], dict[Segment, float]]:
    """Return the rebounds with their slip speeds, and the spin at the start of each segment.

    Where angles were not tracked, spin starts at 0 and is inferred from each rebound.
    """
    rebounds, spins = [], {}
    for path in free_paths:
        spin = 0.0
        for segment, junction in zip(path.segments, [*path.junctions, None], strict=True):
            seen = spin_fits.get(segment)
            spins[segment] = seen.first_spin if seen else spin
            spin = seen.last_spin if seen else spin * math.exp(-regime.puck.spin_decay * segment.samples.duration)
            if junction and (rebound := rebound_at(regime, junction, path.track)):
                slip, error = rebound.along - regime.radius * spin, 0.0 if seen else regime.radius * INFERRED_SPIN_ERROR
                rebounds.append(rebound._replace(slip=slip, slip_error=error))
                spin = spin_after(rebound, spin, regime.radius, friction)
    return rebounds, spins


def _angles_agree(regime: AirHockey, free_paths: Sequence[FreePath], spin_fits: Mapping[Segment, SpinFit]) -> bool:
    """True unless the tracked angles change at the rails unlike a spinning puck's.

    They may be in other units, run clockwise, or be the direction of travel.
    """
    ratios = [
        (spin_fits[second].first_spin - spin_fits[first].last_spin) * regime.radius / (-2.0 * rebound.drag)
        for path in free_paths
        for (first, second), junction in zip(pairwise(path.segments), path.junctions, strict=True)
        if first in spin_fits and second in spin_fits
        if (rebound := rebound_at(regime, junction)) and abs(rebound.drag) > 3.0 * rebound.error
    ]
    return len(ratios) < FEW_REBOUNDS or 0.5 < float(np.median(ratios)) < 2.0


def _decay_regression(regime: AirHockey, spin_fits: Mapping[Segment, SpinFit]) -> Regression:
    spinning = {segment: t for segment, t in spin_fits.items() if min(abs(t.first_spin), abs(t.last_spin)) > MIN_SPIN}
    decay = regime.puck.spin_decay
    for _ in range(DECAY_ITERATIONS):
        decay = min(max(decay, 1e-3), 10.0)
        rows = [
            _decay_observation(segment.samples.number, n, spin_fit, decay)
            for n, (segment, spin_fit) in enumerate(spinning.items())
        ]
        regression = Regression(regime, (SPIN_DECAY,), np.array([decay]), rows)
        decay = float(regression.solve(np.ones(1, np.bool_))[0]) if rows else decay
    return regression


def _decay_observation(track: int, piece: int, spin_fit: SpinFit, decay: float) -> Observation:
    """Return one segment's observation of spin decay. The angle turned in a time t is ω (1 − e^(−decay·t)) / decay."""
    times = spin_fit.elapsed
    turned = -np.expm1(-decay * times) / decay
    by_decay = (times * np.exp(-decay * times) - turned) / decay
    basis, sizes = np.linalg.qr(np.column_stack([np.ones_like(times), turned, by_decay]))
    _, steady, bend = basis.T @ spin_fit.angles
    slope = float(steady / sizes[1, 1] * sizes[2, 2]) / spin_fit.noise
    return Observation(track, piece, 0, abs(slope), float(bend) / spin_fit.noise, [slope])


def _notes(segments: Sequence[Segment], rebounds: int) -> list[Phrase]:
    turns = sum(1 for pair in pairwise(segments) if (junction := junction_of(*pair)) and not junction.smooth)
    if turns <= FEW_REBOUNDS or 2 * rebounds >= turns:
        return []
    message = phrase(
        "Fitting",
        "Only {rebounds} of the puck's {turns} sharp turns are at this regime's rails. Unless the others are hits, "
        "check the table's size, the puck's diameter and the tracks' origin.",
    )
    return [message.format(rebounds=rebounds, turns=turns)]
