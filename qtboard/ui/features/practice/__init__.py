"""Practice: any position, shot again and again, and saved as a scenario."""
