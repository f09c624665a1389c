"""Which files of a folder hold documents."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from fairbrief.readers import limits
from fairbrief.runtime.errors import Problem

Role = Literal["judgment", "summary"]

_FOLDER_NAMES: dict[Role, set[str]] = {
    "judgment": {"judgment", "judgments", "judgement", "judgements"},
    "summary": {"summary", "summaries"},
}
_LITTER = {"thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r", "fairbrief.json"}


def published_part(folder: Path, role: Role) -> Path | None:
    """The role's half of a folder that holds judgments beside summaries."""
    halves = {name: _subfolder(folder, names) for name, names in _FOLDER_NAMES.items()}
    return halves[role] if all(halves.values()) else None


def list_files(folder: Path, role: Role) -> list[Path | Problem]:
    return list(_walk(folder, role, set(), 0))


def _subfolder(folder: Path, names: set[str]) -> Path | None:
    found = [path for path in folder.iterdir() if path.name.lower() in names and path.is_dir()]
    return found[0] if len(found) == 1 else None


def _walk(folder: Path, role: Role, seen: set[Path], depth: int) -> Iterator[Path | Problem]:
    if folder.resolve() in seen:
        return
    seen.add(folder.resolve())
    if depth > limits.NESTING:
        yield Problem(str(folder), f"is nested deeper than the limit of {limits.NESTING} folders")
        return
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        yield Problem(str(folder), f"cannot be read ({error.strerror})")
        return
    names = {path.name.lower() for path in entries}
    if part := published_part(folder, role):
        entries = [part]
    elif "full" in names and (folder.name.lower() == "summary" or "segment-wise" in names):
        # UK-Abs gives each summary whole, and again in segments.
        entries = [path for path in entries if path.name.lower() == "full"]
    for path in entries:
        if _is_litter(path.name.lower()):
            continue
        if path.is_dir():
            yield from _walk(path, role, seen, depth + 1)
        elif path.is_file():
            yield path
        else:
            yield Problem(str(path), "is a broken link, or not an ordinary file")


def _is_litter(name: str) -> bool:
    return name in _LITTER or name.startswith((".", "~$", "~wrl")) or name.endswith("~")
