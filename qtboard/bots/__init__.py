"""Matches that programs play: `Match` for the Python interface, and bots from files, in processes of their own."""
