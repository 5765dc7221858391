"""Opens the players' database for one transaction at a time, migrates it, and sets a damaged one aside."""

import contextlib
import itertools
import os
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock

from qtboard.core.errors import InputError
from qtboard.core.files import file_error, make_folder
from qtboard.core.folders import user_data
from qtboard.core.phrases import phrase
from qtboard.people.schema import MIGRATIONS

LOCK_WAIT = 5.0  # s for another window's transaction


class DamagedDatabaseError(InputError):
    """Raised once a damaged database has been renamed. The next transaction starts a new one."""


class Database:
    """The players' database. No connection outlasts a transaction, so windows and threads can share the file."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_data("players.sqlite")
        self._checked = False

    @property
    def exists(self) -> bool:
        return os.path.exists(self.path)  # noqa: PTH110 (Path raises in a folder that is closed to the user)

    @contextlib.contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Yield a connection, and commit if the block finishes. Any failure of the file is an InputError."""
        make_folder(self.path.parent)
        try:
            # SQLite's own lock cannot cover the renaming of a damaged file.
            with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_WAIT):
                try:
                    with contextlib.closing(sqlite3.connect(self.path, LOCK_WAIT, isolation_level=None)) as connection:
                        self._begin(connection)
                        yield connection
                        connection.commit()
                except sqlite3.DatabaseError as error:
                    # Its subclasses are for a full disk, a locked file, a broken constraint and the like.
                    if type(error) is sqlite3.DatabaseError:
                        raise self._set_aside() from None
                    raise
        except (sqlite3.OperationalError, OSError) as error:
            message = phrase("People", "the players' records cannot be read or written ({reason})")
            raise file_error(error, message, self.path) from None

    def _begin(self, connection: sqlite3.Connection) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("BEGIN")
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            message = phrase("People", "a newer qtboard wrote it. Update qtboard to keep results and ratings")
            raise InputError(message).at(str(self.path))
        if not self._checked and connection.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError
        self._checked = True
        if version < len(MIGRATIONS):
            for statement in itertools.chain(*MIGRATIONS[version:]):
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _set_aside(self) -> DamagedDatabaseError:
        names = (self.path.with_stem(f"{self.path.stem}-damaged-{number}") for number in itertools.count(1))
        kept = self.path.rename(next(name for name in names if not name.exists()))
        message = phrase("People", "The players' records were damaged, so new ones begin. The old file is now {file}.")
        return DamagedDatabaseError(message.format(file=str(kept)))
