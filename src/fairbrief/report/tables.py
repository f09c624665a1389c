"""CSV that spreadsheets open as written."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_FORMULA_STARTS = ("=", "+", "-", "@")


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[object]]


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The byte-order mark makes Excel read the file as UTF-8."""
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(map(_inert, header))
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    return "\ufeff" + buffer.getvalue()


def _inert(cell: object) -> object:
    if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS):
        return "'" + cell
    return cell
