"""Choosing the computer's style from Python and on the command line."""

import json

import pytest

from qtboard import InputError, Match
from qtboard.match.players import Level, Player, Style
from qtboard.replay.format.archive import load


@pytest.mark.parametrize(
    ("text", "player"),
    [
        ("40-banker", Player(level=40.0, style=Style.BANKER)),
        ("0-Blaster", Player(level=0.0, style=Style.BLASTER)),
        ("Club-trickster", Player(level=Level.CLUB, style=Style.TRICKSTER)),
    ],
)
def test_a_style_is_kept_in_the_replay(text, player, tmp_path):
    Match("air-hockey", blue=text).save(tmp_path / "game.qtreplay")
    assert load(tmp_path / "game.qtreplay").lineup.blue == player


@pytest.mark.parametrize(
    ("regime", "text", "words"),
    [
        ("air-hockey", "club-bunker", "the style must be one of blaster, banker, trickster"),
        ("knock-off", "club-banker", "this game has no styles"),
        ("air-hockey", "banker", "must be one of novice"),
        ("air-hockey", "101-banker", "must be one of novice"),
    ],
)
def test_a_wrong_style_is_named(regime, text, words):
    with pytest.raises(InputError, match=words):
        Match(regime, blue=text)


def test_the_command_plays_a_style(command, tmp_path):
    sides = "--red", "club-banker", "--blue", "40"
    output = command("match", "--regime", "air-hockey", *sides, "--games", 1, "--json", "--save", tmp_path)[1]
    assert json.loads(output)["levels"] == {"red": "club-banker", "blue": 40}
    assert load(tmp_path / "air-hockey-club-banker-40-seed0-0001.qtreplay").lineup.red.style is Style.BANKER
