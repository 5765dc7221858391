"""Table shuffleboard: Knock-Off, Corner and the house games differ only in settings. `game` assembles the parts."""
