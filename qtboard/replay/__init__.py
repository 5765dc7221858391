"""Recordings of matches and their lines of play. The subpackages save, autosave and export them."""
