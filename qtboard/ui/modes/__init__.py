"""The two ways to play: by turns, and in real time. Only this package knows which a game uses."""
