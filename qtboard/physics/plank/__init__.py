"""The shuffleboard engine. docs/shuffleboard-physics.md explains the model and the method."""

from qtboard.physics.plank.model import Impact, Plank, ShotResults, Slide
from qtboard.physics.plank.shots import Simulator, play_shots, speed_to_reach
from qtboard.physics.plank.trace import trace_shot

__all__ = ["Impact", "Plank", "ShotResults", "Simulator", "Slide", "play_shots", "speed_to_reach", "trace_shot"]
