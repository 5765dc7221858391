"""Plays scripted shots on a flat plank, where a slide's length is v²/2μg."""

import math

from qtboard import load_regime
from qtboard.games.shuffleboard.rules.state import Status
from qtboard.match.commands import ChangeRegime, Delivery, Shoot
from qtboard.match.players import Lineup
from qtboard.replay.recording import Recording
from qtboard.settings.editing import edited

INCH = 0.0254
R = 2.3125 * INCH / 2
START = 0.3
BRAKING = 0.075 * 9.80665
# Where a weight's centre stops on the full plank.
SHORT, ONE, TWO, THREE, HANGER, OFF = (inches * INCH for inches in (50, 200, 239, 245, 247.5, 260))
LANES = (-0.21, -0.15, -0.09, -0.03, 0.03, 0.09, 0.15, 0.21)


def speed_for(stop):
    return math.sqrt(2 * BRAKING * (stop - START))


class Match:
    """Red shoots first unless the settings say otherwise. They are given as rules_target=3."""

    def __init__(self, base="knock-off", lineup=None, **settings):
        stated = {"surface_shape": "flat", "players_first_hammer": "blue"} | settings
        self.recording = Recording.begin(edited(load_regime(base), _keyed(stated)), lineup or Lineup(seed=1))

    @property
    def end(self):
        return self.recording.line.end

    @property
    def state(self):
        return self.end.state

    @property
    def display(self):
        return self.recording.game.display(self.end.regime, self.end.lineup, self.state)

    @property
    def live(self):
        """The side and depth of each weight in play."""
        return [(weight.side.value, weight.x) for weight in self.state.weights if weight.status is Status.IN_PLAY]

    def send(self, command):
        """Return the events by their codes."""
        self.recording.play(command)
        return {event.code: event for event in self.recording.line.transitions[-1].events}

    def deliver(self, *delivery):
        return self.send(Shoot(self.state.turn, Delivery(*delivery), exact=True))

    def shoot(self, stop, y=None, spin=0.0):
        """Slide straight so as to stop here, in a lane that no other shot of the frame uses."""
        return self.deliver(START, LANES[self.state.played % 8] if y is None else y, speed_for(stop), 0.0, spin)

    def frame(self, red=(), blue=()):
        """Play to the end of the frame. Weights with no stop given go off the end."""
        stops, frame, events = {"red": list(red), "blue": list(blue)}, self.state.frame, {}
        while self.state.frame == frame and self.state.turn:
            mine = stops[self.state.turn]
            events |= self.shoot(mine.pop(0) if mine else OFF)
        return events

    def amend(self, **settings):
        return self.send(ChangeRegime(edited(self.end.requested, _keyed(settings))))

    def words(self, event):
        return str(self.recording.describe_event(event))


def _keyed(settings):
    return {key.replace("_", ".", 1): value for key, value in settings.items()}
