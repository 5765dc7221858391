import math

import pytest

from qtboard.analysis.sweep import Sweep, axes_of, curves, default_axes, read_axis
from qtboard.core.errors import InputError
from qtboard.games import game_of
from qtboard.games.regimes import builtin_names, load_regime
from qtboard.settings.editing import edited

G = 9.80665
FLAT = load_regime("knock-off", {"surface": {"shape": "flat"}})
SHOT = {"shot": {"side": "red", "x": 0.3, "y": 0.0, "speed": 2.0}}
KNOWN = axes_of(FLAT, SHOT)


def sweep(*texts, scenario=SHOT):
    plan = Sweep(FLAT, scenario, tuple(read_axis(text, KNOWN) for text in texts))
    return plan, [plan.play(number) for number in range(plan.size)]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("surface.crown=-1..1mm:3", (-0.001, 0.0, 0.001)),
        ("Surface.Crown = 1 mm … -1 mm : 3", (0.001, 0.0, -0.001)),
        ("surface.friction=0.05,0.06, 0.05,", (0.05, 0.06)),
        ("surface.friction=0,05;0,06", (0.05, 0.06)),
        ("table.length=12,14 ft", (3.6576, 4.2672)),
        ("rules.target=1..3", (1, 2, 3)),
        ("shot.speed=0..0.9:4", (0.0, 0.3, 0.6, 0.9)),
    ],
)
def test_numbers_are_read_as_people_type_them(text, values):
    assert read_axis(text, KNOWN).values == pytest.approx(values, abs=1e-15)


def test_a_key_alone_takes_every_choice_or_a_range_around_the_shot():
    assert read_axis("shot.speed", KNOWN).values[::10] == (1.5, 2.0, 2.5)
    assert read_axis("rules.foul-line", KNOWN).values == ("short", "long", "centre")
    assert read_axis("rules.foul_line=Center,LONG", KNOWN).values == ("centre", "long")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("surface.crwon=0..1", "surface.crown"),
        ("surface.friction=0..0.1", 'surface.friction is "0"'),
        ("surface.friction=nan,0.1", "surface.friction"),
        ("surface.friction=", "surface.friction"),
        ("surface.friction=0.05..0.1:1", "from 2 to 10000"),
        ("surface.friction=0.05..0.1:1e99", "from 2 to 10000"),
        ("surface.friction=0.05..0.06..0.07", "FROM..TO:STEPS"),
        ("surface.wax=fast..slow", "a list A,B,C"),
        ("shot.speed=1..2 kg", "shot.speed"),
    ],
)
def test_a_bad_axis_is_refused_by_name(text, words):
    with pytest.raises(InputError) as refusal:
        read_axis(text, KNOWN)
    assert words in str(refusal.value)


def test_slides_follow_coulombs_law_over_a_setting_and_a_part_of_the_shot():
    plan, points = sweep("shot.speed=1..2:5", "surface.friction=0.06,0.09")
    assert [point.values for point in points[4:6]] == [(2.0, 0.06), (1.0, 0.09)]
    for point in points:
        speed, friction = point.values
        assert point.readings["distance"] == pytest.approx(speed**2 / (2 * friction * G), rel=1e-3)
        assert point.readings["duration"] == pytest.approx(speed / (friction * G), rel=1e-3)
    assert {values: len(curve) for values, curve in curves(points).items()} == {(0.06,): 5, (0.09,): 5}
    assert next(plan.rows(points))[:3] == ["shot.speed (m/s)", "surface.friction", "drift (m)"]


def test_a_scenario_in_capitals_can_have_its_shot_varied():
    scenario = {"Shot": {"Side": "red", "X": 0.3, "Y": 0.0, "Speed": 2.0}}
    plan = Sweep(FLAT, scenario, (read_axis("shot.speed=1", axes_of(FLAT, scenario)),))
    assert plan.play(0).readings["duration"] == pytest.approx(1 / (FLAT.surface.friction * G), rel=1e-3)


def test_a_point_that_cannot_be_played_is_left_empty_with_its_reason():
    plan, (on, off) = sweep("shot.y=0,1")
    assert on.readings and on.refusal is None
    *_, row = plan.rows([off])
    assert set(row[1:-1]) == {None}
    assert "shot.y" in row[-1]


@pytest.mark.parametrize(
    ("texts", "words"),
    [(("shot.speed", "shot.speed"), "shot.speed"), (("shot.speed=1..2:1000", "shot.spin=1..2:1000"), "at most 100000")],
)
def test_a_repeated_key_or_too_many_points_are_refused(texts, words):
    with pytest.raises(InputError, match=words):
        sweep(*texts)


# The only keys with an end of their range that clashes with a built-in regime's other settings.
IMPOSSIBLE_AT_AN_END = {
    *("rules.release_line", "rules.bank_required", "scoring.qualifier", "cushions.fitted", "cushions.gap"),
    *("surface.crown", "surface.lean", "surface.warp", "players.red_head_start", "players.blue_head_start"),
    *("table.length", "table.width", "table.three_line", "table.two_line", "table.one_line", "table.has_one_line"),
    *("table.four_line", "table.has_four_line", "rules.exact_finish"),
    *("table.foul_distance", "table.goal_width", "air.hole_diameter", "air.hole_pitch", "puck.diameter"),
}


def assert_played_unless_impossible(plan, point):
    (axis,), (value,) = plan.axes, point.values
    if point.refusal:
        assert axis.key in IMPOSSIBLE_AT_AN_END, (axis.key, point)
        with pytest.raises(InputError) as clash:
            edited(plan.regime, {axis.key: value})
        assert point.refusal == clash.value.message
    else:
        assert point.readings.keys() == plan.measures.keys(), (axis.key, point)
        assert all(map(math.isfinite, point.readings.values())), (axis.key, point)


@pytest.mark.parametrize("name", builtin_names())
def test_every_setting_can_be_swept_from_end_to_end(name):
    regime = load_regime(name)
    scenario = game_of(regime).scenarios.example(regime)
    known = axes_of(regime, scenario)
    for axis in known.values():
        plan = Sweep(regime, scenario, (axis.full_range(2),))
        for point in map(plan.play, range(plan.size)):
            assert_played_unless_impossible(plan, point)
        # Both ends of some ranges are impossible, but the value that the regime or the shot already has never is.
        section, _, field = axis.key.partition(".")
        own = scenario[section].get(field, 0.0) if axis.default_range else regime.value(axis.key)
        point = Sweep(regime, scenario, (axis.with_values([own]),)).play(0)
        assert point.refusal is None and point.readings.keys() == plan.measures.keys(), (axis.key, point)
    usual = Sweep(regime, scenario, tuple(default_axes(known)))
    usual.check_plot()
    assert not usual.play(0).refusal and not usual.play(usual.size - 1).refusal


@pytest.mark.parametrize("name", ["knock-off", "corner"])
def test_the_typical_shot_drifts_most_on_the_fastest_wax(name):
    regime = load_regime(name)
    scenario = game_of(regime).scenarios.example(regime)
    plan = Sweep(regime, scenario, (read_axis("surface.wax=fast,medium,slow", axes_of(regime, scenario)),))
    fast, medium, slow = (plan.play(number).readings["drift"] for number in range(3))
    # Drift goes with distance over friction, and distance with one over friction.
    assert (fast / medium, slow / medium) == pytest.approx(((0.075 / 0.045) ** 2, (0.075 / 0.115) ** 2), rel=0.05)
