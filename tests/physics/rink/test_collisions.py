"""The puck between mallets and rails."""

import math

import numpy as np
import pytest

from qtboard.match.commands import StepRally
from qtboard.match.events import Mark
from tests.air_hockey.drills import health
from tests.air_hockey.matches import BLUE, INCH, MIDDLE, RED, TOUCHING, L, M, R, W, practice

SHARE = 1.34 / (1.34 + 0.045359237)
SIDE = W / 2 - R


def puck_samples(match, since=0.0):
    times, samples = match.line.samples(since, match.time)
    return times, samples[:, 0].astype(float)


@pytest.mark.pitfall("fast puck against a fast mallet")
@pytest.mark.parametrize("degrees", range(0, 360, 15))
def test_a_fast_puck_always_meets_a_closing_mallet(degrees):
    way = np.array([math.cos(math.radians(degrees)), math.sin(math.radians(degrees))])
    centre = np.array([0.7, 0.0])
    match = practice(red=centre - 0.1 * way)
    match.launch(*(centre + (0.2 + degrees / 5000) * way), 15.0, math.radians(degrees + 180))
    match.steer(RED, [centre + 0.45 * way] * 3)
    touch = match.events("touch")[0]
    assert touch.values["speed"] == pytest.approx(21.0, abs=0.15)
    assert match.line.moment(touch.time).bodies[0, 2:4] @ way == pytest.approx(1.88 * SHARE * 21 - 15, abs=0.15)


@pytest.mark.pitfall("fast puck against a fast mallet")
@pytest.mark.parametrize("offset", [0.0, 0.05, TOUCHING - 0.001])
def test_a_pointer_that_jumps_across_the_puck_strikes_it(offset):
    match = practice(red=(0.2, offset))
    match.place(0.6, 0.0)
    match.steer(RED, [(1.0, offset)] * 12)
    assert match.events("touch")[0].values["speed"] == pytest.approx(6 * math.cos(math.asin(offset / TOUCHING)), 0.01)


@pytest.mark.pitfall("pushed or pinned puck")
@pytest.mark.parametrize("pressure", [0, 400])
def test_a_slow_push_shows_the_speed_that_it_has(pressure):
    match = practice({"air.pressure": pressure}, red=(0.5, 0.0))
    match.place(0.5 + TOUCHING + 0.001, 0.0)
    match.move(RED, 0.75, 0.0, speed=0.05)
    times, puck = puck_samples(match)
    assert puck[-1, 0] > 0.75 + TOUCHING - 1e-6
    assert np.trapezoid(puck[:, 2], times) == pytest.approx(puck[-1, 0] - 0.501 - TOUCHING, rel=0.1)
    assert puck[:, 2].max() <= 0.05 * 1.88


@pytest.mark.pitfall("pushed or pinned puck")
@pytest.mark.parametrize("speed", [0.3, 6.0])
@pytest.mark.parametrize(
    ("puck", "towards"), [((0.6, SIDE), (0, 1)), ((R, -0.35), (-1, 0)), ((R, SIDE), (-1, 1)), ((R, -SIDE), (-1, -0.6))]
)
def test_a_pinned_puck_stays_in_and_is_not_fired_out(puck, towards, speed):
    way = np.array(towards) / math.hypot(*towards)
    match = practice(red=puck - way * 0.2)
    match.place(*puck)
    match.move(RED, *(puck + way * 0.1), speed)
    pressed = match.time
    match.steer(RED, [puck + way * 0.1] * 600)
    found = health(match.recording)
    assert found.into_rail < 1e-6 and found.into_mallet < 1e-4 and not found.through
    assert not match.events("jumped")
    assert np.hypot(*puck_samples(match)[1][:, 2:4].T).max() <= 1.88 * speed
    assert np.hypot(*puck_samples(match, pressed + 0.5)[1][:, 2:4].T).max() < 0.6
    assert len(match.line.events) < 100


@pytest.mark.pitfall("corner or post")
@pytest.mark.parametrize("speed", [0.5, 5.0, 14.0])
@pytest.mark.parametrize(
    ("start", "aim"),
    [
        ((L - R - 0.3, -SIDE + 0.3), (L - R, -SIDE)),
        ((1.5, 0.0), (L, -W / 2)),
        ((1.5, 6 * INCH), (L, 6 * INCH)),
        ((1.5, 0.0), (L, -6 * INCH)),
        ((1.5, 6 * INCH - R), (L, 6 * INCH - R)),
        ((L - R, -0.4), (L - R, 0.0)),
        ((1.5, -SIDE), (L, -SIDE)),
        ((1.5, -SIDE), (1.6, -W)),
        ((L - R, -SIDE), (L, -W / 2)),
    ],
)
def test_corners_posts_and_rails_give_a_rebound_or_one_goal(start, aim, speed):
    match = practice()
    match.launch(*start, speed, math.atan2(aim[1] - start[1], aim[0] - start[0]))
    match.wait(2.0 / speed)
    goals = [event for event in match.line.events if event.mark is Mark.GOAL]
    assert health(match.recording).into_rail < 1e-6 and not match.events("jumped")
    assert len(goals) == 1 or (not goals and np.hypot(*match.puck[2:4]) > speed / 10)


@pytest.mark.parametrize(("speed", "leaves"), [(15.0, False), (15.1, True)])
def test_more_than_15_m_s_into_a_rail_leaves_the_table(speed, leaves):
    match = practice()
    match.launch(1.0, SIDE - 0.001, speed, math.pi / 2)
    match.wait(0.05)
    assert bool(match.events("jumped")) == leaves


def test_a_mallet_never_jumps_and_stays_within_its_reach():
    match = practice(red=(0.2, 0.3))
    match.steer(RED, [(50.0, 50.0)] * 60)
    assert tuple(match.mallet(RED)[:2]) == pytest.approx((MIDDLE + 0.2, W / 2 - M))
    times, samples = match.line.samples(1e-9, match.time)
    assert (np.hypot(*np.diff(samples[:, 1, :2], axis=0).T) / np.diff(times)).max() == pytest.approx(6.0, 1e-3)


@pytest.mark.parametrize("seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 100))])
def test_wild_hands_never_force_the_puck_through_anything(seed):
    """Both mallets lunge at the puck, and so crush it against the rails and each other."""
    random = np.random.default_rng(seed)
    match = practice({"air.pressure": (0, 400)[seed % 2]})
    for _ in range(300):
        targets = match.puck[:2] + random.normal(0, random.choice([0.02, 0.15]), (2, 2))
        match.send(StepRally(np.tile(np.c_[targets, [0, 0]], (random.integers(1, 30), 1, 1)).astype(np.float32)))
    found = health(match.recording)
    assert match.events("touch")
    assert found.into_rail < 1e-6 and found.into_mallet < 1e-3 and not found.through
    times, samples = match.line.samples(0.1, match.time)
    steps = samples[np.abs(times * 120 - np.rint(times * 120)) < 1e-9]
    assert np.hypot(*(steps[:, 1, :2] - steps[:, 2, :2]).T).min() > 2 * M - 1e-3


def test_mallets_block_each_other():
    match = practice(red=(1.0, 0.3), blue=(MIDDLE + 0.1, 0.3))
    match.move(RED, MIDDLE + 0.19, 0.3)
    assert match.mallet(BLUE)[0] - match.mallet(RED)[0] == pytest.approx(2 * M, abs=1e-3)


def test_a_puck_laid_under_a_mallet_is_not_struck_until_the_mallet_is_clear():
    match = practice(red=(0.6, 0.0))
    match.place(0.62, 0.0)
    match.move(RED, 0.4, 0.0)
    assert tuple(match.puck[:4]) == (0.62, 0.0, 0.0, 0.0)
    match.strike(RED)
    assert match.puck[2] > 1
