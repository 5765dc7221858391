"""Opening and saving, and the ways back to a match that was left or cut short."""
