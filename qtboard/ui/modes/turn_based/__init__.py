"""Playing by turns: aiming and shooting a weight, the shot clock, and the computer's turns."""
