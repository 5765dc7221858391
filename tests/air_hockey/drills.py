"""Shots at a defender, and whole games between computers. The tests and the benchmark share them."""

import math
from typing import NamedTuple

import numpy as np
from scipy.optimize import brentq

from qtboard.games.air_hockey.game import GAME
from qtboard.games.air_hockey.rules.geometry import rink_of
from qtboard.games.regimes import load_regime
from qtboard.match.commands import BeginMatch, Delivery, PlaceBodies, PlacedBody, Shoot, StepRally
from qtboard.match.events import Mark
from qtboard.match.players import Lineup, Player, Side
from qtboard.physics.rink.free_puck import free_run
from qtboard.physics.rink.model import EventKind
from qtboard.play.agents import play_to_end
from qtboard.replay.recording import Recording

STANDARD = load_regime("air-hockey")
LENGTH, RADIUS, MALLET = STANDARD.table.length, STANDARD.radius, STANDARD.mallet.diameter / 2
LANE = STANDARD.table.width / 2 - RADIUS
OPEN = (MALLET + RADIUS, STANDARD.table.goal_width / 2 - RADIUS)  # where a puck's centre passes a parked mallet


def hands_off(seconds):
    return StepRally(np.full((round(seconds * 120), 2, 3), np.nan, np.float32))


def _crossing(rink, x, y, speed, angle, at):
    """Return the flight up to the moment when the puck reaches x = at, and its speed then."""
    start = (x, y, speed * math.cos(angle), speed * math.sin(angle), 0.0)
    time = brentq(lambda time: free_run(rink, start, time).x - at, 0.0, 3.0, xtol=1e-7)
    here, next_ = free_run(rink, start, time), free_run(rink, start, time + 1e-6)
    return here, math.hypot(next_.x - here.x, next_.y - here.y) / 1e-6


def draw_shot(random, bank):
    """Return a shot from red's half that leaves it at 3 to 10 m/s, and would score beside a parked mallet."""
    rink = rink_of(STANDARD)
    unwalled = rink._replace(length=100.0, jump_speed=math.inf)
    leaving, target = random.uniform(3, 10), random.choice([-1, 1]) * random.uniform(*OPEN)
    while True:
        x, y, rail = random.uniform(0.2, 0.45) * LENGTH, random.uniform(-0.7, 0.7) * LANE, random.choice([-1, 1])
        angle, speed = math.atan2(target - y, LENGTH - x), leaving
        if bank:
            mirror = math.atan2(2 * rail * LANE - target - y, LENGTH - x)

            def miss(angle, x=x, y=y, speed=speed):
                return _crossing(unwalled, x, y, speed, angle, LENGTH)[0].y - target

            angle = brentq(miss, 0.9 * mirror, 1.2 * mirror, xtol=1e-5)
        for _ in range(2):
            speed *= leaving / _crossing(unwalled, x, y, speed, angle, LENGTH / 2)[1]
        start = (x, y, speed * math.cos(angle), speed * math.sin(angle), 0.0)
        flight = free_run(rink, start, 2.0)
        if flight.outcome == EventKind.GOAL_FAR and flight.duration < 1.5 * LENGTH / leaving:
            return Delivery(x, y, speed, angle)


def draw_shots(count, bank, seed=0):
    random = np.random.default_rng(seed)
    return [draw_shot(random, bank) for _ in range(count)]


def saves(level, shot, seed, style=None):
    """Tell whether blue keeps a shot out, having watched the puck at rest for a second. No level is a parked mallet."""
    position = GAME.initial_checkpoint(
        STANDARD, Lineup(blue=Player(level=level, style=style), seed=seed, practice=True)
    )
    places = (
        PlacedBody(None, shot.x, shot.y),
        PlacedBody(Side.RED, MALLET, 0.5),
        PlacedBody(Side.BLUE, LENGTH - MALLET, 0.0),
    )
    for command in (BeginMatch(), PlaceBodies(places), hands_off(1.0), Shoot(Side.RED, shot)):
        position = GAME.play(position, command).end
    for event in GAME.play(position, hands_off(2.0)).events:
        if event.mark is Mark.GOAL or (event.code == "half" and event.side is Side.RED):
            return event.code == "half"
    return True


def save_rate(level, shots, style=None):
    return np.mean([saves(level, shot, seed, style) for seed, shot in enumerate(shots)])


def computer_game(red, blue, seed, changes=None, longest=1800.0):
    regime = load_regime("air-hockey", changes) if changes else STANDARD
    red, blue = (each if isinstance(each, Player) else Player(level=each) for each in (red, blue))
    recording = Recording.begin(regime, Lineup(red=red, blue=blue, seed=seed))
    play_to_end(recording, longest)
    return recording


class Health(NamedTuple):
    into_rail: float  # m: the deepest that the puck was seen in a rail or a post
    into_mallet: float  # m: and in a mallet that could strike it
    through: int  # times that it came out on a mallet's far side without a touch
    stalls: int  # seven-second fouls, late serves and pucks left on the centreline
    other_fouls: int


def health(recording):
    """Judge a game from its samples and events alone."""
    line = recording.line
    regime = line.end.regime
    table, reach = regime.table, regime.radius + regime.mallet.diameter / 2
    times, samples = line.samples(0.0, line.duration)
    samples = samples.astype(float)
    x, y = samples[:, 0, 0], np.abs(samples[:, 0, 1])
    to_end = np.hypot(np.minimum(x, table.length - x), np.maximum(0.0, table.goal_width / 2 - y))
    to_end[(y > table.goal_width / 2) & ((x < 0) | (x > table.length))] = 0.0
    into_rail = regime.radius - np.minimum(to_end, table.width / 2 - y).min()

    # A puck is in play from its first touch until it is dead. Contacts have samples of their own, between the steps.
    in_play = np.zeros(len(times), bool)
    for event in line.events:
        if event.mark in (Mark.CONTACT, Mark.GOAL, Mark.FALL, Mark.START):
            in_play[np.searchsorted(times, event.time) :] = event.mark is Mark.CONTACT
    on_step = np.abs(times * 120 - np.rint(times * 120)) < 1e-9
    apart = (samples[:, :1, :2] - samples[:, 1:, :2])[on_step]
    in_play = in_play[on_step]
    distance = np.linalg.norm(apart, axis=2)
    flipped = (apart[1:] * apart[:-1]).sum(axis=2) < -0.5 * distance[1:] * distance[:-1]
    codes = [event.code for event in line.events]
    stalls = sum(map(codes.count, ("seven_seconds", "slow_serve", "stalled")))
    fouls = sum(event.mark is Mark.FOUL for event in line.events) - codes.count("seven_seconds")
    into_mallet = reach - np.nanmin(distance[in_play], initial=reach)
    return Health(into_rail, into_mallet, int(flipped[in_play[1:] & in_play[:-1]].sum()), stalls, fouls)
