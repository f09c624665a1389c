"""Stopping a real process before each change that publishing makes to the disk."""

import signal
import subprocess
import sys
from itertools import count

import pytest

from fairbrief.runtime.output import output_folder

OLD = {"a.json": "old a", "stale.csv": "old stale", "tables/t.csv": "old t"}
NEW = {"a.json": "new a", "extra/e.csv": "new e", "tables/t.csv": "new t"}
MINE = {"notes.txt": "mine"}

STOPPED_RUN = f"""
import errno, os, signal, sys
from fairbrief.runtime.output import output_folder

root, steps, stop, links = sys.argv[1], *map(int, sys.argv[2:])
# A shell's background job inherits an ignored Ctrl-C.
signal.signal(signal.SIGINT, signal.default_int_handler)

def stop_in_time(event, arguments):
    global steps
    if event in ("os.link", "os.symlink") and not links:
        raise OSError(errno.EPERM, "no links on this file system")
    if event in ("os.rename", "os.link", "os.symlink", "os.remove"):
        steps -= 1
        if steps == -1:
            os.kill(os.getpid(), stop)

with output_folder(root) as folder:
    folder.retire("stale.csv")
    for name, text in {NEW}.items():
        folder.write_text(name, text)
    sys.addaudithook(stop_in_time)
"""


def seen(root):
    paths = (path for path in root.rglob("*") if ".fairbrief" not in path.parts and path.is_file())
    return {path.relative_to(root).as_posix(): path.read_text() for path in paths}


def write(root, files):
    with output_folder(root) as folder:
        for name, text in files.items():
            folder.write_text(name, text)


def stopped_runs(tmp_path, stop, links=True):
    for step in count():
        write(root := tmp_path / str(step), OLD)
        (root / "notes.txt").write_text("mine")
        command = [sys.executable, "-c", STOPPED_RUN, root, str(step), f"{stop:d}", f"{links:d}"]
        status = subprocess.run(command, capture_output=True).returncode
        if status == 0:
            assert step > 6 and seen(root) == NEW | MINE
            return
        assert status == -stop
        yield root


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT], ids=["kill -9", "Ctrl-C"])
def test_a_stop_at_any_step_leaves_all_the_old_files_or_all_the_new(tmp_path, stop):
    outcomes = []
    for root in stopped_runs(tmp_path, stop):
        outcomes.append(left := seen(root))
        assert left in (OLD | MINE, NEW | MINE)

        moved = root.rename(root.with_suffix(".moved"))
        write(moved, {})
        assert seen(moved) == left and not any(path.is_symlink() for path in moved.rglob("*"))
        write(moved, OLD | NEW)
    assert outcomes[0] == OLD | MINE and outcomes[-1] == NEW | MINE


def test_without_links_old_and_new_never_mix_and_nothing_is_lost(tmp_path):
    for root in stopped_runs(tmp_path, signal.SIGKILL, links=False):
        left = seen(root).items()
        assert left <= (OLD | MINE).items() or left <= (NEW | MINE).items()
        aside = {p.read_text() for p in root.glob(".fairbrief/replaced/**/*.csv")}
        assert left == (NEW | MINE).items() or "old t" in aside | set(seen(root).values())
        write(root, NEW)
