import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

from qtboard import InputError
from qtboard.envs import PolicyBot, air_hockey_env, shuffleboard_env
from qtboard.games.air_hockey.game import GAME
from qtboard.match.commands import StepRally
from qtboard.match.events import Mark
from qtboard.match.players import Side
from tests.bots.sample_bots import Chaser

SHORT = {"base": "corner", "rules": {"target": 1, "weights_per_side": 2}}


@pytest.mark.parametrize("name", ["Shuffleboard-v0", "AirHockey-v0"])
def test_gymnasiums_checks(name):
    check_env(gymnasium.make(f"qtboard.envs:qtboard/{name}", render_mode="rgb_array").unwrapped)


@pytest.mark.parametrize("name", ["Shuffleboard-v0", "AirHockey-v0"])
def test_a_pickled_environment_goes_on_as_its_original(name):
    env = gymnasium.make(f"qtboard/{name}")
    env.reset(seed=1)
    env.action_space.seed(1)
    env.step(env.action_space.sample())
    twin = pickle.loads(pickle.dumps(env))
    for action in (env.action_space.sample() for _ in range(5)):
        np.testing.assert_array_equal(twin.step(action)[0], env.step(action)[0])


@pytest.mark.filterwarnings("ignore:We recommend agents to be named", "ignore:Observation numpy array is all zeros")
def test_pettingzoos_checks():
    api_test(shuffleboard_env(SHORT), 20)
    seed_test(lambda: shuffleboard_env(SHORT), 10)
    parallel_api_test(air_hockey_env(), 200)
    parallel_seed_test(air_hockey_env, 200)


def test_shuffleboard_rewards_add_up_to_the_lead():
    env, total, terminated = (
        gymnasium.make("qtboard/Shuffleboard-v0", regime={"base": "knock-off", "rules": {"target": 3}}),
        0.0,
        False,
    )
    env.reset(seed=1)
    while not terminated:
        _, reward, terminated, truncated, _ = env.step([0.3, -0.1, 0.3, 0])
        total += reward
        assert not truncated
    red, blue = env.unwrapped.match.state.scores
    assert total == red - blue != 0


@pytest.mark.parametrize("seed", range(6))
def test_a_point_goes_as_in_a_match(seed):
    """The match's own referee, given the same start and moves, sees the same and stops play for the same reason."""
    env = gymnasium.make(
        "qtboard/AirHockey-v0", opponent=50, regime={"base": "air-hockey", "clocks": {"serve": 1, "possession": 2}}
    ).unwrapped
    observation, terminated, events = env.reset(seed=seed)[0], False, []
    position, random, shown = env._rinks.position(0), np.random.default_rng(seed), []
    while not terminated:
        assert not any(event.mark in (Mark.GOAL, Mark.START) for event in events)
        action = random.uniform(-1, 1, 2) if seed % 3 else np.array([-1, -1])
        move = PolicyBot(lambda seen, action=action: shown.append(seen) or action).act(GAME.observe(position, Side.RED))
        np.testing.assert_allclose(shown[-1], observation, atol=1e-6)
        rows = np.array([[(move.x, move.y, 0), (np.nan,) * 3]] * 2, np.float32)
        transition = GAME.play(position, StepRally(rows))
        position, events = transition.end, [*events, *transition.events]
        observation, reward, terminated, _, _ = env.step(action)
    goals, fouls = ([event.side for event in events if event.mark is mark] for mark in (Mark.GOAL, Mark.FOUL))
    assert events[-1].mark in (Mark.GOAL, Mark.START) or not position.state.live
    assert reward == ({Side.RED: 1, Side.BLUE: -1}[goals[0]] if goals else {Side.RED: -0.5, Side.BLUE: 0.5}[fouls[0]])


def test_many_rinks_play_as_single_ones_do():
    options = {"num_envs": 3, "max_episode_steps": 200, "opponent": "champion"}
    many, each = (
        gymnasium.make_vec("qtboard/AirHockey-v0", vectorization_mode=mode, **options) for mode in (None, "sync")
    )
    np.testing.assert_array_equal(many.reset(seed=5)[0], each.reset(seed=5)[0])
    ends = np.zeros(2)
    for actions in np.random.default_rng(0).uniform(-1, 1, (700, 3, 2)):
        results = many.step(actions)[:4]
        assert all(map(np.array_equal, results, each.step(actions)[:4]))
        ends += results[2].sum(), results[3].sum()
    assert ends.all()


def test_both_agents_see_their_own_end_and_a_bot_can_be_the_opponent():
    env = air_hockey_env(render_mode="rgb_array")
    env.reset(seed=0)
    for _ in range(30):
        seen = env.step({"red": [-0.5, 0.8], "blue": [-0.5, 0.8]})[0]
    np.testing.assert_allclose(seen["red"][4:12], seen["blue"][4:12], atol=1e-6)
    picture = env.render()
    rows, columns = np.nonzero((picture == (214, 47, 47)).all(axis=2))
    assert rows.mean() < picture.shape[0] / 4 and columns.mean() < picture.shape[1] / 4
    with pytest.raises(InputError, match="no NaN"):
        env.step({"red": [np.nan, 0], "blue": [0, 0]})

    bot = Chaser()
    env = gymnasium.make("qtboard/AirHockey-v0", opponent=bot).unwrapped
    env.reset(seed=0)
    for _ in range(10):
        observation = env.step([0, 1])[0]
    assert observation[8] < 0.6
