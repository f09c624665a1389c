"""Replacing many files in one step, so that a kill leaves all the old ones or all the new.

A file system renames one thing at a time. So each file first gives way to a link through
`shown`, a link to the old versions. One rename turns `shown` to the new versions, and each
link then gives way to the file that it shows. No other step changes what a reader finds.
"""

import os
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from fairbrief.runtime.errors import NO_ROOM


class Switch:
    """The caller writes the new versions under `new`. A name that has none there is removed."""

    def __init__(self, root: Path, private: Path) -> None:
        self._root = root
        self._routes: dict[str, str] = {}
        self._work = private / "switch"
        self.new, self._old, self._shown = (self._work / name for name in ("new", "old", "shown"))

    def run(self, names: Sequence[str]) -> None:
        for folder in {name.rpartition("/")[0] for name in names}:
            for side in (self._root, self._old, self.new):
                (side / folder).mkdir(parents=True, exist_ok=True)
        if self._show_old(names):
            for name in names:
                self._link(self._root / name, self._route(name))
            self._link(self._shown, self.new.name)
        else:
            self._move_one_by_one(names)
        self.settle(names)

    def settle(self, names: Iterable[str]) -> None:
        """Keep what is shown, as plain files, and drop the rest. This also tidies after a kill."""
        for name in names if self._shown.is_symlink() else ():
            link = self._root / name
            if link.is_symlink() and link.readlink().as_posix() == self._route(name):
                if (self._shown / name).exists():
                    (self._shown / name).replace(link)
                else:
                    link.unlink()
        shutil.rmtree(self._work, ignore_errors=True)

    def _show_old(self, names: Sequence[str]) -> bool:
        """False where links cannot be made, as on FAT drives. Windows cannot rename over one."""
        if os.name == "nt":
            return False
        try:
            for name in names:
                if (self._root / name).exists():
                    (self._old / name).hardlink_to(self._root / name)
            self._link(self._shown, self._old.name)
        except OSError as error:
            if error.errno in NO_ROOM:
                raise
            return False
        return True

    def _move_one_by_one(self, names: Sequence[str]) -> None:
        """Old and new never mix: the last name leaves first, and comes back last."""
        kept = self._work.parent / "replaced"
        for name in reversed(names):
            if (self._root / name).exists():
                (kept / name).parent.mkdir(parents=True, exist_ok=True)
                (self._root / name).replace(kept / name)
        for name in names:
            if (self.new / name).exists():
                (self.new / name).replace(self._root / name)
        shutil.rmtree(kept, ignore_errors=True)

    def _route(self, name: str) -> str:
        """Relative, so that the folder can be moved or copied even after a kill."""
        folder = name.rpartition("/")[0]
        if folder not in self._routes:
            shown = self._work.resolve() / self._shown.name
            self._routes[folder] = os.path.relpath(shown, (self._root / folder).resolve())
        return f"{self._routes[folder]}/{name}"

    def _link(self, place: Path, target: str) -> None:
        draft = self._work / "link"
        draft.symlink_to(target)
        draft.replace(place)
