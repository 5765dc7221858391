"""Variations and notes: their items in the Replay menu, their dock, and their marks on the timeline."""
