"""Plays tournaments between computer players or bots, and works out win rates and other statistics."""

import contextlib
import functools
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import NormalDist, fmean
from typing import NamedTuple

from qtboard.bots.process import BotFile, BotProcess
from qtboard.core.phrases import Phrase, phrase
from qtboard.core.units import PLAIN, SHARE, Quantity
from qtboard.match.bots import BotError
from qtboard.match.events import Mark
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.match.reports import Statistic
from qtboard.match.seeded_random import bits
from qtboard.play.agents import LONGEST_MATCH, BotAgent, agents_for, play_to_end
from qtboard.replay.format.archive import save
from qtboard.replay.recording import Recording
from qtboard.settings.schema import Regime

MIN_GAMES_FOR_VERDICT = 40  # with fewer, an even result leaves a win rate of 65 % open
MAX_GAMES = 100_000
MIN_GAMES_FOR_MARGIN = 20  # with fewer, the normal interval is too narrow

_Z = NormalDist().inv_cdf(0.975)

Entrant = Level | float | Player | BotFile


class GameOutcome(NamedTuple):
    """The result of one game. `winner` is None if the game was abandoned at the time limit."""

    winner: Side | None
    score: tuple[int, int]
    duration: float
    rates: tuple[Statistic, ...]
    opener: Side | None = None  # who took the first shot or serve; nobody does in a face-off


@dataclass(frozen=True)
class Tournament:
    """Games between levels, strengths or bots. Each has its own seed and fresh bots, so it stands alone."""

    regime: Regime
    red: Entrant
    blue: Entrant
    games: int
    seed: int
    folder: Path | None = None  # where each game is saved

    def play(self, number: int) -> GameOutcome:
        """Play the game with this number to its end, save it if there is a folder, and return its outcome."""
        red, blue = _player(self.red), _player(self.blue)
        recording = Recording.begin(self.regime, Lineup(red=red, blue=blue, seed=bits(self.seed, "game", number)))
        try:
            self._play_out(recording)
        except BotError as error:
            self._save(recording, number)
            raise error.at(phrase("Experiments", "game {number}").format(number=number + 1)) from None
        self._save(recording, number)
        line = recording.line
        rates = recording.game.report(self.regime, line.events).statistics
        opener = next((event.side for event in line.events if event.mark is Mark.START), None)
        return GameOutcome(line.end.state.winner, line.end.state.score, line.duration, rates, opener)

    def _play_out(self, recording: Recording) -> None:
        agents = agents_for(recording.game, recording.lineup)
        with contextlib.ExitStack() as stack:
            for side, entrant in zip(Side, (self.red, self.blue), strict=True):
                if isinstance(entrant, BotFile):
                    process = stack.enter_context(contextlib.closing(BotProcess(entrant)))
                    agents[side] = BotAgent(recording.game, side, process.answer)
            play_to_end(recording, agents=agents)

    def _save(self, recording: Recording, number: int) -> None:
        if self.folder:
            name = "-".join(re.findall(r"\w+", self.regime.name.lower()))[:40] or self.regime.base
            sides = f"{entrant_name(self.red)}-{entrant_name(self.blue)}"
            save(self.folder / f"{name}-{sides}-seed{self.seed}-{number + 1:04}.qtreplay", recording)


def _player(entrant: Entrant) -> Player:
    if isinstance(entrant, BotFile):
        return entrant.player
    return entrant if isinstance(entrant, Player) else Player(level=entrant)


def entrant_name(entrant: Entrant) -> str:
    if isinstance(entrant, BotFile):
        return entrant.player.name
    if isinstance(entrant, Player):
        return entrant.name if entrant.level is None else f"{entrant_name(entrant.level)}-{entrant.style}"
    return entrant.value if isinstance(entrant, Level) else f"{entrant:g}"


@dataclass(frozen=True)
class Comparison:
    """Several tournaments of the same length, with their games interleaved so that all have results early."""

    tournaments: tuple[Tournament, ...]

    @property
    def games(self) -> int:
        return sum(tournament.games for tournament in self.tournaments)

    def play(self, number: int) -> tuple[int, GameOutcome]:
        """Play the game with this number, and return the index of its tournament and its outcome."""
        game, turn = divmod(number, len(self.tournaments))
        # Processes take every nth number, so a fixed order would give each process one regime, and one may be slower.
        which = (turn + game) % len(self.tournaments)
        return which, self.tournaments[which].play(game)


class Proportion(NamedTuple):
    """A proportion of trials, with its 95 % confidence interval."""

    rate: float
    low: float
    high: float


def wilson_interval(successes: int, trials: int) -> Proportion:
    """Return a proportion with its Wilson score interval, which holds for few trials and for rates near 0 or 1."""
    middle = successes + _Z**2 / 2
    spread = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    low, high = ((middle + sign * spread) / (trials + _Z**2) for sign in (-1, 1))
    return Proportion(successes / trials, low if successes else 0.0, high if successes < trials else 1.0)


class TableRow(NamedTuple):
    """A row of a results table: a label with a figure for each side, or one for both, ready for a Formatter."""

    label: Phrase
    figures: tuple[object, ...]


@dataclass(frozen=True)
class Standings:
    outcomes: Sequence[GameOutcome]

    def wins(self, side: Side | None) -> int:
        return sum(outcome.winner is side for outcome in self.outcomes)

    def win_rate(self, side: Side) -> Proportion:
        return wilson_interval(self.wins(side), len(self.outcomes))

    def opener_rate(self) -> Proportion | None:
        """Return the proportion of finished games won by the side that took the first shot or serve, if any did."""
        won = [outcome.winner is outcome.opener for outcome in self.outcomes if outcome.winner and outcome.opener]
        return wilson_interval(sum(won), len(won)) if won else None

    def mean_score(self, side: Side) -> float:
        return fmean(outcome.score[side.slot] for outcome in self.outcomes)

    def mean_duration(self) -> float:
        return fmean(outcome.duration for outcome in self.outcomes)

    def rates(self) -> dict[str, dict[Side | None, Statistic]]:
        """Return the game's own statistics by key and side, each pooled over all the games."""
        pooled: dict[str, dict[Side | None, Statistic]] = {}
        for (key, side), rates in self._by_game.items():
            total, count = sum(rate.total for rate in rates), sum(rate.count for rate in rates)
            pooled.setdefault(key, {})[side] = replace(rates[0], total=total, count=count)
        return pooled

    def margin(self, key: str, side: Side | None) -> float | None:
        """Return the half-width of a statistic's 95 % interval, or None. Games are the trials, as events correlate."""
        rates = self._by_game[key, side]
        count = sum(rate.count for rate in rates)
        if len(rates) < MIN_GAMES_FOR_MARGIN or not count:
            return None
        mean = sum(rate.total for rate in rates) / count
        scatter = sum((rate.total - mean * rate.count) ** 2 for rate in rates)
        return _Z * math.sqrt(scatter * len(rates) / (len(rates) - 1)) / count

    @functools.cached_property
    def _by_game(self) -> dict[tuple[str, Side | None], list[Statistic]]:
        rates: dict[tuple[str, Side | None], list[Statistic]] = {}
        for rate in (rate for outcome in self.outcomes for rate in outcome.rates):
            rates.setdefault((rate.key, rate.side), []).append(rate)
        return rates

    def figures(self) -> Iterator[tuple[str, Side | None, float | None, float | None, float | None]]:
        """Yield each figure's name, side and value, and the ends of its 95 % interval if it has one."""
        for side in Side:
            yield "win_rate", side, *self.win_rate(side)
            yield "mean_score", side, self.mean_score(side), None, None
        if opener := self.opener_rate():
            yield "opener_win_rate", None, *opener
        yield "mean_duration", None, self.mean_duration(), None, None
        for rate in (rate for sides in self.rates().values() for rate in sides.values()):
            value, margin = value_of(rate), self.margin(rate.key, rate.side)
            low, high = (None, None) if value is None or margin is None else (value - margin, value + margin)
            yield rate.key, rate.side, value, low, high

    def rows(self) -> list[TableRow]:
        shares = [self.win_rate(side) for side in Side]
        rows = [
            TableRow(phrase("Experiments", "Games won"), tuple(self.wins(side) for side in Side)),
            TableRow(phrase("Experiments", "Win rate"), tuple(_percent(share.rate) for share in shares)),
            TableRow(phrase("Experiments", "95 % interval"), tuple(map(_interval, shares))),
            TableRow(phrase("Experiments", "Mean final score"), tuple(_mean(self.mean_score(side)) for side in Side)),
        ]
        rates = [rate for sides in self.rates().values() for rate in sides.values()]
        rows += statistic_rows([rate for rate in rates if rate.side])
        rows.append(TableRow(phrase("Experiments", "Minutes of play a game"), (_mean(self.mean_duration() / 60),)))
        if opener := self.opener_rate():
            figure = phrase("Experiments", "{rate} ({interval})")
            figure = figure.format(rate=_percent(opener.rate), interval=_interval(opener))
            rows.append(TableRow(phrase("Experiments", "Won by the side that began"), (figure,)))
        shared = [rate for rate in rates if not rate.side]
        return rows + [TableRow(rate.label, (_figure(rate, self.margin(rate.key, None)),)) for rate in shared]

    def verdict(self) -> Phrase:
        """Return one sentence on whether the games show an advantage to a side, or to whoever begins."""
        if endless := self.wins(None):
            message = phrase("Experiments", "Games with no winner after {hours} hours of play: {count} of {games}.")
            return message.format(hours=LONGEST_MATCH / 3600, count=endless, games=len(self.outcomes))
        for side in Side:
            if self.win_rate(side).low > 0.5:
                return phrase("Experiments", "{side} wins more often than luck explains.").format(side=side.label)
        if (opener := self.opener_rate()) and opener.low > 0.5:
            return phrase("Experiments", "The side that begins wins more often than luck explains.")
        if opener and opener.high < 0.5:
            return phrase("Experiments", "The side that begins loses more often than luck explains.")
        if len(self.outcomes) < MIN_GAMES_FOR_VERDICT:
            return phrase("Experiments", "These games are too few to show whether a side has an advantage.")
        return phrase("Experiments", "These games show no advantage to either side. More games narrow the interval.")


def value_of(rate: Statistic) -> float | None:
    return rate.total / rate.count if rate.count else None


def statistic_rows(rates: Sequence[Statistic]) -> list[TableRow]:
    """Return table rows for statistics: first those with a figure for each side, then those of the whole match."""
    sided = {(rate.key, rate.side): rate for rate in rates if rate.side}
    labels = {key: rate.label for (key, _), rate in sided.items()}
    rows = [TableRow(label, tuple(_figure(sided.get((key, side))) for side in Side)) for key, label in labels.items()]
    return rows + [TableRow(rate.label, (_figure(rate),)) for rate in rates if not rate.side]


def _figure(rate: Statistic | None, margin: float | None = None) -> object:
    if rate is None or (value := value_of(rate)) is None:
        return "-"
    shown = _percent if rate.share else _mean
    if margin is None:
        return shown(value)
    return phrase("Experiments", "{value} ± {margin}").format(value=shown(value), margin=shown(margin))


def _interval(share: Proportion) -> Phrase:
    return phrase("Experiments", "{low} to {high}").format(low=round(100 * share.low, 1), high=_percent(share.high))


def _percent(share: float) -> Quantity:
    return Quantity(round(share, 3), SHARE)


def _mean(value: float) -> Quantity:
    return Quantity(round(value, 2), PLAIN)
