"""What the audit's benchmarks share: pairs written out as files, and timed runs of the command.

They need Linux.
"""

import os
import random
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from fairbrief import read_corpus

Pair = tuple[str, str]


class Run(NamedTuple):
    """`cpu` includes the workers; `peak_mb` is of the largest process."""

    wall: float
    cpu: float
    main_cpu: float
    peak_mb: float


def read_pairs(paths: Iterable[str], every: int = 1) -> Iterator[Pair]:
    for path in paths:
        judgments, summaries = read_corpus(path), read_corpus(path, role="summary")
        for id_ in [id_ for id_ in judgments if id_ in summaries][::every]:
            yield judgments[id_].text, summaries[id_].text


def mixed_pairs(pairs: Sequence[Pair], size: int) -> Iterator[Pair]:
    """Real pairs, drawn at random. So that none is a copy, a fifth of its lines are another's."""
    chance = random.Random(0)
    for _ in range(size):
        (judgment, summary), (other, _) = chance.sample(pairs, 2)
        lines, others = judgment.splitlines(), other.splitlines()
        for at in chance.sample(range(len(lines)), -(-len(lines) // 5)):
            lines[at] = chance.choice(others)
        yield "\n".join(lines), summary


def write_pairs(pairs: Iterable[Pair], folder: Path) -> float:
    """As folder/judgments/N.txt and folder/summaries/N.txt. Returns their megabytes."""
    size = 0
    for part in ("judgments", "summaries"):
        (folder / part).mkdir(parents=True)
    for number, pair in enumerate(pairs):
        for part, text in zip(("judgments", "summaries"), pair, strict=True):
            size += (folder / part / f"{number}.txt").write_bytes(text.encode())
    return size / 1e6


# A child's peak memory starts at its parent's, so the command is started by a small process.
_LAUNCHER = """import os, subprocess, sys
process = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
ticks = open(f"/proc/{process.pid}/stat").read().rpartition(")")[2].split()[11:13]
own = sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
_, status, usage = os.wait4(process.pid, 0)
print(status, usage.ru_utime + usage.ru_stime, own, usage.ru_maxrss / 1e3)"""


def run(scratch: Path, *arguments: object, workers: int = 1) -> Run:
    """The whole command, from start-up to exit, with bytecode cached as pip leaves it."""
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(scratch / "bytecode")}
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-m", "fairbrief", *map(str, arguments), "--workers", str(workers)]
    started = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-S", "-c", _LAUNCHER, *command],
        env=environment,
        capture_output=True,
        text=True,
        check=True,
    )
    status, *figures = map(float, done.stdout.split())
    if status:
        sys.exit(f"fairbrief failed:\n{done.stderr[-2000:]}")
    return Run(time.perf_counter() - started, *figures)


def auditing(pairs: Path, out: Path) -> tuple[object, ...]:
    return "audit", pairs / "judgments", "--reference", pairs / "summaries", "--out", out


def warm_up(scratch: Path, pairs: Iterable[Pair], workers: int = 1) -> None:
    write_pairs(pairs, scratch / "first")
    arguments = (*auditing(scratch / "first", scratch / "warm"), "--model", "builtin")
    run(scratch, *arguments, workers=workers)


def row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
