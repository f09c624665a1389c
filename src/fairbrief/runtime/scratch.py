"""A private database on disk, for what would otherwise fill memory."""

import sqlite3
import weakref
from collections.abc import Iterator, Sequence
from typing import Any

from fairbrief.runtime.errors import sqlite_errors


class Scratch:
    """It is deleted with this object, or with the process, however that ends."""

    def __init__(self, schema: str) -> None:
        # The empty name is SQLite's private temporary file.
        self._database = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._database.executescript(f"pragma journal_mode = off; {schema}")

    def run(self, statement: str, values: Sequence[object] = ()) -> Iterator[Any]:
        """The rows that it selects, if any."""
        try:
            return self._database.execute(statement, values)
        except sqlite3.OperationalError:
            with sqlite_errors():
                raise
