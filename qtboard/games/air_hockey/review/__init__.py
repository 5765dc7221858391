"""The review of a recorded rally: the kind of each shot, and why each goal went in."""
