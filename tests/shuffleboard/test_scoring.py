"""The count, against a second and literal reading of the rules."""

import functools
import itertools
import random

import pytest

from qtboard import load_regime
from qtboard.games.shuffleboard.rules.scoring import tally, value_at
from qtboard.games.shuffleboard.rules.shot import judge_resting
from qtboard.games.shuffleboard.rules.state import Weight
from qtboard.match.players import Side
from tests.oracles import scoring as literal
from tests.oracles.scoring import INCH, R

L = 248 * INCH
SIDES = tuple(Side)
# Short, 1, 2, 3, a dead heat with that 3, and a hanger.
LEVELS = (50 * INCH, 200 * INCH, 239 * INCH, 245 * INCH, 245 * INCH + 400, 247 * INCH + INCH // 2)
DEPTH_OF_VALUE = {4: L - 1000, 3: L - 2 * INCH, 2: L - 8 * INCH, 1: L - 20 * INCH}
slow = functools.partial(pytest.param, marks=pytest.mark.slow)


def counter(name, overrides=None):
    regime = load_regime(name, overrides)

    @functools.lru_cache(256)
    def weight(side, x, y, protected):
        return judge_resting(regime, Weight(side=SIDES[side], x=x / 1e6, y=y / 1e6, protected=protected))

    return lambda weights: tally(regime, [weight(*each) for each in weights]).points


@pytest.mark.parametrize("stride", [211, slow(1)])
def test_every_placement_of_eight_weights_on_six_levels(stride):
    count, value = counter("knock-off"), functools.cache(literal.knock_off_value)
    assert len(LEVELS) ** 8 == 1_679_616
    for depths in itertools.islice(itertools.product(LEVELS, repeat=8), 0, None, stride):
        weights = [(index // 4, x, 0, False) for index, x in enumerate(depths)]
        assert count(weights) == literal.knock_off(weights, value), weights


def sequences():
    for size in range(9):
        for sides in itertools.product((0, 1), repeat=size):
            if max(sides.count(0), sides.count(1)) <= 4:
                for values in itertools.combinations_with_replacement((4, 3, 2, 1), size):
                    yield sides, values


@pytest.mark.parametrize("stride", [7, slow(1)])
def test_every_deepest_first_sequence(stride):
    count, every = counter("knock-off"), list(sequences())
    assert len(every) == 26_599
    for sides, values in every[::stride]:
        weights = [
            (s, DEPTH_OF_VALUE[v] - 2000 * n, 0, False) for n, (s, v) in enumerate(zip(sides, values, strict=True))
        ]
        expected = [0, 0]
        for side, value in itertools.takewhile(lambda pair, s=sides: pair[0] == s[0], zip(sides, values, strict=True)):
            expected[side] += value
        assert count(weights) == tuple(expected) == literal.knock_off(weights), weights


def random_layout(rng, length, lines, protection=0.0, sides=(0, 1)):
    """Crowd the weights about the lines, the edges and each other's depth, where a mistake would show."""
    weights = []
    for _ in range(rng.randint(0, 8)):
        nudge = rng.choice((0, 1, -1, 500, -500, 501, -501, rng.randint(-900, 900)))
        near = [length - int(R), *(line + int(R) for line in lines), *(weight[1] for weight in weights * 2)]
        x = rng.choice(near) + nudge if rng.random() < 0.7 else rng.randint(length // 5, length)
        y = rng.choice((-1, 1)) * rng.choice((10 * INCH - int(R) - rng.randint(-1, 2), rng.randint(0, 10 * INCH)))
        weights.append((rng.choice(sides), min(x, length), y, rng.random() < protection))
    return weights


@pytest.mark.parametrize("layouts", [1500, slow(125_000)])
@pytest.mark.parametrize(("foul_line", "inches"), [("short", 72), ("long", 176)])
def test_random_knock_off_layouts(layouts, foul_line, inches):
    rng, count = random.Random(inches), counter("knock-off", {"rules": {"foul_line": foul_line}})
    value = functools.partial(literal.knock_off_value, foul_line=inches * INCH)
    for _ in range(layouts):
        weights = random_layout(rng, L, (inches * INCH, L - 6 * INCH, L - 12 * INCH), protection=0.05)
        assert count(weights) == literal.knock_off(weights, value), weights


@pytest.mark.parametrize("layouts", [2000, slow(100_000)])
def test_random_corner_layouts(layouts):
    rng, count = random.Random(3), counter("corner")
    for _ in range(layouts):
        weights = random_layout(rng, 140 * INCH, [inches * INCH for inches in (70, 116, 128, 134)])
        assert count(weights) == literal.corner(weights), weights


def test_random_horse_collar_turns():
    rng, count = random.Random(4), counter("horse-collar")
    for _ in range(1000):
        weights = random_layout(rng, L, [inches * INCH for inches in (176, 236, 242)], sides=(0,))
        assert count(weights) == (literal.horse_collar(weights), 0), weights


@pytest.mark.parametrize(
    ("inches", "before", "after"), [(236 + 37 / 32, 1, 2), (242 + 37 / 32, 2, 3), (248 - 37 / 32, 3, 4)]
)
def test_a_weight_that_just_touches_a_line_counts_for_the_band_before_it(inches, before, after):
    regime = load_regime("knock-off")
    assert value_at(regime, inches * 0.0254, 0.0) == before
    assert value_at(regime, inches * 0.0254 + 1e-9, 0.0) == after


def test_overhanging_a_side_earns_nothing():
    assert value_at(load_regime("knock-off"), 6.2, 0.25) == 3
