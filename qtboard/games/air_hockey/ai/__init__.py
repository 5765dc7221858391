"""Air hockey's computer players. They are compiled, so that a game without a window runs at the physics' speed.

Each works in its own coordinates, with its goal at x = 0, and produces the same row of controls as a person.
`player.think` is one step of its play.
"""
