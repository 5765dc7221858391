"""What the window shows and says of air hockey, as data that needs no Qt."""
