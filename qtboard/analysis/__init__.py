"""Analysis of play: computer tournaments, parameter sweeps, and calibration against a real table."""
