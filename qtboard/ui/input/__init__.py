"""How a person plays: by pull, flick and keys, or with a mallet."""
