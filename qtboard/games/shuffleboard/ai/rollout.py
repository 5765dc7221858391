"""Monte Carlo rollouts: the rest of a frame, simulated many times with hand error and a rule of thumb (the policy)."""

import math
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

import numpy as np

from qtboard.core.arrays import Floats
from qtboard.core.performance import cpu_count
from qtboard.games.shuffleboard.ai.aim_table import TRIAL_ACCURACY, Routes, build_aim_table, usual_routes
from qtboard.games.shuffleboard.ai.kernels.rollout_policy import LEADS, POLICY, aim_shots, policy_shots
from qtboard.games.shuffleboard.ai.kernels.scoring import BANDS, RULEBOOK, apply_rulings, score_layouts
from qtboard.games.shuffleboard.aiming import MAX_SPEED_FACTOR
from qtboard.games.shuffleboard.rules.geometry import (
    DEFAULT_RELEASE_X,
    centres,
    masses_of,
    passed_share,
    plank_of,
    release_area,
    speed_to_slide,
)
from qtboard.games.shuffleboard.rules.scoring import bands, is_live, value_at
from qtboard.games.shuffleboard.rules.state import Position, Weight
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.games.shuffleboard.settings.regime import EPSILON
from qtboard.match.controls import HandError
from qtboard.match.players import Side
from qtboard.physics.plank import Plank, Simulator
from qtboard.physics.plank.model import Masses, Records
from qtboard.physics.plank.simulator import MAX_SPEED

STOPS = 4 * LEADS  # depths at which a draw is evaluated
MIN_PLANNING_ERROR = HandError(0.002, 0.0004)  # even a player with no hand error plans for this much
IN_PLAY_BONUS = 0.25  # points added for any weight in play, since the opponent must beat it

CHUNK = 4096  # trials: enough to dwarf Python's overhead, and few enough to stay in the CPU cache
MAX_THREADS = 8

Utility = Callable[[Records], Floats]  # maps each row of (red, blue) points to its value for the shooter
HandErrors = tuple[HandError, HandError]  # red, blue


def planning_error(hand: HandError) -> HandError:
    """Return the hand error that a player allows for, which is never below MIN_PLANNING_ERROR."""
    return HandError(max(hand.speed, MIN_PLANNING_ERROR.speed), max(hand.aim, MIN_PLANNING_ERROR.aim))


def depth_error(regime: Shuffleboard, hand: HandError, x: Floats | float) -> Floats:
    """Return the standard deviation of where a draw to `x` stops. Distance grows as the square of the speed."""
    return np.asarray(2 * planning_error(hand).speed * np.maximum(x - release_area(regime).default[0], regime.radius))


def top_speed(regime: Shuffleboard, release_x: float = DEFAULT_RELEASE_X) -> float:
    """Return the fastest shot that the search plays, which a person's controls can also reach."""
    return min(0.98 * MAX_SPEED_FACTOR * speed_to_slide(regime, regime.table.length - release_x), MAX_SPEED)


@lru_cache(maxsize=64)
def build_policy(regime: Shuffleboard, side: Side, hand: HandError) -> Records:
    """Return a one-element POLICY array: the best draw depths, and when a draw is better than a knock-off."""
    length, radius = regime.table.length, regime.radius
    policies = np.zeros(1, POLICY)
    policy = policies[0]
    policy["speed"], policy["aim"] = hand
    # The factor allows for a thinner hit and a weak shot.
    policy["carry"] = 1.3 / passed_share(regime, side, side.other) ** 2
    policy["spare"] = 0.05 * length + 2.5 * depth_error(regime, hand, length)

    stops = (np.arange(STOPS) + 0.5) * length / STOPS
    live = np.array([is_live(regime, x) for x in stops])
    values = live * np.array([value_at(regime, x, 0.0) for x in stops])
    values += regime.extra_points[side.slot] * (values > 0)
    spread = np.maximum(depth_error(regime, hand, stops), length / STOPS)[:, None]
    landing = np.exp(-0.5 * ((stops - stops[:, None]) / spread) ** 2) * length / STOPS / (spread * math.sqrt(math.tau))

    def beyond_each_lead(worth: Floats) -> Floats:
        """Return the expected worth of stopping past a weight at each depth, by the depth aimed at and that one."""
        return np.cumsum((landing * worth)[:, ::-1], axis=1)[:, ::-1][:, STOPS // LEADS // 2 :: STOPS // LEADS]

    leads, beaten = stops[STOPS // LEADS // 2 :: STOPS // LEADS], values[STOPS // LEADS // 2 :: STOPS // LEADS]
    gains = beyond_each_lead(values + IN_PLAY_BONUS * live) + beaten * beyond_each_lead(1.0 * live)
    policy["draw_x"] = stops[gains.argmax(axis=0)]
    off_line = planning_error(hand).aim * np.maximum(leads - release_area(regime).default[0], radius) * math.sqrt(2)
    hits, sticks = (np.array([math.erf(window * radius / error) for error in off_line]) for window in (1.6, 0.6))
    sticks *= leads < length - 0.05 * policy["spare"] - 2 * radius
    policy["outdraws"] = gains.max(axis=0) > hits * beaten + sticks * (beaten + IN_PLAY_BONUS)
    return policies


def spare_cores() -> int:
    """Return how many threads a search may use, leaving one core for the window."""
    return max(1, min(cpu_count() - 1, MAX_THREADS))


def in_parallel(work: Callable[[slice], Records], trials: int) -> Records:
    """Run `work` on chunks of the trials in threads, and join its rows in order. The threads cannot change a result."""
    if trials <= CHUNK:
        return work(slice(0, trials))
    with ThreadPoolExecutor(spare_cores()) as pool:
        return np.concatenate(list(pool.map(work, (slice(start, start + CHUNK) for start in range(0, trials, CHUNK)))))


def build_rulebook(regime: Shuffleboard, resting: Sequence[Weight], to_come: Sequence[Side]) -> Records:
    """Return a one-element RULEBOOK array, for layouts of the resting weights followed by those to come."""
    books = np.zeros(1, RULEBOOK)
    book, table, scoring, rules, radius = books[0], regime.table, regime.scoring, regime.rules, regime.radius
    book["length"], book["radius"] = table.length, radius
    book["tie_margin"] = scoring.tie_margin + EPSILON
    book["live_x"], book["hanger_x"] = regime.foul_x + radius + EPSILON, table.length - radius + EPSILON
    book["corner_y"] = table.width / 2 - radius + EPSILON if scoring.has_corners else np.inf
    lines, book["band_values"] = zip(*((np.inf, 0), *bands(regime))[-BANDS:], strict=True)
    book["band_x"], book["extra_points"] = [x + radius + EPSILON for x in lines], regime.extra_points
    book["hanger"], book["corner"], book["qualifier"] = scoring.hanger, scoring.corner, scoring.qualifier
    book["cancel"], book["leading"] = scoring.ties == "cancel", scoring.counts == "leading"
    book["bank_required"], book["put_back_unbanked"] = rules.bank_required, rules.put_back_unbanked
    book["knock_offs"] = rules.knock_offs
    sides = [*(weight.side for weight in resting), *to_come]
    book["blue"] = sum(side.slot << index for index, side in enumerate(sides))
    book["protected_x"] = np.nan
    if rules.protection:
        book["protected_x"][: len(resting)] = [weight.x if weight.protected else np.nan for weight in resting]
    return books


def lag_regime(regime: Shuffleboard) -> Shuffleboard:
    """Return a copy of the regime in which the winner of the opening lag scores 1, so that a lag can be searched."""
    ones = dict.fromkeys(("band_one", "band_two", "band_three", "band_four", "hanger"), 1)
    return regime.updated(
        scoring=regime.scoring.updated(**ones, has_corners=False, counts="leading", qualifier=0),
        rules=regime.rules.updated(knock_offs=False, turns="alternate"),
        table=regime.table.updated(has_one_line=False),
        players=regime.players.updated(red_extra_point=False, blue_extra_point=False),
    )


@lru_cache(maxsize=128)
def _simulator(plank: Plank, weights: int, masses: Masses, thread: int) -> Simulator:
    """Return a cached simulator. `thread` is only part of the cache key, since threads cannot share one."""
    return Simulator(plank, weights, TRIAL_ACCURACY, masses)


class Rollout:
    """Runs Monte Carlo rollouts of the rest of a frame from one position.

    `to_come` gives the side of each remaining shot, starting with the one being chosen. `reading` is the share of the
    plank's slopes that the player allows for.
    """

    def __init__(
        self,
        regime: Shuffleboard,
        resting: Sequence[Weight],
        to_come: Sequence[Side],
        hands: HandErrors,
        reading: float = 1,
    ) -> None:
        self.regime, self.resting, self.to_come, self.hands = regime, resting, to_come, hands
        self.layout = centres(resting)
        self.policies = [build_policy(regime, side, hands[side.slot]) for side in Side]
        self._masses = masses_of(regime, (*(weight.side for weight in resting), *to_come))
        plank, slopes = plank_of(regime), ("crown", "sway", "lean", "warp")
        self._plank = plank._replace(**{name: reading * getattr(plank, name) for name in slopes})
        self._books = build_rulebook(regime, resting, to_come)
        self._aim_tables = self._aim_table(release_area(regime).default[0])

    @property
    def side(self) -> Side:
        return self.to_come[0]

    @property
    def hand(self) -> HandError:
        return self.hands[self.side.slot]

    def aim(self, release_x: float, targets: Floats, spin: float = 0.0, routes: Routes = ()) -> Floats:
        """Return a shot for each target (x, y, overrun, route pick), by a route clear of weights if there is one."""
        shots = np.empty((len(targets), 5))
        aim_shots(self._books, self._aim_table(release_x, spin, routes), self.layout[None], targets, shots)
        return shots

    def play_at(self, layouts: Floats, targets: Floats, errors: Floats) -> Floats:
        """Aim the next shot into each layout at its target (x, y, overrun), and play it with that row of noise."""
        shots, hand = np.empty((len(targets), 5)), self.hands[self.to_come[layouts.shape[1] - len(self.layout)].slot]
        aim_shots(self._books, self._aim_tables, layouts, np.column_stack([targets, errors[:, 2]]), shots)
        shots[:, 2] = np.minimum(shots[:, 2], top_speed(self.regime)) * (1.0 + hand.speed * errors[:, 0])
        shots[:, 3] += hand.aim * errors[:, 1]
        return in_parallel(lambda piece: self._play(layouts[piece], shots[piece]), len(shots))

    def with_hand_error(self, shots: Floats, noise: Floats) -> Floats:
        """Return each shot with the hand error of each trial applied, as (shots × trials, 5)."""
        actual = np.repeat(shots[:, None], noise.shape[1], axis=1)
        actual[..., 2] *= 1.0 + self.hand.speed * noise[0, :, 0]
        actual[..., 3] += self.hand.aim * noise[0, :, 1]
        return actual.reshape(-1, 5)

    def deliver(self, shots: Floats) -> Floats:
        """Simulate each shot, and return the layout that it leaves after the referee's rulings."""
        return in_parallel(lambda piece: self._play(self.layout[None], shots[piece]), len(shots))

    def score(self, layouts: Floats) -> Records:
        points = np.empty((len(layouts), 2), np.int64)
        score_layouts(self._books, layouts, points)
        return points

    def points_now(self) -> Records:
        return self.score(self.layout[None])

    def play_out(self, shots: Floats | None, noise: Floats) -> Records:
        """Return the points of rollouts that start with these shots (None: the policy's), using `noise` in rotation."""
        layouts = np.repeat(self.layout[None], noise.shape[1], axis=0) if shots is None else self.deliver(shots)
        return self.play_on(layouts, noise, np.arange(len(layouts)) % noise.shape[1])

    def play_on(self, layouts: Floats, noise: Floats, trials: Records) -> Records:
        """Return the points after the policy plays on from each layout, with the row of `noise` that `trials` gives."""

        def work(piece: slice) -> Records:
            lying, rows = layouts[piece], trials[piece]
            shots = np.empty((len(rows), 5))
            for turn in range(lying.shape[1] - len(self.layout), len(self.to_come)):
                policies, last = self.policies[self.to_come[turn].slot], turn == len(self.to_come) - 1
                errors = noise[turn].take(rows, axis=0)
                policy_shots(self._books, self._aim_tables, policies, lying, last, errors, shots)
                lying = self._play(lying, shots)
            return self.score(lying)

        return in_parallel(work, len(layouts))

    def _play(self, layouts: Floats, shots: Floats) -> Floats:
        weights = layouts.shape[1]
        results = _simulator(self._plank, weights, self._masses[: weights + 1], threading.get_ident()).play(
            layouts, shots
        )
        apply_rulings(self._books, layouts, results.positions, results.fallen, results.banked)
        return results.positions

    def _aim_table(self, release_x: float, spin: float = 0.0, routes: Routes = ()) -> Records:
        routes = routes or usual_routes(self._plank, self.regime.rules.bank_required)
        return build_aim_table(self._plank, release_x, self.regime.foul_x, routes, spin)


def is_solo(position: Position) -> bool:
    """Return True if each side shoots all its weights alone on the plank, and is scored alone."""
    return position.regime.rules.turns == "solo" and not position.state.lagging


def shots_to_come(position: Position, side: Side) -> list[Side]:
    """Return the side of each remaining shot until the plank is next scored, if `side` shoots now."""
    mine, theirs = position.state.in_hand(side), 0 if is_solo(position) else position.state.in_hand(side.other)
    order = []
    for turn in range(max(mine, theirs)):
        order += [side] * (turn < mine) + [side.other] * (turn < theirs)
    return order


def limit_depth(to_come: list[Side], depth: int) -> list[Side]:
    """Shorten an order of shots to the first and at most `depth` more, ending with the hammer's side if possible."""
    kept = to_come[: depth + 1]
    return kept[:-1] if len(kept) > 1 and kept[-1] is not to_come[-1] and kept[-2] is to_come[-1] else kept


def rollout_for(position: Position, to_come: list[Side], hands: HandErrors, reading: float = 1.0) -> Rollout:
    """Return a `Rollout` of these shots from a match's position."""
    regime = lag_regime(position.regime) if position.state.lagging else position.state.as_played(position.regime)
    return Rollout(regime, position.state.resting, to_come, hands, reading)


def free_release_x(position: Position, wanted: float) -> float:
    """Return the x nearest to `wanted` at which no resting weight blocks a release anywhere across the plank.

    Only in practice can a weight lie in the way, and there a release need not be behind the line.
    """
    regime, box = position.regime, release_area(position.regime).box
    wanted, room = box.clamp(wanted, 0.0)[0], regime.weights.diameter
    depths = [weight.x for weight in position.state.resting]
    options = [wanted, *(x + way * 1.001 * room for x in depths for way in (-1, 1))]
    free = [x for x in options if 0 <= x <= regime.table.length and all(abs(x - other) >= room for other in depths)]
    return min(free, key=lambda x: abs(x - wanted), default=wanted)
