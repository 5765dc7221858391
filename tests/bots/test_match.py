import dataclasses
import math
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import qtboard
from qtboard import BotError, InputError, Match, Move, Shot
from qtboard.games.air_hockey.levels import SKILLS, skill_at
from qtboard.games.regimes import builtin_names
from qtboard.games.shuffleboard.levels import HAND_ERRORS, SEARCH_SKILLS, hand_error_at, search_skill_at
from qtboard.match.players import Level
from qtboard.replay.format.archive import load
from qtboard.replay.verify import verify
from tests.bots.sample_bots import Chaser, Drawer, Raises

ROOT = Path(__file__).parents[2]
EXACT = {"base": "knock-off", "surface": {"shape": "flat"}, "players": {"hand": "exact", "first_hammer": "blue"}}
LAST_SHOT = {"scores": {"red": 13, "blue": 14}, "hammer": "red", "in_hand": {"red": 1, "blue": 0}}


def speed_to(x):
    return math.sqrt(2 * 0.075 * 9.80665 * (x - 0.3))


def saved(match, path):
    match.save(path)
    assert [each.fault for each in verify(load(path)) if each.fault] == []
    return path.read_bytes()


def test_the_interface_needs_neither_qt_nor_the_extra():
    script = (
        "import sys; sys.modules.update(PySide6=None, gymnasium=None, pettingzoo=None); import qtboard;"
        "[getattr(qtboard, name) for name in qtboard.__all__]; print(qtboard.Match('knock-off').state.scores);"
        "import qtboard.envs"
    )
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, text=True, capture_output=True, check=False)
    assert result.stdout == "(0, 0)\n"
    assert "needs the extra rl" in result.stderr.splitlines()[-1]


def test_a_frame_is_scored_and_its_rulings_are_data():
    match = Match(EXACT)
    for y, stop in zip(np.linspace(-0.2, 0.2, 8), [6.1, 1.0, *[9.0] * 6], strict=True):
        before, state = match.state, match.act(Shot(y=y, speed=speed_to(stop)))
    assert [(w.side, round(w.x, 6), w.value) for w in before.weights] == [("red", 6.1, 2)]
    assert (before.side, before.in_hand, before.points) == ("blue", (0, 1), (2, 0))
    assert (state.scores, state.frame, state.hammer, state.weights) == ((2, 0), 2, "blue", ())
    rulings = {ruling.code: ruling for ruling in match.rulings}
    assert (rulings["short"].mark, rulings["short"].side, rulings["short"].rule) == ("foul", "blue", "6.4.3")
    assert rulings["scores"].values["points"] == 2
    with pytest.raises(dataclasses.FrozenInstanceError):
        state.scores = 15, 0


@pytest.mark.parametrize("regime", [name for name in builtin_names() if name != "air-hockey"])
def test_bots_play_every_regime_through_a_lag(regime, tmp_path):
    match = Match({"base": regime, "players": {"first_hammer": "lag"}}, Drawer(), Drawer(), seed=2)
    assert match.state.frame == 0
    assert match.play(until=60).time >= 60
    saved(match, tmp_path / "game.qtreplay")


@pytest.mark.parametrize(("regime", "bot", "steps"), [("knock-off", Drawer, 5), ("air-hockey", Chaser, 300)])
def test_a_copy_goes_on_exactly_as_its_original(regime, bot, steps, tmp_path):
    original = Match(regime, bot(), 10, seed=4)
    for _ in range(steps):
        before = original.act()
    twin = original.copy()
    for _ in range(steps):
        original.act()
    assert twin.state == before != original.state
    for _ in range(steps):
        twin.act()
    assert saved(twin, tmp_path / "twin.qtreplay") == saved(original, tmp_path / "original.qtreplay")
    assert twin.rulings == original.rulings


def test_each_side_sees_the_rink_from_its_own_end_and_cannot_make_a_false_start():
    match = Match("air-hockey", seed=1)
    length = match.state.regime.table.length
    while match.state.phase == "face_off":
        assert match.state.clock is None
        match.act(Move(2.0, 0.0), Move(0.3, 0.2))
    red, blue = match.state_for("red"), match.state_for("blue")
    assert (blue.mallet.x, blue.mallet.y) == pytest.approx((0.3, 0.2))
    assert (red.opponent.x, red.opponent.y) == pytest.approx((length - 0.3, -0.2))
    assert 2.0 <= red.time <= 5.1
    assert [ruling.code for ruling in match.rulings] == ["face_off"]


def test_a_bot_is_asked_sixty_times_a_second():
    bot = Chaser()
    Match("air-hockey", "novice", bot).play(until=2)
    assert [state.time for state in bot.seen] == pytest.approx(np.arange(120) / 60)


def test_levels_are_points_on_the_scale_of_strength():
    for level, on_the_rink, on_the_plank in zip(Level, (0, 33, 67, 100), (40, 60, 80, 100), strict=True):
        abilities = skill_at(on_the_rink), hand_error_at(on_the_plank), search_skill_at(on_the_plank)
        assert abilities == (SKILLS[level], HAND_ERRORS[level], SEARCH_SKILLS[level])
    assert (skill_at(50).reaction, hand_error_at(70).speed) == pytest.approx(((0.235 + 0.15) / 2, 0.02))
    assert hand_error_at(20).speed == pytest.approx(0.07) and search_skill_at(20) == SEARCH_SKILLS[Level.NOVICE]
    for regime, strengths in {"knock-off": (40, 60), "air-hockey": (0, 33)}.items():
        assert Match(regime, *strengths).play(until=20) == Match(regime, "novice", "Club").play(until=20)


def test_a_match_from_a_scenario_ends_as_the_position_says(tmp_path):
    scenario = {"regime": qtboard.load_regime(EXACT), "weights": [{"side": "blue", "x": np.float32(5), "y": 0.1}]}
    match = Match.from_scenario(scenario | {"match": LAST_SHOT}, blue="novice")
    state = match.act(Shot(speed=speed_to(6.1)))
    assert (state.scores, state.winner) == ((15, 14), "red")
    saved(match, tmp_path / "game.qtreplay")
    unsaid = Match.from_scenario(scenario).state
    assert (unsaid.turn, unsaid.hammer, unsaid.in_hand) == ("red", "red", (4, 3))


def test_a_rally_from_a_scenario(tmp_path):
    puck = {"x": 1.9, "y": 0.1, "speed": 3}
    match = Match.from_scenario({"regime": "air-hockey", "puck": puck, "match": {"scores": {"red": 6}}})
    while not match.state.over:
        match.act(Move(0.2, 0.0), Move(0.2, 0.4))
    assert (match.state.scores, match.state.time < 0.3) == ((7, 0), True)
    saved(match, tmp_path / "game.qtreplay")


def test_a_replay_with_a_bot_a_strength_and_a_scenario_from_the_first_release_that_had_them():
    recording = load(Path(__file__).with_name("bot-1.qtreplay"))
    assert (recording.lineup.red.bot, recording.lineup.blue.level, recording.lineup.people) == (True, 30.0, ())
    assert recording.line.transitions[0].end.state.score == (13, 14)
    assert [each.fault for each in verify(recording) if each.fault] == []


@pytest.mark.parametrize(
    ("refused", "words"),
    [
        (lambda: Match("knock-off", blue=101), "blue is 101, but must be one of novice"),
        (lambda: Match("knock-off", blue=True), "blue is true"),
        (lambda: Match("knock-off", red=Drawer), "Drawer()"),
        (lambda: Match("knock-off", seed=-1), "seed is -1"),
        (lambda: Match(EXACT).play(), "red is None"),
        (lambda: Match(EXACT).act(), "1, and not 0"),
        (lambda: Match(EXACT).act(Move(0, 0)), "qtboard.Shot"),
        (lambda: Match(EXACT).act(Shot(speed=2, x=5)), "Shot.x is 5"),
        (lambda: Match(EXACT).act(Shot(speed=None)), "Shot.speed is null"),
        (lambda: Match("air-hockey", blue=0).act(Move(math.nan, 0)), "Move.x is nan"),
        (lambda: Match.from_scenario({"regime": "knock-off", "match": LAST_SHOT | {"hammer": "blue"}}), "cannot be"),
        (lambda: Match.from_scenario({"regime": "knock-off", "match": {"score": {}}}), "match.scores"),
        (lambda: Match.from_scenario({"regime": "knock-off", "weights": {1}}), "JSON"),
    ],
)
def test_bad_input_is_named(refused, words):
    with pytest.raises(InputError, match=re.escape(words)):
        refused()


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (Raises(), r"Raises cannot play: line \d+ of sample_bots.py raised IndexError"),
        (SimpleNamespace(act=lambda: None), "cannot play: calling it raised TypeError: .* takes 0 positional"),
        (SimpleNamespace(act=lambda state: sys.exit("no model")), "test_match.py raised SystemExit: no model"),
        (SimpleNamespace(act=lambda state: None), "the action is None, but in this game it must be a qtboard.Shot"),
        (SimpleNamespace(act=lambda state: Shot(speed=99)), "SimpleNamespace cannot play: Shot.speed is 99"),
    ],
)
def test_a_failing_bot_is_named_and_the_match_is_kept(bot, words):
    match = Match(EXACT, blue=bot)
    with pytest.raises(BotError, match=words):
        match.act(Shot(speed=speed_to(6.0)))
    assert (len(match.state.weights), match.state.turn) == (1, "blue")


def test_contacts_have_the_impulse_that_changes_the_momentum():
    match = Match.from_scenario({"regime": EXACT, "weights": [{"side": "red", "x": 5, "y": 0}]})
    match.act(Shot(speed=speed_to(6.0)))
    recording = match.recording()
    (contact,), (shot,) = recording.contacts, recording.shots
    assert {recording.bodies[row]["name"] for row in (contact["body"], contact["other"])} == {"Red 1", "Blue 1"}
    assert contact["impulse"] == pytest.approx(recording.bodies[0]["mass"] * recording.velocities[:, 0, 0].max(), 0.01)
    assert (shot["side"], shot["speed"], shot["status"]) == ("blue", speed_to(6.0), "in_play")
    assert shot["end_x"] == pytest.approx(recording.positions[-1, shot["body"], 0])

    match = Match.from_scenario({"regime": "air-hockey", "puck": {"x": 0.6, "y": 0, "speed": 2, "angle": math.pi}})
    for _ in range(60):
        match.act(Move(0.19, 0.0), Move(0.2, 0.4))
    recording = match.recording()
    touch, along = recording.contacts[0], recording.velocities[:, 0, 0]
    assert (touch["body"], touch["other"]) == (0, 1)
    assert touch["impulse"] == pytest.approx(recording.bodies[0]["mass"] * np.diff(along).max(), 0.01)
    assert recording.shots[["side", "banks"]].tolist() == [("red", 0)]


@pytest.mark.parametrize(("name", "regime"), [("Planner", "knock-off"), ("Striker", "air-hockey")])
def test_the_manuals_bots_beat_a_side_that_does_not_think(name, regime):
    blocks = re.findall(r"```python\n(import .*?)```", (ROOT / "docs" / "bots.md").read_text("utf-8"), re.DOTALL)
    names = {}
    exec("\n".join(blocks), names)
    other = Drawer() if name == "Planner" else SimpleNamespace(act=lambda state: Move(state.puck.x / 2, 0.4))
    match = Match({"base": regime, "rules": {"target": 4 if name == "Planner" else 1}}, other, names[name](), seed=1)
    assert match.play(until=600).winner == "blue"
