"""Trains Stable-Baselines3's PPO against the novice, and compares it with random play on unseen seeds.

    python -m tests.benchmarks.learning shuffleboard|air-hockey [MINUTES OF CPU]

It needs `pip install stable-baselines3`, which is no dependency of qtboard's.
"""

import sys
import time

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.env_util import make_vec_env

# The environment, its copies in training, PPO's arguments, and the episodes of the trial.
GAMES = {
    "shuffleboard": (
        "Shuffleboard-v0",
        1,
        {"n_steps": 512, "gamma": 0.8, "learning_rate": 1e-3, "policy_kwargs": {"log_std_init": -1.0}},
        100,
    ),
    "air-hockey": (
        "AirHockey-v0",
        32,
        {"n_steps": 256, "batch_size": 1024, "n_epochs": 4, "gamma": 0.995, "gae_lambda": 0.98, "learning_rate": 1e-3},
        200,
    ),
}
UNSEEN = 1_000_000  # training starts from the seeds 0 to 31


class TimeLimit(BaseCallback):
    def __init__(self, minutes):
        super().__init__()
        self.ends = time.process_time() + 60 * minutes

    def _on_step(self):
        return time.process_time() < self.ends


def trial(env, policy, episodes):
    returns = np.zeros(episodes)
    for episode in range(episodes):
        observation, done = env.reset(seed=UNSEEN + episode)[0], False
        while not done:
            observation, reward, terminated, truncated, _ = env.step(policy(observation))
            returns[episode] += reward
            done = terminated or truncated
    margin = 1.96 * returns.std(ddof=1) / episodes**0.5
    counts = dict(zip(*(each.tolist() for each in np.unique(returns, return_counts=True)), strict=True))
    spread = counts if len(counts) <= 5 else f"{(returns > 0).mean():.0%} won"
    return f"mean return {returns.mean():+.2f} ± {margin:.2f} in {episodes} episodes; {spread}"


def main(game, minutes="3"):
    name, copies, arguments, episodes = GAMES[game]
    torch.set_num_threads(1)
    env = gymnasium.make(f"qtboard.envs:qtboard/{name}")
    env.action_space.seed(0)
    print("Random:", trial(env, lambda observation: env.action_space.sample(), episodes), flush=True)
    model = PPO(
        "MlpPolicy", make_vec_env(lambda: gymnasium.make(f"qtboard/{name}"), copies, seed=0), seed=0, **arguments
    )
    model.learn(10**9, TimeLimit(float(minutes)))
    print(f"Trained for {minutes} min of CPU, {model.num_timesteps:,} steps", flush=True)
    print("PPO:", trial(env, lambda observation: model.predict(observation)[0], episodes), flush=True)
    print("Its mean action:", trial(env, lambda seen: model.predict(seen, deterministic=True)[0], episodes))


if __name__ == "__main__":
    main(*sys.argv[1:])
