"""The table on screen: one scene, its art, and the views of it."""
