"""The people who play at this computer: their results, ratings and drills, in one SQLite database."""
