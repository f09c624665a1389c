"""A table's rows as documents: which column is the id, the judgment and the summary."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fairbrief.readers import files, formats, tables
from fairbrief.readers.caption import with_year
from fairbrief.readers.caselaw import is_case_record, read_case
from fairbrief.readers.folders import Role
from fairbrief.readers.limits import Unreadable
from fairbrief.readers.plain import read_plain
from fairbrief.readers.row import Row, column_key
from fairbrief.runtime.errors import Problem
from fairbrief.text.document import Document

_IDS = "id docid documentid caseid judgmentid judgementid filename file caseno casenumber".split()
_JUDGMENTS = "judgment judgement judgmenttext judgementtext opinion opiniontext".split()
_TEXTS = "text fulltext plaintext document content body".split()
_SUMMARIES = """summary referencesummary headnote headnotes summarytext presssummary
    goldsummary syllabus""".split()
_NO_VALUE = {"", "nan", "null", "none", "na", "n/a", "#n/a", "\\n"}
_SPREADSHEET_NUMBER = re.compile(r"(\d+)[.,]0{1,2}|=\"(.*)\"")
_ROUNDED_NUMBER = re.compile(r"\d[.,]\d+E\+\d+")
_PROSE_WORDS = 30
_LONGEST_METADATA = 500


@dataclass(frozen=True)
class Columns:
    """A table's column names, where they are not the usual ones."""

    id: str | None = None
    text: str | None = None
    summary: str | None = None


class _Layout(NamedTuple):
    id: str | None
    text: str
    others: tuple[str, ...]


Task = Callable[[], list[Document | Problem]]
"""A piece of reading that any process on this machine can do."""


def table_rows(path: Path, columns: Columns) -> Iterator[Row | Problem]:
    return tables.scan_rows(path, _expected(columns))


def table_tasks(
    path: Path, rows: Iterable[Row | Problem], columns: Columns, role: Role
) -> Iterator[Task]:
    """One for each row. Without an id column, an id is the stem and the row's count: cases-3."""
    stem = formats.id_of(path)
    count = 0
    layouts: dict[tuple[str, ...], _Layout] = {}
    for count, row in enumerate(rows, 1):
        if isinstance(row, Problem):
            yield done(row)
            continue
        is_whole_file = row.place == str(path)
        names = tuple(row.cells)
        if _is_case(row, columns, role):
            case_id = stem if is_whole_file else row.cells.get("id") or f"{stem}-{count}"
            yield partial(_case, row, case_id)
            continue
        try:
            if names not in layouts:
                layouts[names] = _layout(row, columns, role)
        except Unreadable as cause:
            # JSON records may differ, but a header that lacks a column fails every row.
            if is_whole_file or not row.record:
                raise
            yield done(Problem(row.place, str(cause)))
            continue
        layout = layouts[names]
        if layout.id is None and any(other.id for other in layouts.values()):
            yield done(Problem(row.place, "has no id"))
        else:
            cells = {name: row.cells[name] for name in (layout.id, layout.text) if name is not None}
            cells |= {
                n: row.cells[n] for n in layout.others if len(row.cells[n]) <= _LONGEST_METADATA
            }
            default_id = stem if is_whole_file else f"{stem}-{count}"
            yield partial(_read_row, Row(row.place, cells), layout, default_id, role)
    if not count:
        raise Unreadable("is empty, or has no rows under its header")


def done(*items: Document | Problem) -> Task:
    return partial(list, items)


def _case(row: Row, case_id: str) -> list[Document | Problem]:
    try:
        return [read_case(row.record or row.cells).document(case_id, row.place)]
    except Unreadable as cause:
        return [Problem(row.place, str(cause))]


def _read_row(row: Row, layout: _Layout, default_id: str, role: Role) -> list[Document | Problem]:
    return [_document(row, layout, default_id, role)]


def has_summary_column(path: Path, columns: Columns) -> bool:
    rows = (row for row in table_rows(path, columns) if isinstance(row, Row))
    for _, row in zip(range(100), rows, strict=False):
        if is_case_record(row.record or row.cells) and not columns.summary:
            return False
        name = _find(row, [columns.summary] if columns.summary else _SUMMARIES)
        if name and name != _find(row, [columns.text or ""]) and row.cells[name]:
            return True
    return False


def _expected(columns: Columns) -> list[str]:
    named = [name for name in (columns.id, columns.text, columns.summary) if name]
    return [*named, *_IDS, *_JUDGMENTS, *_TEXTS, *_SUMMARIES]


def _is_case(row: Row, columns: Columns, role: Role) -> bool:
    return role == "judgment" and not columns.text and is_case_record(row.record or row.cells)


def _find(row: Row, wanted: list[str]) -> str | None:
    exact = (name.lower() for name in wanted[:1] if name.lower() in row.cells)
    keys = {column_key(name): name for name in reversed(list(row.cells))}
    return next(exact, None) or next(
        (keys[k] for n in wanted if (k := column_key(n)) in keys), None
    )


def _layout(row: Row, columns: Columns, role: Role) -> _Layout:
    listed = ", ".join(name[:40] for name in list(row.cells)[:12]) or "none"

    def named(name: str) -> str:
        if found := _find(row, [name]):
            return found
        raise Unreadable(f"has no column named {name!r} (its columns: {listed})")

    usual_id = _find(row, _IDS)
    # One --id-column serves every path of a command, and summaries may come with a plain id.
    if columns.id and not (role == "summary" and usual_id and not _find(row, [columns.id])):
        usual_id = named(columns.id)
    judgment = _find(row, [columns.text] if columns.text else [*_JUDGMENTS, *_TEXTS])
    summary = _find(row, [columns.summary] if columns.summary else _SUMMARIES)
    if role == "judgment":
        text = named(columns.text) if columns.text else judgment
        cure = "name it with --text-column"
    else:
        text = named(columns.summary) if columns.summary else summary or _only_prose(row)
        cure = "name it as TABLE#COLUMN, or with --summary-column"
    if text is None:
        raise Unreadable(
            f"has no column that is clearly the {role} (its columns: {listed}); {cure}"
        )
    others = tuple(name for name in row.cells if name not in {usual_id, text, judgment, summary})
    return _Layout(usual_id, text, others)


def _only_prose(row: Row) -> str | None:
    """A table of summaries alone may call them "text". Beside other prose, that is the judgment."""
    likely = [name for name in row.cells if "summar" in name and not row.cells[name].isdigit()]
    if likely:
        return likely[0] if len(likely) == 1 else None
    text = _find(row, _TEXTS)
    rivals = (cell for name, cell in row.cells.items() if name != text)
    return None if any(cell.count(" ") >= _PROSE_WORDS for cell in rivals) else text


def _document(row: Row, layout: _Layout, default_id: str, role: Role) -> Document | Problem:
    document_id = _plain(row.cells[layout.id]) if layout.id else default_id
    if not document_id:
        return Problem(row.place, "has no id")
    if _ROUNDED_NUMBER.fullmatch(document_id):
        return Problem(
            row.place, f"a spreadsheet rounded the id to {document_id}; store ids as text"
        )
    stem, suffix = files.stem_and_suffix(Path(document_id))
    if suffix in formats.DOCUMENT_SUFFIXES:
        document_id = stem
    text = row.cells[layout.text]
    if len(text) < 5 and text.lower() in _NO_VALUE:
        empty = f"the {role} of {document_id!r} is empty"
        return Problem(row.place, empty, failed=role == "judgment")
    metadata = {
        name: _plain(value)
        for name in layout.others
        if (value := row.cells.get(name, "")).lower() not in _NO_VALUE
    }
    if re.fullmatch(r"[1-6]\d{4}", metadata.get("date", "")):  # Excel's count of days.
        metadata["date"] = (date(1899, 12, 30) + timedelta(int(metadata["date"]))).isoformat()
    if "cite" in metadata:
        metadata.setdefault("citation", metadata["cite"])
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    try:
        return read_plain(text, document_id, row.place, with_year(metadata))
    except Unreadable as cause:
        return Problem(row.place, str(cause))


def _plain(value: str) -> str:
    """4963 for the 4963.0 that a spreadsheet made of it."""
    number = _SPREADSHEET_NUMBER.fullmatch(value)
    return value if number is None else number[1] or number[2]
