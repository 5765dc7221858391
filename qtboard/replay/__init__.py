"""Recordings of matches: their lines of play, and their files."""
