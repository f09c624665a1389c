"""Documents from a file, a folder or a table."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from fairbrief.readers import files, folders, tables
from fairbrief.readers.corpus import Corpus
from fairbrief.readers.folders import Role
from fairbrief.readers.limits import Unreadable
from fairbrief.runtime.errors import FairbriefError, Problem
from fairbrief.runtime.progress import Progress, silent, tracked
from fairbrief.text.document import Document

__all__ = ["Columns", "Role", "holds_summaries", "read_corpus", "read_documents"]


@dataclass(frozen=True)
class Columns:
    """A table's column names, where they are not the usual ones."""

    id: str | None = None
    text: str | None = None
    summary: str | None = None


def read_documents(
    path: Path | str,
    columns: Columns = Columns(),  # noqa: B008
    role: Role = "judgment",
    progress: Progress = silent,
) -> Iterator[Document | Problem]:
    path = Path(path)
    found = False
    if path.is_dir():
        entries = folders.list_files(path, role)
        for entry in tracked(entries, "Reading", len(entries), progress):
            if isinstance(entry, Problem):
                yield entry
                continue
            try:
                with files.causes():
                    yield from _read_file(entry, columns, role)
                found = True
            except Unreadable as cause:
                yield Problem(str(entry), str(cause))
    else:
        with files.naming(path):
            for item in _read_file(path, columns, role):
                found = True
                yield item
    if not found:
        raise FairbriefError(f"{path}: holds no document that can be read")


def read_corpus(
    path: Path | str,
    columns: Columns = Columns(),  # noqa: B008
    role: Role = "judgment",
    progress: Progress = silent,
) -> Corpus:
    return Corpus(read_documents(path, columns, role, progress))


def holds_summaries(path: Path | str, columns: Columns = Columns()) -> bool:  # noqa: B008
    path = Path(path)
    if path.is_dir():
        return folders.published_part(path, "summary") is not None
    if files.stem_and_suffix(path)[1] not in tables.TABLE_SUFFIXES:
        return False
    return any((columns.summary or "summary") in row.cells for row in tables.read_rows(path))


def _read_file(path: Path, columns: Columns, role: Role) -> Iterator[Document | Problem]:
    stem, suffix = files.stem_and_suffix(path)
    if suffix not in tables.TABLE_SUFFIXES:
        text = files.decode(files.read_bytes(path))
        if not text.strip():
            raise Unreadable("is empty")
        yield Document(unquote(stem), text, source=str(path))
        return
    for row in tables.scan_rows(path, ()):
        if isinstance(row, Problem):
            yield row
            continue
        cells = dict(row.cells)
        text, summary = cells.pop(columns.text or "text", ""), cells.pop("summary", None)
        if role == "summary" and summary is not None:
            text = summary
        yield Document(cells.pop(columns.id or "id", row.place), text, cells, source=row.place)
