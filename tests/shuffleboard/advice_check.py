"""Checks the coach's English against independent tries: random errors, the precise engine and the referee."""

import math
import re
from functools import cached_property

import numpy as np

from qtboard import load_regime, simulate_shots
from qtboard.core.phrases import Formatter
from qtboard.games.shuffleboard.game import GAME
from qtboard.games.shuffleboard.levels import HAND_ERRORS
from qtboard.games.shuffleboard.rules.geometry import centres, plank_of
from qtboard.games.shuffleboard.rules.scoring import tally, value_at
from qtboard.games.shuffleboard.rules.state import Weight
from qtboard.match.commands import BeginMatch, Delivery, Shoot
from qtboard.match.players import Level, Lineup, Side
from tests.physics.plank.cases import scatter

WEIGHT = r"((?:Red|Blue)'s (?:\d+|blocker)(?: \([\d.]+ m from the end\))?)"
OFTEN = r"\(?(every time|nearly always|hardly ever|\d times? in 10)\)?"
DIRECTIONS = "Start ", "Aim ", "Hit ", "Meet ", "Play it ", "Twist it "


def last_weight_position(seed, base=None):
    """Return a seeded position near the end of a match, in which red has the hammer's last weight."""
    random = np.random.default_rng(seed)
    regime = load_regime(base or ("knock-off", "corner")[seed % 2])
    spots = scatter(random, plank_of(regime), random.integers(1, 6), depth=random.choice([0.5, 1.2]))
    weights = [{"side": ("blue", "red")[index % 2], "x": x, "y": y} for index, (x, y) in enumerate(spots.tolist())]
    red, blue = (regime.rules.target - random.integers(1, 5, 2)).tolist()
    standing = {"scores": {"red": red, "blue": blue}, "hammer": "red", "in_hand": {"red": 1, "blue": 0}}
    start = GAME.initial_checkpoint(regime, Lineup(seed=seed))
    return GAME.play(start, BeginMatch({"weights": weights, "match": standing})).end


class Tries:
    """A shot tried many times with a level's hand. `ends` has NaN for a weight that is then out of play."""

    def __init__(self, position, delivery, count, level=Level.LEAGUE):
        self.position, self.regime, self.resting = position, position.regime, position.state.resting
        hand, before = HAND_ERRORS[level], centres(self.resting)
        errors = np.random.default_rng(1).normal(size=(count, 5)) * [0, 0, hand.speed * delivery.speed, hand.aim, 0]
        self.shots = delivery + errors
        result = simulate_shots(self.regime, before, self.shots, precise=True)
        self.ends = np.where(result.fallen[..., None], np.nan, result.positions)
        if self.regime.rules.bank_required:
            self.ends[~result.banked] = [*before, (np.nan, np.nan)]
        self.ends[~(self.ends[..., 0] - self.regime.radius > self.regime.foul_x)] = np.nan
        self.on = ~np.isnan(self.ends[..., 0])

    @cached_property
    def win(self):
        """The mean chance after the tries. The referee plays one try of each count."""
        sides, counts = [*(weight.side for weight in self.resting), Side.RED], {}
        for shot, ends in zip(self.shots.tolist(), self.ends.tolist(), strict=True):
            lying = [Weight(side=side, x=x, y=y) for side, (x, y) in zip(sides, ends, strict=True) if not math.isnan(x)]
            counts.setdefault(tally(self.regime, lying).points, []).append(shot)
        total = 0.0
        for shots in counts.values():
            played = GAME.play(self.position, Shoot(Side.RED, Delivery(*shots[0]), exact=True))
            total += len(shots) * GAME.coach.win_probability(played.end)
        return total / len(self.shots)

    def values(self, index):
        return np.array([-1 if math.isnan(x) else value_at(self.regime, x, y) for x, y in self.ends[:, index].tolist()])

    def named(self, name):
        """Return the index of the one resting weight that the words can mean."""
        side, value, distance = re.match(r"(\w+)'s (\w+)(?: \(([\d.]+))?", name).groups()
        value = 0 if value == "blocker" else int(value)
        found = [
            (abs(self.regime.table.length - weight.x - float(distance or 0)), index)
            for index, weight in enumerate(self.resting)
            if weight.side == side.lower() and value_at(self.regime, weight.x, weight.y) == value
            if weight.status == "in_play"
        ]
        assert distance or len(found) == 1, name
        return min(found)[1]

    def in_line(self, name, way):
        dx, dy = (self.ends[:, -1] - self.ends[:, self.named(name)]).T
        return (way * dx > 0) & (np.abs(dy) < 1.5 * self.regime.radius)

    def claims(self):
        still = centres(self.resting)
        live = [index for index, weight in enumerate(self.resting) if weight.status == "in_play"]
        return {
            "Wins the match": lambda: self.win,
            f"(?:It|The risk: it) knocks off {WEIGHT}": lambda name: ~self.on[:, self.named(name)],
            f"The risk: {WEIGHT} stays on": lambda name: self.on[:, self.named(name)],
            rf"It bumps {WEIGHT} up to a (\d+) or better": lambda name, n: self.values(self.named(name)) >= int(n),
            f"It moves {WEIGHT} on": lambda name: self.ends[:, self.named(name), 0] > still[self.named(name), 0],
            f"It stops behind {WEIGHT}": lambda name: self.in_line(name, 1),
            f"It stops in front of {WEIGHT}": lambda name: self.in_line(name, -1),
            "It stays on": lambda: self.on[:, -1],
            r"It stays on as a (\d+) or better": lambda n: self.values(-1) >= int(n),
            "It leaves every weight where it is": lambda: (self.ends[:, live] == still[live]).all(axis=(1, 2)),
            "The risk: it ends out of play": lambda: ~self.on[:, -1],
            r"The risk: it stops short of the (\d+)": lambda n: self.on[:, -1] & (self.values(-1) < int(n)),
        }


def claim_errors(tries, suggestion):
    """Return how far each sentence's frequency is from the range that its words cover. An unknown sentence fails."""
    errors = {}
    for sentence in map(Formatter().format, suggestion.sentences):
        if not sentence.startswith(DIRECTIONS):
            matches = ((re.fullmatch(rf"{words} {OFTEN}\.", sentence), test) for words, test in tries.claims().items())
            ((found, test),) = [each for each in matches if each[0]]
            *fields, often = found.groups()
            words = {"every time": (1, 1), "nearly always": (0.95, 1), "hardly ever": (0, 0.05)}
            low, high = words.get(often) or (int(often[0]) / 10 - 0.05, int(often[0]) / 10 + 0.05)
            share = np.mean(test(*fields))
            errors[sentence] = max(low - share, share - high, 0.0)
    return errors
