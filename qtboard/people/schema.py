"""The tables of the players' database, as the statements that lead from each version to the next.

To change them, append a migration: those that have been released must stay as they are. A table that refers to
`people (id) ON DELETE CASCADE` follows a person's renaming and deletion with no more code.
"""

_VERSION_1 = (
    """CREATE TABLE people (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,  -- empty for whoever plays without giving one
        key TEXT NOT NULL UNIQUE  -- the name without case or spacing
    )""",
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        person INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
        match TEXT NOT NULL,  -- identifies the match, so that it is stored once
        played REAL NOT NULL,  -- s since 1970, UTC
        game TEXT NOT NULL,
        regime TEXT NOT NULL,
        opponent INTEGER REFERENCES people (id) ON DELETE SET NULL,
        computer INTEGER NOT NULL,
        strength REAL NOT NULL,  -- the opponent's, at the time
        strength_deviation REAL NOT NULL,
        won INTEGER NOT NULL,
        points INTEGER NOT NULL,
        conceded INTEGER NOT NULL,
        unrated TEXT,  -- the reason, or NULL if it is rated
        rating REAL,  -- the person's, after a rated match
        deviation REAL,
        UNIQUE (person, match)
    )""",
    "CREATE INDEX results_by_game ON results (person, game, id)",
    "CREATE INDEX results_by_opponent ON results (opponent)",
    """CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        person INTEGER NOT NULL REFERENCES people (id) ON DELETE CASCADE,
        round TEXT NOT NULL UNIQUE,  -- identifies one set of tries at a drill
        played REAL NOT NULL,
        game TEXT NOT NULL,
        drill TEXT NOT NULL,
        title TEXT NOT NULL,
        tries INTEGER NOT NULL,
        successes INTEGER NOT NULL,
        assisted INTEGER NOT NULL
    )""",
    """CREATE TABLE strokes (
        id INTEGER PRIMARY KEY,
        round INTEGER NOT NULL REFERENCES rounds (id) ON DELETE CASCADE,
        speed_error REAL NOT NULL,  -- a share of the speed
        aim_error REAL NOT NULL  -- rad
    )""",
    "CREATE INDEX strokes_by_round ON strokes (round)",
)

_VERSION_2 = (
    "ALTER TABLE people ADD COLUMN head_start INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE people ADD COLUMN extra_point INTEGER NOT NULL DEFAULT FALSE",
    """CREATE TABLE nights (
        id INTEGER PRIMARY KEY,
        played REAL NOT NULL,
        regime TEXT NOT NULL,  -- every setting, as JSON shaped like a regime file
        format TEXT NOT NULL,
        best_of INTEGER NOT NULL
    )""",
    """CREATE TABLE night_people (
        id INTEGER PRIMARY KEY,
        night INTEGER NOT NULL REFERENCES nights (id),
        entrant INTEGER NOT NULL,  -- from 0, in the order of seeding; a pair shares one
        person INTEGER REFERENCES people (id) ON DELETE SET NULL,
        head_start INTEGER NOT NULL,  -- as it was that night
        extra_point INTEGER NOT NULL
    )""",
    """CREATE TABLE night_games (
        night INTEGER NOT NULL REFERENCES nights (id),
        red INTEGER NOT NULL,  -- entrants
        blue INTEGER NOT NULL,
        number INTEGER NOT NULL,  -- in their match, from 0
        red_points INTEGER NOT NULL,
        blue_points INTEGER NOT NULL,
        winner INTEGER NOT NULL,  -- 0 for red
        typed INTEGER NOT NULL,  -- or else it was played in qtboard
        PRIMARY KEY (night, red, blue, number)
    )""",
    """CREATE TABLE night_seeds (
        seed INTEGER PRIMARY KEY,  -- of a match that was started as a game of the night
        night INTEGER NOT NULL REFERENCES nights (id),
        red INTEGER NOT NULL,
        blue INTEGER NOT NULL,
        number INTEGER NOT NULL,
        done INTEGER NOT NULL
    )""",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_VERSION_1, _VERSION_2)
