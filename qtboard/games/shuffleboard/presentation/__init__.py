"""What the window shows and says of shuffleboard, as data that needs no Qt."""
