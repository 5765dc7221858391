"""Table shuffleboard and air hockey."""
