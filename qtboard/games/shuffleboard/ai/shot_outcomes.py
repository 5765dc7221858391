"""Names a shot in players' words (lag, block, go-around, bump, knock-off, stick), and says what its trials do."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from qtboard.core.arrays import Bools, Floats
from qtboard.core.phrases import Phrase, phrase, plural
from qtboard.core.units import LENGTH, Quantity
from qtboard.games.shuffleboard.ai.rollout import Rollout
from qtboard.games.shuffleboard.rules.scoring import is_corner, is_hanger, is_live, value_at

MAX_EXAMINED = 48  # shots examined in search of different ideas
WORTH_SAYING = 0.05  # the least share of trials that a risk must have
SIDE_EFFECT = 0.15  # and a knock-off that is no part of the idea
STICK_DISTANCE = 0.1  # of the plank: how near its place a weight stays, to have stuck

THROWAWAY = phrase("Advice", "Throw the shot away")


class Outcome(NamedTuple):
    """Something that a shot can do: a sentence with the field {often}, and which layouts (shot weight last) show it."""

    words: Phrase
    happened: Callable[[Floats], Bools]


class Idea(NamedTuple):
    """A shot's name, and the outcomes that the name promises."""

    name: Phrase
    promised: list[Outcome]


def how_often(share: float) -> Phrase:
    """Return a share in words, to the nearest tenth."""
    tenths = math.floor(10 * share + 0.5)
    if tenths == 10:
        return phrase("Advice", "every time") if share == 1 else phrase("Advice", "nearly always")
    if tenths == 0:
        return phrase("Advice", "hardly ever")
    return plural("Advice", "%n times in 10", "%n time in 10", tenths)


class ShotOutcomes:
    """Describes shots into one position. A shot is named for what it does without hand error, as the table draws it."""

    def __init__(self, rollout: Rollout, lagging: bool) -> None:
        self._rollout, self._regime, self._before, self._lagging = rollout, rollout.regime, rollout.layout, lagging
        live = [index for index, weight in enumerate(rollout.resting) if is_live(rollout.regime, weight.x)]
        self._live = sorted(live, key=lambda index: -rollout.resting[index].x)
        self._own = [index for index in self._live if rollout.resting[index].side is rollout.side]
        self._opposing = [index for index in self._live if index not in self._own]
        self._least = value_at(self._regime, self._regime.foul_x + self._regime.weights.diameter, 0.0)  # in play

    def distinct(self, shots: Floats, limit: int) -> list[int]:
        """Return the index of the first shot of each idea, at most `limit`."""
        # The early shots are all looked at, and the later ones in longer and longer strides.
        examined = np.unique(np.geomspace(1, len(shots), MAX_EXAMINED).round().astype(int) - 1)
        firsts: dict[Phrase, int] = {}
        for index, after in zip(examined.tolist(), self._rollout.deliver(shots[examined]), strict=True):
            firsts.setdefault(self._idea(after).name, index)
        return list(firsts.values())[:limit]

    def purposeful(self, shots: Floats) -> Bools:
        """Return which shots achieve something if they are played without error."""
        return np.array([self._idea(after).name != THROWAWAY for after in self._rollout.deliver(shots)])

    def describe(self, shot: Floats, trials: Floats) -> tuple[Phrase, float, list[Phrase]]:
        """Return a shot's name, the share of `trials` that do what it promises, and sentences on effects and risk."""
        after, layouts = self._rollout.deliver(shot[None])[0], self._rollout.deliver(trials)
        name, promised = self._idea(after)
        odds = float(np.all([each.happened(layouts) for each in promised], axis=0).mean())
        besides = [
            each for each in map(self._knocks_off, self._opposing) if each.happened(layouts).mean() > SIDE_EFFECT
        ]
        if not self._lagging and self._value(after[-1]) > 0:
            besides.append(self._stays_on(self._value(after[-1])))
        shares = {each.words: each.happened(layouts).mean() for each in (*promised, *besides)}
        risks = {each.words: each.happened(layouts).mean() for each in self._risks(after)}
        if risks and max(risks.values()) >= WORTH_SAYING:
            shares.update([max(risks.items(), key=lambda risk: risk[1])])
        return name, odds, [words.format(often=how_often(share)) for words, share in shares.items()]

    def weight_name(self, index: int) -> Phrase:
        """Return a resting weight's side and value, and its distance from the end if another has the same."""
        resting, value = self._rollout.resting, self._value(self._before[index])
        alike = [
            i for i in self._live if resting[i].side is resting[index].side and self._value(self._before[i]) == value
        ]
        if len(alike) > 1:
            words = phrase("Advice", "{side}'s {value} ({distance} from the end)")
        else:
            words = phrase("Advice", "{side}'s {value}") if value else phrase("Advice", "{side}'s blocker")
        distance = Quantity(self._regime.table.length - resting[index].x, LENGTH, 2)
        return words.format(side=resting[index].side.label, value=value, distance=distance)

    def _idea(self, after: Floats) -> Idea:
        if self._lagging:
            stays = Outcome(phrase("Advice", "It stays on ({often})."), lambda layouts: _in_play(layouts, -1))
            return Idea(phrase("Advice", "Lag to the end"), [stays])
        return self._knock_off(after) or self._bump(after) or self._tap(after) or self._cover(after) or self._lag(after)

    def _knock_off(self, after: Floats) -> Idea | None:
        gone = [index for index in self._opposing if not _in_play(after, index)]
        if not gone:
            return None
        promised = [self._knocks_off(index) for index in reversed(gone)]  # the nearest is hit first
        if len(gone) > 1:
            words = phrase("Advice", "Knock off {count} of {side}'s weights")
            return Idea(words.format(count=len(gone), side=self._rollout.side.other.label), promised)
        name = phrase("Advice", "Knock off {weight}")
        if math.dist(after[-1], self._before[gone[0]]) < STICK_DISTANCE * self._regime.table.length:
            name = phrase("Advice", "Knock off {weight} and stick")
            promised.append(self._stays_on(self._value(after[-1])))
        return Idea(name.format(weight=self.weight_name(gone[0])), promised)

    def _bump(self, after: Floats) -> Idea | None:
        index = next((own for own in self._own if self._value(after[own]) > self._value(self._before[own])), None)
        if index is None:
            return None
        value, weight = self._value(after[index]), self.weight_name(index)
        words = phrase("Advice", "It bumps {weight} up to a {value} or better ({often}).").format(
            weight=weight, value=value
        )
        bumps = Outcome(words, lambda layouts: self._values(layouts[:, index]) >= value)
        return Idea(phrase("Advice", "Bump {weight} up to a {value}").format(weight=weight, value=value), [bumps])

    def _tap(self, after: Floats) -> Idea | None:
        index = next((index for index in self._live if after[index, 0] > self._before[index, 0]), None)
        if index is None:
            return None
        words = phrase("Advice", "It moves {weight} on ({often}).").format(weight=self.weight_name(index))
        taps = Outcome(words, lambda layouts: layouts[:, index, 0] > self._before[index, 0])
        return Idea(phrase("Advice", "Tap {weight}").format(weight=self.weight_name(index)), [taps])

    def _cover(self, after: Floats) -> Idea | None:
        """Return a go-around, or a block for one's own leading weight, if the shot stops in line with another."""
        for index in self._live:
            behind = self._in_line(index, 1.0, phrase("Advice", "It stops behind {weight} ({often})."))
            if behind.happened(after):
                return Idea(phrase("Advice", "Go around {weight}").format(weight=self.weight_name(index)), [behind])
        if self._own and self._rollout.side.other in self._rollout.to_come:
            in_front = self._in_line(self._own[0], -1.0, phrase("Advice", "It stops in front of {weight} ({often})."))
            if in_front.happened(after):
                name = phrase("Advice", "Block for {weight}").format(weight=self.weight_name(self._own[0]))
                return Idea(name, [in_front])
        return None

    def _lag(self, after: Floats) -> Idea:
        if not _in_play(after, -1):
            live, words = self._live, phrase("Advice", "It leaves every weight where it is ({often}).")
            return Idea(
                THROWAWAY, [Outcome(words, lambda layouts: (layouts[:, live] == self._before[live]).all((1, 2)))]
            )
        (x, y), value = after[-1], self._value(after[-1])
        if is_corner(self._regime, x, y):
            name = phrase("Advice", "Lag to the corner")
        elif is_hanger(self._regime, x):
            name = phrase("Advice", "Lag for a hanger")
        else:
            name = phrase("Advice", "Lag to the {value}") if value else phrase("Advice", "Block, short of the points")
        return Idea(name.format(value=value), [self._stays_on(value)])

    def _risks(self, after: Floats) -> list[Outcome]:
        """Return the ways in which the trials can do worse than the exact shot."""

        def risk(words: Phrase, index: int, stays: bool) -> Outcome:
            named = words.format(weight=self.weight_name(index)) if index >= 0 else words
            return Outcome(named, lambda layouts: _in_play(layouts, index) == stays)

        lost, left = (
            phrase("Advice", "The risk: it knocks off {weight} ({often})."),
            phrase("Advice", "The risk: {weight} stays on ({often})."),
        )
        risks = [risk(lost, index, False) for index in self._own]
        risks += [risk(left, index, True) for index in self._opposing if not _in_play(after, index)]
        if _in_play(after, -1):
            risks.append(risk(phrase("Advice", "The risk: it ends out of play ({often})."), -1, False))
        if not self._lagging and (value := self._value(after[-1])) > self._least:
            words = phrase("Advice", "The risk: it stops short of the {value} ({often}).").format(value=value)
            risks.append(Outcome(words, lambda layouts: _in_play(layouts, -1) & (self._values(layouts[:, -1]) < value)))
        return risks

    def _knocks_off(self, index: int) -> Outcome:
        words = phrase("Advice", "It knocks off {weight} ({often}).").format(weight=self.weight_name(index))
        return Outcome(words, lambda layouts: ~_in_play(layouts, index))

    def _stays_on(self, value: int) -> Outcome:
        words = phrase("Advice", "It stays on as a {value} or better ({often}).").format(value=value)
        words = words if value > self._least else phrase("Advice", "It stays on ({often}).")
        return Outcome(words, lambda layouts: self._values(layouts[:, -1]) >= (value if value > self._least else 0))

    def _in_line(self, index: int, way: float, words: Phrase) -> Outcome:
        """Return the outcome that the shot stops in line with a weight, and deeper if `way` is positive."""

        def happened(layouts: Floats) -> Bools:
            dx, dy = np.moveaxis(layouts[..., -1, :] - layouts[..., index, :], -1, 0)
            return np.asarray((way * dx > 0) & (np.abs(dy) < 1.5 * self._regime.radius))

        return Outcome(words.format(weight=self.weight_name(index)), happened)

    def _value(self, spot: Floats) -> int:
        """Return a weight's value, or −1 if it is gone."""
        return -1 if math.isnan(spot[0]) else value_at(self._regime, float(spot[0]), float(spot[1]))

    def _values(self, spots: Floats) -> Floats:
        return np.array([self._value(spot) for spot in spots])


def _in_play(layouts: Floats, index: int) -> Bools:
    return np.asarray(~np.isnan(layouts[..., index, 0]))
