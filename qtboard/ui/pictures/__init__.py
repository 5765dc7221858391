"""Pictures and video of a match, drawn with or without a window."""
