"""How a person delivers a weight: by pull, flick or keys, with the aids that show where it would go."""
