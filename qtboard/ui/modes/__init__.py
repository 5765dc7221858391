"""The two ways of playing: turn-based (shuffleboard) and real-time (air hockey)."""
