"""Calibration: fits a regime to a real table, from video tracks or stopwatch readings. See docs/measuring.md."""
