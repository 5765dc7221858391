"""Matches a regime to a real table, from filmed tracks or stopwatch readings. docs/measuring.md gives the method."""
