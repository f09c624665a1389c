"""What can go wrong, in words that a user can act on."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

NO_ROOM = frozenset({errno.ENOSPC, errno.EDQUOT, errno.EFBIG})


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


def refuse_later_format(place: object, found: int, known: int) -> None:
    if found > known:
        raise FairbriefError(f"{place}: is from a later release of fairbrief; upgrade")


@contextmanager
def full_disk_errors(place: object) -> Iterator[None]:
    """A write that finds no room does not say what it was writing."""
    try:
        yield
    except OSError as error:
        if error.errno is None or error.errno not in NO_ROOM:
            raise
        cause = os.strerror(error.errno)
        raise FairbriefError(f"{place}: cannot write the result: {cause}") from error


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
