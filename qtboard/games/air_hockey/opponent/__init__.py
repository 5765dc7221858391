"""The computer's players. They are kernels, so that a game without a window runs at the speed of the physics.

Each thinks in its own coordinates, with its goal at x = 0, and answers with the same row of controls as a person.
"""
