"""Parquet, a few rows at a time."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow
from pyarrow.parquet import ParquetFile

from fairbrief.readers import limits
from fairbrief.readers.limits import Unreadable
from fairbrief.readers.row import Row, record_row
from fairbrief.runtime.errors import Problem


def read_parquet(path: Path) -> Iterator[Row | Problem]:
    try:
        with ParquetFile(path, buffer_size=1 << 20, pre_buffer=False) as table:
            for group in map(table.metadata.row_group, range(table.num_row_groups)):
                usual_row = group.total_byte_size // max(group.num_rows, 1)
                limits.check_size(usual_row, limits.DOCUMENT_BYTES, "has a row")
            batches = table.iter_batches(batch_size=16, use_threads=False)
            records = (record for batch in batches for record in batch.to_pylist())
            for number, record in enumerate(records, 1):
                yield record_row(f"{path}, row {number}", record)
    except (pyarrow.ArrowException, OSError, ValueError):
        raise Unreadable("is damaged, or is not a Parquet file") from None
