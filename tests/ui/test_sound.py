import sys

import numpy as np
import pytest
from PySide6.QtCore import Qt

from qtboard.match.commands import Delivery, PlaceBodies, PlacedBody, Shoot
from qtboard.match.events import Mark
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.ui import sound as speaker
from qtboard.ui.sound import BUFFER_FRAMES, SAMPLE_RATE, Mixer, Sound, waveform
from tests.ui.time_helpers import menu_item, run_for

FRAME = SAMPLE_RATE // 60
COMPUTERS = Lineup(red=Player(level=Level.CHAMPION), blue=Player(level=Level.NOVICE), seed=1)


def take(mixer, count):
    return np.frombuffer(mixer.read(count), np.float32).reshape(-1, 2)


def loudness(frames):
    return float(np.sqrt(np.mean(frames**2)))


class Ear:
    """Stands where the audio device would."""

    def __init__(self):
        self.mixer = None
        self.struck = []

    def play(self, mixer):
        self.mixer, play_once = mixer, mixer.play_once
        mixer.play_once = lambda sound, *rest: (self.struck.append(sound), play_once(sound, *rest))
        return lambda: setattr(self, "mixer", None)

    def frame(self):
        return take(self.mixer, FRAME) if self.mixer else np.zeros((FRAME, 2))

    def listen(self, window, seconds):
        return np.concatenate([(run_for(window, 1 / 60), self.frame())[1] for _ in range(round(seconds * 60))])


@pytest.fixture
def ear(monkeypatch):
    ear = Ear()
    monkeypatch.setattr(speaker, "_has_display", lambda: True)
    monkeypatch.setattr(speaker, "open_device", ear.play)
    return ear


def shoot(window, speed, *resting):
    window.controller.send(PlaceBodies(tuple(PlacedBody(Side.BLUE, x, 0.0) for x in resting), Side.RED))
    assert window.controller.send(Shoot(Side.RED, Delivery(0.3, 0.0, speed, 0.0), exact=True))


@pytest.fixture
def practice(open_window):
    return open_window(lineup=Lineup(practice=True))


def test_a_slide_fades_as_the_weight_slows_and_crosses_from_left_to_right(practice, ear):
    shoot(practice, 2.8)  # it slides for v/μg = 3.8 s
    seconds = ear.listen(practice, 5).reshape(5, SAMPLE_RATE, 2)
    levels = [loudness(second) for second in seconds]
    assert levels[0] > levels[1] > levels[2] > levels[3] > levels[4] == 0
    assert loudness(seconds[0, :, 0]) > loudness(seconds[0, :, 1])
    assert loudness(seconds[3, :, 0]) < loudness(seconds[3, :, 1])
    assert ear.struck == []


def test_a_knock_off_clicks_when_it_happens_and_then_drops(practice, ear):
    shoot(practice, 3.6, 6.1)
    start = practice.controller.moment.time
    contact = next(event for event in practice.controller.line.events if event.mark is Mark.CONTACT)
    heard = np.abs(ear.listen(practice, 4)).max(axis=1)
    assert ear.struck[:2] == [Sound.CLICK, Sound.GUTTER]
    assert np.argmax(heard > 0.25) / SAMPLE_RATE == pytest.approx(contact.time - start, abs=1 / 60)


def test_a_harder_hit_is_louder(practice, ear):
    peaks = []
    for speed in (2.0, 2.6):
        shoot(practice, speed, 2.9)
        peaks.append(np.abs(ear.listen(practice, 4)[SAMPLE_RATE:]).max())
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
    assert ear.mixer is None


def test_the_blower_follows_its_pressure_and_stops_with_a_pause(open_window, ear):
    pitches = []
    for pressure in (400.0, 1600.0):
        window = open_window("air-hockey", {"air.pressure": pressure}, COMPUTERS)
        spectrum = np.abs(np.fft.rfft(ear.listen(window, 0.5)[:, 0]))  # before the puck is released
        pitches.append(2 * np.argmax(spectrum))
        window.controller.pause()
        assert not ear.listen(window, 0.3)[SAMPLE_RATE // 5 :].any()
    assert pitches[1] == pytest.approx(2 * pitches[0], rel=0.03)
    assert not ear.listen(open_window("air-hockey", {"air.pressure": 0.0}, COMPUTERS), 0.5).any()


@pytest.mark.pitfall("sound while scrubbing")
def test_scrubbing_over_fifty_impacts_is_silent_and_a_fast_replay_does_not_clip(open_window, ear):
    window = open_window("air-hockey", {"rules.target": 21}, COMPUTERS)
    controller = window.controller
    marks = []
    while marks.count(Mark.CONTACT) + marks.count(Mark.WALL) < 50 or Mark.GOAL not in marks:
        assert controller.line.duration < 200 and not controller.session.over, marks
        run_for(window, 2, frame=0.1)
        marks = [event.mark for event in controller.line.events]
    assert set(ear.struck) >= {Sound.STRIKE, Sound.RAIL, Sound.GOAL}
    controller.pause()
    ear.mixer.read(BUFFER_FRAMES)
    for time in np.linspace(0, controller.line.duration, 40).tolist():
        controller.seek(time)
        assert not ear.frame().any()
    controller.replay(-8.0)
    assert not ear.listen(window, 0.5).any()
    controller.seek(0.0)
    controller.replay(8.0)
    assert 0.1 < np.abs(ear.listen(window, 1.5)).max() <= 1.0


@pytest.mark.pitfall("no audio device")
@pytest.mark.parametrize("missing", ["library", "device"])
def test_play_goes_on_in_silence(practice, monkeypatch, capfd, missing):
    tries, play = [], speaker.open_device
    monkeypatch.setattr(speaker, "_has_display", lambda: True)
    # No desktop has the web's audio.
    monkeypatch.setattr(speaker, "open_device", lambda mixer: tries.append(play(mixer, ("WEBAUDIO",))))
    if missing == "library":
        monkeypatch.setitem(sys.modules, "miniaudio", None)
    shoot(practice, 3.6, 6.1)
    run_for(practice, 3, frame=0.1)
    assert tries == [None]
    assert capfd.readouterr() == ("", "")


def test_the_library_reads_the_tape(qtbot):
    mixer, counts = Mixer(), []
    read = mixer.read
    mixer.read = lambda count: (counts.append(count), read(count))[1]
    close = speaker.open_device(mixer, ("NULL",))
    qtbot.waitUntil(lambda: sum(counts) > SAMPLE_RATE // 20)
    close()


def test_a_held_loop_is_the_loop_itself_with_no_seams():
    mixer = Mixer()
    heard = np.concatenate([(mixer.play_loop(Sound.SLIDE, 0.3, -1.0, 1.0), take(mixer, 777))[1] for _ in range(200)])
    expected = 0.3 * np.resize(waveform(Sound.SLIDE), len(heard))
    assert heard[SAMPLE_RATE // 10 :, 0] == pytest.approx(expected[SAMPLE_RATE // 10 :], abs=1e-6)
    assert not heard[:, 1].any()


@pytest.mark.parametrize("sound", [sound for sound in Sound if sound.value < Sound.SLIDE.value])
def test_impacts_fit_the_tape_end_quietly_and_never_clip(sound):
    assert len(waveform(sound)) < BUFFER_FRAMES
    assert np.abs(waveform(sound)[[0, -1]]).max() < 0.005
    mixer = Mixer()
    for _ in range(50):
        mixer.play_once(sound, 0.8, 1.0)
    assert np.abs(take(mixer, BUFFER_FRAMES)).max() == pytest.approx(1.0)


def test_a_device_that_has_stopped_is_opened_again(practice, ear):
    shoot(practice, 2.0)
    ear.listen(practice, 0.2)
    first = ear.mixer
    ear.listen(practice, 0.2)
    assert ear.mixer is first
    first.last_read -= speaker.STALLED + 1
    assert loudness(ear.listen(practice, 0.2)) > 0 and ear.mixer is not first
