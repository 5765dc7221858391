"""Sound that follows the physics. It is all computed: there are no recordings."""
