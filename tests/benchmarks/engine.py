"""The shuffleboard engine beside Box2D and Pymunk: the same shots into seven weights, on one core.

Run with `python -m tests.benchmarks.engine`; the peers are the `peers` extra.
"""

import argparse
import contextlib
import time

import numpy as np

import qtboard
from tests.benchmarks.peers import play_box2d, play_pymunk
from tests.oracles.plank_solver import Rattle, solve_shot
from tests.physics.plank.cases import FLAT, SHAPES, scatter

ROUNDS = 5
DEFAULT_SHAPE = qtboard.load_regime("knock-off").surface.shape


def make_shots(random, count, spin=0.0):
    low, high = [0.3, -0.15, 2.7, -0.012, -spin], [0.3, 0.15, 3.4, 0.012, spin]
    return random.uniform(low, high, (count, 5))


def timed(play, count):
    """Return the best of several rounds in µs a shot, and the result."""
    times = []
    for _ in range(ROUNDS):
        start = time.process_time()
        result = play()
        times.append(time.process_time() - start)
    return min(times) / count * 1e6, result


def resting(results):
    return np.where(results.fallen[..., None], np.nan, results.positions)


def errors(found, exact):
    """Return each shot's largest error in mm, over the weights that stay on in both, and how many falls differ."""
    distance = np.nan_to_num(np.linalg.norm(found - exact, axis=-1)).max(axis=1) * 1e3
    return distance, int((np.isnan(found) != np.isnan(exact)).any(axis=(1, 2)).sum())


def report(name, microseconds, found, exact):
    distance, wrong_falls = errors(found, exact)
    print(f"{name:34}{microseconds:10.2f}{np.median(distance):14.2g}{distance.max():13.2g}{wrong_falls:13}")


def solved(plank, weights, shots):
    """Return the shots that the precise solver can follow, and their results. It has no resting contact."""
    kept, ends = [], []
    for shot in shots:
        with contextlib.suppress(Rattle):
            ends.append(resting(solve_shot(plank, weights, shot)))
            kept.append(shot)
    if len(kept) < len(shots):
        print(f"(the next row leaves out {len(shots) - len(kept)} with resting contact)")
    return np.array(kept), np.array(ends)


def measure_peers(weights, shots, exact):
    """Report both peers on the flat plank, which is all that they can model. Return the faster one's time."""
    times = []
    for name, play in (("Box2D", play_box2d), ("Pymunk", play_pymunk)):
        microseconds, found = timed(lambda play=play: [play(FLAT, weights, shot) for shot in shots], len(shots))
        report(f"{name} at 600 Hz, flat", microseconds, np.array(found), exact)
        times.append(microseconds)
    return min(times)


def measure_qtboard(name, shape, weights, shots):
    regime = qtboard.load_regime("knock-off", {"surface": {"crown": 0.0, **SHAPES[shape]}})
    shots, exact = solved(FLAT._replace(**SHAPES[shape]), weights, shots)
    qtboard.simulate_shots(regime, weights, shots)
    microseconds, results = timed(lambda: qtboard.simulate_shots(regime, weights, shots), len(shots))
    report(name, microseconds, resting(results), exact)
    return microseconds, shots, exact


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shots", type=int, default=400)
    count = parser.parse_args().shots
    random = np.random.default_rng(1)
    weights, shots = scatter(random, FLAT, 7), make_shots(random, count)

    print(f"{'':34}{'µs a shot':>10}{'median, mm':>14}{'worst, mm':>13}{'wrong falls':>13}")
    flat, shots, exact = measure_qtboard("qtboard, flat", "flat", weights, shots)
    peer = measure_peers(weights, shots, exact)
    measure_qtboard("qtboard, default", DEFAULT_SHAPE, weights, shots)
    spun = make_shots(random, count, 30.0)
    default, _, _ = measure_qtboard("qtboard, default, spin to 30 rad/s", DEFAULT_SHAPE, weights, spun)
    measure_qtboard("qtboard, warped, spin to 30 rad/s", "warped", weights, make_shots(random, count, 30.0))

    hits = (exact[:, :-1] != weights).any(axis=(1, 2)).mean()
    print(f"\n{hits:.0%} of the shots hit a weight.")
    print(f"On the default plank with spin, qtboard is {peer / default:,.0f} times as fast as the faster peer.")
    print(f"On the flat plank without spin, as the peers play it, it is {peer / flat:,.0f} times as fast.")
    regime = qtboard.load_regime("knock-off", {"surface": {"crown": 0.0}})
    for many in (make_shots(random, size) for size in (1_000, 10_000, 100_000)):
        microseconds, _ = timed(lambda many=many: qtboard.simulate_shots(regime, weights, many), len(many))
        print(f"{len(many):7,} shots: {microseconds:.2f} µs each")


if __name__ == "__main__":
    main()
