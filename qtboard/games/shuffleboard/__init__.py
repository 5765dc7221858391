"""Table shuffleboard. Knock-Off, Corner and the house games are this one game with different settings.

`game` assembles the parts: `settings`, `rules` (the referee), `ai` (the computer and the coach) and `presentation`.
"""
