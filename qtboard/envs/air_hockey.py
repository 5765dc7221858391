"""Air hockey's environments. An episode is one point: from a serve until the referee stops play."""

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike
from pettingzoo import ParallelEnv

from qtboard.bots.match import Contestant
from qtboard.core.arrays import Bools, Floats, Floats32
from qtboard.envs.rendering import Pixels, checked_render_mode, render
from qtboard.envs.rinks import Rinks
from qtboard.envs.spaces import (
    AGENTS,
    MOST_STEPS,
    RinkSpaces,
    check_running,
    checked_actions,
    checked_opponent,
    regime_of,
)
from qtboard.games.air_hockey.bots import observe
from qtboard.games.air_hockey.settings import AirHockey
from qtboard.games.regimes import RegimeSource
from qtboard.match.bots import MOVE_RATE
from qtboard.match.players import Side
from qtboard.play.agents import STEPS_PER_MOVE
from qtboard.settings.values import Count

MAX_STEPS = 60 * MOVE_RATE
MAX_RINKS = 16_384
_METADATA = {"render_modes": ["rgb_array"], "render_fps": MOVE_RATE}

Info = dict[str, Any]


class AirHockeyEnv(gymnasium.Env[Floats32, Floats32]):
    """The learner is red, against a level, a strength or a bot."""

    metadata = {**_METADATA}  # noqa: RUF012

    def __init__(
        self, regime: RegimeSource = "air-hockey", opponent: Contestant = "novice", render_mode: str | None = None
    ) -> None:
        loaded = regime_of(regime, AirHockey)
        self._rinks = Rinks(loaded, checked_opponent(opponent, loaded), 1)
        self._running = False
        self.observation_space, self.action_space = self._rinks.spaces.observation, self._rinks.spaces.action
        self.render_mode = checked_render_mode(render_mode)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats32, Info]:
        super().reset(seed=seed)
        self._rinks.reset(0, self.np_random)
        self._running = True
        return self._rinks.observations(Side.RED)[0], {}

    def step(self, action: ArrayLike) -> tuple[Floats32, float, bool, bool, Info]:
        check_running(self._running)
        self._rinks.steer(Side.RED, checked_actions(action, (2,)))
        ended = self._rinks.step()
        self._running = not ended
        return self._rinks.observations(Side.RED)[0], ended.get(0, 0.0), bool(ended), False, {}

    def render(self) -> Any:
        return _picture(self._rinks, 0) if self.render_mode else None


class AirHockeyVectorEnv(VectorEnv[Floats32, Floats32, Any]):
    """Many rinks, stepped in one kernel call. With the seed s, rink i plays as AirHockeyEnv does with s + i."""

    metadata = {**_METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        regime: RegimeSource = "air-hockey",
        opponent: Contestant = "novice",
        render_mode: str | None = None,
        max_episode_steps: int = MAX_STEPS,
    ) -> None:
        self.num_envs = int(Count(1, MAX_RINKS).read(num_envs, "num_envs"))
        self._limit = STEPS_PER_MOVE * int(MOST_STEPS.read(max_episode_steps, "max_episode_steps"))
        loaded = regime_of(regime, AirHockey)
        self._rinks = Rinks(loaded, checked_opponent(opponent, loaded), self.num_envs)
        self._randoms: list[np.random.Generator] = []
        self._finished: list[int] = []
        self.single_observation_space = self._rinks.spaces.observation
        self.single_action_space = self._rinks.spaces.action
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode = checked_render_mode(render_mode)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats32, Info]:
        super().reset(seed=seed)
        if seed is not None or not self._randoms:
            self._randoms = [np_random(None if seed is None else seed + index)[0] for index in range(self.num_envs)]
        for index, random in enumerate(self._randoms):
            self._rinks.reset(index, random)
        self._finished = []
        return self._rinks.observations(Side.RED), {}

    def step(self, actions: ArrayLike) -> tuple[Floats32, Floats, Bools, Bools, Info]:
        check_running(bool(self._randoms))
        self._rinks.steer(Side.RED, checked_actions(actions, (self.num_envs, 2)))
        ended = self._rinks.step()
        for index in self._finished:
            self._rinks.reset(index, self._randoms[index])
            ended.pop(index, None)
        rewards, terminated = np.zeros(self.num_envs), np.zeros(self.num_envs, bool)
        for index, reward in ended.items():
            rewards[index], terminated[index] = reward, True
        truncated = self._rinks.steps >= self._limit
        self._finished = (terminated | truncated).nonzero()[0].tolist()
        return self._rinks.observations(Side.RED), rewards, terminated, truncated, {}

    def render(self) -> Any:
        return tuple(_picture(self._rinks, index) for index in range(self.num_envs)) if self.render_mode else None


class AirHockeyParallelEnv(ParallelEnv[str, Floats32, ArrayLike]):  # type: ignore[misc]
    """The agents "red" and "blue" move at once, and each sees the rink from its own end."""

    metadata = {**_METADATA, "name": "qtboard_air_hockey_v0"}  # noqa: RUF012

    def __init__(self, regime: AirHockey, render_mode: str | None, max_cycles: int) -> None:
        self._rinks, self._random = Rinks(regime, None, 1), np_random()[0]
        self.max_cycles = int(MOST_STEPS.read(max_cycles, "max_cycles"))
        self.possible_agents = list(AGENTS)
        self.agents: list[str] = []
        self.render_mode = checked_render_mode(render_mode)
        self._spaces = {agent: RinkSpaces(regime) for agent in AGENTS}  # each is seeded apart

    def observation_space(self, agent: str) -> gymnasium.spaces.Box:
        return self._spaces[agent].observation

    def action_space(self, agent: str) -> gymnasium.spaces.Box:
        return self._spaces[agent].action

    def reset(self, seed: int | None = None, options: Info | None = None) -> tuple[dict[str, Floats32], Info]:
        if seed is not None:
            self._random = np_random(seed)[0]
        self._rinks.reset(0, self._random)
        self.agents = list(AGENTS)
        return self._observations(), {agent: {} for agent in AGENTS}

    def step(self, actions: Mapping[str, ArrayLike]) -> tuple[Info, Info, Info, Info, Info]:
        check_running(bool(self.agents))
        for side in Side:
            self._rinks.steer(side, checked_actions(actions.get(side, ()), (2,)))
        ended = self._rinks.step()
        reward, truncated = ended.get(0, 0.0), bool(self._rinks.steps[0] >= STEPS_PER_MOVE * self.max_cycles)
        if ended or truncated:
            self.agents = []
        rewards = dict(zip(AGENTS, (reward, 0.0 - reward), strict=True))
        infos: Info = {agent: {} for agent in AGENTS}
        return (
            self._observations(),
            rewards,
            dict.fromkeys(AGENTS, bool(ended)),
            dict.fromkeys(AGENTS, truncated),
            infos,
        )

    def render(self) -> Pixels | None:
        return _picture(self._rinks, 0) if self.render_mode else None

    def _observations(self) -> dict[str, Floats32]:
        return {side.value: self._rinks.observations(side)[0] for side in Side}


def air_hockey_env(
    regime: RegimeSource = "air-hockey", render_mode: str | None = None, max_cycles: int = MAX_STEPS
) -> AirHockeyParallelEnv:
    """Return a PettingZoo parallel environment, which is truncated after `max_cycles` steps."""
    return AirHockeyParallelEnv(regime_of(regime, AirHockey), render_mode, max_cycles)


def _picture(rinks: Rinks, index: int) -> Pixels:
    return render(observe(rinks.position(index), Side.RED))
