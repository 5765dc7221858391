"""The timeline's dock, and the Replay menu's ways to move through a match."""
