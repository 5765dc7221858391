"""A puck's losses from its tracks."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from qtboard.analysis.fitting.air_hockey.model import DRAG, SPIN_DECAY, check_floating, in_the_open
from qtboard.analysis.fitting.air_hockey.rebounds import (
    Rebound,
    first_friction,
    friction_evidence,
    rebound_at,
    restitution_evidence,
    spin_after,
)
from qtboard.analysis.fitting.legs import Leg
from qtboard.analysis.fitting.method import Study
from qtboard.analysis.fitting.pooling import Evidence, Row
from qtboard.analysis.fitting.runs import Run, join_legs, joint_of
from qtboard.analysis.fitting.slowing import Progress, slowing_evidence, usual
from qtboard.analysis.fitting.turning import Turning, turning_of
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.phrases import Phrase, phrase

SLOWEST = 0.3  # m/s; a slower puck is steered by the table's tilt and draughts as much as by drag
LEAST_SPIN = 2.0  # rad/s that show a decay
UNSEEN_SPIN = 10.0  # rad/s by which a spin that is only inferred may be wrong
ROUNDS = 4
FEW = 3  # rebounds that prove nothing


def study(regime: AirHockey, legs: Sequence[Leg], placed: bool, progress: Progress) -> Study:
    """Join a puck's segments into free paths, and build the regressions for drag, the rails and spin decay."""
    check_floating(regime)
    runs = join_legs(legs, lambda joint: rebound_at(regime, joint) is not None)
    turnings = {leg: turning for leg in legs if (turning := turning_of(leg.samples))}
    if not _angles_agree(regime, runs, turnings):
        blind = study(
            regime, [replace(leg, samples=replace(leg.samples, angles=None)) for leg in legs], placed, progress
        )
        note = phrase("Fitting", "The angles were not used: they do not change at the rails as a puck's spin would.")
        return blind._replace(notes=[*blind.notes, note])
    drag = _drag_regression(regime, runs, progress)
    friction = first_friction(_infer_spin(regime, runs, turnings, 0.0)[0])
    rebounds, spins = _infer_spin(regime, runs, turnings, friction)
    rails = restitution_evidence(regime, rebounds), friction_evidence(regime, rebounds, friction)
    return Study(runs, spins, (drag, *rails, _decay_regression(regime, turnings)), _notes(legs, len(rebounds)))


def _drag_regression(regime: AirHockey, runs: Sequence[Run], progress: Progress) -> Evidence:
    """Return the regression for drag.

    Each glide is fitted whole, so the puck's brushes with the table count as drag.
    """
    glides = [glide for run in runs for glide in run.glides]
    guess = usual([glide.slowing for glide in glides], glides) * regime.puck.drag / regime.linear_drag
    evidence = slowing_evidence(regime, in_the_open, (DRAG,), guess, dict.fromkeys(glides, 0.0), progress)
    return replace(evidence, rows=[row for row in evidence.rows if row.kind == 0])


def _infer_spin(
    regime: AirHockey, runs: Sequence[Run], turnings: Mapping[Leg, Turning], friction: float
) -> tuple[list[Rebound], dict[Leg, float]]:
    """Return the rebounds with their slip speeds, and the spin at the start of each segment.

    Where angles were not tracked, spin starts at 0 and is inferred from each rebound.
    """
    rebounds, spins = [], {}
    for run in runs:
        spin = 0.0
        for leg, joint in zip(run.legs, [*run.joints, None], strict=True):
            seen = turnings.get(leg)
            spins[leg] = seen.first_spin if seen else spin
            spin = seen.last_spin if seen else spin * math.exp(-regime.puck.spin_decay * leg.samples.duration)
            if joint and (rebound := rebound_at(regime, joint, run.track)):
                slip, doubt = rebound.along - regime.radius * spin, 0.0 if seen else regime.radius * UNSEEN_SPIN
                rebounds.append(rebound._replace(slip=slip, slip_doubt=doubt))
                spin = spin_after(rebound, spin, regime.radius, friction)
    return rebounds, spins


def _angles_agree(regime: AirHockey, runs: Sequence[Run], turnings: Mapping[Leg, Turning]) -> bool:
    """True unless the tracked angles change at the rails unlike a spinning puck's.

    They may be in other units, run clockwise, or be the direction of travel.
    """
    ratios = [
        (turnings[second].first_spin - turnings[first].last_spin) * regime.radius / (-2.0 * rebound.drag)
        for run in runs
        for (first, second), joint in zip(pairwise(run.legs), run.joints, strict=True)
        if first in turnings and second in turnings
        if (rebound := rebound_at(regime, joint)) and abs(rebound.drag) > 3.0 * rebound.doubt
    ]
    return len(ratios) < FEW or 0.5 < float(np.median(ratios)) < 2.0


def _decay_regression(regime: AirHockey, turnings: Mapping[Leg, Turning]) -> Evidence:
    spinning = {leg: t for leg, t in turnings.items() if min(abs(t.first_spin), abs(t.last_spin)) > LEAST_SPIN}
    decay = regime.puck.spin_decay
    for _ in range(ROUNDS):
        decay = min(max(decay, 1e-3), 10.0)
        rows = [
            _decay_observation(leg.samples.number, n, turning, decay)
            for n, (leg, turning) in enumerate(spinning.items())
        ]
        evidence = Evidence(regime, (SPIN_DECAY,), np.array([decay]), rows)
        decay = float(evidence.estimate(np.ones(1, np.bool_))[0]) if rows else decay
    return evidence


def _decay_observation(track: int, piece: int, turning: Turning, decay: float) -> Row:
    """Return one segment's observation of spin decay. The angle turned in a time t is ω (1 − e^(−decay·t)) / decay."""
    times = turning.elapsed
    turned = -np.expm1(-decay * times) / decay
    by_decay = (times * np.exp(-decay * times) - turned) / decay
    basis, sizes = np.linalg.qr(np.column_stack([np.ones_like(times), turned, by_decay]))
    _, steady, bend = basis.T @ turning.angles
    slope = float(steady / sizes[1, 1] * sizes[2, 2]) / turning.noise
    return Row(track, piece, 0, abs(slope), float(bend) / turning.noise, [slope])


def _notes(legs: Sequence[Leg], rebounds: int) -> list[Phrase]:
    turns = sum(1 for pair in pairwise(legs) if (joint := joint_of(*pair)) and not joint.smooth)
    if turns <= FEW or 2 * rebounds >= turns:
        return []
    message = phrase(
        "Fitting",
        "Only {rebounds} of the puck's {turns} sharp turns are at this regime's rails. Unless the others are hits, "
        "check the table's size, the puck's diameter and the tracks' origin.",
    )
    return [message.format(rebounds=rebounds, turns=turns)]
