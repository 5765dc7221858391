import sys

import numpy as np
import pytest
from PySide6.QtCore import Qt

from qtboard.match.commands import Delivery, Place, Placed, Shoot
from qtboard.match.events import Mark
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.ui.features.sound import speaker
from qtboard.ui.features.sound.synthesis import RATE, Sound, samples
from qtboard.ui.features.sound.tape import LENGTH, Tape
from tests.ui.driving import menu_item, run_for

FRAME = RATE // 60
COMPUTERS = Lineup(red=Player(level=Level.CHAMPION), blue=Player(level=Level.NOVICE), seed=1)


def take(tape, count):
    return np.frombuffer(tape.read(count), np.float32).reshape(-1, 2)


def loudness(frames):
    return float(np.sqrt(np.mean(frames**2)))


class Ear:
    """Stands where the audio device would."""

    def __init__(self):
        self.tape = None
        self.struck = []

    def play(self, tape):
        self.tape, strike = tape, tape.strike
        tape.strike = lambda sound, *rest: (self.struck.append(sound), strike(sound, *rest))
        return lambda: setattr(self, "tape", None)

    def frame(self):
        return take(self.tape, FRAME) if self.tape else np.zeros((FRAME, 2))

    def listen(self, window, seconds):
        return np.concatenate([(run_for(window, 1 / 60), self.frame())[1] for _ in range(round(seconds * 60))])


@pytest.fixture
def ear(monkeypatch):
    ear = Ear()
    monkeypatch.setattr(speaker, "_attended", lambda: True)
    monkeypatch.setattr(speaker, "play", ear.play)
    return ear


def shoot(window, speed, *resting):
    window.director.send(Place(tuple(Placed(Side.BLUE, x, 0.0) for x in resting), Side.RED))
    assert window.director.send(Shoot(Side.RED, Delivery(0.3, 0.0, speed, 0.0), exact=True))


@pytest.fixture
def practice(open_window):
    return open_window(lineup=Lineup(practice=True))


def test_a_slide_fades_as_the_weight_slows_and_crosses_from_left_to_right(practice, ear):
    shoot(practice, 2.8)  # it slides for v/μg = 3.8 s
    seconds = ear.listen(practice, 5).reshape(5, RATE, 2)
    levels = [loudness(second) for second in seconds]
    assert levels[0] > levels[1] > levels[2] > levels[3] > levels[4] == 0
    assert loudness(seconds[0, :, 0]) > loudness(seconds[0, :, 1])
    assert loudness(seconds[3, :, 0]) < loudness(seconds[3, :, 1])
    assert ear.struck == []


def test_a_knock_off_clicks_when_it_happens_and_then_drops(practice, ear):
    shoot(practice, 3.6, 6.1)
    start = practice.director.moment.time
    contact = next(event for event in practice.director.line.events if event.mark is Mark.CONTACT)
    heard = np.abs(ear.listen(practice, 4)).max(axis=1)
    assert ear.struck[:2] == [Sound.CLICK, Sound.GUTTER]
    assert np.argmax(heard > 0.25) / RATE == pytest.approx(contact.time - start, abs=1 / 60)


def test_a_harder_hit_is_louder(practice, ear):
    peaks = []
    for speed in (2.0, 2.6):
        shoot(practice, speed, 2.9)
        peaks.append(np.abs(ear.listen(practice, 4)[RATE:]).max())
    assert peaks[1] > 1.5 * peaks[0]


def test_mute_and_volume(practice, ear, qtbot):
    levels = {}
    for choice in ("100 %", "40 %"):
        menu_item(practice, choice).trigger()
        ear.listen(practice, 0.3)  # the click that gives a taste of it
        shoot(practice, 1.0)
        levels[choice] = loudness(ear.listen(practice, 3))
    assert levels["40 %"] == pytest.approx(0.4**2 * levels["100 %"], rel=0.15)
    qtbot.keyClick(practice, Qt.Key.Key_M, Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier)
    shoot(practice, 3.6, 1.0)
    assert not ear.listen(practice, 1).any()
    assert ear.tape is None


def test_the_blower_follows_its_pressure_and_stops_with_a_pause(open_window, ear):
    pitches = []
    for pressure in (400.0, 1600.0):
        window = open_window("air-hockey", {"air.pressure": pressure}, COMPUTERS)
        spectrum = np.abs(np.fft.rfft(ear.listen(window, 0.5)[:, 0]))  # before the puck is released
        pitches.append(2 * np.argmax(spectrum))
        window.director.pause()
        assert not ear.listen(window, 0.3)[RATE // 5 :].any()
    assert pitches[1] == pytest.approx(2 * pitches[0], rel=0.03)
    assert not ear.listen(open_window("air-hockey", {"air.pressure": 0.0}, COMPUTERS), 0.5).any()


@pytest.mark.pitfall("sound while scrubbing")
def test_scrubbing_over_fifty_impacts_is_silent_and_a_fast_replay_does_not_clip(open_window, ear):
    window = open_window("air-hockey", {"rules.target": 21}, COMPUTERS)
    director = window.director
    marks = []
    while marks.count(Mark.CONTACT) + marks.count(Mark.WALL) < 50 or Mark.GOAL not in marks:
        assert director.line.duration < 200 and not director.session.over, marks
        run_for(window, 2, frame=0.1)
        marks = [event.mark for event in director.line.events]
    assert set(ear.struck) >= {Sound.STRIKE, Sound.RAIL, Sound.GOAL}
    director.pause()
    ear.tape.read(LENGTH)
    for time in np.linspace(0, director.line.duration, 40).tolist():
        director.seek(time)
        assert not ear.frame().any()
    director.replay(-8.0)
    assert not ear.listen(window, 0.5).any()
    director.seek(0.0)
    director.replay(8.0)
    assert 0.1 < np.abs(ear.listen(window, 1.5)).max() <= 1.0


@pytest.mark.pitfall("no audio device")
@pytest.mark.parametrize("missing", ["library", "device"])
def test_play_goes_on_in_silence(practice, monkeypatch, capfd, missing):
    tries, play = [], speaker.play
    monkeypatch.setattr(speaker, "_attended", lambda: True)
    # No desktop has the web's audio.
    monkeypatch.setattr(speaker, "play", lambda tape: tries.append(play(tape, ("WEBAUDIO",))))
    if missing == "library":
        monkeypatch.setitem(sys.modules, "miniaudio", None)
    shoot(practice, 3.6, 6.1)
    run_for(practice, 3, frame=0.1)
    assert tries == [None]
    assert capfd.readouterr() == ("", "")


def test_the_library_reads_the_tape(qtbot):
    tape, counts = Tape(), []
    read = tape.read
    tape.read = lambda count: (counts.append(count), read(count))[1]
    close = speaker.play(tape, ("NULL",))
    qtbot.waitUntil(lambda: sum(counts) > RATE // 20)
    close()


def test_a_held_loop_is_the_loop_itself_with_no_seams():
    tape = Tape()
    heard = np.concatenate([(tape.sustain(Sound.SLIDE, 0.3, -1.0, 1.0), take(tape, 777))[1] for _ in range(200)])
    expected = 0.3 * np.resize(samples(Sound.SLIDE), len(heard))
    assert heard[RATE // 10 :, 0] == pytest.approx(expected[RATE // 10 :], abs=1e-6)
    assert not heard[:, 1].any()


@pytest.mark.parametrize("sound", [sound for sound in Sound if sound.value < Sound.SLIDE.value])
def test_impacts_fit_the_tape_end_quietly_and_never_clip(sound):
    assert len(samples(sound)) < LENGTH
    assert np.abs(samples(sound)[[0, -1]]).max() < 0.005
    tape = Tape()
    for _ in range(50):
        tape.strike(sound, 0.8, 1.0)
    assert np.abs(take(tape, LENGTH)).max() == pytest.approx(1.0)
