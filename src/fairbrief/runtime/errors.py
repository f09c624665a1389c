"""What can go wrong, in words that a user can act on."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


class FairbriefError(Exception):
    """Wrong usage or input. The message is one line that names the thing and the cause."""


@dataclass(frozen=True, order=True)
class Problem:
    """One document that a batch went on without.

    `failed` is false for a remark that loses nothing, such as a judgment that has no summary.
    """

    source: str
    cause: str
    failed: bool = True

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


@contextmanager
def sqlite_errors(path: object = None) -> Iterator[None]:
    """Name the place where SQLite could not write: `path`, or else its temporary file."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if path:
            raise FairbriefError(f"{path}: cannot keep results here ({error})") from error
        raise FairbriefError(
            f"cannot write a temporary file ({error}); free some space, "
            "or set TMPDIR to a folder on a larger disk"
        ) from error
