"""Writing one file whole or not at all, and never over a file of the user's."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from fairbrief.runtime.errors import FairbriefError, full_disk_errors
from fairbrief.runtime.models import cache_folder


def check_replaceable(path: Path) -> None:
    """A file may be replaced if it is empty, or is still as fairbrief wrote it."""
    if path.exists() and not path.is_file():
        raise FairbriefError(f"{path}: is not a file, but the output needs one")
    if path.exists() and path.stat().st_size and not _receipt(path).exists():
        raise FairbriefError(
            f"{path}: exists, and fairbrief did not write it or it was edited since; "
            "move it, or choose another name"
        )


def write_file(path: Path, text: str) -> None:
    check_replaceable(path)
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with (
        full_disk_errors(path),
        TemporaryDirectory(dir=path.parent, prefix=".fairbrief-") as scratch,
    ):
        draft = Path(scratch) / "draft"
        with draft.open("w", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        receipt = _receipt(draft)
        with suppress(OSError):  # With no cache to write to, the file just cannot be replaced.
            receipt.parent.mkdir(parents=True, exist_ok=True)
            receipt.touch()
        draft.replace(path)


def _receipt(path: Path) -> Path:
    """An empty file named for the content. It lies in the cache, not in the user's folder."""
    with path.open("rb") as file:
        return cache_folder() / "written" / hashlib.file_digest(file, "sha256").hexdigest()
