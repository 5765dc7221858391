"""Air hockey's drills, tried by a simulated hand."""

import math
from dataclasses import replace

import numpy as np
import pytest

from qtboard.core.errors import InputError
from qtboard.games.air_hockey.game import GAME
from qtboard.match.events import Mark
from qtboard.match.players import Player
from qtboard.play.drills import builtin_folder, load_drill
from tests.air_hockey.matches import RED, TOUCHING, L, Match


class Attempt(Match):
    """One try of a built-in drill, with the puck at `puck` if that is given."""

    def __init__(self, name, puck=None, number=1, seed=1):
        drill = load_drill(next(builtin_folder().glob(f"*-{name}.toml")))
        drill = replace(drill, positions=({"puck": puck},)) if puck else drill
        self.recording, self.side, self.goal = drill.set_up(number, Player(), seed)
        self.send = self.recording.play

    def shoot(self, heading, speed):
        along = np.array([math.cos(heading), math.sin(heading)])
        path = [self.puck[:2] - along * (TOUCHING - steps * speed / 120) for steps in (-2.5, -1.5, -0.5, 0.5)]
        self.move(RED, *path[0])
        self.wait(0.1)
        self.steer(RED, path)

    def verdict(self):
        while not (verdict := self.goal.judge(self.line.transitions, self.side)):
            assert self.time < 30
            self.wait(0.1)
        return verdict


@pytest.mark.parametrize(
    ("name", "heading", "speed", "made"),
    [
        ("corners", math.atan2(0.09, L - 0.95), 3, True),
        ("corners", math.atan2(-0.09, L - 0.95), 3, True),
        ("corners", math.atan2(0.03, L - 0.95), 3, False),  # the middle
        ("corners", math.atan2(0.2, L - 0.95), 3, False),  # wide
        ("corners", math.atan2(0.09, L - 0.95), 1, False),  # too slow
        ("corners", 0.62, 5, False),  # a bank
        ("unders", 0.62, 5.5, True),
        ("unders", -0.62, 5.5, True),
        ("unders", 0.675, 6, True),  # behind the keeper, and into the far half of the mouth
        ("unders", 0.62, 0.8, False),  # saved
        ("unders", 0.01, 5.5, False),
    ],
)
def test_a_shot_is_judged(name, heading, speed, made):
    attempt = Attempt(name, {"x": 0.95, "y": 0})
    attempt.shoot(heading, speed)
    assert attempt.verdict().made is made


def test_a_try_has_no_face_off_and_no_launch_to_announce():
    attempt = Attempt("corners", {"x": 0.95, "y": 0})
    attempt.shoot(0.0, 3)
    said = [words.source for words in map(attempt.recording.describe_event, attempt.line.events) if words]
    assert said == ["The puck is in play."]


@pytest.mark.parametrize("style", GAME.partners)
def test_any_partner_can_be_the_opponent(style, tmp_path):
    (path := tmp_path / "mine.toml").write_text(
        f'regime = "air-hockey"\nopponent = "40-{style}"\nposition.puck = {{x=2, y=0}}\ngoal.save = true'
    )
    assert load_drill(path).opponent == Player(level=40.0, style=style)


def test_a_try_with_no_shot_ends_with_the_seven_seconds():
    assert Attempt("corners").verdict()[:2] == (False, pytest.approx(7, abs=0.01))


def test_a_save_is_a_shot_on_target_that_does_not_score():
    made = []
    for seed in range(8):
        attempt = Attempt("saves", seed=seed)
        verdict = attempt.verdict()
        events = attempt.line.events_between(0, verdict.time)
        assert verdict.made == (not any(event.mark in (Mark.GOAL, Mark.FOUL) for event in events))
        made.append(verdict.made)
    assert 0 < sum(made) < len(made), "a mallet that stands still stops some shots"


@pytest.mark.parametrize(("number", "touches", "made"), [(1, 4, True), (1, 2, False), (10, 4, False)])
def test_the_ring_needs_touches_and_shrinks(number, touches, made):
    """The mallet nudges the puck some 30 cm in all, which is outside the tenth ring's 15 cm."""
    attempt = Attempt("ring", {"x": 0.62, "y": 0}, number)
    attempt.move(RED, 0.62 - TOUCHING - 0.005, 0.0)
    for _ in range(touches):
        x, _, vx = attempt.puck[:3]
        attempt.move(RED, x - TOUCHING - 0.002, 0.0, speed=1)
        known = len(attempt.events("touch"))
        while len(attempt.events("touch")) == known:
            attempt.steer(RED, [(attempt.mallet(RED)[0] + (vx + 0.018) / 120, 0.0)])
        attempt.wait(0.9)
    assert attempt.verdict().made is made
    assert attempt.goal.shapes[0].radius == pytest.approx(0.42 - 0.03 * (number - 1))


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ("save = true\nscore = true", "one of these"),
        ("save = false", "one of these"),
        ('shot = "lob"', "goal.shot"),
        ('hold = "5 s"', "goal.radius is missing"),
        ('hold = "9 s"\nradius = 0.3', "goal.hold"),
    ],
)
def test_a_bad_goal_is_refused_with_its_cause(goal, words, tmp_path):
    (path := tmp_path / "mine.toml").write_text(
        f'regime = "air-hockey"\nposition.puck = {{x=1, y=0}}\n[goal]\n{goal}\n'
    )
    with pytest.raises(InputError, match=words):
        load_drill(path)
