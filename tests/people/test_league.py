"""Schedules and standings, against counts that are made here from the list of games alone."""

import itertools
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from qtboard import InputError, load_regime
from qtboard.people import league_store as store
from qtboard.people.database import Database
from qtboard.people.league import Entrant, Format, GameResult, Handicap, Night, Person, entrants_of
from qtboard.people.names import delete_person, rename_person
from qtboard.people.results import history
from tests.oracles.standings import round_robin_table
from tests.people.test_database import read

KNOCK_OFF = load_regime("knock-off")


def night_of(count, format_=Format.ROUND_ROBIN, best_of=1):
    return Night(0.0, KNOCK_OFF, format_, best_of, [Entrant((Person(f"P{number}"),)) for number in range(count)])


def played_out(night, score_of):
    """Play whatever is next until the night is over."""
    while fixture := night.next_fixture:
        score = score_of(*fixture.pairing)
        games = [*fixture.games, GameResult(score, int(score[1] > score[0]))]
        night = replace(night, games={**night.games, fixture.pairing: games})
    return night


@pytest.mark.parametrize("count", [2, 3, 4, 5, 8, 11, 32])
def test_in_a_round_robin_everybody_meets_once_and_plays_once_a_round(count):
    fixtures = night_of(count).fixtures
    assert sorted(tuple(sorted(f.pairing)) for f in fixtures if not f.bye) == [*itertools.combinations(range(count), 2)]
    assert sorted(f.entrants[0] for f in fixtures if f.bye) == list(range(count)) * (count % 2)
    for _, together in itertools.groupby(fixtures, lambda f: f.round):
        assert sorted(each for f in together for each in f.entrants if each is not None) == list(range(count))
    reds = [sum(f.entrants[0] == number for f in fixtures if not f.bye) for number in range(count)]
    assert max(reds) - min(reds) <= 1


@pytest.mark.parametrize("best_of", [1, 3])
def test_random_round_robins_are_ranked_as_the_page_says(best_of):
    rng, shared = random.Random(best_of), 0
    for _ in range(100):
        night = night_of(rng.randint(3, 6), best_of=best_of)
        night = played_out(night, lambda *_: rng.choice([(15, 9), (9, 15), (16, 10), (14, 15)]))
        games = [(*pairing, *game.score) for pairing, each in night.games.items() for game in each]
        table = {each.entrant: (each.place, *each.matches, *each.games, *each.points) for each in night.standings()}
        assert table == round_robin_table(games)
        shared += len({row[0] for row in table.values()}) < len(table)
    assert shared


@pytest.mark.parametrize(("count", "places"), [(2, [1, 2]), (5, [1, 2, 3, 3, 5]), (8, [1, 2, 3, 3, 5, 5, 5, 5])])
def test_a_knock_out_that_goes_by_the_seeding_ends_in_its_order(count, places):
    night = played_out(night_of(count, Format.KNOCK_OUT), lambda red, blue: (15, 0) if red < blue else (0, 15))
    assert [(each.entrant, each.place) for each in night.standings()] == list(enumerate(places))
    assert len(night.games) == count - 1
    assert sorted(f.entrants[0] for f in night.fixtures if f.bye) == ([0, 1, 2] if count == 5 else [])


def test_a_correction_changes_who_goes_on_and_the_history_and_can_be_corrected_back():
    read(store.store_night, night_of(3, Format.KNOCK_OUT))
    for pairing, score in (((1, 2), (15, 3)), ((0, 1), (15, 7)), ((1, 2), (3, 15))):
        read(store.store_typed_score, 1, pairing, 0, score, 0.0)
    assert read(store.load_night, 1).next_fixture.pairing == (0, 2)
    assert [(each.won, each.unrated) for each in read(history, "P2", "shuffleboard")] == [(True, "typed_in")]
    read(store.store_typed_score, 1, (1, 2), 0, (15, 13), 0.0)
    assert read(store.load_night, 1).next_fixture is None
    with pytest.raises(InputError, match="cannot end level"):
        read(store.store_typed_score, 1, (1, 2), 0, (9, 9), 0.0)
    read(store.remove_games, 1, (1, 2), 0)
    assert read(store.load_night, 1).next_fixture.pairing == (1, 2) and not read(history, "P2", "shuffleboard")


def test_a_played_game_enters_itself_once_and_gives_way_to_a_typed_one():
    read(store.store_night, night_of(2, best_of=3))
    for seed in (7, 8):
        read(store.expect_game, 1, (0, 1), 0, seed)
    read(store.store_played_game, 7, GameResult((15, 2), 0))
    read(store.store_typed_score, 1, (0, 1), 0, (15, 4), 0.0)
    read(store.store_played_game, 8, GameResult((0, 15), 1))
    assert read(store.load_night, 1).games == {(0, 1): [((15, 4), 0)]}
    read(store.remove_games, 1, (0, 1), 0)
    read(store.store_played_game, 7, GameResult((15, 2), 0))
    assert not read(store.load_night, 1).games


def test_a_game_that_is_typed_in_and_then_finished_in_qtboard_leaves_no_typed_result_in_the_histories():
    read(store.store_night, night_of(2))
    read(store.expect_game, 1, (0, 1), 0, 7)
    read(store.store_typed_score, 1, (0, 1), 0, (15, 4), 0.0)
    assert len(read(history, "P0", "shuffleboard")) == 1
    read(store.store_played_game, 7, GameResult((15, 2), 0))
    read(store.store_typed_score, 1, (0, 1), 0, (15, 5), 0.0)
    assert read(store.load_night, 1).games == {(0, 1): [((15, 5), 0)]} and not read(history, "P0", "shuffleboard")


def test_both_of_a_pair_have_the_game_in_their_history():
    names = "Ann", "Bob", "Cy", "Dee"
    read(store.store_night, replace(night_of(0), entrants=entrants_of(list(map(Person, names)), KNOCK_OFF, pairs=True)))
    read(store.store_typed_score, 1, (0, 1), 0, (21, 4), 0.0)
    points = [[each.points for each in read(history, name, "shuffleboard")] for name in names]
    assert points == [[21], [21], [4], [4]]


def test_a_handicap_goes_with_the_person_to_either_colour_and_into_a_pair():
    people = [
        Person("Ann", Handicap(3, True)),
        Person("Bob"),
        Person("Cy", Handicap(0, True)),
        Person("Dee", Handicap(8, True)),
    ]
    night = replace(night_of(0), entrants=entrants_of(people, KNOCK_OFF, pairs=False))
    for pairing, starts, extras in (((0, 1), (3, 0), (1, 0)), ((1, 0), (0, 3), (0, 1))):
        regime = night.match_for(pairing)[0]
        assert ((regime.players.red_head_start, regime.players.blue_head_start), regime.extra_points) == (
            starts,
            extras,
        )
    regime, lineup = replace(night, entrants=entrants_of(people, KNOCK_OFF, pairs=True)).match_for((0, 1))
    assert (regime.players.red_head_start, regime.players.blue_head_start, regime.extra_points) == (2, 4, (0, 1))
    assert regime.players.doubles and str(lineup.team(lineup.people[1])) == "Cy and Dee"


@pytest.mark.parametrize(
    ("count", "pairs", "cause"),
    [
        (1, False, "from 2 to 32"),
        (33, False, "from 2 to 32"),
        (5, True, "P4 has no partner"),
        (16, False, "of P15 must"),
    ],
)
def test_people_who_cannot_make_a_night_are_told_why(count, pairs, cause):
    with pytest.raises(InputError, match=cause):
        entrants_of([Person(f"P{number}", Handicap(number)) for number in range(count)], KNOCK_OFF, pairs)


def test_version_2_opens_whole_and_a_night_outlasts_renaming_and_deleting(home):
    home.mkdir()
    shutil.copy(Path(__file__).with_name("players-2.sqlite"), Database().path)
    read(rename_person, "Ann", "Zoe")
    read(delete_person, "Bob")
    night = read(store.load_night, 1)
    assert [(each.name, *each.handicap) for each in night.entrants] == [("Zoe", 2, True), ("?", 0, False)]
    assert (night.regime, night.best_of, night.games) == (load_regime("european"), 3, {(0, 1): [((15, 9), 0)]})
    assert read(store.named_people) == [("Zoe", (2, True))] and read(store.expected_game, 7) == (1, (0, 1), 1)
