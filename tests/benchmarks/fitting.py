"""The figures of docs/measuring.md.

python -m tests.benchmarks.fitting coverage [TRIALS [SEED [NAME...]]]
python -m tests.benchmarks.fitting forecast PUCK.csv REGIME.toml
"""

import sys
import time
from pathlib import Path

import numpy as np

from qtboard.analysis.fitting.filmed import fit_tracks
from qtboard.analysis.fitting.reading import read_tracks
from qtboard.games.air_hockey.geometry import rink_of
from qtboard.games.regimes import load_regime
from qtboard.physics.rink.free import free_flight
from tests.analysis.fitting.trials import TRIALS, coverage

SAMPLES = 14
STRAIGHT = 0.003  # m
SLOWEST = 0.5  # m/s
CLEAR = 0.02  # m between the puck and a rail
AHEAD = 1.0  # s


def print_coverage(count="200", seed="0", *names):
    for trial in TRIALS:
        if not names or trial.__name__ in names:
            for key, rows in coverage(trial, int(count), int(seed)).items():
                print(
                    f"{trial.__name__:21}{key:18} held {100 * rows[:, 0].mean():5.1f} % of {len(rows)}, settled"
                    f" {rows[:, 1].sum():3.0f}, margin {np.median(rows[:, 2]):.2g}, bias {rows[:, 3].mean():+.1g}",
                    flush=True,
                )


def windows(track, regime):
    """Every window of the raw track, with a straight line for its launch. None of the fit's own code is used."""
    room = np.array([regime.table.length, regime.table.width]) / 2 - regime.radius - CLEAR
    for first in range(len(track) - SAMPLES):
        start = track[first : first + SAMPLES]
        elapsed = start.times - start.times[-1]
        velocity, place = np.polyfit(elapsed, start.points, 1)
        straight = np.hypot(*(start.points - place - np.outer(elapsed, velocity)).T).max() <= STRAIGHT
        clear = (np.abs(start.points - (regime.table.length / 2, 0)) < room).all()
        later = np.searchsorted(track.times, start.times[-1] + AHEAD)
        seen = later < len(track) and track.times[later] - start.times[-1] < AHEAD + 0.05
        if straight and clear and seen and np.hypot(*velocity) > SLOWEST:
            spin = np.polyfit(elapsed, np.unwrap(start.angles), 1)[0]
            yield (*place, *velocity, spin), track.times[later] - start.times[-1], track.points[later]


def median_miss(regime, cases):
    rink = rink_of(regime)
    return np.median([np.hypot(*(free_flight(rink, launch, span)[2:] - place)) for launch, span, place in cases])


def print_forecast(path, regime_file):
    regime, tracks = load_regime(regime_file), read_tracks(Path(path))
    halves = {"even": tracks[0::2], "odd": tracks[1::2]}
    for seen, unseen in (("even", "odd"), ("odd", "even")):
        began = time.process_time()
        fit = fit_tracks(halves[seen], regime)
        spent = time.process_time() - began
        cases = [case for track in halves[unseen] for case in windows(track, regime)]
        fitted, default = median_miss(fit.regime(), cases), median_miss(regime, cases)
        print(
            f"Fitted on the {seen} tracks in {spent:.1f} s:",
            *(f"{f.key} {f.setting}" for f in fit.findings if f.settled),
        )
        print(
            f"  {len(cases)} windows of the {unseen} ones: median miss {1e3 * fitted:.1f} mm,"
            f" {100 * (1 - fitted / default):.0f} % below the default losses' {1e3 * default:.1f} mm"
        )


if __name__ == "__main__":
    {"coverage": print_coverage, "forecast": print_forecast}[sys.argv[1]](*sys.argv[2:])
