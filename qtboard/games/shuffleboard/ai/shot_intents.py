"""Names the intent of a shot for the coach (draw, guard, tap, bump, knock-off), from what it most often achieves."""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from qtboard.core.arrays import Bools, Floats
from qtboard.core.phrases import Phrase, phrase
from qtboard.games.shuffleboard.ai.rollout import Rollout
from qtboard.games.shuffleboard.ai.sampling import sample_noise
from qtboard.games.shuffleboard.rules.scoring import is_corner, is_hanger, is_live, value_at

NAMING_TRIALS = 12
MAX_EXAMINED = 32  # shots examined in search of different intents
THROWAWAY = phrase("Shuffleboard", "Throw the shot away")


class Intent(NamedTuple):
    """What a shot is meant to achieve: its description, and a test of success."""

    words: Phrase
    works: Callable[[Floats], Bools]  # says in which layouts (shot weight last) it succeeded


class IntentClassifier:
    """Classifies shots into one position by intent, by simulating each a few times with hand error."""

    def __init__(self, rollout: Rollout, lagging: bool) -> None:
        self._rollout, self._regime, self._lagging = rollout, rollout.regime, lagging
        self._noise = sample_noise(NAMING_TRIALS, 1, 0, "naming")
        live = [index for index, weight in enumerate(rollout.resting) if is_live(rollout.regime, weight.x)]
        live.sort(key=lambda index: -rollout.resting[index].x)
        self._own = [index for index in live if rollout.resting[index].side is rollout.side]
        self._opposing = [index for index in live if index not in self._own]

    def distinct(self, shots: Floats, limit: int, purposeful: bool = False) -> list[int]:
        """Return the index of the first shot of each intent, at most `limit`. `purposeful` leaves out throwaways."""
        firsts: dict[Phrase, int] = {}
        # The early shots are all looked at, and the later ones in longer and longer strides.
        for index in np.unique(np.geomspace(1, len(shots), MAX_EXAMINED).round().astype(int) - 1).tolist():
            words = self._likeliest_intent(shots[index]).words
            if not (purposeful and words == THROWAWAY):
                firsts.setdefault(words, index)
            if len(firsts) == limit:
                break
        return list(firsts.values()) or [0]

    def describe(self, shot: Floats, trials: Floats) -> tuple[Phrase, float]:
        """Return the description of a shot's intent, and the share of `trials` in which that intent succeeds."""
        words, works = self._likeliest_intent(shot)
        start, end = self._regime.cushion_span
        aside = shot[1] + math.tan(shot[3]) * (end - shot[0])
        if start < end and abs(aside) > self._regime.table.width / 2 - self._regime.radius:
            left = phrase("Shuffleboard", "{idea}, off the left cushion")
            words = (left if aside > 0 else phrase("Shuffleboard", "{idea}, off the right cushion")).format(idea=words)
        return words, float(works(self._rollout.deliver(trials)).mean())

    def _likeliest_intent(self, shot: Floats) -> Intent:
        trials = self._rollout.with_hand_error(shot[None], self._noise)
        intents = [self._intent(after) for after in self._rollout.deliver(trials)]
        votes = Counter(intent.words for intent in intents)
        votes[THROWAWAY] //= 4  # a trial that achieves nothing is usually a miss
        return max(intents, key=lambda intent: votes[intent.words])

    def _intent(self, after: Floats) -> Intent:
        if self._lagging:
            return Intent(phrase("Shuffleboard", "Lag to the end"), lambda layouts: _in_play(layouts, -1))
        return (
            self._knock_off(after) or self._bump(after) or self._tap(after) or self._guard(after) or self._draw(after)
        )

    def _knock_off(self, after: Floats) -> Intent | None:
        gone = [index for index in self._opposing if not _in_play(after, index)]
        if len(gone) > 1:
            words = phrase("Shuffleboard", "Knock off {count} of {side}'s")
            return Intent(
                words.format(count=len(gone), side=self._rollout.side.other.label),
                lambda layouts: np.isnan(layouts[:, self._opposing, 0]).sum(axis=1) >= len(gone),
            )
        if gone:
            words = self._name_weight(phrase("Shuffleboard", "Knock off {side}'s {value}"), gone[0])
            return Intent(words, lambda layouts: ~_in_play(layouts, gone[0]))
        return None

    def _bump(self, after: Floats) -> Intent | None:
        raised = [index for index in self._own if self._value(after[index]) > self._value(self._rollout.layout[index])]
        if not raised:
            return None
        value = self._value(after[raised[0]])
        words = self._name_weight(phrase("Shuffleboard", "Bump {side}'s {value} up to {raised}"), raised[0])
        return Intent(words.format(raised=value), lambda layouts: self._values(layouts[:, raised[0]]) >= value)

    def _tap(self, after: Floats) -> Intent | None:
        before = self._rollout.layout
        tapped = next((index for index in self._opposing if after[index, 0] != before[index, 0]), None)
        if tapped is None:
            return None
        words = self._name_weight(phrase("Shuffleboard", "Tap {side}'s {value}"), tapped)
        return Intent(words, lambda layouts: layouts[:, tapped, 0] > before[tapped, 0])

    def _guard(self, after: Floats) -> Intent | None:
        if not self._own or len(self._rollout.to_come) == 1 or self._regime.rules.turns == "solo":
            return None
        spot, room = self._rollout.layout[self._own[0]], self._regime.weights.diameter

        def covers(layouts: Floats) -> Bools:
            return np.asarray((layouts[..., -1, 0] < spot[0]) & (np.abs(layouts[..., -1, 1] - spot[1]) < room))

        if not covers(after):
            return None
        return Intent(self._name_weight(phrase("Shuffleboard", "Guard {side}'s {value}"), self._own[0]), covers)

    def _draw(self, after: Floats) -> Intent:
        if not _in_play(after, -1):
            live = self._own + self._opposing
            return Intent(THROWAWAY, lambda layouts: (layouts[:, live] == self._rollout.layout[live]).all(axis=(1, 2)))
        (x, y), value = after[-1], self._value(after[-1])
        if is_corner(self._regime, x, y):
            words = phrase("Shuffleboard", "Draw to the corner")
        elif is_hanger(self._regime, x):
            words = phrase("Shuffleboard", "Draw for a hanger")
        elif value:
            words = phrase("Shuffleboard", "Draw to the {value}").format(value=value)
        else:
            words = phrase("Shuffleboard", "Block, short of the points")
        return Intent(words, lambda layouts: self._values(layouts[:, -1]) >= value)

    def _name_weight(self, words: Phrase, index: int) -> Phrase:
        side = self._rollout.resting[index].side
        return words.format(side=side.label, value=self._value(self._rollout.layout[index]))

    def _value(self, spot: Floats) -> int:
        """Return a weight's value, or −1 if it is gone."""
        return -1 if math.isnan(spot[0]) else value_at(self._regime, float(spot[0]), float(spot[1]))

    def _values(self, spots: Floats) -> Floats:
        return np.array([self._value(spot) for spot in spots])


def _in_play(layouts: Floats, index: int) -> Bools:
    return np.asarray(~np.isnan(layouts[..., index, 0]))
