"""Shuffleboard's computer players and coach. docs/opponents.md explains the method.

`choose_shot` is the computer's move. It ranks `candidate_shots` by `successive_halving`, playing each out in a
`rollout` and valuing the result by `win_probability`. The `coach` uses the same search.
"""
