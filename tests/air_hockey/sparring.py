"""Opponents that do one thing only, to show what the computer makes of them."""

import numpy as np

from qtboard.games.air_hockey.game import GAME
from qtboard.match.commands import BeginMatch, Delivery, PlaceBodies, PlacedBody, Shoot
from qtboard.match.events import Mark
from qtboard.match.players import Lineup, Player, Side
from qtboard.replay.recording import Recording
from tests.air_hockey.drills import LENGTH, MALLET, STANDARD, hands_off
from tests.air_hockey.set_shots import set_shots

UNDER = Delivery(0.95, 0.0, 9.0, 0.622)  # off the left rail, into the left corner
STRAIGHT = Delivery(1.05, 0.0, 9.0, 0.08)  # into the left corner


def shots_at_parked(level, depth, y, count, seed):
    """Return red's set shots, each from a puck laid at random, at a mallet that stands `depth` from its goal."""
    random = np.random.default_rng(seed)
    recording = Recording.begin(STANDARD, Lineup(red=Player(level=level), seed=seed, practice=True))
    for _ in range(count):
        puck = PlacedBody(None, random.uniform(0.5, 0.9), random.uniform(-0.3, 0.3))
        recording.play(PlaceBodies((puck, PlacedBody(Side.RED, 0.2, 0.0), PlacedBody(Side.BLUE, LENGTH - depth, y))))
        known, end = len(recording.line.events), recording.line.duration + 8
        while recording.line.duration < end and all(e.code != "shot" for e in recording.line.events[known:]):
            recording.play(hands_off(0.5))
        recording.play(hands_off(1.5))
    return set_shots(recording.line, Side.RED)


def goals_by_repeating(level, shot, count, seed):
    """Return whether each of red's shots scored. All are the same, give or take a hand's error, with no wind-up."""
    random = np.random.default_rng(seed)
    position = GAME.initial_checkpoint(STANDARD, Lineup(blue=Player(level=level), seed=seed, practice=True))
    position = GAME.play(position, BeginMatch()).end
    places = PlaceBodies((PlacedBody(None, shot.x, shot.y), PlacedBody(Side.RED, MALLET, 0.5)))
    goals = []
    for _ in range(count):
        for command in (places, hands_off(1.0), Shoot(Side.RED, shot._replace(angle=random.normal(shot.angle, 0.01)))):
            position = GAME.play(position, command).end
        flight = GAME.play(position, hands_off(0.6))
        goals.append(any(event.mark is Mark.GOAL and event.side is Side.RED for event in flight.events))
        position = GAME.play(flight.end, hands_off(1.2)).end
    return goals
