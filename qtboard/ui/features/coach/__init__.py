"""The coach's dock, which is its switch too: while the dock is closed, nothing is searched or drawn."""
