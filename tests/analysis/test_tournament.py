import numpy as np
import pytest
from scipy.stats import binomtest

from qtboard.analysis.tournament import Comparison, GameOutcome, Standings, Tournament, wilson_interval
from qtboard.core.phrases import Formatter, phrase
from qtboard.games.regimes import load_regime
from qtboard.match.commands import Shoot
from qtboard.match.players import Level, Side
from qtboard.match.reports import Statistic
from qtboard.replay.format.archive import load

RED, BLUE = Side
LABEL = phrase("Test", "Worth")


def game(winner=RED, opener=None, total=0.0, count=1):
    return GameOutcome(winner, (15, 7), 600.0, (Statistic("worth", LABEL, None, total, count, False),), opener)


def short(target, folder=None):
    regime = load_regime("knock-off", {"rules": {"target": target}})
    return Tournament(regime, Level.NOVICE, Level.NOVICE, 2, 5, folder)


@pytest.mark.parametrize(("wins", "games"), [(81, 263), (15, 148), (0, 20), (1, 1)])
def test_the_interval_is_wilsons(wins, games):
    expected = binomtest(wins, games).proportion_ci(method="wilson")
    assert wilson_interval(wins, games) == pytest.approx((wins / games, *expected))


def test_rates_are_pooled_by_their_counts_and_not_by_game():
    (row,) = Standings([game(total=1, count=1), game(total=3, count=9)]).rows()[-1:]
    assert Formatter().format(row.figures) == "0.4"


def test_a_margin_covers_the_truth_nineteen_times_in_twenty_though_games_differ():
    random, covered = np.random.default_rng(3), []
    for _ in range(400):
        counts = random.integers(5, 20, 50)
        totals = random.normal(counts * random.normal(1.0, 0.5, 50), np.sqrt(counts))
        standings = Standings([game(total=total, count=count) for total, count in zip(totals, counts, strict=True)])
        *_, low, high = list(standings.figures())[-1]
        covered.append(low < 1.0 < high)
    assert np.mean(covered) == pytest.approx(0.95, abs=0.03)
    assert Standings([game()] * 5).margin("worth", None) is None


@pytest.mark.parametrize(
    ("outcomes", "words"),
    [
        ([game(RED)] * 6 + [game(BLUE)] * 4, "too few"),
        ([game(RED)] * 33 + [game(BLUE)] * 27, "no advantage"),
        ([game(RED)] * 30 + [game(BLUE)] * 70, "Blue wins more often"),
        ([game(RED, RED), game(BLUE, BLUE)] * 10, "begins wins more often"),
        ([game(RED, BLUE), game(BLUE, RED)] * 10, "begins loses more often"),
        ([game(RED), game(None)], "no winner after 5 hours of play: 1 of 2"),
    ],
)
def test_the_verdict_claims_only_what_the_interval_shows(outcomes, words):
    assert words in str(Standings(outcomes).verdict())


def test_an_outcome_is_that_of_the_saved_game(tmp_path):
    outcome = short(2, tmp_path).play(1)
    (file,) = tmp_path.glob("*-0002.qtreplay")
    line = load(file).line
    assert (outcome.winner, outcome.score) == (line.end.state.winner, line.end.state.score)
    assert outcome.opener is next(each.command.side for each in line.transitions if isinstance(each.command, Shoot))


def test_a_comparison_plays_each_game_of_each_tournament_once():
    tournaments = short(1), short(2)
    comparison = Comparison(tournaments)
    played = [comparison.play(number) for number in range(comparison.games)]
    for index, tournament in enumerate(tournaments):
        assert [outcome for which, outcome in played if which == index] == [tournament.play(0), tournament.play(1)]
