"""A saved match is the match, and `replay verify` knows when it is not."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import qtboard
from qtboard.games.regimes import load_regime
from qtboard.match.commands import Delivery, PlaceBodies, PlacedBody, Shoot
from qtboard.match.events import Mark
from qtboard.match.players import Side
from qtboard.play.practice import PracticePosition
from qtboard.replay import variations
from qtboard.replay.format import archive
from tests.replay.matches import GAMES, begin, contents, everything, fingerprint, play, played, rewrite, script

SEEKER = """
import json, sys
from pathlib import Path
from qtboard.replay.format.archive import load
from tests.replay.matches import fingerprint
lines = [(load(Path(path)).line, times) for path, times in json.load(sys.stdin).items()]
print(json.dumps([[fingerprint(line.moment(time)) for time in times] for line, times in lines]))
"""


def hand_placed():
    weights = PlacedBody(Side.RED, 6.1, 0.02), PlacedBody(Side.BLUE, 6.25, -0.05), PlacedBody(Side.BLUE, 5.2, 0.1)
    recording = PracticePosition(load_regime("knock-off"), PlaceBodies(weights, Side.BLUE)).recording()
    recording.play(Shoot(Side.BLUE, Delivery(0.3, 0.0, 3.3, 0.003, 8.0)))
    recording.play(PlaceBodies(weights[:2], Side.RED))
    return play(recording, 25)


@pytest.mark.pitfall("hand-placed weights in a new process")
def test_a_new_process_seeks_the_same_states_in_any_order(tmp_path):
    random, asked, expected = np.random.default_rng(5), {}, []
    for number, recording in enumerate([*map(played, GAMES), hand_placed()]):
        line, path = recording.line, tmp_path / f"{number}.qtreplay"
        assert len({id(transition.end.regime) for transition in line.transitions}) >= 3
        archive.save(path, recording)
        times = sorted([*random.uniform(0, line.duration, 200), *(event.time for event in line.events), line.duration])
        in_order = [fingerprint(line.moment(time)) for time in times]
        order = random.permutation(len(times))
        asked[str(path)] = [times[index] for index in order]
        expected.append([in_order[index] for index in order])
        assert len(set(in_order)) > 100
    root = Path(__file__).parents[2]
    found = subprocess.run(
        [sys.executable, "-c", SEEKER], input=json.dumps(asked), text=True, capture_output=True, cwd=root
    )
    assert json.loads(found.stdout or "null") == expected, found.stderr


@pytest.mark.parametrize("name", GAMES)
def test_lines_names_and_notes_come_back_and_save_to_the_same_bytes(name, tmp_path):
    recording = played(name)
    variations.annotate(recording, 3.0, "Zoë’s <b>best</b>\nshot")
    variations.play_from(recording, 20.0)
    variations.rename(recording.line, "=1+1 & more")
    play(recording, 28, seed=9)
    archive.save(tmp_path / "one", recording)
    loaded = archive.load(tmp_path / "one")
    assert everything(loaded) == everything(recording)
    archive.save(tmp_path / "two", loaded)
    assert (tmp_path / "two").read_bytes() == (tmp_path / "one").read_bytes()


@pytest.mark.parametrize("name", GAMES)
def test_an_unfinished_match_carries_on_from_its_file(name, saved):
    kept, loaded = played(name), archive.load(saved(name))
    for command in script(kept, 55, seed=3):
        kept.play(command)
        loaded.play(command)
    assert loaded.line.duration >= 55
    assert contents(loaded.line) == contents(kept.line)


@pytest.mark.parametrize("name", GAMES)
def test_verify_passes_an_honest_file(name, saved, command):
    status, out, _ = command("replay", "verify", saved(name))
    assert (status, "play as recorded" in out) == (0, True)


def shift_a_body(metres):
    def change(samples):
        rows = samples.reshape(-1, 6)
        on_table = np.flatnonzero(~np.isnan(rows[:, 0]))
        rows[on_table[len(on_table) // 2], 1] += metres

    return change


def give_red_a_point(play):
    play["states"][play["stretches"][-1]["end"]["state"]]["score"][0] += 1


def drop_an_event(play):
    next(transition for transition in play["stretches"][3:] if transition["events"])["events"].pop()


def change_a_setting(play):
    for regime in play["regimes"]:
        section, key = ("surface", "friction") if "surface" in regime else ("air", "pressure")
        regime[section][key] *= 0.8


@pytest.mark.parametrize("name", ["knock-off", "air-hockey"])
@pytest.mark.parametrize(
    ("member", "change"),
    [
        ("samples.f32", shift_a_body(0.00012)),
        ("play.json", give_red_a_point),
        ("play.json", drop_an_event),
        ("play.json", change_a_setting),
    ],
)
def test_verify_fails_a_changed_file_whose_checksums_are_good(name, member, change, saved, command):
    rewrite(path := saved(name, 20), member, change)
    status, out, _ = command("replay", "verify", path)
    assert (status, "stretches differ" in out) == (1, True)


def test_verify_allows_less_than_a_tenth_of_a_millimetre(saved, command):
    rewrite(path := saved("knock-off", 20), "samples.f32", shift_a_body(0.00008))
    assert command("replay", "verify", path)[0] == 0


def test_verify_fails_a_moved_checkpoint(saved, command):
    path, size = saved("air-hockey", 20), len(played("air-hockey", 20).line.end.motion)
    rewrite(path, "motions.f64", lambda motions: np.add.at(motions, 5 * size + 1, 0.001))
    assert command("replay", "verify", path)[0] == 1


def test_info_tells_the_players_the_score_and_the_notes(tmp_path, command):
    recording = played("knock-off")
    variations.annotate(recording, 3.0, "a \x1b[31mred\x1b[0m herring")
    archive.save(tmp_path / "a.qtreplay", recording)
    status, out, _ = command("replay", "info", tmp_path / "a.qtreplay")
    red, blue = recording.line.end.state.score
    assert status == 0
    assert all(words in out for words in ("Ann (person)", f"red {red}, blue {blue} (unfinished)", "herring"))
    assert "\x1b" not in out


def test_match_saves_a_file_for_each_game(tmp_path, command):
    (tmp_path / "short.toml").write_text('base = "air-hockey"\n[rules]\ntarget = 1\n')
    options = "--games", 2, "--jobs", 1, "--seed", 4, "--json", "--save", tmp_path / "out"
    wins = json.loads(command("match", "--regime", tmp_path / "short.toml", *options)[1])["wins"]
    files = sorted((tmp_path / "out").glob("*.qtreplay"))
    winners = [archive.load(file).line.end.state.winner for file in files]
    assert wins == {"red": winners.count(Side.RED), "blue": winners.count(Side.BLUE)}
    assert [command("replay", "verify", file)[0] for file in files] == [0, 0]


def test_python_gets_arrays_that_follow_the_closed_form(tmp_path):
    """On a flat plank x = x0 + v t - μ g t² / 2."""
    flat = {"surface": {"crown": 0, "friction": 0.06}, "players": {"first_hammer": "blue"}}
    recording = begin("knock-off", overrides=flat)
    recording.play(Shoot(Side.RED, Delivery(0.3, 0.0, 2.5, 0.0), exact=True))
    variations.annotate(recording, 1.0, "straight")
    archive.save(tmp_path / "a.qtreplay", recording)
    line = qtboard.load_recording(str(tmp_path / "a.qtreplay"))
    slowing = 0.06 * 9.81
    sliding = (line.times < 2.5 / slowing) & ~np.isnan(line.positions[:, 0, 0])
    times = line.times[sliding]
    assert len(times) > 500
    assert line.positions[sliding, 0, 0] == pytest.approx(0.3 + 2.5 * times - slowing * times**2 / 2, abs=3e-3)
    assert line.velocities[sliding, 0, 0] == pytest.approx(2.5 - slowing * times, abs=2e-3)
    assert line.scores.shape == (len(line.times), 2)
    assert line.notes == ((1.0, "straight"),)
    assert list(line.events["mark"]).count(Mark.START) == len(line.passages) == 1
    with pytest.raises(qtboard.InputError, match="from 0 to 0"):
        qtboard.load_recording(tmp_path / "a.qtreplay", line=1)
