import math

import numpy as np
import pytest

from qtboard import load_regime
from qtboard.core.errors import InputError
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Level, Lineup, Player, Side
from qtboard.people.database import Database
from qtboard.people.progress import Round, steadiness_of, store_try, with_records
from qtboard.people.puzzles import drill_of, find_mistake, find_puzzle
from qtboard.play.drills import Drill, builtin_folder, drills_in, load_drill, save_drill
from qtboard.replay.recording import Recording
from tests.shuffleboard.matches import HANGER, INCH, OFF, ONE, START, THREE, TWO, Match, speed_for

FLAT = load_regime("knock-off", {"surface": {"shape": "flat"}})
LAST_WEIGHT = {"hammer": "red", "in_hand": {"red": 1, "blue": 0}}
FILE = """name = "Mine"
regime = "knock-off"
tries = 4

[goal]
knock_off = 1

[position]
weights = [{ side = "blue", x = ["230 in", "240 in"], y = [-0.1, 0.1] }]
"""


def position(*weights, **standing):
    return {"weights": [{"side": side, "x": x, "y": y} for side, x, y in weights], "match": LAST_WEIGHT | standing}


def verdict(goal, scenario, delivery, regime=FLAT):
    recording, side, goal = Drill("", "", "", regime, (scenario,), goal).set_up(1, Player(), 1)
    assert goal.judge(recording.line.transitions, side) is None
    recording.play(Shoot(side, delivery, exact=True))
    return goal.judge(recording.line.transitions, side)


def slide(stop, y=0.0):
    return Delivery(START, y, speed_for(stop), 0.0)


@pytest.mark.parametrize(
    ("goal", "scenario", "made", "missed"),
    [
        ({"value": 3}, position(), [slide(THREE), slide(HANGER)], [slide(TWO), slide(OFF)]),
        ({"target": {"x": ONE, "radius": "2 in"}}, position(), [slide(ONE, 1.9 * INCH)], [slide(ONE + 2.1 * INCH)]),
        ({"knock_off": 1}, position(("blue", TWO, 0)), [slide(8)], [slide(8, 0.1), slide(TWO)]),
        ({"knock_off": 1}, position(("red", TWO, 0)), [], [slide(8)]),
        ({"stick": "6 in"}, position(("blue", TWO, 0)), [slide(7)], [slide(9, 0.04), slide(TWO)]),
        ({"bump": 2}, position(("red", TWO - 0.2, 0)), [slide(THREE)], [slide(THREE, 0.1), slide(8)]),
        ({"bump": 2}, position(("red", TWO, 0)), [], [slide(ONE)]),
        ({"block": True}, position(("red", TWO, 0)), [slide(ONE, 0.05)], [slide(ONE, 0.06), slide(1.0)]),
        ({"behind": True}, position(("blue", ONE, 0)), [Delivery(START, 0.2, speed_for(TWO), -0.028)], [slide(4.0)]),
        ({"clean": True, "value": 1}, position(("blue", ONE, 0)), [slide(TWO, 0.06)], [slide(TWO, 0.05)]),
        ({"bank": True}, position(), [], [slide(TWO)]),
        ({"points": 0}, position(("blue", TWO, 0)), [slide(9, 0.04), slide(THREE, 0.1)], [slide(ONE, 0.1)]),
        ({"win": True}, position(scores={"red": 13, "blue": 14}), [slide(TWO)], [slide(ONE)]),
    ],
)
def test_the_referee_tests_each_goal(goal, scenario, made, missed):
    results = [verdict(goal, scenario, delivery).made for delivery in (*made, *missed)]
    assert results == [True] * len(made) + [False] * len(missed)


def test_a_goal_for_the_frame_waits_for_the_reply():
    assert verdict({"points": 1}, position(hammer="blue", in_hand={"red": 1, "blue": 1}), slide(TWO)) is None


def test_steadiness_is_the_scatter_of_the_hand():
    random, errors = np.random.default_rng(1), []
    goal, needed = {"target": {"x": TWO, "y": 0.05, "radius": 0.1}}, math.atan2(0.15, TWO - START)
    speed = speed_for(START + math.hypot(0.15, TWO - START))
    with Database().transaction() as connection:
        for number in range(1, 21):
            assert steadiness_of(connection, "Ann", "shuffleboard") is None
            errors.append(error := random.choice([-1, 1], 2) * random.uniform(0.5, 1.5, 2) * (0.03, 0.004))
            stroke = verdict(goal, position(), Delivery(START, -0.1, speed * (1 + error[0]), needed + error[1])).stroke
            assert stroke == pytest.approx(error, abs=1e-4)
            store_try(connection, "Ann", Round("one", 0.0, "shuffleboard", "spot", "Spot", number, 0, False), stroke)
        lineup = Lineup(red=Player(name="Ann"), blue=Player(level=Level.CLUB))
        by_touch, assisted = (with_records(connection, lineup, "shuffleboard", sides) for sides in ([Side.RED], []))
    assert by_touch.red.steadiness == pytest.approx(np.sqrt(np.mean(np.square(errors), axis=0)), rel=0.01)
    assert assisted == lineup


def test_every_built_in_drill_opens():
    drills = [drill for _, drill in drills_in(builtin_folder())]
    assert len(drills) >= 10 and all(isinstance(drill, Drill) and drill.tries == 10 for drill in drills)


def test_each_try_draws_its_position_from_the_ranges(tmp_path):
    (path := tmp_path / "mine.toml").write_text(FILE)
    drill = load_drill(path)
    weights = [drill.set_up(1, Player(), seed).recording.line.end.state.resting[0] for seed in range(40)]
    xs, ys = [each.x / INCH for each in weights], [each.y for each in weights]
    assert 230 <= min(xs) < 232 and 238 < max(xs) <= 240 and -0.1 <= min(ys) < -0.05 and 0.05 < max(ys) <= 0.1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("knock_off", "knockof", r"line 6: .*Did you mean goal\.knock_off"),
        ("knock_off = 1", "", "goal asks for nothing"),
        ("[goal]\nknock_off = 1", "", "goal is missing"),
        ("tries = 4", "tries = 5000", "line 3: tries is 5000, but must be a whole number from 1 to 50"),
        ("tries = 4", "format = 2", "a newer qtboard"),
        ("tries = 4", "opponent = 'wizard'", "opponent is .* strength from 0 to 100"),
        ("knock-off", "knock-of", "line 2: regime is"),
        ('"230 in", "240 in"', '"330 in", "340 in"', r"line 9: position: weights\[0\]\.x is .* must be from 0"),
        ('"230 in", "240 in"', '"5 m/s", "6 m/s"', r"weights\[0\]\.x is"),
        ('"230 in", "240 in"', "1, 2, 3", r"line 9: position\.weights\[0\]\.x must be one value, or a range"),
        (" }]", ' }, { side = "red", x = 2, y = 0 }, { side = "red", x = 2, y = 0 }]', "overlaps"),
    ],
)
def test_a_bad_drill_file_is_refused_with_its_cause(tmp_path, old, new, cause):
    (path := tmp_path / "mine.toml").write_text(FILE.replace(old, new))
    with pytest.raises(InputError, match=rf"mine\.toml.*{cause}"):
        load_drill(path)


@pytest.mark.parametrize(("scores", "goal"), [((13, 14), {"win": True}), ((0, 0), None)])
def test_a_position_is_saved_as_a_drill_that_sets_it_up_again(scores, goal):
    scenario = position(("blue", TWO, 0.0), ("red", TWO - 0.03, 0.2), scores=dict(zip(Side, scores, strict=True)))
    start = Recording.begin(FLAT, Lineup(blue=Player(level=42.0)), scenario).line.end
    drill = save_drill(drill_of(start, 'A "name"'))
    again = drill.set_up(1, Player(), 1).recording.line.end
    assert (again.state, again.regime, again.lineup.blue) == (start.state, start.regime, start.lineup.blue)
    assert drill.goal == goal if goal else drill.goal["points"] >= 2
    assert save_drill(drill_of(start, "Another")).key == drill.key


@pytest.mark.parametrize("name", ["knock-off", pytest.param("corner", marks=pytest.mark.slow)])
def test_a_puzzle_is_solved_by_the_best_idea(name):
    drill = find_puzzle(load_regime(name), 1).drill
    recording, side, goal = drill.set_up(1, Player(), 1)
    start = recording.line.end
    best, *others = recording.game.coach.suggest(start, 0.3)
    assert best.value > max(each.value for each in others) + 0.5
    assert goal.judge([recording.game.play(start, Shoot(side, best.delivery, exact=True))], side).made


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_without_knock_offs_a_puzzle_is_about_which_weight_to_play(seed):
    recording, side, goal = find_puzzle(load_regime("tap-and-draw"), seed).drill.set_up(1, Player(), 1)
    start = recording.line.end
    best, *others = ideas = recording.game.coach.suggest(start, 0.3)
    played = [recording.game.play(start, Shoot(side, each.delivery, exact=True)) for each in ideas]
    count = len(start.state.resting)
    moved = [(abs(each.samples[:, :count, 0] - each.samples[0, :count, 0]) > 1e-4).any(0).tolist() for each in played]
    rivals = [each for each, weights in zip(ideas, moved, strict=True) if weights != moved[0]] or others[-1:]
    assert best.value >= max(each.value for each in rivals) + 0.5
    assert goal.judge(played[:1], side).made


def test_a_persons_worst_shot_is_offered_once():
    match = Match(lineup=Lineup(red=Player(name="Ann"), blue=Player(name="Bob")), rules_weights_per_side=1)
    match.shoot(THREE, 0.0)
    match.shoot(OFF, 0.2)
    puzzle = find_mistake([match.recording], "bob", ())
    assert puzzle.drill.set_up(1, Player(), 1).side is Side.BLUE
    assert puzzle.drill.positions[0]["weights"][0]["x"] == pytest.approx(THREE)
    assert find_mistake([match.recording], "bob", {puzzle.origin}) is None
    assert find_mistake([match.recording], "Cy", ()) is None
