import csv
import io
import json
import os
import subprocess
import sys

import pytest

from qtboard.cli import output


@pytest.fixture
def quick(tmp_path):
    path = tmp_path / "quick.toml"
    path.write_text('base = "knock-off"\n[rules]\ntarget = 2\n')
    return "match", "--regime", path, "--red", "Novice", "--blue", "novice", "--games", 3, "--seed", 7


def test_a_seed_plays_the_same_games_on_any_number_of_cores(command, quick, tmp_path):
    status, alone, _ = command(*quick, "--json", "--jobs", 1, "--save", tmp_path / "new" / "games")
    assert (status, alone) == command(*quick, "--json", "--jobs", 2)[:2]
    result = json.loads(alone)
    assert (status, result["games"], sum(result["wins"].values())) == (0, 3, 3)
    assert result["win_rate"]["red"]["low"] <= result["wins"]["red"] / 3 <= result["win_rate"]["red"]["high"]
    assert {"scoring_rate", "hanger_rate", "hammer_worth"} <= result["rates"].keys()
    assert len(list(tmp_path.glob("new/games/*.qtreplay"))) == 3


def test_a_match_prints_its_standings(command, quick):
    status, out, _ = command(*quick, "--jobs", 1)
    assert (status, out.splitlines()[0]) == (0, "quick: 3 games, seed 7")
    for words in ("Red (novice)", "Win rate", "95 % interval", "hang", "hammer's worth", "too few"):
        assert words in out


def test_progress_is_told_in_lines_where_there_is_no_terminal(monkeypatch, capsys):
    monkeypatch.setattr(output, "PROGRESS_LINE_INTERVAL", 0.0)
    with output.progress("Games", 4) as tell:
        tell(1)
    assert capsys.readouterr() == ("", "Games: 1 of 4\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("match", "--red", "expert"), '--red is "expert", but must be one of novice, club, league, champion'),
        (("match", "--games", "0"), "from 1 to 100000"),
        (("match", "--seed", "-1"), "--seed"),
        (("match", "--jobs", "many"), "--jobs"),
        (("match", "--regime", "curling"), "knock-off"),
        (("sweep",), "--vary"),
        (("sweep", "--vary", "air.pressure"), "air.pressure"),
        (("sweep", "--vary", "shot.y=1,2"), "shot.y"),
        (("sweep", "--vary", "surface.wax", "--measure", "spin"), "drift"),
        (("sweep", "--vary", "surface.wax", "-o", "out.xlsx"), ".csv or .png"),
        (("sweep", "--vary", "surface.wax", "--vary", "shot.spin", "-o", "out.png"), "at most 12"),
        (("sweep", "--vary", "surface.wax", "-o", "missing/out.csv"), "missing"),
        (("sweep", "--vary", "surface.wax", "--scenario", "missing.json"), "missing.json"),
    ],
)
def test_bad_input_gets_one_line(command, arguments, words, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, err = command(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_a_crown_pushes_a_weight_outwards_and_a_dish_draws_it_in(command):
    _, out, _ = command("sweep", "--vary", "surface.crown=-0.2..0.2mm:3")
    dished, flat, crowned = (float(row["drift (m)"]) for row in csv.DictReader(io.StringIO(out)))
    assert dished < flat == 0 < crowned


def test_a_scenario_brings_its_regime_and_its_shot(command, tmp_path):
    file = tmp_path / "push.json"
    file.write_text(json.dumps({"regime": "air-hockey", "puck": {"x": 0.5, "y": 0, "speed": 0.2}}))
    _, out, _ = command("sweep", "--scenario", file, "--vary", "air.pressure=0,0.4 kPa")
    off, on = (float(row["glide_time (s)"]) for row in csv.DictReader(io.StringIO(out)))
    assert on > 10 * off
    file.write_text(f"{file.read_text()}\n" * 2)
    assert command("sweep", "--scenario", file, "--vary", "air.pressure")[0] == 2


def test_a_plot_is_drawn_with_no_display(tmp_path):
    bare = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "QT_QPA_PLATFORM")}
    outputs = "-o", tmp_path / "drift.PNG", "-o", tmp_path / "drift.csv"
    command = sys.executable, "-m", "qtboard", "sweep", "--vary", "shot.y=0,0.1,1", "--vary", "surface.wax", *outputs
    done = subprocess.run(command, env=bare, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (0, "", 1)
    assert "3 of 9 points are left empty" in done.stderr
    assert (tmp_path / "drift.PNG").read_bytes().startswith(b"\x89PNG")
    assert len((tmp_path / "drift.csv").read_text().splitlines()) == 10


def test_a_setting_of_another_game_names_that_game(command):
    status, _, said = command("sweep", "--vary", "air.pressure=0..800")
    assert status == 2
    assert "--regime air-hockey" in said
