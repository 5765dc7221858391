"""Trials of a simulated hand in the window, which the tests judge and the benchmark prints."""

import numpy as np

from qtboard.games.regimes import load_regime
from qtboard.games.shuffleboard.levels import HAND_ERRORS
from qtboard.match.commands import PlaceBodies, PlacedBody
from qtboard.match.players import Lineup
from qtboard.match.transition import VX, VY, X, Y
from qtboard.play.strokes import USUAL_EASY_STROKE
from qtboard.ui.modes.turn_based.touch import EASY_STROKE_PREFERENCE
from tests.ui.simulated_hand import Push, SimulatedHand

RED_FIRST = {"players": {"first_hammer": "blue"}}
PUCK = 0.75  # m along the rink


def start(window, regime="knock-off", overrides=None, practice=False):
    """Start a match with Touch fitted to the usual stroke."""
    window.preferences.set(EASY_STROKE_PREFERENCE, USUAL_EASY_STROKE)
    overrides = ({} if regime == "air-hockey" else RED_FIRST) | (overrides or {})
    window.controller.start_match(load_regime(regime, overrides), Lineup(seed=1, practice=practice))


def launch(window, mouse=None, push=None):
    """Return the delivery that a push gives, as the first shot of a match."""
    start(window)
    return SimulatedHand(window, mouse).shoot(push).command.delivery


def hit(window, mouse, speed):
    """Return the speed at which a puck at rest leaves a mallet that comes 0.55 m at a steady speed."""
    start(window, "air-hockey", practice=True)
    controller, view = window.controller, window.table_area.table_views.main
    hand = SimulatedHand(window, mouse, view)
    controller.resume()
    controller.session.countdown = 0.0
    hand.reach_for(view.pixel_at(0.12, 0.0))
    assert controller.send(PlaceBodies((PlacedBody(None, PUCK, 0.0),)))
    hand.move(lambda time: view.pixel_at(0.12 + speed * time, 0.0), 0.65 / speed + 0.04)
    touch = next(event for event in controller.line.events if event.code == "touch")
    return float(np.hypot(*controller.line.moment(touch.time + 0.02).bodies[0, [VX, VY]]))


def scatter(window, speed, degrees, shots, mouse=None):
    """Return the standard deviations, along and across, of where the weights of an unsteady hand stop."""
    random = np.random.default_rng(1)
    deliveries = [launch(window, mouse, Push().scattered(random, speed, degrees)) for _ in range(shots)]
    return np.std([_stop(window, delivery) for delivery in deliveries], axis=0, ddof=1)


def scatter_of_level(window, level):
    """Return the same for a level's hand error, from one standard deviation either way."""
    meant, error = launch(window, push=Push()), HAND_ERRORS[level]
    long, short = (_stop(window, meant._replace(speed=meant.speed * (1 + s * error.speed))) for s in (1, -1))
    left, right = (_stop(window, meant._replace(angle=meant.angle + s * error.aim)) for s in (1, -1))
    return np.array([long[0] - short[0], left[1] - right[1]]) / 2


def _stop(window, delivery):
    start(window)
    preview = window.aim_model.controls.preview(window.aim_model.checkpoint, delivery)
    assert not preview.fallen[preview.shot]
    return preview.samples[-1, preview.shot, [X, Y]]
