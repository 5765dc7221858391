"""The figures of docs/validation.md.

python -m tests.benchmarks.fitting coverage [TRIALS [SEED [NAME...]]]
python -m tests.benchmarks.fitting forecast PUCK.csv REGIME.toml
python -m tests.benchmarks.fitting largest
"""

import sys
import time
from pathlib import Path

import numpy as np

from qtboard.analysis.calibration.track_columns import guess_roles
from qtboard.analysis.calibration.track_fit import fit_tracks
from qtboard.analysis.calibration.track_reader import read_tracks
from qtboard.analysis.calibration.track_table import MAX_SAMPLES, parse_table, read_table
from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.games.regimes import load_regime
from qtboard.physics.rink.free_puck import free_run
from tests.analysis.calibration import synthetic
from tests.analysis.calibration.trials import TRIALS, coverage

SAMPLES = 14
STRAIGHT = 0.003  # m
SLOWEST = 0.5  # m/s
CLEAR = 0.02  # m between the puck and a rail
AHEAD = 1.0  # s
SPLITS = 20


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
    return np.median([np.hypot(*(free_run(rink, launch, span)[2:] - place)) for launch, span, place in cases])


def misses(regime, seen, unseen):
    """Return the median miss after fitting, that of the default losses, and the number of windows."""
    cases = [case for track in unseen for case in windows(track, regime)]
    return 1e3 * median_miss(fit_tracks(seen, regime).regime(), cases), 1e3 * median_miss(regime, cases), len(cases)


def print_forecast(path, regime_file):
    regime, tracks = load_regime(regime_file), tracks_in(read_table(Path(path)))
    for name, first in (("even", 0), ("odd", 1)):
        fitted, default, count = misses(regime, tracks[first::2], tracks[1 - first :: 2])
        print(f"Fitted on the {name} tracks: {fitted:.1f} mm in {count} windows; default losses {default:.1f} mm")
    rng, rows = np.random.default_rng(1), []
    for _ in range(SPLITS):
        shuffled = [tracks[index] for index in rng.permutation(len(tracks))]
        rows.append(misses(regime, shuffled[0::2], shuffled[1::2]))
    for name, column in zip(("fitted", "default losses"), np.transpose(rows), strict=False):
        print(
            f"{SPLITS} random halves, {name}: median {np.median(column):.1f} mm, {min(column):.1f} to {max(column):.1f}"
        )


def tracks_in(table):
    return read_tracks(table, guess_roles(table.columns)).tracks


def print_largest():
    """Time files at the limit of samples. The kernels are compiled first."""
    rng = np.random.default_rng(0)
    for base, film in (("knock-off", synthetic.weight_tracks), ("air-hockey", synthetic.puck_tracks)):
        regime = load_regime(base)
        text = "\n".join(synthetic.as_csv(film(regime, rng, 1400, synthetic.MARKED)).split("\n")[: MAX_SAMPLES + 1])
        began = time.process_time()
        tracks = tracks_in(parse_table(text))
        fit_tracks(tracks, regime)
        print(f"{base}: {sum(map(len, tracks))} samples in {time.process_time() - began:.1f} s of CPU")


if __name__ == "__main__":
    {"coverage": print_coverage, "forecast": print_forecast, "largest": print_largest}[sys.argv[1]](*sys.argv[2:])
