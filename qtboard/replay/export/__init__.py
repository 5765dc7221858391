"""Exports a recording to CSV or to numpy arrays. Pictures and video need Qt, and are in `ui`."""
