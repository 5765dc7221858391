"""Gymnasium and PettingZoo environments, which need the extra `rl`. The names in `__all__` are kept working."""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    error.add_note("qtboard.envs needs the extra rl: python -m pip install gymnasium pettingzoo")
    raise

from qtboard.envs import air_hockey, shuffleboard
from qtboard.envs.air_hockey import air_hockey_env
from qtboard.envs.shuffleboard import shuffleboard_env
from qtboard.envs.spaces import PolicyBot

__all__ = ["PolicyBot", "air_hockey_env", "shuffleboard_env"]

gymnasium.register(
    "qtboard/Shuffleboard-v0", "qtboard.envs.shuffleboard:ShuffleboardEnv", max_episode_steps=shuffleboard.MAX_STEPS
)
gymnasium.register(
    "qtboard/AirHockey-v0",
    "qtboard.envs.air_hockey:AirHockeyEnv",
    max_episode_steps=air_hockey.MAX_STEPS,
    vector_entry_point="qtboard.envs.air_hockey:AirHockeyVectorEnv",
)
