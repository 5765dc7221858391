"""The regime dock and the Regime menu, made from the settings schema of whichever game is being played."""
