"""The people who play at this computer: their results, ratings, drills and league nights, in one SQLite database."""
