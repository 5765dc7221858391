"""The coach's dock. While it is closed, nothing is searched or drawn."""
