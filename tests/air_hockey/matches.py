"""Plays air hockey for two people, by the commands that a window would send."""

import math

import numpy as np

from qtboard.games.regimes import load_regime
from qtboard.match.commands import ChangeRegime, Delivery, PlaceBodies, PlacedBody, RefereeCall, Shoot, StepRally
from qtboard.match.events import Mark
from qtboard.match.players import Lineup, Player, Side
from qtboard.replay.recording import Recording
from qtboard.settings.editing import edited

RED, BLUE = Side.RED, Side.BLUE
INCH = 0.0254
L, W, R, M = 93 * INCH, 44 * INCH, 1.625 * INCH, 2 * INCH  # the table, and the radii of the puck and a mallet
MIDDLE, TOUCHING = L / 2, R + M


class Match:
    """Places are on the table unless they go through `own`."""

    def __init__(self, changes=None, red=None, blue=None, seed=1, practice=False, style=None, scenario=None):
        regime = edited(load_regime("air-hockey"), changes or {})
        lineup = Lineup(red=Player(level=red), blue=Player(level=blue, style=style), seed=seed, practice=practice)
        self.recording = Recording.begin(regime, lineup, scenario)
        self.send = self.recording.play

    @property
    def line(self):
        return self.recording.line

    @property
    def state(self):
        return self.line.end.state

    @property
    def time(self):
        return self.line.duration

    @property
    def display(self):
        return self.recording.game.display(self.line.end.regime, self.recording.lineup, self.state)

    @property
    def puck(self):
        return self.recording.game.bodies(self.line.end)[0]

    def mallet(self, side):
        return self.recording.game.bodies(self.line.end)[1 + side.slot]

    def own(self, side, x, y):
        """Turn a place, measured from a side's own goal, into one on the table."""
        return (x, y) if self.state.facing(side) > 0 else (L - x, -y)

    def events(self, *codes):
        return [event for event in self.line.events if event.code in codes]

    @property
    def fouls(self):
        return [(event.code, event.side, event.rule) for event in self.line.events if event.mark is Mark.FOUL]

    def steer(self, side, path, tilt=0):
        rows = np.full((len(path), 2, 3), np.nan, np.float32)
        rows[:, side.slot, :2], rows[:, side.slot, 2] = path, tilt
        self.send(StepRally(rows))

    def wait(self, seconds):
        self.send(StepRally(np.full((round(seconds * 120), 2, 3), np.nan, np.float32)))

    def wait_for(self, code, longest=20.0):
        """Wait for the next such event, and at most a twentieth of a second more."""
        known, end = len(self.events(code)), self.time + longest
        while len(self.events(code)) == known:
            assert self.time < end, f"no {code} in {longest} s"
            self.wait(0.05)
        return self.events(code)[known]

    def move(self, side, x, y, speed=3.0, tilt=0):
        start = self.mallet(side)[:2]
        steps = max(1, math.ceil(math.dist(start, (x, y)) / speed * 120))
        self.steer(side, np.linspace(start, (x, y), steps + 1)[1:], tilt)

    def call(self, name, side=None):
        self.send(RefereeCall(name, side))

    def change(self, changes):
        self.send(ChangeRegime(edited(self.line.end.requested, changes)))

    def place(self, x, y):
        self.send(PlaceBodies((PlacedBody(None, x, y),)))

    def launch(self, x, y, speed, angle, spin=0.0):
        self.send(Shoot(RED, Delivery(x, y, speed, angle, spin)))

    def stand_aside(self, side):
        self.move(side, *self.own(side, 0.3, 0.45))

    def strike(self, side, speed=2.0, tilt=0):
        """Drive a resting puck straight down the table, from a mallet that is behind it."""
        x, y = self.puck[:2]
        facing = self.state.facing(side)
        path = [(x - facing * (TOUCHING - steps * speed / 120), y) for steps in (-2.5, -1.5, -0.5, 0.5)]
        self.move(side, *path[0])
        self.steer(side, path, tilt)

    def serve_to(self, side):
        """Give a side the serve, with no foul left on the record but the referee's."""
        self.call("lost_mallet", side.other)
        if self.state.phase != "serve" or self.state.foul:
            self.wait_for("serve")
        return self

    def score(self, side):
        """Have a side score into an empty goal, and wait until the ruling."""
        self.stand_aside(side.other)
        self.move(side, *self.own(side, 0.2, 0.0))
        self.serve_to(side)
        self.strike(side)
        return self.wait_for("goal")


def practice(changes=None, red=(M, 0.5), blue=(L - M, 0.5), level=None, seed=1, style=None):
    match = Match(changes, blue=level, seed=seed, practice=True, style=style)
    match.send(PlaceBodies((PlacedBody(RED, *red), PlacedBody(BLUE, *blue))))
    return match
