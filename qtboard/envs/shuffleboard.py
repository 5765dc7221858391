"""Shuffleboard's environments. An episode is one `Match`, a step is one shot, and a reward is a gain in the lead."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils.seeding import np_random
from numpy.typing import ArrayLike
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from qtboard.bots.match import Contestant, Match
from qtboard.core.arrays import Floats32
from qtboard.envs.rendering import Pixels, checked_render_mode, render
from qtboard.envs.spaces import AGENTS, MOST_STEPS, PlankSpaces, check_running, checked_opponent, regime_of
from qtboard.games.regimes import RegimeSource
from qtboard.games.shuffleboard.settings import Shuffleboard
from qtboard.match.bots import ShuffleboardState
from qtboard.match.players import LARGEST_SEED

MAX_STEPS = 1000  # shots by one side
_METADATA = {"render_modes": ["rgb_array"], "render_fps": 1}

Info = dict[str, Any]


class ShuffleboardEnv(gymnasium.Env[Floats32, Floats32]):
    """The learner is red, against a level, a strength or a bot. `match` is the episode's."""

    metadata = {**_METADATA}  # noqa: RUF012

    def __init__(
        self, regime: RegimeSource = "knock-off", opponent: Contestant = "novice", render_mode: str | None = None
    ) -> None:
        self._regime = regime_of(regime, Shuffleboard)
        self._opponent = checked_opponent(opponent, self._regime)
        self._spaces = PlankSpaces(self._regime)
        self._running, self._lead = False, 0
        self.match: Match[ShuffleboardState] = Match(self._regime)
        self.observation_space, self.action_space = self._spaces.observation, self._spaces.action
        self.render_mode = checked_render_mode(render_mode)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats32, Info]:
        super().reset(seed=seed)
        self.match = Match(self._regime, blue=self._opponent, seed=_match_seed(self.np_random))
        self._running, self._lead = True, _red_lead(self.match.state)
        return self._spaces.observe(self.match.state), {}

    def step(self, action: ArrayLike) -> tuple[Floats32, float, bool, bool, Info]:
        check_running(self._running)
        state, before = self.match.act(self._spaces.decode(action)), self._lead
        self._running, self._lead = not state.over, _red_lead(state)
        return self._spaces.observe(state), float(self._lead - before), state.over, False, {}

    def render(self) -> Any:
        return render(self.match.state) if self.render_mode else None


class ShuffleboardAECEnv(AECEnv[str, Floats32, ArrayLike | None]):  # type: ignore[misc]
    """The agents "red" and "blue" shoot when the rules say. `match` is the episode's."""

    metadata = {**_METADATA, "name": "qtboard_shuffleboard_v0", "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, regime: Shuffleboard, render_mode: str | None, max_cycles: int) -> None:
        super().__init__()
        self._regime, self._random, self._shots = regime, np_random()[0], 0
        self._spaces = {agent: PlankSpaces(regime) for agent in AGENTS}  # each is seeded apart
        self.match: Match[ShuffleboardState] = Match(regime)
        self.max_cycles = int(MOST_STEPS.read(max_cycles, "max_cycles"))
        self.possible_agents = list(AGENTS)
        self.render_mode = checked_render_mode(render_mode)

    def observation_space(self, agent: str) -> gymnasium.spaces.Box:
        return self._spaces[agent].observation

    def action_space(self, agent: str) -> gymnasium.spaces.Box:
        return self._spaces[agent].action

    def observe(self, agent: str) -> Floats32:
        return self._spaces[agent].observe(self.match.state_for(agent))

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        if seed is not None:
            self._random = np_random(seed)[0]
        self.match, self._shots = Match(self._regime, seed=_match_seed(self._random)), 0
        self.agents, self.agent_selection = list(AGENTS), self.match.state.side
        self.rewards, self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0), dict.fromkeys(AGENTS, 0.0)
        self.terminations, self.truncations = dict.fromkeys(AGENTS, False), dict.fromkeys(AGENTS, False)
        self.infos: dict[str, Info] = {agent: {} for agent in AGENTS}

    def step(self, action: ArrayLike | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        before = _red_lead(self.match.state)
        state = self.match.act(self._spaces[agent].decode(() if action is None else action))
        gain = _red_lead(state) - before
        self._shots += 1
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict(zip(AGENTS, (float(gain), float(-gain)), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(AGENTS, state.over)
        self.truncations = dict.fromkeys(AGENTS, self._shots >= len(AGENTS) * self.max_cycles)
        self.agent_selection = state.side

    def render(self) -> Pixels | None:
        return render(self.match.state) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release. PettingZoo asks for this method wherever there is `render`."""


def shuffleboard_env(
    regime: RegimeSource = "knock-off", render_mode: str | None = None, max_cycles: int = MAX_STEPS
) -> AECEnv[str, Floats32, ArrayLike | None]:
    """Return a PettingZoo AEC environment, which is truncated after `max_cycles` shots by each side."""
    return OrderEnforcingWrapper(ShuffleboardAECEnv(regime_of(regime, Shuffleboard), render_mode, max_cycles))


def _match_seed(random: np.random.Generator) -> int:
    return int(random.integers(LARGEST_SEED))


def _red_lead(state: ShuffleboardState) -> int:
    return state.scores[0] - state.scores[1]
