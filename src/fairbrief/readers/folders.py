"""Which files of a folder hold documents."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from fairbrief.readers import limits
from fairbrief.runtime.errors import Problem
from fairbrief.runtime.output import PRIVATE_FOLDER

Role = Literal["judgment", "summary"]

_FOLDER_NAMES: dict[Role, set[str]] = {
    "judgment": {"judgment", "judgments", "judgement", "judgements"},
    "summary": {"summary", "summaries"},
}
_LITTER = re.compile(
    r"\..*|~\$.*|~wrl.*|.*~|(?:eh)?thumbs\.db|desktop\.ini|__macosx|icon\r|fairbrief\.json"
    r"|.*:zone\.identifier|_success",
    re.IGNORECASE | re.DOTALL,
)
_ABOUT_THE_FOLDER = re.compile(r"(?:readme|licen[cs]e|stats-(?:in|uk)-\w+)(?:\.txt|\.md)?", re.I)


def published_part(folder: Path, role: Role) -> Path | None:
    """The role's half of a folder that holds judgments beside summaries."""
    entries = sorted(folder.iterdir())
    return _halves(entries).get(role)


def list_files(folder: Path, role: Role) -> list[Path | Problem]:
    return list(_walk(folder, role, set(), 0))


def _halves(entries: list[Path]) -> dict[Role, Path]:
    halves = {
        role: path
        for role, names in _FOLDER_NAMES.items()
        for path in entries
        if path.name.lower() in names and path.is_dir()
    }
    return halves if len(halves) == 2 else {}


def _walk(folder: Path, role: Role, seen: set[Path], depth: int) -> Iterator[Path | Problem]:
    if folder.resolve() in seen:
        return
    seen.add(folder.resolve())
    if depth > limits.NESTING:
        yield Problem(str(folder), str(limits.too_deep()))
        return
    try:
        entries = [path for path in sorted(folder.iterdir()) if not _LITTER.fullmatch(path.name)]
    except OSError as error:
        yield Problem(str(folder), f"cannot be read ({error.strerror})")
        return
    names = {path.name.lower() for path in entries}
    halves = _halves(entries)
    if "full" in names and (folder.name.lower() == "summary" or "segment-wise" in names):
        # UK-Abs gives each summary whole, and again in segments.
        entries = [path for path in entries if path.name.lower() == "full"]
    for path in entries:
        if halves and path != halves[role]:
            if path not in halves.values() and not _ABOUT_THE_FOLDER.fullmatch(path.name):
                yield _left_out(path, f"only {halves[role].name}/ is read here")
        elif _ABOUT_THE_FOLDER.fullmatch(path.name):
            yield _left_out(path, "its name says that it is not a document")
        elif path.is_file():
            yield path
        elif not path.is_dir():
            yield Problem(str(path), "is a broken link, or not an ordinary file")
        elif role == "judgment" and not halves and (path / PRIVATE_FOLDER).exists():
            yield _left_out(path, "it holds fairbrief's own output")
        elif not _holds_page_parts(path.name.lower(), names):
            yield from _walk(path, role, seen, depth + 1)


def _left_out(path: Path, reason: str) -> Problem:
    return Problem(str(path), f"left out: {reason}", failed=False)


def _holds_page_parts(name: str, siblings: set[str]) -> bool:
    """A browser saves a.html's pictures and scripts in a_files."""
    page = name.removesuffix("_files")
    return page != name and bool({f"{page}.html", f"{page}.htm"} & siblings)
