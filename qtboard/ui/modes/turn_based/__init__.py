"""Play by turns: lining up and shooting a weight, the shot clock, and the computer's turns."""
