"""How large an input may be. docs/formats.md states the same figures."""

from fairbrief.runtime.errors import FairbriefError

MEGABYTE = 1_000_000

DOCUMENT_BYTES = 50 * MEGABYTE
"""One document's text or markup once unpacked, and one row of a table."""

CONTAINER_BYTES = 500 * MEGABYTE
"""A PDF or Word file, most of which may be pictures."""

WHOLE_TABLE_BYTES = 250 * MEGABYTE
"""A table that cannot be read a row at a time: JSON, a workbook once unpacked, or UTF-16."""

NESTING = 200
"""Elements inside elements, and folders inside folders."""


class Unreadable(FairbriefError):
    """A cause without its file. `files.naming` adds the file; a batch makes it a Problem."""


def check_size(size: int, limit: int, what: str = "is") -> None:
    if size > limit:
        raise Unreadable(f"{what} larger than the limit of {limit // MEGABYTE} MB")
