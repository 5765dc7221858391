"""The shuffleboard engine."""

from qtboard.physics.plank.model import Impact, Plank, ShotResults, Slide

__all__ = ["Impact", "Plank", "ShotResults", "Slide"]
