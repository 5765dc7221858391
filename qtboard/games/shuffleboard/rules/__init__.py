"""Shuffleboard's rules. `referee.play` applies a command, using `shot`, `scoring` and `frames`."""
