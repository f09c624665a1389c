"""CSV and its kin, whatever their separator."""

import csv
import re
from collections.abc import Collection, Iterator
from itertools import chain, islice
from pathlib import Path

from fairbrief.readers import files, limits
from fairbrief.readers.limits import Unreadable
from fairbrief.readers.row import HEADER_WITHIN, Row, header_score, rows_under_header
from fairbrief.runtime.errors import Problem

_SEPARATORS = ",\t;|"


def read_delimited(path: Path, expected: Collection[str]) -> Iterator[Row | Problem]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.DOCUMENT_BYTES))
    lines = files.read_lines(path)
    top = list(islice(lines, 2 * HEADER_WITHIN))
    if top and (stated := re.fullmatch(r'"?sep=(.)"?\s*', top[0])):
        separator, top[0] = stated[1], "\n"
    else:
        separator = max(_SEPARATORS, key=lambda separator: _fit(top, separator, expected))
    return rows_under_header(str(path), _grid(path, chain(top, lines), separator), expected)


def _fit(lines: list[str], separator: str, expected: Collection[str]) -> tuple[object, ...]:
    """The right separator is the one that shows a header."""
    scores = [
        (
            *header_score([cell.strip(' "\n') for cell in line[:5000].split(separator)], expected),
            -at,
        )
        for at, line in enumerate(lines)
    ]
    return max(scores, default=())


def _grid(
    path: Path, lines: Iterator[str], separator: str
) -> Iterator[tuple[int, list[str]] | Problem]:
    taken: list[str] = []

    def take() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            if len(taken) > limits.ROW_LINES:
                raise Unreadable(
                    f"row {number} has more lines than the limit of {limits.ROW_LINES:,}"
                )
            yield line

    reader = csv.reader(take(), delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    while True:
        number += 1
        taken.clear()
        try:
            yield number, next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            if "field limit" in str(error):
                limit = limits.DOCUMENT_BYTES // limits.MEGABYTE
                raise Unreadable(f"row {number} is larger than the limit of {limit} MB") from None
            if re.search(f'(?<!")" +(?:{re.escape(separator)} *"|$)|" +[,;|]', taken[-1]) and (
                padded := _padded(taken, separator)
            ):
                yield number, padded
            elif separator == "\t":
                # Many tab-separated files never quote, so a quotation mark in them is text.
                for at, line in enumerate(chain(taken, lines), number):
                    yield at, line.rstrip("\n").split("\t")
                return
            elif len(taken) == 1 and taken[0].count('"') % 2 == 0:
                yield Problem(f"{path}, row {number}", "has a quotation mark that is not doubled")
            else:
                raise Unreadable(
                    f"row {number} has a quotation mark that is not closed or not doubled, "
                    "so the rows from there on cannot be told apart"
                ) from None


def _padded(lines: list[str], separator: str) -> list[str] | None:
    """A row that was typed with spaces after its closing quotation marks."""
    if "".join(lines).count('"') % 2:
        return None
    return next(csv.reader(lines, delimiter=separator, skipinitialspace=True))
