"""The regime dock and the Regime menu, generated from the current game's settings schema."""
