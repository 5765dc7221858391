"""The dialogs for computer games and sweeps."""
