import json

import pytest

from qtboard import load_regime
from qtboard.core.errors import InputError
from qtboard.games.regimes import (
    builtin,
    builtin_names,
    builtin_path,
    regime_summary,
    regimes_folder,
    source_of,
    user_regimes,
)
from qtboard.settings.document import to_tables
from qtboard.settings.editing import differences
from tests.settings.saving import SAMPLES, SAVED, sample

CLEAN = sample("format-1.toml")


@pytest.fixture
def read(tmp_path):
    def read_(data):
        path = tmp_path / "league.toml"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return load_regime(path)

    return read_


def test_a_file_of_format_1_reads_as_it_always_did(read):
    regime = read(CLEAN)
    assert regime.name == "Thursday café league"
    assert differences(regime, builtin("knock-off")) == {
        "rules.foul_line": "long",
        "rules.target": 21,
        "rules.win_by": 2,
        "scoring.hanger": 5,
        "surface.wax": "fast",
        "surface.friction": 0.06,
        "surface.crown": -0.0002,
        "table.size": "12ft",
        "table.width": 0.4572,
        "penalties.shot_clock": True,
    }
    assert (regime.table.length, regime.weights.diameter) == pytest.approx((128 * 0.0254, 2.125 * 0.0254))
    assert source_of(regime, "surface.friction").note == "From nine throws."


@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_gives_the_same_regime(read, way):
    assert read(SAVED[way](CLEAN)) == read(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("format = 1\n", ""),
        ('base = "knock-off"', "Base = Knock Off"),
        ("[rules]", "[ RULES ]"),
        ('foul_line = "long"', 'Foul-Line = "LONG"'),
        ('foul_line = "long"', "foul line = long"),
        ('foul_line = "long"', "foul_line = “long”"),
        ('foul_line = "long"', 'foul\u2011line = "ｌｏｎｇ"'),
        ("target = 21", "target: 21"),
        ("target = 21", 'target = "21"'),
        ("target = 21", "target = 21.0"),
        ("target = 21", "target\u00a0=\u00a021"),
        ("# Measured", "; Measured"),
        ("# Measured", "// Measured"),
        ('"12ft"', '"12 ft"'),
        ('"1 ft 6 in"', "18 in"),
        ('"1 ft 6 in"', '18"'),
        ("0.06", "0,06"),
        ("0.06", ".06"),
        ('"-0.2 mm"', "-0,2 mm  # by feeler gauge"),
        ("true", "True"),
        ("true", "yes"),
    ],
)
def test_each_way_of_typing_gives_the_same_regime(read, clean, typed):
    assert clean in CLEAN
    assert read(CLEAN.replace(clean, typed)) == read(CLEAN)


@pytest.mark.parametrize(
    ("name", "encoding"), [("2⅛ in", "utf-8"), ("€5", "utf-8"), ("€5", "cp1252"), ("ÉÈ", "cp1252")]
)
@pytest.mark.parametrize("end", ["", "\n"])
def test_a_short_file_is_not_taken_for_another_encoding(read, name, encoding, end):
    assert read(f'base = "corner"\nname = "{name}"{end}'.encode(encoding)).name == name


def test_center_is_centre(read):
    assert read('base = "knock-off"\nrules.foul_line = "Center"').rules.foul_line == "centre"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('base = "air-hockey"\n[air]\npressure = "1,600 Pa"', 3, "ambiguous; write 1600 or 1.600"),
        ('base = "air-hockey"\n[air]\npressure = 1,600', 3, "ambiguous"),
        ('base = "corner"\n[rules]\ntarget = 11\ntarget = 21', 4, "rules.target is given twice"),
        ('base = "corner"\n[rules]\nwin_by = 1\nWin-By = 2', 4, "rules.win_by is given twice"),
        ('base = "corner"\n[rules]\ntargte = 11', 3, "Did you mean rules.target?"),
        ('base = "corner"\n[rules]\nhanger = 5', 3, "Did you mean scoring.hanger?"),
        ('base = "corner"\ntarget = 11', 2, "under [rules]"),
        ('[rules]\nbase = "corner"', 2, "before the first section"),
        ('base = "mine.toml"', 1, "must be one of knock-off"),
        ('base = "corner"\n[table]\nlength = 248', 3, "table.length is 248, but must be from 1 m to 15 m"),
        ('base = "corner"\n[table]\nlength = 248', 3, 'A bare number is in m. Did you mean "248 in"?'),
        ('base = "corner"\n[surface]\ncrown = -0.2', 3, 'Did you mean "-0.2 mm"?'),
        ('base = "corner"\n[table]\nlength = "3 kg"', 3, "not one of its units"),
        ('base = "corner"\n[surface]\nfriction = nan', 3, "from 0.015 to 0.2"),
        ('base = "corner"\n[surface]\nwax = "quick"', 3, "one of fast, medium, slow"),
        ('base = "corner"\n[table]\ntwo_line = "4 in"', 3, "out of order"),
        ('base = "corner"\n[rules]\ntarget =', 3, '"target =" cannot be read. Invalid value'),
        ('base = "corner"\n[rules\ntarget = 3', 2, "Expected ']'"),
        ('format = 2\nbase = "corner"', 1, "a newer qtboard"),
        ('{"base": "corner"}', 1, "Invalid statement"),
    ],
)
def test_a_fault_is_named_with_its_line(read, text, line, cause):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert f"league.toml, line {line}: " in str(refusal.value)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "base is missing"),
        (b"PK\3\4\0\0\x81\x8d", "not a text file"),
        (b"#" * 1_000_001, "larger than the limit of 1 MB"),
        (b"a = " + b"[" * 5000, "nested too deeply"),
        (b"a = 1\n" * 100_000, "at most 1000 lines"),
    ],
    ids=["empty", "binary", "large", "deep", "long"],
)
def test_what_is_no_regime_is_refused(read, data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


@pytest.mark.parametrize("name", builtin_names())
def test_a_released_regime_keeps_its_values(name):
    """Files and replays hold only what differs from these. A setting may be added, but none may change."""
    pinned = json.loads((SAMPLES / "built-in.json").read_text(encoding="utf-8"))[name]
    values = builtin(name).values()
    for key, value in pinned.items():
        assert values[key] == (pytest.approx(value, rel=1e-12) if isinstance(value, float) else value), key


@pytest.mark.parametrize("name", builtin_names())
def test_a_copy_of_a_shipped_file_is_a_regime_file(name):
    assert load_regime(builtin_path(name)).values() == builtin(name).values()


@pytest.mark.parametrize("name", builtin_names())
def test_what_show_prints_as_json_is_a_regime(name):
    assert load_regime(json.loads(json.dumps(to_tables(builtin(name))))) == builtin(name)


def test_the_users_folder_lists_each_file_or_its_fault():
    regimes_folder().mkdir(parents=True)
    for name, text in {"b.TOML": CLEAN, "a.toml": "base = 3", ".hidden.toml": CLEAN, "notes.txt": ""}.items():
        (regimes_folder() / name).write_text(text, encoding="utf-8")
    (_, fault), (path, regime) = user_regimes()
    assert "a.toml, line 1" in str(fault)
    assert regime.rules.target == 21
    assert regime_summary(path) == CLEAN.splitlines()[0].removeprefix("# ")
