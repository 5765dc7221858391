"""From a hand's time-stamped input to the mallet."""

import math

import numpy as np
import pytest

from qtboard.play.mallet_input import KeyInput, PointerInput
from qtboard.play.session import Session
from tests.air_hockey.matches import RED, Match, practice


def started(match, grip):
    session = Session(match.recording)
    session.give_mallet(RED, grip)
    session.paused = False
    session.advance(0.0)
    return session


def play(match, hand, frames, rate=125):
    """Report a hand's place at a mouse's rate, each report before the first frame that follows it."""
    grip = PointerInput()
    session, reports = started(match, grip), 0
    for now in frames:
        while reports / rate <= now:
            grip.move(reports / rate, *hand(reports / rate))
            reports += 1
        session.advance(now)
    return match


def frames_at(fps, seconds):
    return np.arange(1, round(fps * seconds) + 1) / fps


def weaving(time):
    return 0.6 + 0.4 * math.sin(5 * time), 0.25 * math.sin(7 * time)


@pytest.mark.pitfall("frame rate")
@pytest.mark.parametrize("rate", [60, 125, 1000])
def test_the_same_hand_plays_the_same_rally_at_any_frame_rate(rate):
    lines = [play(Match(blue="club").serve_to(RED), weaving, frames_at(fps, 4), rate).line for fps in (30, 60, 144)]
    assert sum(event.code == "touch" for event in lines[0].events) > 2
    for line in lines[1:]:
        assert line.events == lines[0].events
        assert line.end.motion.tobytes() == lines[0].end.motion.tobytes()


@pytest.mark.pitfall("frame rate")
def test_a_stall_of_2_s_plays_a_tenth_of_a_second_and_nothing_jumps():
    stalled, steady = practice(), practice()
    for match, frames in ((stalled, [0.05, 2.05, 2.1]), (steady, frames_at(60, 0.2))):
        match.launch(1.0, 0.0, 3.0, 0.5)
        play(match, lambda time: (0.2, 0.3), frames)
    assert stalled.time == steady.time == 0.2
    assert stalled.puck.tobytes() == steady.puck.tobytes()


@pytest.mark.pitfall("mouse rate")
@pytest.mark.parametrize("rate", [60, 125, 1000])
@pytest.mark.parametrize("speed", [0.1, 1.0, 4.0])
def test_the_puck_gets_the_hand_s_speed_at_any_mouse_rate(rate, speed):
    match = practice(red=(0.5 - 0.15 * speed, 0.0) if speed < 3 else (0.1, 0.0))
    start = match.mallet(RED)[0]
    match.place(0.6, 0.0)
    play(match, lambda time: (start + speed * time, 0.0), frames_at(60, 0.3), rate)
    assert match.events("touch")[0].values["speed"] == pytest.approx(speed, rel=0.01)


def test_a_pointer_that_has_rested_does_not_creep_to_its_next_place():
    grip = PointerInput()
    match = practice(red=(0.3, 0.3))
    session = started(match, grip)
    grip.move(0.0, 0.3, 0.3)
    grip.move(0.5, 0.32, 0.3)
    for now in frames_at(60, 0.6):
        session.advance(now)
    assert match.line.moment(0.49).bodies[1, 0] == pytest.approx(0.3)
    assert match.mallet(RED)[0] == pytest.approx(0.32)


@pytest.mark.pitfall("frame rate")
def test_keys_move_the_mallet_alike_at_any_frame_rate():
    ends = []
    for fps in (30, 60, 144):
        grip, match = KeyInput(), practice(red=(0.2, 0.3))
        session = started(match, grip)
        grip.keys.set(0.101, (1, 0, 0, 0))
        grip.keys.set(0.351, (0, 0, 0, 0))
        for now in frames_at(fps, 1):
            session.advance(now)
        ends.append(tuple(match.mallet(RED)[:2]))
    assert ends[0] == ends[1] == ends[2] == pytest.approx((0.2 + 1.6 * 0.25, 0.3), abs=0.001)
