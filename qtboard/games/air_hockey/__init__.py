"""Air hockey by the USAA's rules. `game` assembles `settings`, `rules`, `rally` (the physics loop) and the rest."""
