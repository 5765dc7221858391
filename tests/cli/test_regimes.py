import io
import json
import sys

import pytest

from qtboard.cli import main
from qtboard.core.folders import PACKAGE
from qtboard.games.regimes import regimes_folder
from tests.settings.saving import SAMPLES


def test_list_has_the_built_in_regimes_and_the_users_own(capsys):
    regimes_folder().mkdir(parents=True)
    (regimes_folder() / "ours.toml").write_text('base = "corner"')
    (regimes_folder() / "bad.toml").write_text("base =")
    main(["regime", "list"])
    out, err = capsys.readouterr()
    *built_in, own = out.splitlines()
    assert {line.split()[0] for line in built_in} == {
        "knock-off",
        "corner",
        "air-hockey",
        "horse-collar",
        "tap-and-draw",
        "european",
        "baseball",
    }
    assert own.startswith(str(regimes_folder() / "ours.toml"))
    assert "bad.toml, line 1" in err


def test_show_marks_what_differs_and_gives_si_as_json(capsys):
    main(["regime", "show", str(SAMPLES / "format-1.toml")])
    assert ["*", "crown", "-0.2", "mm", "chosen"] in [line.split()[:5] for line in capsys.readouterr().out.splitlines()]
    main(["regime", "show", "Corner", "--json"])
    shown = json.loads(capsys.readouterr().out)
    assert (shown["table"]["length"], shown["rules"]["target"]) == (3.556, 21)


def test_simulate_prints_each_result_until_a_bad_line(capsys, monkeypatch):
    lines = b'{"id": 1, "regime": "corner"}\n{"id": 2, "regime": "cornre"}\n'
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
    with pytest.raises(SystemExit) as end:
        main(["simulate", "-"])
    out, err = capsys.readouterr()
    assert (end.value.code, json.loads(out)["id"]) == (2, 1)
    assert err.startswith('qtboard: standard input, line 2: regime is "cornre"') and err.count("\n") == 1


def test_no_code_names_a_house_game():
    for path in PACKAGE.rglob("*.py"):
        letters = "".join(filter(str.isalpha, path.read_text(encoding="utf-8").lower()))
        assert not any(name in letters for name in ("horsecollar", "tapanddraw", "european", "baseball")), path


@pytest.mark.parametrize("typed", ["Thursday league", "thursday-LEAGUE", "pub", "pub.toml"])
def test_a_saved_regime_is_found_by_its_name_or_its_files(capsys, typed):
    regimes_folder().mkdir(parents=True)
    (regimes_folder() / "pub.toml").write_text('base = "corner"\nname = "Thursday league"\n[rules]\ntarget = 9')
    main(["regime", "show", typed, "--json"])
    assert json.loads(capsys.readouterr().out)["rules"]["target"] == 9


def test_a_saved_regime_hides_no_built_in_one_and_twins_are_not_guessed_between(capsys):
    regimes_folder().mkdir(parents=True)
    for file in ("corner.toml", "other.toml"):
        (regimes_folder() / file).write_text('base = "corner"\nname = "Ours"\n[rules]\ntarget = 9')
    main(["regime", "show", "corner", "--json"])
    assert json.loads(capsys.readouterr().out)["rules"]["target"] == 21
    with pytest.raises(SystemExit):
        main(["regime", "show", "ours"])
    assert "other.toml" in capsys.readouterr().err
