"""Playing in real time, with mallets."""
