"""The timeline's dock, and the Replay menu's items that move the playhead."""
