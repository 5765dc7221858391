"""The table on screen: its scene, views, scoreboard and banner."""
