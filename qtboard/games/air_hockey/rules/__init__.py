"""Air hockey's rules (USAA). `referee.play` applies a command, and `judging` rules on what happens in a rally.

A ruling depends only on the settings, the state and the physics' events. It changes the state, and `rally` then moves
the puck and mallets to match.
"""
