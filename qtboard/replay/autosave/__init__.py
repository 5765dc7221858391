"""Autosave and crash recovery. Each open match is written to a journal as it is played."""
