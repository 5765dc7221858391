"""What every game provides, and the words that all games share."""
