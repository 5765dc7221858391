"""Each rule of Knock-Off, reached through play."""

import math
import statistics

import pytest

from qtboard import InputError
from qtboard.match.commands import ApplyPending, Delivery, PlaceBodies, PlacedBody, RefereeCall, Shoot
from qtboard.match.players import Lineup, Player, Side
from tests.shuffleboard.matches import BRAKING, HANGER, INCH, OFF, ONE, SHORT, START, THREE, TWO, Match, R, speed_for

RED, BLUE = Side.RED, Side.BLUE


def test_the_toss_is_fair_and_its_winner_chooses():
    matches = [Match(lineup=Lineup(seed=seed), players_first_hammer="toss") for seed in range(100)]
    assert 35 <= sum(match.state.turn is RED for match in matches) <= 65
    for match, choice in zip(matches[:2], (0, 1), strict=True):
        winner = match.state.turn
        with pytest.raises(InputError, match="choose"):
            match.shoot(ONE)
        match.send(match.display.choices[choice].call)
        assert match.state.turn is (winner.other, winner)[choice]


def test_sides_alternate_and_the_hammer_is_last():
    match, turns = Match(), []
    for _ in range(8):
        turns.append(match.state.turn)
        match.shoot(OFF)
    assert turns == [RED, BLUE] * 4
    assert match.state.frame == 2


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Shoot(BLUE, Delivery(0.3, 0, 2, 0)), "Red is to shoot"),
        (Shoot(RED, Delivery(72 * INCH, 0, 2, 0)), "behind the line"),
        (Shoot(RED, Delivery(0.3, 0.3, 2, 0)), "shot.y"),
        (Shoot(RED, Delivery(0.3, 0, math.nan, 0)), "shot.speed"),
        (RefereeCall("lost"), "no shot"),
        (RefereeCall("late"), "cannot be made"),
        (RefereeCall("hammer", RED), "cannot be made"),
        (PlaceBodies(()), "only in practice"),
    ],
)
def test_a_refused_command_changes_nothing(command, reason):
    match = Match()
    before = match.end
    with pytest.raises(InputError, match=reason):
        match.send(command)
    assert match.end is before


def test_weights_ahead_of_every_opposing_weight_add_up():
    match = Match()
    events = match.frame(red=(HANGER, THREE, ONE), blue=(TWO,))
    assert match.state.score == (7, 0)
    assert (match.words(events["scores"]), events["scores"].rule) == ("Red scores 7, which makes it 7–0.", "6.8")


@pytest.mark.parametrize(("foul_line", "inches"), [("short", 72), ("long", 176), ("centre", 124)])
def test_a_weight_must_be_wholly_past_the_foul_line_in_force(foul_line, inches):
    match = Match(rules_foul_line=foul_line)
    short = match.shoot(inches * INCH + R - 0.001)["short"]
    assert short.rule == "6.4.3"
    assert "by 1 mm" in match.words(short)
    match.shoot(inches * INCH + R + 0.001)
    assert [side for side, _ in match.live] == ["blue"]


def test_what_a_short_weight_struck_stays_moved():
    match = Match()
    target = 72 * INCH + R + 0.01
    match.shoot(target, y=0.0)
    spare = 0.3  # m that the shot would have slid on
    assert "short" in match.shoot(target - 2 * R + spare, y=0.0)
    assert match.live == [("red", pytest.approx(target + spare * (1.55 / 2) ** 2))]


def test_a_knock_off():
    match = Match()
    match.shoot(HANGER, y=0.0)
    events = match.shoot(HANGER + 0.1, y=0.0)
    assert match.words(events["knocked_off"]) == "Red's weight is knocked off."
    assert [side for side, _ in match.live] == ["blue"]


def test_a_dead_heat_scores_only_what_is_ahead_of_it():
    match = Match()
    events = match.frame(red=(THREE, TWO + 0.0004, ONE), blue=(TWO,))
    assert events["dead_heat"].rule == "7.1.1.1"
    assert match.state.score == (3, 0)


@pytest.mark.parametrize(
    ("opener", "after_red_scores", "after_blue_scores", "after_a_blank"),
    [
        ("scorer", RED, BLUE, BLUE),
        ("non_scorer", BLUE, RED, BLUE),
        ("alternate", BLUE, BLUE, BLUE),
        ("same", RED, RED, RED),
    ],
)
def test_who_shoots_first_next(opener, after_red_scores, after_blue_scores, after_a_blank):
    for stops, first in (({"red": [ONE]}, after_red_scores), ({"blue": [ONE]}, after_blue_scores), ({}, after_a_blank)):
        match = Match(rules_opener=opener)
        match.frame(**stops)
        assert match.state.turn is first


def test_the_target_is_tested_at_the_end_of_a_frame_and_overshooting_wins():
    match = Match(rules_target=3)
    match.shoot(HANGER)
    assert match.state.winner is None
    events = match.frame()
    assert (match.state.winner, match.words(events["won"])) == (RED, "Red wins, 4 to 0.")
    with pytest.raises(InputError, match="over"):
        match.send(Shoot(RED, Delivery(0.3, 0, 2, 0)))


def test_win_by_two_with_a_head_start():
    match = Match(rules_target=3, rules_win_by=2, players_blue_head_start=2)
    assert "play_on" in match.frame(red=[THREE])
    assert (match.state.score, match.state.winner) == ((3, 2), None)
    match.frame(red=[ONE])
    assert match.state.winner is RED


def test_an_overshoot_of_an_exact_finish_scores_nothing_but_passes_the_hammer():
    match = Match(rules_target=2, rules_exact_finish=True)
    assert "overshot" in match.frame(red=[THREE])
    assert (match.state.score, match.state.turn) == ((0, 0), RED)
    match.frame(red=[TWO])
    assert match.state.winner is RED


def test_an_exact_finish_can_be_reached_where_a_lead_is_needed():
    match = Match(rules_target=3, rules_exact_finish=True, rules_win_by=2, players_blue_head_start=2)
    match.frame(red=[HANGER])
    assert (match.state.score, match.state.winner) == ((4, 2), RED)


@pytest.mark.parametrize(("lengths", "on", "score"), [(2.01, True, 2), (1.99, True, 3), (2.01, False, 3)])
def test_a_blast_at_an_empty_board(lengths, on, score):
    match = Match(players_red_head_start=3, penalties_blast=on)
    match.shoot(START + lengths * 248 * INCH)
    assert match.state.score == (score, 0)


def test_a_hard_shot_is_no_blast_when_a_weight_is_on_the_board():
    match = Match()
    match.shoot(ONE)
    assert "blast" not in match.shoot(20.0)


def test_excessive_spin_costs_a_point_at_once_and_the_shot_stands():
    match = Match(players_red_head_start=1)
    assert "spin" not in Match().shoot(ONE, spin=60.0)
    event = match.shoot(ONE, spin=-61.0)["spin"]
    assert (event.rule, event.time, match.recording.line.moment(0.1).state.score) == ("6.4.7", 0.0, (0, 0))
    match.shoot(ONE, spin=61.0)
    assert (match.state.score, len(match.live)) == ((0, 0), 2)


def test_the_shot_clock_costs_one_point_a_turn():
    match = Match(players_red_head_start=3, penalties_shot_clock=True)
    clock = match.recording.game.controls.shot_clock
    seconds, call = clock(match.end)
    assert (seconds, match.send(call)["late"].rule) == (20, "6.4.2")
    assert (match.state.score, match.state.turn, clock(match.end)) == ((2, 0), RED, None)
    match.shoot(ONE)
    assert clock(match.end)
    assert clock(Match().end) is None


def test_a_lost_shot_is_removed_and_all_is_put_back():
    match = Match()
    match.shoot(HANGER, y=0.0)
    match.shoot(HANGER + 0.1, y=0.0)
    assert match.send(match.display.calls[0].call)["lost"].rule == "8.2.2"
    assert match.live == [("red", pytest.approx(HANGER))]
    assert (match.state.turn, match.state.in_hand(BLUE), match.display.calls[0].enabled) == (RED, 3, False)


def test_losing_the_winning_shot_counts_the_frame_again():
    match = Match(rules_target=3)
    match.frame(red=[ONE], blue=[OFF, OFF, OFF, THREE])
    assert match.state.winner is BLUE
    match.send(RefereeCall("lost"))
    assert (match.state.winner, match.state.score, match.state.frame, match.state.turn) == (None, (1, 0), 2, RED)


def test_doubles_partners_play_every_other_frame():
    match = Match(lineup=Lineup(red=Player(name="Ann", partner="{Bo}")), players_doubles=True)
    for name in ("Ann", "{Bo}", "Ann"):
        assert str(match.display.sides[0].name) == "Ann and {Bo}"
        assert match.words(match.shoot(ONE)["shot"]).startswith(f"{name} shoots")
        match.frame()


def test_a_protected_hanger_is_deepest_until_it_is_struck():
    match = Match(lineup=Lineup(practice=True))
    match.send(PlaceBodies((PlacedBody(RED, HANGER - 0.01, 0.0, True), PlacedBody(BLUE, HANGER, 0.1)), BLUE))
    assert str(match.display.verdict) == "Red would score 4"
    assert match.shoot(HANGER - 0.01 - 2 * R + 0.001, y=0.0)["unprotected"].rule == "6.4.3.2.3"
    assert str(match.display.verdict) == "Blue would score 4"


def test_practice_has_no_score_and_no_end():
    match = Match(lineup=Lineup(practice=True), rules_target=1)
    match.frame(red=[HANGER])
    assert (match.state.score, match.state.winner, match.live) == ((0, 0), None, [])


def test_a_persons_hand_strays_as_a_league_players_does():
    meant, shots = Delivery(0.3, 0.0, 1.0, 0.0), []
    for seed in range(400):
        shots.append(Match(lineup=Lineup(seed=seed)).send(Shoot(RED, meant))["shot"].values)
    assert statistics.pstdev([shot["speed"] for shot in shots], 1.0) == pytest.approx(0.015, rel=0.12)
    assert statistics.pstdev([shot["angle"] for shot in shots], 0.0) == pytest.approx(0.003, rel=0.12)
    assert Match(players_hand="exact").send(Shoot(RED, meant))["shot"].values["speed"] == 1.0


def test_wax_changes_from_the_next_shot_and_the_foul_line_from_the_next_frame():
    match = Match()
    match.shoot(3.0)
    match.amend(surface_friction=0.15, rules_foul_line="long")
    match.shoot(START + 4.0)
    assert match.live == [("red", pytest.approx(3.0)), ("blue", pytest.approx(START + 2.0))]
    assert match.end.regime.rules.foul_line == "short"
    match.frame()
    assert match.end.regime.rules.foul_line == "long"
    assert match.recording.line.moment(1.0).regime.surface.friction == 0.075


def test_applying_changes_now_takes_off_what_is_no_longer_in_play():
    match = Match()
    for stop in (2.0, 3.9, THREE):
        match.shoot(stop)
    match.amend(table_size="16ft", rules_foul_line="long")
    assert "displaced" in match.send(ApplyPending())
    assert match.live == [("blue", pytest.approx(3.9))]


def test_before_the_first_shot_every_change_applies_at_once():
    match = Match()
    match.amend(rules_weights_per_side=2, players_red_head_start=5, players_first_hammer="red")
    assert (match.state.score, match.state.in_hand(RED), match.state.turn) == ((5, 0), 2, BLUE)


@pytest.mark.parametrize(
    ("stop", "words"),
    [
        (242 * INCH + R + 0.0012, "Past the line by 1.2 mm"),
        (242 * INCH + R - 0.002, "On the line by 2 mm"),
        (248 * INCH - R + 0.0003, "Hangs by 0.3 mm"),
        (248 * INCH - R - 0.001, "1 mm short of hanging"),
    ],
)
def test_a_close_call_gives_its_margin(stop, words):
    match = Match()
    match.shoot(stop)
    assert str(match.display.close_call.description) == words


def test_a_short_weight_is_shown_where_it_stopped_before_it_is_taken_off():
    match = Match()
    match.shoot(SHORT)
    moment = match.recording.line.moment(speed_for(SHORT) / BRAKING + 0.5)
    assert moment.bodies[0, 0] == pytest.approx(SHORT)
    assert str(match.recording.game.display(moment.regime, match.end.lineup, moment.state).bodies[0].value) == "short"
    assert math.isnan(match.recording.line.moment(math.inf).bodies[0, 0])


def test_fallen_weights_lie_apart_in_the_gutter():
    match = Match()
    for _ in range(7):
        match.shoot(OFF, y=0.0)
    rests = [body.drop.rest for body in match.display.bodies if body.drop]
    assert len(rests) == 7
    assert all(248 * INCH + R <= x <= 256 * INCH - R for x, _ in rests)
    assert min(math.dist(one, other) for one in rests for other in rests if one is not other) >= 2 * R


def test_the_report_counts_what_happened():
    match = Match()
    match.frame(red=(HANGER, SHORT), blue=(ONE,))
    match.frame(blue=(TWO,))
    report = match.recording.game.report(match.end.regime, match.recording.line.events)
    rates = {(rate.key, rate.side): (rate.total, rate.count) for rate in report.statistics}
    assert rates["hanger_rate", RED] == rates["scoring_rate", RED] == (1, 8)
    assert rates["scoring_rate", BLUE] == (2, 8)
    assert rates["hammer_worth", None] == (-4 + 2, 2)
