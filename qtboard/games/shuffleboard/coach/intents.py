"""Names the idea of a shot, from what it most often achieves under the hand's error."""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from qtboard.arrays import Bools, Floats
from qtboard.games.shuffleboard.scoring import is_corner, is_hanger, is_live, value_at
from qtboard.games.shuffleboard.search.luck import luck_for
from qtboard.games.shuffleboard.search.outlook import Outlook
from qtboard.phrases import Phrase, phrase

NAMING_TRIALS = 12
MOST_NAMED = 32  # shots looked through for different ideas
THROWAWAY = phrase("Shuffleboard", "Throw the shot away")


class Intent(NamedTuple):
    words: Phrase
    works: Callable[[Floats], Bools]  # in which of these layouts, with the shot weight last


class Intents:
    def __init__(self, outlook: Outlook, lagging: bool) -> None:
        self._outlook, self._regime, self._lagging = outlook, outlook.regime, lagging
        self._luck = luck_for(NAMING_TRIALS, 1, 0, "naming")
        live = [index for index, weight in enumerate(outlook.resting) if is_live(outlook.regime, weight.x)]
        live.sort(key=lambda index: -outlook.resting[index].x)
        self._mates = [index for index in live if outlook.resting[index].side is outlook.side]
        self._rivals = [index for index in live if index not in self._mates]

    def distinct(self, shots: Floats, most: int, purposeful: bool = False) -> list[int]:
        """Return the index of the first shot of each idea, up to so many, with no throwaway if `purposeful`."""
        firsts: dict[Phrase, int] = {}
        # The early shots are all looked at, and the later ones in longer and longer strides.
        for index in np.unique(np.geomspace(1, len(shots), MOST_NAMED).round().astype(int) - 1).tolist():
            words = self._usual(shots[index]).words
            if not (purposeful and words == THROWAWAY):
                firsts.setdefault(words, index)
            if len(firsts) == most:
                break
        return list(firsts.values()) or [0]

    def describe(self, shot: Floats, trials: Floats) -> tuple[Phrase, float]:
        """Return a shot's idea, and the share of its trials in which the idea works."""
        words, works = self._usual(shot)
        start, end = self._regime.cushion_span
        aside = shot[1] + math.tan(shot[3]) * (end - shot[0])
        if start < end and abs(aside) > self._regime.table.width / 2 - self._regime.radius:
            left = phrase("Shuffleboard", "{idea}, off the left cushion")
            words = (left if aside > 0 else phrase("Shuffleboard", "{idea}, off the right cushion")).format(idea=words)
        return words, float(works(self._outlook.deliver(trials)).mean())

    def _usual(self, shot: Floats) -> Intent:
        """A shot that achieves nothing is a miss, unless it was hardly meant to achieve anything."""
        intents = [
            self._intent(after) for after in self._outlook.deliver(self._outlook.strayed(shot[None], self._luck))
        ]
        votes = Counter(intent.words for intent in intents)
        votes[THROWAWAY] //= 4
        return max(intents, key=lambda intent: votes[intent.words])

    def _intent(self, after: Floats) -> Intent:
        if self._lagging:
            return Intent(phrase("Shuffleboard", "Lag to the end"), lambda layouts: _stays(layouts, -1))
        return (
            self._knock_off(after) or self._bump(after) or self._tap(after) or self._guard(after) or self._draw(after)
        )

    def _knock_off(self, after: Floats) -> Intent | None:
        gone = [index for index in self._rivals if not _stays(after, index)]
        if len(gone) > 1:
            words = phrase("Shuffleboard", "Knock off {count} of {side}'s")
            return Intent(
                words.format(count=len(gone), side=self._outlook.side.other.label),
                lambda layouts: np.isnan(layouts[:, self._rivals, 0]).sum(axis=1) >= len(gone),
            )
        if gone:
            words = self._naming(phrase("Shuffleboard", "Knock off {side}'s {value}"), gone[0])
            return Intent(words, lambda layouts: ~_stays(layouts, gone[0]))
        return None

    def _bump(self, after: Floats) -> Intent | None:
        raised = [
            index for index in self._mates if self._value(after[index]) > self._value(self._outlook.layout[index])
        ]
        if not raised:
            return None
        value = self._value(after[raised[0]])
        words = self._naming(phrase("Shuffleboard", "Bump {side}'s {value} up to {raised}"), raised[0])
        return Intent(words.format(raised=value), lambda layouts: self._values(layouts[:, raised[0]]) >= value)

    def _tap(self, after: Floats) -> Intent | None:
        before = self._outlook.layout
        tapped = next((index for index in self._rivals if after[index, 0] != before[index, 0]), None)
        if tapped is None:
            return None
        words = self._naming(phrase("Shuffleboard", "Tap {side}'s {value}"), tapped)
        return Intent(words, lambda layouts: layouts[:, tapped, 0] > before[tapped, 0])

    def _guard(self, after: Floats) -> Intent | None:
        if not self._mates or len(self._outlook.to_come) == 1 or self._regime.rules.turns == "solo":
            return None
        spot, room = self._outlook.layout[self._mates[0]], self._regime.weights.diameter

        def covers(layouts: Floats) -> Bools:
            return np.asarray((layouts[..., -1, 0] < spot[0]) & (np.abs(layouts[..., -1, 1] - spot[1]) < room))

        if not covers(after):
            return None
        return Intent(self._naming(phrase("Shuffleboard", "Guard {side}'s {value}"), self._mates[0]), covers)

    def _draw(self, after: Floats) -> Intent:
        if not _stays(after, -1):
            live = self._mates + self._rivals
            return Intent(
                THROWAWAY,
                lambda layouts: (layouts[:, live] == self._outlook.layout[live]).all(axis=(1, 2)),
            )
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

    def _naming(self, words: Phrase, index: int) -> Phrase:
        return words.format(
            side=self._outlook.resting[index].side.label, value=self._value(self._outlook.layout[index])
        )

    def _value(self, spot: Floats) -> int:
        """Return a weight's value, or −1 if it is gone."""
        return -1 if math.isnan(spot[0]) else value_at(self._regime, float(spot[0]), float(spot[1]))

    def _values(self, spots: Floats) -> Floats:
        return np.array([self._value(spot) for spot in spots])


def _stays(layouts: Floats, index: int) -> Bools:
    return np.asarray(~np.isnan(layouts[..., index, 0]))
