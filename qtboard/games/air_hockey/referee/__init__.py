"""The USAA rules. A ruling follows from the settings, the state and what the rink reports, and moves no body."""
