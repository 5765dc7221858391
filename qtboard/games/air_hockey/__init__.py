"""Tournament air hockey under the rules of the United States Air Hockey Association (USAA).

`game` assembles the parts: `settings`, `rules` (the referee), `rally` (the physics loop), `ai` and `presentation`.
"""
