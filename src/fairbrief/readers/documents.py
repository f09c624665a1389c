"""Documents from a file, a folder or a table."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from fairbrief.readers import files, folders, formats
from fairbrief.readers.columns import Columns, has_summary_column, read_table
from fairbrief.readers.corpus import Corpus
from fairbrief.readers.folders import Role
from fairbrief.readers.legislation.text import looks_like_legislation, read_outline
from fairbrief.readers.limits import Unreadable
from fairbrief.readers.plain import read_plain
from fairbrief.readers.tables import TABLE_SUFFIXES
from fairbrief.runtime.errors import FairbriefError, Problem
from fairbrief.runtime.progress import Progress, silent, tracked
from fairbrief.text.document import Document
from fairbrief.text.provision import Legislation

__all__ = ["Columns", "Role", "holds_summaries", "read_corpus", "read_documents"]

_USUAL = Columns()
_STAGES: dict[Role, str] = {"judgment": "Reading judgments", "summary": "Reading summaries"}


def read_documents(
    path: Path | str,
    columns: Columns = _USUAL,
    role: Role = "judgment",
    progress: Progress = silent,
) -> Iterator[Document | Problem]:
    """One at a time. `path` may be "table.csv#column".

    A bad file or row in a batch is a Problem. FairbriefError is raised for a missing path, a
    single file that cannot be read, or a batch with nothing readable in it.
    """
    with files.naming(path):
        path, columns = _with_column(Path(path), columns, role)
        is_folder = path.is_dir()
    items = _read_folder if is_folder else _read_alone
    # Held back so that a batch with nothing readable gives one message, not one a row.
    held: list[Problem] | None = []
    for item in items(path, columns, role, progress):
        if held is None:
            yield item
        elif isinstance(item, Problem):
            held.append(item)
        else:
            yield from held
            yield item
            held = None
    if held is not None:
        raise FairbriefError(_nothing_readable(path, role, held))


def read_corpus(
    path: Path | str,
    columns: Columns = _USUAL,
    role: Role = "judgment",
    progress: Progress = silent,
) -> Corpus:
    corpus = Corpus(read_documents(path, columns, role, progress))
    if not corpus:
        raise FairbriefError(_nothing_readable(Path(path), role, corpus.problems))
    return corpus


def holds_summaries(path: Path | str, columns: Columns = _USUAL) -> bool:
    """Whether a path of judgments gives their reference summaries when read in that role."""
    path = Path(path)
    with files.naming(path):
        if not path.is_dir():
            return path.is_file() and _is_table(path) and has_summary_column(path, columns)
        if folders.published_part(path, "summary"):
            return True
        found = [entry for entry in folders.list_files(path, "judgment") if isinstance(entry, Path)]
    try:
        with files.causes():
            return bool(found) and all(
                _is_table(f) and has_summary_column(f, columns) for f in found
            )
    except Unreadable:
        return False  # Reading the judgments will name the file.


def _is_table(path: Path) -> bool:
    return files.stem_and_suffix(path)[1] in TABLE_SUFFIXES


def _with_column(path: Path, columns: Columns, role: Role) -> tuple[Path, Columns]:
    name = str(path)
    if not path.exists():
        for at in (at for at, character in enumerate(name) if character == "#"):
            if (table := Path(name[:at])).is_dir() or (table.is_file() and _is_table(table)):
                column = name[at + 1 :]
                if role == "summary":
                    return table, replace(columns, summary=column)
                return table, replace(columns, text=column)
    return path, columns


def _read_alone(
    path: Path, columns: Columns, role: Role, progress: Progress
) -> Iterator[Document | Problem]:
    with files.naming(path):
        if path.exists() and not path.is_file():
            raise Unreadable("is a pipe or a device; save its text to a file first")
        yield from tracked(_read_file(path, columns, role), _STAGES[role], None, progress)


def _read_folder(
    folder: Path, columns: Columns, role: Role, progress: Progress
) -> Iterator[Document | Problem]:
    with files.naming(folder):
        entries = folders.list_files(folder, role)
    for entry in tracked(entries, _STAGES[role], len(entries), progress):
        if isinstance(entry, Problem):
            yield entry
            continue
        try:
            with files.causes():
                yield from _read_file(entry, columns, role)
        except Unreadable as cause:
            yield Problem(str(entry), str(cause))


def _read_file(path: Path, columns: Columns, role: Role) -> Iterator[Document | Problem]:
    if _is_table(path):
        yield from read_table(path, columns, role)
        return
    content = formats.read_file(path)
    document_id, source = formats.id_of(path), str(path)
    remarks = getattr(content, "remarks", [])
    if role == "judgment" and not isinstance(content, Legislation):
        content = read_outline(content) if looks_like_legislation(content) else content
    if isinstance(content, str):
        document = read_plain(content, document_id, source, {})
    elif isinstance(content, Legislation):
        document = replace(content, id=document_id, source=source).document()
    else:
        document = content.document(document_id, source)
    if not document.text:
        raise Unreadable("holds no text; if its pages are pictures, run it through OCR first")
    yield document
    yield from (Problem(source, remark, failed=False) for remark in remarks)


def _nothing_readable(path: Path, role: Role, problems: list[Problem]) -> str:
    first = next((problem for problem in problems if problem.failed), None) or next(
        iter(problems), None
    )
    if first is None:
        return f"{path}: holds no {role}"
    if len(problems) == 1 and first.source.startswith(str(path)):
        return str(first)
    count = f"the first of {len(problems):,} problems"
    return f"{path}: holds no {role} that can be read; {count} is {first}"
