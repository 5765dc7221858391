"""Help: how to play, the rules, the physics, the keys and the credits, with a search."""
