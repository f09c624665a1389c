"""Results that survive a kill, so that the same command need not ask for them again."""

import hashlib
import json
import sqlite3
import threading
import weakref
from pathlib import Path
from typing import Any

from fairbrief.runtime.errors import refuse_later_format, sqlite_errors

FORMAT = 1
_FILE_NAME = "store.sqlite"


class Store:
    """JSON values by key, in `folder` or, given None, in a temporary file.

    Threads may share it. Nothing is created in `folder` until the first `put`.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._path = folder / _FILE_NAME if folder else None
        self._lock = threading.Lock()
        self._database: sqlite3.Connection | None = None

    @staticmethod
    def key(*parts: str | int) -> str:
        """A digest of all that decides a result. The parts cannot be read back from it."""
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()

    def get(self, key: str) -> Any:
        """The stored value, or None."""
        if self._path and not self._path.exists():
            return None
        rows = self._execute("select value from results where key = ?", key)
        return json.loads(rows[0][0]) if rows else None

    def put(self, key: str, value: Any) -> None:
        """The value is on disk when this returns."""
        self._execute("insert or replace into results values (?, ?)", key, json.dumps(value))

    def _execute(self, query: str, *values: str) -> list[Any]:
        with self._lock, sqlite_errors(self._path):
            self._database = self._database or self._open()
            return self._database.execute(query, values).fetchall()

    def _open(self) -> sqlite3.Connection:
        if self._path:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(self._path or "", isolation_level=None, check_same_thread=False)
        weakref.finalize(self, database.close)
        (found,) = database.execute("pragma user_version").fetchone()
        refuse_later_format(self._path, found, FORMAT)
        if found == 0:
            database.execute("create table if not exists results (key text primary key, value)")
            database.execute(f"pragma user_version = {FORMAT}")
        return database
