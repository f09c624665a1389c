"""Writing results so that a failed run harms neither an earlier result nor a user's file."""

import hashlib
import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from fairbrief.runtime.errors import FairbriefError

PRIVATE_FOLDER = ".fairbrief"
"""Inside an output folder: the lock, the ledger of our files, and work kept for resuming."""

_UNSAFE_IN_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]|^\.|%(?=[0-9A-Fa-f]{2})')
_LONGEST_NAME_BYTES = 240


def file_stem(document_id: str) -> str:
    """An id as a file name that stays in its folder. `urllib.parse.unquote` reverses it."""
    stem = _UNSAFE_IN_NAME.sub(lambda match: f"%{ord(match[0]):02X}", document_id)
    if len(stem.encode()) > _LONGEST_NAME_BYTES:
        raise FairbriefError(f"the id {document_id[:40]!r}... is too long to be a file name")
    return stem


class OutputFolder:
    """Files are staged, and appear in the folder only when the run ends well."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.private = root / PRIVATE_FOLDER
        self._staging = self.private / "staging"
        self._ledger_path = self.private / "written.json"
        self._ledger: dict[str, list[str]] = (
            json.loads(self._ledger_path.read_bytes()) if self._ledger_path.exists() else {}
        )
        self._staged: dict[str, Path] = {}
        shutil.rmtree(self._staging, ignore_errors=True)

    def reserve(self, *names: str) -> None:
        """Refuse now, before the work, if writing `names` would replace a user's file."""
        for name in names:
            target = self.root / name
            if not target.resolve().is_relative_to(self.root.resolve()):
                raise FairbriefError(f"{target}: leads outside {self.root}")
            if target.exists() and (
                target.is_dir() or _digest(target) not in self._ledger.get(name, [])
            ):
                raise FairbriefError(
                    f"{target}: exists, and fairbrief did not write it or it was edited since; "
                    "move it, or choose another output folder"
                )

    def stage(self, name: str) -> Path:
        """The path to write to for the file that will appear as `name`."""
        self.reserve(name)
        path = self._staging / name
        if name not in self._staged and path.exists():
            raise FairbriefError(f"{self.root / name}: two names differ only in letter case")
        path.parent.mkdir(parents=True, exist_ok=True)
        self._staged[name] = path
        return path

    def write_text(self, name: str, text: str) -> None:
        self.stage(name).write_text(text, encoding="utf-8", newline="")

    def write_json(self, name: str, value: Any) -> None:
        self.write_text(name, json.dumps(value, ensure_ascii=False, allow_nan=False, indent=1))

    def publish(self) -> None:
        """Move what is staged into place, in the order in which it was staged."""
        fresh = {name: [_digest(path)] for name, path in self._staged.items()}
        # Both versions count as ours during the move, so a kill half-way blocks no later run.
        self._save_ledger({name: self._ledger.get(name, []) + fresh[name] for name in fresh})
        for name, path in self._staged.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            path.replace(self.root / name)
        self._save_ledger(fresh)
        self._staged.clear()

    def discard(self) -> None:
        shutil.rmtree(self._staging, ignore_errors=True)

    def _save_ledger(self, changes: dict[str, list[str]]) -> None:
        self._ledger |= changes
        draft = self._ledger_path.with_suffix(".draft")
        draft.write_text(json.dumps(self._ledger), encoding="utf-8")
        draft.replace(self._ledger_path)


@contextmanager
def output_folder(root: Path | str) -> Iterator[OutputFolder]:
    """Hold `root` for one run, and publish what was staged if the run ends without an error."""
    root = Path(root)
    if root.is_file():
        raise FairbriefError(f"{root}: is a file, but the output needs a folder")
    (root / PRIVATE_FOLDER).mkdir(parents=True, exist_ok=True)
    lock = FileLock(root / PRIVATE_FOLDER / "lock")
    try:
        held = lock.acquire(blocking=False)
    except Timeout:
        raise FairbriefError(f"{root}: another fairbrief run is writing to this folder") from None
    with held:
        folder = OutputFolder(root)
        try:
            yield folder
            folder.publish()
        finally:
            folder.discard()


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
