"""Each rule, reached through play or a command."""

import math

import numpy as np
import pytest

from qtboard.core.errors import InputError
from qtboard.match.commands import ApplyPending, BeginMatch, PlaceBodies, PlacedBody, StepRally
from tests.air_hockey.matches import BLUE, INCH, MIDDLE, RED, TOUCHING, L, M, Match, R, W

STEP = 1 / 120
CLEAR = INCH / 4 + R  # a puck further than this from the middle is wholly in one half


def served(side=RED, changes=None):
    match = Match(changes).serve_to(side)
    match.line.events.clear()
    return match


def drift(match, side, x, y=0.0):
    """With the blower off, nudge the served puck so that it stops at x from its side's goal."""
    match.change({"air.pressure": 0})
    match.move(side, *match.own(side, 0.3, y))
    match.place(*match.own(side, 0.9, y))
    match.strike(side, math.sqrt(2 * 0.25 * 9.80665 * (x - 0.9)) / 1.8185)
    match.wait(1.0)


# Face-offs


def test_the_release_comes_1_to_4_s_after_the_ready_call():
    waits = []
    for seed in range(20):
        match = Match(seed=seed)
        waits.append(match.wait_for("release").time - match.events("ready")[0].time)
    assert 1 <= min(waits) < 1.7 and 3.3 < max(waits) <= 4 + STEP


@pytest.mark.parametrize(
    ("x", "y", "early"),
    [
        (MIDDLE - TOUCHING - INCH - 0.001, 0.0, False),
        (MIDDLE - TOUCHING - INCH + 0.001, 0.0, True),
        (MIDDLE - M - INCH / 4 - 0.001, 0.4, False),
        (MIDDLE - M - INCH / 4 + 0.001, 0.4, True),
    ],
)
def test_a_mallet_keeps_an_inch_from_the_puck_and_off_the_line(x, y, early):
    match = Match()
    match.wait_for("ready")
    match.move(RED, x, y)
    assert [(event.side, event.rule) for event in match.events("false_start")] == [(RED, "III.2")] * early


def test_the_first_false_start_of_each_player_is_free_and_the_second_gives_the_puck_away():
    match = Match()
    for side in (RED, BLUE, RED):
        assert not match.fouls
        match.wait_for("ready")
        match.move(side, *match.own(side, MIDDLE - 0.1, 0.0), 6)
        match.move(side, *match.own(side, 0.8, 0.0), 6)
    assert match.fouls == [("false_start_again", RED, "III.2")]
    assert match.wait_for("serve").side is BLUE
    assert not match.events("touch")


def test_the_ready_call_waits_for_a_mallet_that_is_too_near():
    match = Match()
    match.steer(RED, [(MIDDLE, 0.0)] * 600)
    assert not match.events("ready", "false_start")
    match.move(RED, 0.8, 0.0)
    assert match.events("ready")


def test_the_face_off_is_won_by_possession_and_not_by_the_first_touch():
    match = Match()
    match.wait_for("release")
    match.strike(RED, 1.0)
    assert match.state.face_off_winner is None
    assert match.wait_for("face_off_won").side is BLUE


def test_the_face_off_is_won_by_a_goal():
    match = Match()
    match.stand_aside(BLUE)
    match.wait_for("release")
    match.strike(RED)
    assert match.wait_for("face_off_won").side is RED
    assert match.state.score == (1, 0)


def test_a_puck_left_on_the_line_is_faced_off_again_after_10_s():
    match = Match()
    release = match.wait_for("release")
    assert match.wait_for("face_off").time - release.time == pytest.approx(10, abs=STEP)
    assert not match.fouls


# Goals and serves


def test_whoever_concedes_serves_and_the_first_to_7_wins():
    match = Match()
    for goals in range(1, 7):
        match.score(RED)
        assert match.state.score == (goals, 0) and match.state.winner is None
        assert match.wait_for("serve").side is BLUE
    match.score(RED)
    assert match.state.winner is RED and match.events("game")[0].rule == "I.1"
    with pytest.raises(InputError, match="over"):
        match.wait(1)


def test_an_own_goal_counts():
    match = served(RED)
    match.move(RED, 1.0, 0.3)
    match.move(RED, 1.0, 0.0)
    match.move(RED, 0.75, 0.0, 1.0)
    assert match.wait_for("goal").side is BLUE


def test_a_lowered_target_is_first_tested_at_the_next_goal():
    match = Match()
    for _ in range(3):
        match.score(RED)
    match.change({"rules.target": 2})
    assert match.state.winner is None
    match.score(BLUE)
    assert (match.state.winner, match.state.score) == (RED, (3, 1))


def test_only_the_server_places_the_puck_and_only_before_the_serve():
    match = served(BLUE)
    match.place(MIDDLE + CLEAR + 0.001, 0.2)
    assert tuple(match.puck[:2]) == (MIDDLE + CLEAR + 0.001, 0.2)
    for x, y in ((MIDDLE + CLEAR - 0.001, 0), (0.5, 0), (2.0, W / 2), (math.nan, 0)):
        with pytest.raises(InputError, match="own half"):
            match.place(x, y)
    with pytest.raises(InputError, match="Only the puck"):
        match.send(PlaceBodies((PlacedBody(BLUE, 2.0, 0.0),)))
    match.strike(BLUE)
    with pytest.raises(InputError, match="before a serve"):
        match.place(2.0, 0.0)


def test_the_server_has_10_s_and_then_7():
    match = served(RED)
    assert (match.display.countdown.side, match.display.countdown.length) == (RED, 10)
    start = match.time
    assert match.wait_for("seven_seconds").time - start == pytest.approx(17, abs=2 * STEP)


# Fouls


def test_seven_seconds_run_from_when_the_puck_is_wholly_in_the_half():
    match = served(RED)
    drift(match, RED, 1.5)
    times, samples = match.line.samples(match.time - 1.5, match.time)
    entered = times[np.argmax(samples[:, 0, 0] > MIDDLE + CLEAR)]
    assert match.display.countdown.ends == pytest.approx(entered + 7, abs=STEP)
    foul = match.wait_for("seven_seconds")
    assert foul.time == pytest.approx(entered + 7, abs=2 * STEP)
    assert match.fouls == [("seven_seconds", BLUE, "I.10")]
    serve = match.wait_for("serve")
    assert (serve.side, serve.time) == (RED, pytest.approx(foul.time + 1))
    assert match.puck[0] < MIDDLE - CLEAR


def test_a_touch_does_not_reset_the_seven_seconds():
    match = served(RED)
    drift(match, RED, 0.93)
    match.wait(3)
    match.strike(RED, 0.3)
    assert len(match.events("touch")) > 1
    assert match.wait_for("seven_seconds").time == pytest.approx(match.events("touch")[0].time + 7, abs=STEP)


def test_a_puck_that_only_reaches_the_line_and_comes_back_stays_on_the_same_clock():
    match = served(RED)
    drift(match, RED, MIDDLE - 0.035)
    assert match.state.on_line and match.display.countdown is None
    x = match.puck[0]
    for place in ((x - 0.2, 0.2), (x + 0.066, 0.2), (x + 0.066, 0.1), (x + 0.05, 0.05)):
        match.move(RED, *place, 1.0)
    assert match.wait_for("seven_seconds").time == pytest.approx(match.events("touch")[0].time + 7, abs=STEP)


@pytest.mark.parametrize(("x", "legal"), [(MIDDLE + 0.03, True), (MIDDLE + 0.07, False)])
def test_a_puck_may_be_struck_while_it_touches_the_line(x, legal):
    match = served(RED)
    drift(match, RED, x)
    assert (match.puck[0] < MIDDLE + CLEAR) == legal
    match.strike(RED, 1.0)
    assert len(match.events("touch")) == 2
    assert match.fouls == ([] if legal else [("reaching", RED, "VI.9")])


@pytest.mark.parametrize(("past", "legal"), [(M - 0.001, True), (M + 0.001, False)])
def test_a_mallet_may_go_its_radius_past_the_line(past, legal):
    match = served(BLUE)
    match.move(RED, MIDDLE + past, 0.3)
    assert match.fouls == ([] if legal else [("over_the_line", RED, "VI.13")])


def test_a_pointer_left_in_the_other_half_fouls_only_once():
    match = served(BLUE)
    match.move(RED, 1.0, 0.3)
    match.steer(RED, [(2.0, 0.3)] * 600)
    assert len(match.fouls) == 1 and match.mallet(RED)[0] < MIDDLE


def test_the_guard_keeps_a_person_from_both_centreline_fouls():
    match = served(RED, {"rules.centreline_guard": True})
    drift(match, RED, MIDDLE + 0.06)
    match.move(RED, 2.0, 0.0)
    assert len(match.events("touch")) == 1 and not match.fouls


def test_topping_is_a_foul_and_the_goal_after_it_does_not_count():
    match = served(RED)
    match.stand_aside(BLUE)
    match.strike(RED, tilt=1)
    assert match.fouls == [("topping", RED, "I.8")]
    assert match.wait_for("no_goal").rule == "I.2"
    assert match.wait_for("serve").side is BLUE
    assert match.state.score == (0, 0)


def test_a_foul_is_waved_off_if_the_offender_concedes_within_a_second():
    match = served(RED)
    match.stand_aside(BLUE)
    match.strike(RED)
    match.call("palming", BLUE)
    assert match.wait_for("waved_off").side is BLUE
    assert match.wait_for("serve").side is BLUE
    assert match.state.score == (1, 0)


def test_when_both_foul_no_goal_counts_and_the_first_foul_is_enforced():
    match = served(RED)
    match.stand_aside(BLUE)
    match.strike(RED)
    match.call("palming", BLUE)
    match.call("palming", RED)
    assert match.wait_for("serve").side is RED
    assert match.state.score == (0, 0) and match.events("no_goal")


@pytest.mark.parametrize(("name", "rule"), [("palming", "I.13"), ("second_mallet", "I.6"), ("lost_mallet", "VI.7")])
def test_the_menu_calls_what_a_pointer_cannot_do(name, rule):
    match = served(RED)
    match.send(next(o.call for o in match.display.calls if (o.call.name, o.call.side) == (name, RED)))
    assert match.fouls == [(name, RED, rule)]
    assert match.wait_for("serve").side is BLUE


def test_a_shot_off_the_table_is_the_attacker_s_foul():
    match = served(RED, {"mallet.speed": 12})
    match.move(RED, 0.2, 0.3)
    match.place(0.7, 0.3)
    match.strike(RED, 11)
    assert match.wait_for("serve").side is BLUE
    assert match.fouls == [("off_table", RED, "VI")]


def glance_off_blue(changes, advance):
    """Red shoots down the side, and blue's mallet turns the puck into the side rail."""
    match = served(RED, {"rails.jump_speed": 3} | changes)
    match.move(BLUE, 1.9, 0.235)
    match.move(RED, 0.2, 0.3)
    match.place(0.7, 0.3)
    match.strike(RED, 4)
    match.steer(BLUE, np.linspace((1.9, 0.235), (1.9 - 0.3 * advance, 0.235), 36))
    assert match.events("jumped") and match.events("touch")[-1].side is BLUE
    return match


def test_charging_the_puck_off_the_table_is_the_defender_s_foul():
    match = glance_off_blue({}, advance=1.0)
    assert match.fouls == [("charging", BLUE, "VI.15")]
    assert match.wait_for("serve").side is RED


@pytest.mark.parametrize("advance", [0.0, -0.5])
@pytest.mark.parametrize(("changes", "server"), [({}, RED), ({"rules.after_block": "defender"}, BLUE)])
def test_a_plain_block_off_the_table_is_nobody_s_foul(changes, server, advance):
    match = glance_off_blue(changes, advance)
    assert not match.fouls
    assert "leaves this open" in str(match.recording.describe_event(match.events("blocked_off")[0]))
    assert match.wait_for("serve").side is server


def test_a_face_off_that_goes_off_the_table_from_the_line_is_taken_again():
    match = Match({"rails.jump_speed": 3})
    match.wait_for("release")
    for place in ((1.0, -0.3), (MIDDLE, -0.3), (MIDDLE, -0.05)):
        match.move(RED, *place)
    assert match.wait_for("face_off_again").rule == "III.2"
    match.wait_for("face_off")
    assert not match.fouls


# Technical fouls


def test_a_free_shot_meets_an_open_goal():
    match = served(BLUE)
    match.call("goal_tending", BLUE)
    assert np.isnan(match.mallet(BLUE)).all()
    match.strike(RED)
    assert match.wait_for("goal").side is RED
    assert tuple(match.mallet(BLUE)[:2]) == pytest.approx((0.92 * L, 0))


def test_a_missed_free_shot_stays_live_and_the_defender_returns_at_the_rail():
    match = served(BLUE)
    match.call("goal_tending", BLUE)
    match.move(RED, 0.2, 0.3)
    match.place(0.7, 0.3)
    match.strike(RED)
    over = match.wait_for("free_shot_over")
    assert over.time == match.events("rail")[0].time
    assert np.isnan(match.line.moment(over.time - 0.02).bodies[2]).all()
    assert match.state.live and match.puck[2] < 0 and not np.isnan(match.mallet(BLUE)).any()


def test_a_free_shot_ends_when_the_puck_stops():
    match = served(BLUE)
    match.call("goal_tending", BLUE)
    drift(match, RED, 1.0)
    assert match.events("free_shot_over") and not match.events("rail")


def test_a_defender_may_not_come_back_from_a_free_shot_in_the_other_half():
    match = served(BLUE)
    match.call("goal_tending", BLUE)
    match.steer(BLUE, [(2.0, 0.4)] + [(1.0, 0.4)] * 60)
    assert len(match.fouls) == 1
    drift(match, RED, 1.0)
    assert match.fouls[1:] == [("over_the_line", BLUE, "VI.13")]


def test_a_free_shot_outlasts_a_time_out():
    match = served(BLUE)
    match.call("goal_tending", BLUE)
    match.call("time_out", BLUE)
    assert match.wait_for("free_shot").side is RED


# Time-outs and conduct


def test_a_time_out_needs_possession_lasts_10_s_and_gives_the_puck_back():
    match = served(RED)
    drift(match, RED, 1.0)
    with pytest.raises(InputError, match=r"IV\.3"):
        match.call("time_out", BLUE)
    assert [offer.enabled for offer in match.display.calls[:2]] == [True, False]
    match.call("time_out", RED)
    start = match.time
    serve = match.wait_for("serve")
    assert (serve.side, serve.time) == (RED, pytest.approx(start + 10))


def test_a_puck_that_has_only_arrived_is_not_possession():
    match = served(RED)
    drift(match, RED, 1.5)
    for side in (RED, BLUE):
        with pytest.raises(InputError, match="possession"):
            match.call("time_out", side)


def test_either_side_may_take_a_time_out_with_the_puck_dead_and_a_second_is_misconduct():
    match = Match()
    match.score(RED)
    match.call("time_out", RED)
    match.call("play_on")
    assert match.state.phase == "serve" and match.state.server is BLUE
    match.call("time_out", RED)
    assert [event.rule for event in match.line.events[-2:]] == ["IV.4", "VII.1"]
    assert match.state.phase == "serve" and match.state.conduct == (1, 0)


def test_the_conduct_ladder_runs_through_the_match():
    match = served(RED, {"rules.format": "set"})
    match.call("misconduct", RED)
    assert match.events("conduct_warning") and not match.fouls
    match.call("misconduct", RED)
    assert match.wait_for("serve").side is BLUE
    match.call("misconduct", RED)
    assert match.events("free_shot")[0].side is BLUE
    match.call("misconduct", RED)
    assert match.state.games == (0, 1) and match.state.winner is None
    match.wait_for("change_ends")
    match.call("misconduct", RED)
    assert match.state.winner is BLUE
    assert {rule for _, _, rule in match.fouls} == {"VII.1"}


# Formats


def test_a_set_changes_ends_and_alternates_the_first_serve():
    match = Match({"rules.format": "set", "rules.target": 1})
    servers = []
    for number, side in enumerate((RED, BLUE, BLUE, RED, BLUE, RED, RED), 1):
        if number > 1:
            servers.append(match.wait_for("serve").side)
            assert match.state.score == (0, 0) and match.state.time_outs == (0, 0)
            match.call("time_out", RED)
            match.call("play_on")
        assert (match.mallet(RED)[0] < MIDDLE) == bool(number % 2)
        assert str(match.display.headline[0]) == f"Game {number}"
        match.score(side)
    assert servers == [BLUE, RED] * 3
    assert (match.state.winner, match.state.games) == (RED, (4, 3))


@pytest.mark.parametrize(("form", "sets"), [("challenge_5", 3), ("challenge_7", 4)])
def test_a_challenge_match_opens_each_set_with_a_face_off(form, sets):
    match = Match({"rules.format": form, "rules.target": 1}, red="champion", blue="novice")
    while match.state.winner is None:
        match.wait(10)
    assert match.state.sets[0] == sets and match.events("match")[0].side is RED
    assert len(match.events("face_off_won")) == len(match.events("face_off")) == sum(match.state.sets)
    assert {event.values["won"] for event in match.events("set")} == {4}


# Changes of regime, and refusals


def test_a_new_table_waits_for_the_next_serve():
    match = served(RED)
    match.stand_aside(BLUE)
    match.strike(RED)
    match.change({"table.length": 1.5})
    match.wait_for("goal")
    assert match.puck[0] == L
    match.wait_for("serve")
    assert match.line.end.regime.table.length == 1.5
    assert 0.75 < match.puck[0] < match.mallet(BLUE)[0] < 1.5


def test_a_table_applied_now_is_served_on_by_whoever_had_the_puck():
    match = served(RED)
    drift(match, RED, 1.6)
    match.change({"table.length": 1.5})
    match.send(ApplyPending())
    assert (match.state.phase, match.state.server) == ("serve", BLUE)
    assert 0.75 < match.puck[0] < 1.5


def test_commands_that_make_no_sense_are_refused_and_change_nothing():
    match = served(RED)
    end = match.line.end
    for attempt, words in (
        (lambda: match.call("icing", RED), "not a call"),
        (lambda: match.call("palming"), "name a side"),
        (lambda: match.call("play_on"), "no time-out"),
        (lambda: match.launch(1, 0, 1, 0), "with a mallet"),
        (lambda: match.send(BeginMatch()), "already begun"),
        (lambda: match.send(StepRally(np.zeros((0, 2, 3), np.float32))), "at least one step"),
    ):
        with pytest.raises(InputError, match=words):
            attempt()
    assert match.line.end is end


def test_practice_has_no_score_no_clock_and_no_fouls():
    match = Match(practice=True)
    match.stand_aside(BLUE)
    match.wait(20)
    match.strike(RED, tilt=1)
    match.wait_for("practice_goal")
    assert match.state.score == (0, 0) and not match.fouls and match.display.countdown is None
