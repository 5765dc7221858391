import io
import json

import pytest

from qtboard import load_regime
from qtboard.core.errors import InputError
from qtboard.games.scenario_files import read_scenarios, save_scenario, stream_scenarios
from tests.settings.saving import SAVED, sample

CLEAN = sample("scenario.json")
LINE = json.dumps(json.loads(CLEAN))


@pytest.fixture
def play(tmp_path):
    def play_(data):
        path = tmp_path / "shot.json"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return [scenario.simulate() for scenario in read_scenarios(path)]

    return play_


def test_the_sample_slides_as_far_as_it_should(play):
    (result,) = play(CLEAN)
    assert result["id"] == "café"
    assert result["weights"][1]["x"] == pytest.approx(0.3 + 2.7**2 / (2 * 0.075 * 9.80665))
    assert result["score"] == {"red": 1, "blue": 0}


@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_gives_the_same_result(play, way):
    assert play(SAVED[way](CLEAN)) == play(CLEAN)
    piped = stream_scenarios(io.BytesIO(SAVED[way](f"{LINE}\n{LINE}\n")))
    assert [scenario.simulate() for scenario in piped] == 2 * play(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"weights"', '"Weights"'),
        ('"side": "red"', '"SIDE": "Red"'),
        ('"foul_line": "centre"', '"Foul-Line": "Center"'),
        ('"knock-off"', '"KNOCK_OFF"'),
        ('"blue"', "'blue'"),
        ('"blue"', "“blue”"),
        ("5.9", '"590 cm"'),
        ("5.9", '"5,9"'),
        ("-0.125}", "-0.125},  // the guard"),
        ("-0.125}", "-0.125}  # Ann's guard"),
        ("-0.125}", "-0.125 /* it's “True” */}"),
        ("-0.125", "-0.125, 'protected': None"),
        (', "angle": 0, "spin": 0', ""),
        ("-0.125", '-0.125, "protected": False'),
    ],
)
def test_each_way_of_typing_gives_the_same_result(play, clean, typed):
    assert clean in CLEAN
    assert play(CLEAN.replace(clean, typed)) == play(CLEAN)


@pytest.mark.parametrize("text", [f"{CLEAN}{CLEAN}", f"[{LINE},\n{LINE}]", f"{LINE},\n{LINE},\n"])
def test_several_scenarios_in_any_layout(play, text):
    assert play(text) == 2 * play(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed", "line", "cause"),
    [
        ("5.9", '"5,900"', 5, "ambiguous"),
        ("5.9", "5,9", 5, "not JSON"),
        ("5.9", '5.9, "x": 6', 5, "weights[0].x is given twice"),
        ("5.9", '5.9, "X": 6', 5, "weights[0].x is given twice"),
        ("5.9", "5.9, /* \"y\": [ */ 'x': 6", 5, "weights[0].x is given twice"),
        ("5.9", "NaN", 5, "weights[0].x is nan"),
        ("5.9", "7", 5, "weights[0].x is 7"),
        ('"red"', '"green"', 5, "one of red, blue"),
        ('"speed"', '"sped"', 7, "Did you mean shot.speed?"),
        ('"crown": 0', '"crown": 1', 3, "surface.crown is 1"),
        ('"regime"', '"regim"', 3, "Did you mean regime?"),
        ("\n}", "", 1, "cut short"),
    ],
)
def test_a_fault_is_named_with_its_line(play, clean, typed, line, cause):
    with pytest.raises(InputError) as refusal:
        play(CLEAN.replace(clean, typed))
    assert f"shot.json, line {line}: " in str(refusal.value)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(("text", "cause"), [(" \n", "no scenario"), ("3", "JSON object"), ('{"a":' * 9999, "deeply")])
def test_what_is_no_scenario_is_refused(play, text, cause):
    with pytest.raises(InputError, match=cause):
        play(text)


def test_a_slip_in_a_huge_value_is_refused_without_reading_it_all_as_json5(play):
    with pytest.raises(InputError, match="line 2: it is not JSON"):
        play('{"id": [' + "1, " * 1_000_000 + "\n]}")


def test_a_regime_file_is_found_beside_the_scenario(play, tmp_path):
    (tmp_path / "ours.toml").write_text('base = "knock-off"\nscoring.hanger = 7')
    (result,) = play('{"regime": "ours.toml", "weights": [{"side": "blue", "x": 6.29, "y": 0}]}')
    assert result["score"] == {"red": 0, "blue": 7}


def test_a_saved_scenario_carries_its_regime(tmp_path):
    regime = load_regime("corner", {"name": "Ours", "table": {"size": "12ft"}})
    save_scenario(tmp_path / "saved.json", regime, {"weights": []})
    assert next(read_scenarios(tmp_path / "saved.json")).regime == regime
