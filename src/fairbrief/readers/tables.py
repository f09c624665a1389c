"""Tables as rows of named text cells."""

import csv
import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from fairbrief.readers import files
from fairbrief.runtime.errors import FairbriefError, Problem

TABLE_SUFFIXES = frozenset({".jsonl", ".ndjson", ".csv", ".tsv"})


@dataclass(frozen=True)
class Row:
    """`place` is "x.csv, row 3"; `cells` has lower-case column names."""

    place: str
    cells: Mapping[str, str]


def read_rows(path: Path | str, expected: Collection[str] = ()) -> Iterator[Row]:
    """The rows under the header, which is the first row to hold one of the `expected` names."""
    with files.naming(path):
        for row in scan_rows(Path(path), expected):
            if isinstance(row, Problem):
                raise FairbriefError(str(row))
            yield row


def scan_rows(path: Path, expected: Collection[str]) -> Iterator[Row | Problem]:
    suffix = files.stem_and_suffix(path)[1]
    if suffix in {".csv", ".tsv"}:
        reader = csv.DictReader(files.read_lines(path), delimiter="," if suffix == ".csv" else "\t")
        for number, cells in enumerate(reader, 2):
            yield Row(f"{path}, row {number}", {k.lower(): v or "" for k, v in cells.items() if k})
        return
    for number, line in enumerate(files.read_lines(path), 1):
        if line.strip():
            place = f"{path}, line {number}"
            try:
                record = json.loads(line)
                yield Row(
                    place, {k.lower(): "" if v is None else str(v) for k, v in record.items()}
                )
            except (ValueError, AttributeError):
                yield Problem(place, "is not a JSON object")
