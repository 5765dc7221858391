"""A rally repeats exactly, however it is cut, and its report adds up."""

import numpy as np
import pytest

from qtboard.games.air_hockey.game import GAME
from qtboard.games.air_hockey.presentation.event_text import WORDS
from qtboard.match.commands import StepRally
from qtboard.match.drawing import Circle, Polyline
from qtboard.match.events import Mark
from qtboard.match.players import Level
from qtboard.replay.format.unpacking import Validator
from qtboard.replay.verify import verify
from tests.air_hockey.drills import computer_game, hands_off
from tests.air_hockey.matches import BLUE, RED, L, Match


def test_a_run_is_the_same_wherever_it_is_cut():
    whole, pieces = (Match(red="club", blue="league") for _ in range(2))
    for match in (whole, pieces):
        match.wait(6)
        match.change({"table.length": 2.0, "air.pressure": 900})
    whole.wait(30)
    random = np.random.default_rng(0)
    while pieces.time < whole.time:
        pieces.wait(min(random.integers(1, 6) / 120, whole.time - pieces.time))
    assert whole.line.end.regime.table.length == 2.0
    assert whole.line.events == pieces.line.events and whole.state == pieces.state
    assert whole.line.end.motion.tobytes() == pieces.line.end.motion.tobytes()
    for time in np.arange(0, 36, 0.037):
        one, other = whole.line.moment(time), pieces.line.moment(time)
        assert one.state == other.state and one.bodies.tobytes() == other.bodies.tobytes()
    assert not [finding.fault for finding in verify(pieces.recording) if finding.fault]


def test_recorded_rows_overrule_the_opponents_and_leave_their_memory_the_same():
    start = Match(red="club", blue="league").line.end
    thought = GAME.play(start, hands_off(10))
    assert not np.isnan(thought.command.controls).any()
    assert GAME.play(start, thought.command).end.motion.tobytes() == thought.end.motion.tobytes()
    parked = GAME.play(start, StepRally(np.tile(np.float32([[0.2, 0.3, 0], [2.0, 0.3, 0]]), (1200, 1, 1))))
    assert not any(event.mark is Mark.CONTACT for event in parked.events)


def test_controls_that_are_not_finite_do_no_harm():
    match = Match()
    match.steer(RED, [(np.inf, -np.inf), (np.nan, 0.1), (0.3, np.nan), (1e30, 0.0)] * 10)
    assert np.isfinite(match.line.end.motion).all()


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 40))])
def test_any_order_of_calls_and_changes_makes_a_sound_recording(seed):
    random = np.random.default_rng(seed)
    match = Match({"rules.format": "set", "rules.target": 2}, blue="league", seed=seed)
    changes = ({"air.pressure": 0}, {"air.pressure": 800}, {"table.length": 1.6}, {"puck.diameter": 0.12})
    while match.state.winner is None and match.time < 120:
        offers = [offer for offer in match.display.calls if offer.enabled]
        if random.random() < 0.15:
            match.send(offers[random.integers(len(offers))].call)
        elif random.random() < 0.05:
            match.change(changes[random.integers(len(changes))])
        else:
            match.steer(RED, [match.puck[:2] + random.normal(0, 0.1, 2)] * 60, tilt=random.random() < 0.1)
    inspector = Validator(GAME, match.recording.lineup)
    for transition in match.line.transitions:
        inspector.check_transition(transition)
    inspector.check_line(match.line)
    assert not [finding.fault for finding in verify(match.recording) if finding.fault]
    assert [event.time for event in match.line.events] == sorted(event.time for event in match.line.events)
    for event in match.line.events:
        if event.mark in (Mark.FOUL, Mark.RULING, Mark.GOAL, Mark.RESULT):
            assert event.code in WORDS and (event.rule or "house rule" in str(WORDS[event.code]))


def rates(match):
    report = GAME.report(match.line.end.regime, match.line.events)
    return {(rate.key, rate.side): (rate.total, rate.count) for rate in report.statistics}, report.drawings[0]


def test_the_report_of_a_save_a_miss_and_a_goal():
    match = Match().serve_to(RED)
    match.strike(RED)  # straight at blue's mallet
    match.stand_aside(RED)
    match.serve_to(RED).move(RED, 0.2, 0.3)
    match.place(0.7, 0.3)
    match.strike(RED)  # wide
    match.wait(0.3)
    match.score(RED)
    found, drawing = rates(match)
    assert found["on_target", RED] == (2, 3)
    assert found["straight_scored", RED] == (1, 2) and found["banks_scored", RED] == (0, 0)
    assert found["saves", BLUE] == (1, 2) and found["goals", RED] == (1, 1)
    assert found["shot_speed", RED][0] / 2 == pytest.approx(2 * 1.8185 - 0.13, abs=0.15)
    (path,) = [shape for shape in drawing.shapes if isinstance(shape, Polyline) and shape.material.name == "RED"]
    assert np.ravel(path.points) == pytest.approx([0.3 * L, 0, L, 0], abs=1e-3)


def test_the_report_adds_up_and_red_attacks_to_the_right_from_either_end():
    match = computer_game(Level.LEAGUE, Level.LEAGUE, 1, {"rules": {"format": "set", "target": 2}})
    found, drawing = rates(match)
    assert sum(found["possession", side][0] for side in (RED, BLUE)) == pytest.approx(found["possession", RED][1])
    assert 0 < found["banks_scored", RED][0] + found["straight_scored", RED][0] <= found["goals", RED][0]
    starts = [shape.x for shape in drawing.shapes if isinstance(shape, Circle) and shape.material.name == "RED"]
    assert len(starts) == found["shots", RED][0] and max(starts) < L / 2 + 0.05


def test_the_rules_card_follows_the_regime():
    regime = Match({"rules.target": 11, "clocks.possession": 5, "rules.after_block": "defender"}).line.end.regime
    text = " ".join(str(sentence) for paragraph in GAME.rules_card(regime) for sentence in paragraph.sentences)
    assert "first to 11" in text and "within 5 s" in text and "the defender gets the puck" in text
