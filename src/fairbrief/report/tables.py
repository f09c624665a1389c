"""Results as plain values, and CSV that spreadsheets open as written."""

import csv
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from typing import Any, NamedTuple, TextIO

_FORMULA_STARTS = ("=", "+", "-", "@")


class Table(NamedTuple):
    """`rows` may be read only once."""

    header: Sequence[str]
    rows: Iterable[Sequence[object]]


def plain(value: Any) -> Any:
    """Records as JSON's types. Rounding hides the last bits, which differ between processors."""
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float):
        return float(f"{value:.6g}")
    if isinstance(value, dict):
        return {name: plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return plain(vars(value)) if is_dataclass(value) else value


def plain_table(header: str, rows: list[list[Any]]) -> Table:
    return Table(header.split(), plain(rows))


def write_csv(file: TextIO, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    file.write("\ufeff")  # It makes Excel read the file as UTF-8.
    writer = csv.writer(file)
    writer.writerow(map(_inert, header))
    writer.writerows(map(_inert, row) for row in rows)


def write_json(file: TextIO, fields: Mapping[str, Any]) -> None:
    """One object. A list or an iterator is written a record to a line, and is never held whole."""
    encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, check_circular=False).encode
    for number, (name, value) in enumerate(fields.items()):
        file.write(f"{',' if number else '{'}\n{encode(name)}: ")
        if isinstance(value, list | Iterator):
            file.write("[")
            file.writelines(f"{',' if at else ''}\n {encode(row)}" for at, row in enumerate(value))
            file.write("\n]")
        else:
            file.write(encode(value))
    file.write("\n}\n")


def _inert(cell: object) -> object:
    if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS):
        return "'" + cell
    return cell
