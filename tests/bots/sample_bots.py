"""Bots for the tests: two that play, and some that fail."""

import os

import qtboard


class Drawer:
    """Remembers how often it has shot, so that a copy must have its own."""

    def __init__(self):
        self.shots = 0

    def act(self, state):
        self.shots += 1
        print("thinking")
        return qtboard.Shot(y=0.05 * (self.shots % 5 - 2), speed=2.75)


class Chaser:
    def __init__(self):
        self.seen = []

    def act(self, state):
        self.seen.append(state)
        return qtboard.Move(min(state.puck.x, 1.1), state.puck.y)


class Raises:
    def act(self, state):
        return state.scores[2]


class Hangs:
    def act(self, state):
        while True:
            pass


class Dies:
    def act(self, state):
        os._exit(3)
