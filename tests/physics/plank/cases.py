"""Planks, and seeded shots on them, for the engine's tests and benchmark."""

import math

import numpy as np

from qtboard.physics.plank import Plank
from qtboard.physics.plank_shape import height, steepest_slope

G, INCH = 9.80665, 0.0254
R = 2.3125 * INCH / 2
FLAT = Plank(248 * INCH, 20 * INCH, R, 0.075, 0.0, 0.0, 0.0, 0.0, 0.55, 0.0, 0.0, 0.8, 0.1)
CORNER = FLAT._replace(length=140 * INCH, cushion_start=24 * INCH, cushion_end=116 * INCH)
BRAKING = FLAT.friction * G
WAXES = 0.045, 0.075, 0.115
SHAPES = {
    "flat": {},
    "concave": {"crown": -1e-4},
    "deep concave": {"crown": -3e-3},
    "convex": {"crown": 3e-4},
    "sway": {"crown": -1e-4, "sway": 3e-3},
    "lean": {"crown": -1e-4, "lean": 5e-4},
    "warped": {"crown": -1e-4, "warp": 1.5e-3},
}


def scatter(random, plank, count, depth=1.0):
    """Return weights spread over the last `depth` metres."""
    weights, side = [], plank.width / 2 - R
    while len(weights) < count:
        spot = random.uniform([plank.length - depth, -side], [plank.length, side])
        if all(math.dist(spot, weight) > 2 * R for weight in weights):
            weights.append(spot)
    return np.reshape(weights, (count, 2))


def ordinary_case(seed, base, count):
    """Return a plank, weights and a shot such as a match brings, aimed near a weight; with cushions, by a bank."""
    random = np.random.default_rng(seed)
    plank = base._replace(friction=WAXES[seed % 3], **list(SHAPES.values())[seed % 7])
    weights = scatter(random, plank, count)
    x, y = weights[0] if count else (plank.length - 0.3, 0.0)
    start, power = random.uniform(-0.2, 0.2), random.uniform(0.95, 1.3)
    if plank.cushion_end:
        y, power = random.choice([-1, 1]) * (plank.width - 2 * R) * 1.1 - y, power * random.uniform(1.05, 1.3)
    angle = math.atan2(y + random.normal(0, R) - start, x - 0.3)
    spin = random.choice([0.0, random.uniform(-40, 40)])
    return plank, weights, np.array([0.3, start, power * math.sqrt(2 * plank.friction * G * (x - 0.3)), angle, spin])


def harsh_case(seed):
    """Return touching rows and heaps, on slopes up to the friction, struck at any speed and spin."""
    random = np.random.default_rng(seed)
    pick = random.choice
    plank = (FLAT, CORNER)[seed % 2]._replace(
        friction=pick([0.015, 0.075, 0.2]),
        restitution=pick([0.0, 0.1, 0.55, 1.0]),
        cushion_restitution=pick([0.0, 0.8, 1.0]),
        cushion_friction=pick([0.0, 0.1, 1.0]),
    )
    shape = random.normal(size=4) * [1, 6, 1, 1]
    shape *= pick([0, 0.03, 0.3, 0.9, 0.9999]) * plank.friction / steepest_slope(plank.length, plank.width, *shape)
    plank = plank._replace(**dict(zip(("crown", "sway", "lean", "warp"), shape, strict=True)))
    index, pitch = np.arange(pick([0, 1, 2, 4, 7, 15, 31])), 2 * R + pick([0.0, -9e-7, 1e-7, 1e-4])
    x, side = random.uniform(0.5, plank.length - 2.0), plank.width / 2 - R - 1e-12
    y = pick([0.0, side, random.uniform(-0.2, 0.2)])
    row = x + index * pitch, y + 0.0 * index
    heap = x + index // 7 * pitch * math.sqrt(0.75), side - (index % 7 + index // 7 % 2 / 2) * pitch
    shot = [
        pick([0.3, x - 2 * R]),
        y,
        pick([0, 1e-5, 0.01, 0.5, 1, 2, 3, 15]),
        pick([0, 0, random.normal(0, 0.01), random.normal(0, 0.3), random.uniform(-3, 3)]),
        pick([0, 0, 1e-6, 5, -60, 300]),
    ]
    return plank, np.column_stack((row, heap)[pick(2)]), np.array(shot)


def energy(plank, states):
    """Return the energy over the mass at each sample of a slide."""
    x, y, vx, vy, spin, _ = np.moveaxis(states, -1, 0)
    level = height(x, y, plank.length, plank.width, plank.crown, plank.sway, plank.lean, plank.warp)
    return ((vx**2 + vy**2) / 2 + (plank.radius * spin) ** 2 / 4 + G * level).sum(axis=-1)


def overlap(plank, positions):
    """Return the deepest overlap of weights (…, n, 2) with each other or a cushion."""
    first, second = np.triu_indices(positions.shape[-2], 1)
    apart = np.linalg.norm(positions[..., first, :] - positions[..., second, :], axis=-1)
    deepest = 2 * plank.radius - apart.min(initial=np.inf)
    if plank.cushion_end:
        x, y = positions[..., 0], positions[..., 1]
        clear = np.hypot(x - np.clip(x, plank.cushion_start, plank.cushion_end), plank.width / 2 - abs(y))
        deepest = max(deepest, plank.radius - clear.min(initial=np.inf))
    return deepest
