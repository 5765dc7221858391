"""Study of play: tournaments, sweeps, reviews and fits."""
