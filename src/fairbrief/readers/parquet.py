"""Parquet, a few rows at a time."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow
from pyarrow.parquet import ParquetFile

from fairbrief.readers.limits import Unreadable
from fairbrief.readers.row import Row, record_row
from fairbrief.runtime.errors import Problem


def read_parquet(path: Path) -> Iterator[Row | Problem]:
    try:
        with ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as table:
            batches = table.iter_batches(batch_size=16, use_threads=False)
            records = (record for batch in batches for record in batch.to_pylist())
            for number, record in enumerate(records, 1):
                yield record_row(f"{path}, row {number}", record)
    except (pyarrow.ArrowException, UnicodeDecodeError):
        raise Unreadable("is damaged, or is not a Parquet file") from None
