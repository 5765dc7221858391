import pytest

from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.people.database import Database
from qtboard.people.results import Unrated, finished_match, history, rating_of, recorded_names
from qtboard.replay.recording import Recording
from qtboard.replay.variations import take_back
from tests.people.matches import result, store
from tests.shuffleboard.matches import OFF, START, THREE, Match

ANN, BOB = Player(name="Ann"), Player(name="Bob")


def set_up(match):
    match.recording = Recording.begin(match.end.regime, match.end.lineup, {"weights": []})


@pytest.mark.parametrize(
    ("reason", "settings", "act"),
    [
        (None, {}, lambda match: match.amend(surface_friction=0.075, rules_target=2)),
        (Unrated.SET_UP, {}, set_up),
        (Unrated.ASSISTED, {}, lambda match: match.send(Shoot(Side.RED, Delivery(START, 0, 6, 0)))),
        (Unrated.TAKE_BACK, {}, lambda match: (match.shoot(OFF), take_back(match.recording))),
        (Unrated.RULES_CHANGED, {}, lambda match: (match.shoot(OFF), match.amend(rules_target=2))),
        (Unrated.HEAD_START, {"players_red_head_start": 1}, lambda match: None),
        (Unrated.DOUBLES, {"players_doubles": True}, lambda match: None),
    ],
)
def test_only_a_fair_match_is_rated(reason, settings, act):
    match = Match(lineup=Lineup(red=ANN, blue=Player(level=Level.CLUB)), rules_target=3, **settings)
    act(match)
    match.frame(red=[THREE])
    store(database := Database(), finished_match(match.recording, 0.0))
    with database.transaction() as connection:
        (line,) = history(connection, "Ann", "shuffleboard")
        assert (line.won, line.conceded, line.computer, line.strength, line.unrated) == (True, 0, True, 60, reason)
        assert (rating_of(connection, "Ann", "shuffleboard") is None) == bool(reason)


def test_two_people_are_rated_by_each_others_rating_before_the_match():
    store(database := Database(), result(1, opponent=BOB), result(2, opponent=BOB))
    with database.transaction() as connection:
        ann, bob = (history(connection, name, "shuffleboard") for name in ("Ann", "Bob"))
    assert (ann[1].strength, bob[1].strength) == (bob[0].rating, ann[0].rating)
    assert ann[1].rating == pytest.approx(100 - bob[1].rating) and ann[1].rating > 50


def test_a_person_with_no_name_has_a_record_only_against_the_computer():
    assert recorded_names(Lineup(blue=Player(level=0.0))) == {Side.RED: ""}
    assert recorded_names(Lineup(blue=BOB)) == {Side.BLUE: "Bob"}
    assert recorded_names(Lineup(red=ANN, blue=Player(name="ANN"))) == recorded_names(Lineup()) == {}
