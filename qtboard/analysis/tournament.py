"""Games between two computers, and what they say about the players and the regime."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import NormalDist, fmean
from typing import NamedTuple

from qtboard.dimensions import PLAIN, SHARE, Quantity
from qtboard.match.chance import bits
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.match.reports import Rate
from qtboard.phrases import Phrase, phrase
from qtboard.play.computers import LONGEST_MATCH, play_on
from qtboard.replay.archive import save
from qtboard.replay.recording import Recording
from qtboard.settings.schema import Regime

MOST_GAMES = 100_000

_Z = NormalDist().inv_cdf(0.975)


class Outcome(NamedTuple):
    """One game. It has no winner if it was given up as endless."""

    winner: Side | None
    score: tuple[int, int]
    duration: float
    rates: tuple[Rate, ...]


@dataclass(frozen=True)
class Tournament:
    """Each game has a seed of its own, so it is the same whichever process plays it, and however many there are."""

    regime: Regime
    red: Level
    blue: Level
    games: int
    seed: int
    folder: Path | None = None  # where each game is saved

    def play(self, number: int) -> Outcome:
        lineup = Lineup(red=Player(level=self.red), blue=Player(level=self.blue), seed=bits(self.seed, "game", number))
        recording = Recording.begin(self.regime, lineup)
        play_on(recording)
        if self.folder:
            save(self.folder / self._file_name(number), recording)
        line = recording.line
        rates = recording.game.report(self.regime, line.events).rates
        return Outcome(line.end.state.winner, line.end.state.score, line.duration, rates)

    def _file_name(self, number: int) -> str:
        regime = "-".join(re.findall(r"\w+", self.regime.name.lower()))[:40] or self.regime.base
        return f"{regime}-{self.red}-{self.blue}-seed{self.seed}-{number + 1:04}.qtreplay"


class Share(NamedTuple):
    """A share of trials, with its 95 % interval."""

    rate: float
    low: float
    high: float


def share_of(successes: int, trials: int) -> Share:
    """Use Wilson's interval, which holds for few trials and for shares near 0 or 1."""
    middle = successes + _Z**2 / 2
    spread = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    low, high = ((middle + sign * spread) / (trials + _Z**2) for sign in (-1, 1))
    return Share(successes / trials, low if successes else 0.0, high if successes < trials else 1.0)


class Row(NamedTuple):
    """A line of the standings: a figure for each side, or one for both. A Voice can say each figure."""

    label: Phrase
    figures: tuple[object, ...]


@dataclass(frozen=True)
class Standings:
    """The sum of one or more games."""

    outcomes: Sequence[Outcome]

    def wins(self, side: Side | None) -> int:
        return sum(outcome.winner is side for outcome in self.outcomes)

    def win_rate(self, side: Side) -> Share:
        return share_of(self.wins(side), len(self.outcomes))

    def mean_score(self, side: Side) -> float:
        return fmean(outcome.score[side.slot] for outcome in self.outcomes)

    def mean_duration(self) -> float:
        return fmean(outcome.duration for outcome in self.outcomes)

    def rates(self) -> dict[str, dict[Side | None, Rate]]:
        """Return the games' own rates by key and side, each pooled over all the games."""
        pooled: dict[str, dict[Side | None, Rate]] = {}
        for rate in (rate for outcome in self.outcomes for rate in outcome.rates):
            sides = pooled.setdefault(rate.key, {})
            old = sides.get(rate.side)
            sides[rate.side] = replace(old, total=old.total + rate.total, count=old.count + rate.count) if old else rate
        return pooled

    def rows(self) -> list[Row]:
        shares = [self.win_rate(side) for side in Side]
        between = phrase("Experiments", "{low} to {high}")
        rows = [
            Row(phrase("Experiments", "Games won"), tuple(self.wins(side) for side in Side)),
            Row(phrase("Experiments", "Win rate"), tuple(_percent(share.rate) for share in shares)),
            Row(
                phrase("Experiments", "95 % interval"),
                tuple(between.format(low=_percent(share.low), high=_percent(share.high)) for share in shares),
            ),
            Row(phrase("Experiments", "Mean final score"), tuple(_mean(self.mean_score(side)) for side in Side)),
        ]
        overall = [Row(phrase("Experiments", "Minutes of play a game"), (_mean(self.mean_duration() / 60),))]
        for sides in self.rates().values():
            if None in sides:
                overall.append(Row(sides[None].label, (_figure(sides[None]),)))
            if sided := next((sides[side] for side in Side if side in sides), None):
                rows.append(Row(sided.label, tuple(_figure(sides.get(side)) for side in Side)))
        return rows + overall

    def verdict(self) -> Phrase:
        if endless := self.wins(None):
            message = phrase("Experiments", "Games with no winner after {hours} hours of play: {count} of {games}.")
            return message.format(hours=LONGEST_MATCH / 3600, count=endless, games=len(self.outcomes))
        for side in Side:
            if self.win_rate(side).low > 0.5:
                return phrase("Experiments", "{side} wins more often than luck explains.").format(side=side.label)
        return phrase("Experiments", "These games show no advantage to either side. More games narrow the interval.")


def value_of(rate: Rate) -> float | None:
    return rate.total / rate.count if rate.count else None


def _figure(rate: Rate | None) -> object:
    if rate is None or (value := value_of(rate)) is None:
        return "-"
    return _percent(value) if rate.share else _mean(value)


def _percent(share: float) -> Quantity:
    return Quantity(round(share, 3), SHARE)


def _mean(value: float) -> Quantity:
    return Quantity(round(value, 2), PLAIN)
