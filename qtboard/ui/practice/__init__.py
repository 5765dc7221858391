"""Practice: set up any position, shoot from it repeatedly, and save it as a scenario."""
