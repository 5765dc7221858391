"""Plays a match between two computers, as fast as it will go."""

import numpy as np

from qtboard.match.commands import Run
from qtboard.match.controls import Delivering
from qtboard.replay.line import LONGEST_RUN
from qtboard.replay.recording import Recording

LONGEST_MATCH = 5 * 3600.0  # s of play; some house rules can never be won


def play_on(recording: Recording, until: float = LONGEST_MATCH) -> None:
    """Let the computers play the current line until it is won, or has lasted `until` seconds."""
    controls = recording.game.controls
    hands_off = Run(np.full((LONGEST_RUN, 2, 3), np.nan, np.float32))
    while (end := recording.line.end).state.winner is None and end.time < until:
        recording.play(controls.decide(end) if isinstance(controls, Delivering) else hands_off)
