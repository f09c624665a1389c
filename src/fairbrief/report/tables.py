"""Results as plain values, and CSV that spreadsheets open as written."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import is_dataclass
from typing import Any, NamedTuple

_FORMULA_STARTS = ("=", "+", "-", "@")


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[object]]


def plain(value: Any) -> Any:
    """Records as JSON's types. Rounding hides the last bits, which differ between processors."""
    if isinstance(value, float):
        return float(f"{value:.6g}")
    if isinstance(value, dict):
        return {name: plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return plain(vars(value)) if is_dataclass(value) else value


def plain_table(header: str, rows: list[list[Any]]) -> Table:
    return Table(header.split(), plain(rows))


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
