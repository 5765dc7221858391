"""The window's side of named people: their records, the Players page, drills and puzzles."""
