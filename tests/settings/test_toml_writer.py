import tomllib

import pytest

from qtboard import load_regime
from qtboard.core.errors import InputError
from qtboard.games.regimes import builtin
from qtboard.settings.editing import edited
from qtboard.settings.toml_writer import save_regime
from tests.settings.saving import SAVED, sample

CLEAN = sample("format-1.toml")
BASE = builtin("knock-off")


def resaved(path, data, changes):
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    regime = edited(load_regime(path), changes)
    save_regime(path, regime, BASE)
    assert load_regime(path) == regime
    return path.read_text(encoding="utf-8")


def test_a_new_file_lists_only_what_differs(tmp_path):
    regime = edited(BASE, {"table.size": "12ft", "table.three_line": 0.127})
    save_regime(tmp_path / "new.toml", regime, BASE)
    assert tomllib.loads((tmp_path / "new.toml").read_text()) == {
        "format": 1,
        "base": "knock-off",
        "name": "Knock-Off",
        "table": {"size": "12ft", "three_line": "5 in"},
    }


def test_one_change_changes_one_line(tmp_path):
    assert resaved(tmp_path / "a.toml", CLEAN, {"rules.target": 11}) == CLEAN.replace("= 21", "= 11")


@pytest.mark.parametrize("way", SAVED)
def test_comments_survive_however_the_file_was_saved(tmp_path, way):
    back = {"rules.foul_line": "short", "table.size": "22ft", "scoring.hanger": 4, "players.doubles": True}
    text = resaved(tmp_path / "a.toml", SAVED[way](CLEAN), back)
    for comment in ("# A regime file of format 1", "# short, long or centre", "# Measured with a tape."):
        assert comment in text


@pytest.mark.parametrize(
    "text",
    [
        "Base = Knock Off\n[RULES]\nFoul-Line = LONG # ours",
        'base = "knock-off"\nrules.target = 21 # ours',
        'base = "knock-off"\nrules = { target = 21 } # ours',
        '# ours\nbase = "knock-off"\n[surface]\nwax = "slow"\n[rules]\n',
        'base = "knock-off"\n[sources.rules.target] # ours\nkind = "rule"',
    ],
)
def test_any_layout_takes_new_settings(tmp_path, text):
    assert "# ours" in resaved(tmp_path / "a.toml", text, {"rules.win_by": 2, "surface.friction": 0.075})


def test_a_copy_under_another_name_has_the_comments_too(tmp_path):
    (tmp_path / "a.toml").write_text(CLEAN, encoding="utf-8")
    save_regime(tmp_path / "b.toml", load_regime(tmp_path / "a.toml"), BASE, tmp_path / "a.toml")
    assert (tmp_path / "b.toml").read_text(encoding="utf-8") == CLEAN


def test_a_source_goes_when_its_value_is_changed(tmp_path):
    assert "nine throws" not in resaved(tmp_path / "a.toml", CLEAN, {"surface.friction": 0.07})


def test_a_place_that_cannot_be_written_is_named_and_left_clean(tmp_path):
    (tmp_path / "taken.toml").mkdir()
    with pytest.raises(InputError, match=r"taken\.toml: it cannot be written"):
        save_regime(tmp_path / "taken.toml", BASE, BASE)
    assert [path.name for path in tmp_path.iterdir()] == ["taken.toml"]
