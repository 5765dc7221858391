"""Plots of the shot or rally at the playhead."""
