"""Table shuffleboard. Knock-Off, Corner and the house games are this one game with different settings."""
