"""The Plots dock. Only `channel_plot`, `figure` and `view` import pyqtgraph, which is slow to load."""
