"""A coach whose answers are formulas, so that window tests know what must be shown, and can hold a search open."""

import threading
from dataclasses import replace

import numpy as np

from qtboard.core.errors import InputError
from qtboard.core.phrases import phrase
from qtboard.games.regimes import load_regime
from qtboard.match.coach import Advice, ShotLoss, Suggestion
from qtboard.match.commands import Delivery, Shoot
from qtboard.match.players import Lineup
from qtboard.replay.recording import Recording

BEST = (
    Suggestion(Delivery(0.3, 0.1, 2.9, -0.01), phrase("Test", "Draw"), 1.5, 0.64),
    Suggestion(Delivery(0.3, -0.1, 2.6, 0.0), phrase("Test", "Guard"), 1.0, 0.9),
    Suggestion(Delivery(0.3, 0.2, 3.6, 0.002), phrase("Test", "Knock off"), -0.25, 0.31),
)


def worth(speed, angle):
    return speed + 10 * angle


class StandInCoach:
    """A shot loses as many points in choice as its speed is above 2 m/s. Spin is refused."""

    effort_levels = 3

    def __init__(self):
        self.asked = []
        self.gates = [threading.Event() for _ in range(self.effort_levels)]
        self.release()

    def release(self):
        for gate in self.gates:
            gate.set()

    def advise(self, checkpoint, origin, effort):
        assert threading.current_thread() is not threading.main_thread()
        self.asked.append((checkpoint, origin.y, effort))
        assert self.gates[effort].wait(30)
        if origin.spin:
            raise InputError(phrase("Test", "No spin."))
        speeds, angles = np.linspace(2, 4, 5 + effort), np.linspace(-0.05, 0.05, 7)
        return Advice(origin, angles, speeds, worth(speeds[:, None], angles), BEST)

    def win_probability(self, checkpoint):
        return 0.5 + 0.03 * checkpoint.state.shots

    def review(self, shot):
        return ShotLoss(shot.command.delivery.speed - 2, 0.25, BEST[0])


def coached(speeds=(), lineup=None):
    """Return a match with a stand-in coach, after shots at these speeds."""
    recording = Recording.begin(load_regime("knock-off"), lineup or Lineup(seed=1))
    while choices := recording.game.display(
        recording.line.end.regime, recording.lineup, recording.line.end.state
    ).choices:
        recording.play(choices[0].call)
    for number, speed in enumerate(speeds):
        recording.play(Shoot(recording.line.end.state.turn, Delivery(0.3, 0.08 * (number % 5 - 2), speed, 0.0)))
    recording.game = replace(recording.game, coach=StandInCoach())
    return recording
