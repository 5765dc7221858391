"""The shuffleboard engine beside Box2D and Pymunk: the same shots into seven weights, on one core.

Run with `python -m tests.benchmarks.engine`; the peers are the `peers` extra.
"""

import argparse
import contextlib
import time
from functools import partial

import numpy as np

import qtboard
from tests.benchmarks.peers import play_box2d, play_pymunk
from tests.oracles.plank_solver import Rattle, solve_shot
from tests.physics.plank.cases import FLAT, SHAPES, scatter

ROUNDS = 5
DEFAULT_SHAPE = qtboard.load_regime("knock-off").surface.shape
SPUN = "qtboard, default, spin to 30 rad/s"
PEERS = {"Box2D at 600 Hz, flat": play_box2d, "Pymunk at 600 Hz, flat": play_pymunk}


def make_shots(random, count, spin=0.0):
    low, high = [0.3, -0.15, 2.7, -0.012, -spin], [0.3, 0.15, 3.4, 0.012, spin]
    return random.uniform(low, high, (count, 5))


def best_times(plays):
    """Return each play's best CPU time. They take turns, since a shared machine's speed drifts."""
    times = {name: [] for name in plays}
    for _ in range(ROUNDS):
        for name, play in plays.items():
            for _ in range(10 if name.startswith("qtboard") else 1):  # one call lasts only milliseconds
                start = time.process_time()
                play()
                times[name].append(time.process_time() - start)
    return {name: min(each) for name, each in times.items()}


def resting(results):
    return np.where(results.fallen[..., None], np.nan, results.positions)


def solved(plank, weights, shots):
    """Return the precise solver's results by the shot's index. It cannot follow a shot with resting contact."""
    ends = {}
    for index, shot in enumerate(shots):
        with contextlib.suppress(Rattle):
            ends[index] = resting(solve_shot(plank, weights, shot))
    return ends


def report_errors(name, found, ends):
    """Print the shots' largest errors in mm, over the weights that stay on in both, and how many falls differ."""
    found, exact = np.array(found)[list(ends)], np.array(list(ends.values()))
    distance = np.nan_to_num(np.linalg.norm(found - exact, axis=-1)).max(axis=1) * 1e3
    wrong_falls = (np.isnan(found) != np.isnan(exact)).any(axis=(1, 2)).sum()
    print(f"{name:34}{len(ends):7}{np.median(distance):14.2g}{distance.max():13.2g}{wrong_falls:13}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shots", type=int, default=400)
    parser.add_argument("--speed", action="store_true", help="leave out the errors, which take several minutes")
    arguments = parser.parse_args()
    random = np.random.default_rng(1)
    weights = scatter(random, FLAT, 7)
    plain, spun = make_shots(random, arguments.shots), make_shots(random, arguments.shots, 30.0)
    cases = {
        SPUN: (DEFAULT_SHAPE, spun),
        "qtboard, default": (DEFAULT_SHAPE, plain),
        "qtboard, warped, spin to 30 rad/s": ("warped", spun),
        "qtboard, flat": ("flat", plain),
    }
    plays = {}
    for name, (shape, shots) in cases.items():
        regime = qtboard.load_regime("knock-off", {"surface": {"crown": 0.0, **SHAPES[shape]}})
        plays[name] = partial(qtboard.simulate_shots, regime, weights, shots)
    for name, play in PEERS.items():
        plays[name] = lambda play=play: [play(FLAT, weights, shot) for shot in plain]

    times = best_times(plays)
    for name, seconds in times.items():
        print(f"{name:34}{seconds / arguments.shots * 1e6:10.2f} µs a shot")
    print(f"{(resting(plays[SPUN]())[:, :-1] != weights).any(axis=(1, 2)).mean():.0%} of the shots hit a weight.")
    peer = min(times[name] for name in PEERS)
    print(f"On the default plank with spin, qtboard is {peer / times[SPUN]:,.0f} times as fast as the faster peer.")
    print(f"On the flat plank, as the peers play it, it is {peer / times['qtboard, flat']:,.0f} times as fast.")
    if arguments.speed:
        return
    print(f"\n{'':34}{'shots':>7}{'median, mm':>14}{'worst, mm':>13}{'wrong falls':>13}")
    for name, (shape, shots) in cases.items():
        ends = solved(FLAT._replace(**SHAPES[shape]), weights, shots)
        report_errors(name, resting(plays[name]()), ends)
        for peer in PEERS if shape == "flat" else ():
            report_errors(peer, plays[peer](), ends)


if __name__ == "__main__":
    main()
