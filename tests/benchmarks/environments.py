"""Air hockey's environments beside the same bodies in Box2D, in steps of 1/60 s a second of CPU time, and their memory.

python -m tests.benchmarks.environments [--memory]
"""

import itertools
import math
import resource
import sys
import time

import Box2D
import gymnasium
import numpy as np

import qtboard.envs
from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.match.bots import MOVE_RATE
from qtboard.physics.rink.model import TICK

TICKS = round(1 / MOVE_RATE / TICK)
SCALE = 10.0  # Box2D's tolerances suit bodies of about one unit
RINKS, ROUNDS, STEPS = 256, 7, 5000


class Box2DRink:
    """The puck, rails and two mallets. Blue only follows the puck across its goal, and there is no referee.

    As in qtboard, each mallet is steered and the puck's drag is set at every tick. If `bare`, mallets are steered once
    a step, and the drag is only Box2D's own damping.
    """

    def __init__(self, regime, bare):
        self.bare = bare
        self.rink = rink = rink_of(regime)
        self.world = Box2D.b2World(gravity=(0, 0), doSleep=False)
        length, side, mouth = SCALE * rink.length, SCALE * rink.half_width, SCALE * rink.half_mouth
        rails = self.world.CreateStaticBody()
        for sign in (-1, 1):
            corners = [(0, sign * mouth), (0, sign * side), (length, sign * side), (length, sign * mouth)]
            for edge in itertools.pairwise(corners):
                rails.CreateEdgeFixture(vertices=edge, restitution=rink.rail_restitution, friction=rink.rail_friction)
        self.puck = self._disc(rink.puck_radius, regime.puck.mass, linearDamping=rink.film_drag)
        mass = regime.mallet.mass + regime.mallet.arm_mass
        self.mallets = [self._disc(rink.mallet_radius, mass, fixedRotation=True) for _ in range(2)]

    def _disc(self, radius, mass, **options):
        body, radius = self.world.CreateDynamicBody(**options), SCALE * radius
        material = {"restitution": self.rink.mallet_restitution, "friction": self.rink.mallet_friction}
        body.CreateCircleFixture(radius=radius, density=mass / (math.pi * radius**2), **material)
        return body

    def reset(self):
        for body, share in zip((self.puck, *self.mallets), (0.3, 0.08, 0.92), strict=True):
            body.position, body.linearVelocity = (SCALE * share * self.rink.length, 0), (0, 0)

    def _steer(self, targets, time):
        for mallet, (x, y) in zip(self.mallets, targets, strict=True):
            here = mallet.position
            dx, dy = SCALE * x - here.x, SCALE * y - here.y
            span = max(time, math.hypot(dx, dy) / (SCALE * self.rink.mallet_speed))
            mallet.linearVelocity = dx / span, dy / span

    def step(self, action):
        rink, (along, across) = self.rink, action.tolist()
        red = (along + 1) * rink.length / 4, across * (rink.half_width - rink.mallet_radius)
        blue = 0.9 * rink.length, self.puck.position[1] / SCALE / 2
        if self.bare:
            self._steer((red, blue), TICKS * TICK)
        for _ in range(TICKS):
            if not self.bare:
                self._steer((red, blue), TICK)
                self.puck.linearDamping = rink.film_drag + rink.rim_drag * self.puck.linearVelocity.length / SCALE
            self.world.Step(TICK, 8, 3)
        entries = []
        for body in (self.puck, *self.mallets):
            position, velocity = body.position, body.linearVelocity
            entries += position.x, position.y, velocity.x, velocity.y
        observation = np.array([*entries, self.puck.angularVelocity], np.float32)
        return observation, 0.0, not 0 < entries[0] < SCALE * rink.length, False, {}


def rate(env, actions):
    """Return steps a second of CPU time. A vector environment resets itself."""
    began = time.process_time()
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if actions.ndim == 2 and (terminated or truncated):
            env.reset()
    return actions[..., 0].size / (time.process_time() - began)


def main():
    random = np.random.default_rng(0)
    one, many = (random.uniform(-1, 1, shape).astype(np.float32) for shape in ((STEPS, 2), (STEPS // 20, RINKS, 2)))
    single, vector = gymnasium.make("qtboard/AirHockey-v0"), gymnasium.make_vec("qtboard/AirHockey-v0", RINKS)
    peer, bare = (Box2DRink(qtboard.load_regime("air-hockey"), each) for each in (False, True))
    single.reset(seed=0), vector.reset(seed=0), peer.reset(), bare.reset()
    ours = {"One rink": (single, one), f"{RINKS} rinks": (vector, many)}
    runs = {"Box2D": (peer, one), "Bare Box2D": (bare, one), **ours}
    rates = np.array([[rate(*run) for run in runs.values()] for _ in range(1 + ROUNDS)])[1:]
    for name, column in zip(runs, rates.T, strict=True):
        full, least = np.median(column[:, np.newaxis] / rates[:, :2], axis=0)
        print(f"{name}: {np.median(column):,.0f} steps/s, {full:.2f} × Box2D, {least:.2f} × bare Box2D")
    for name, (env, actions) in ours.items() if "--memory" in sys.argv else ():
        before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        for _ in range(math.ceil(1e6 / actions[..., 0].size)):
            rate(env, actions)
        after = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"{name}: peak memory {before:,} kB, and {after:,} kB a million steps later")


if __name__ == "__main__":
    main()
