"""The shuffleboard physics engine. docs/shuffleboard-physics.md explains the model and the method.

`simulator` is the interface. It calls `shot_events`, which repeats three steps: `integrator` (or `resting_contact`)
gives each weight its next `trajectory` segment, `collision_detection` finds the next event, and `collision_response`
resolves it.
"""

from qtboard.physics.plank.model import Impact, Plank, ShotResults, ShotTrace
from qtboard.physics.plank.simulator import Simulator, play_shots, speed_to_reach, trace_shot

__all__ = ["Impact", "Plank", "ShotResults", "ShotTrace", "Simulator", "play_shots", "speed_to_reach", "trace_shot"]
