import json
import shutil
from pathlib import Path

import pytest

from qtboard import InputError, Match
from qtboard.bots import process
from qtboard.bots.process import BotFile, BotProcess, bots_in

BOTS = Path(__file__).with_name("sample_bots.py")


def test_a_bot_plays_a_tournament_and_its_replay_verifies_without_it(command, tmp_path):
    file, regime = shutil.copy(BOTS, tmp_path), tmp_path / "short.toml"
    regime.write_text('base = "knock-off"\nrules.target = 1')
    arguments = "match", "--regime", regime, "--red", f"{file}:Drawer", "--blue", 0, "--games", 1
    status, output, _ = command(*arguments, "--save", tmp_path, "--json")
    assert (status, sum(json.loads(output)["wins"].values())) == (0, 1)
    Path(file).unlink()
    replay = tmp_path / "short-Drawer-0-seed0-0001.qtreplay"
    assert command("replay", "verify", replay)[0] == 0
    assert "Drawer (bot)" in command("replay", "info", replay)[1]


@pytest.mark.parametrize(
    ("name", "words"),
    [("Hangs", "no answer in 0.2 s"), ("Dies", "ended without an answer"), ("Absent", 'no class or object "Absent"')],
)
def test_a_failure_has_its_cause(name, words, monkeypatch):
    monkeypatch.setattr(process, "SHOT_LIMIT", 0.2)
    with pytest.raises(InputError, match=words):
        BotProcess(BotFile(BOTS, name)).answer(Match("knock-off").state)


def test_listing_a_files_bots_does_not_run_it(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text("1 / 0\nclass A:\n def act(self, s): ...\nclass B(A): ...\nclass C: ...\nD = PolicyBot(f)\nE = C()")
    assert [bot.name for bot in bots_in(file)] == ["A", "B", "D"]
    file.write_text("class (")
    with pytest.raises(InputError, match="not Python"):
        bots_in(file)
