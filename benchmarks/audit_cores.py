"""An audit on two cores against one, by the clock. It needs an idle machine.

python benchmarks/audit_cores.py PAIRS... [--quick]

The control is a loop that shares nothing, run in one process and then split between two: no
program can gain more on this machine. The pairs are mixed into 5,000 distinct ones, and the best
of two rounds is taken. `--quick` makes 2,500, in one round.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from audit_runs import Run, auditing, mixed_pairs, read_pairs, row, run, warm_up, write_pairs

STEPS = 60_000_000


def control(processes: int) -> float:
    command = [sys.executable, "-S", "-c", f"sum(n * n % 7 for n in range({STEPS // processes}))"]
    started = time.perf_counter()
    for process in [subprocess.Popen(command) for _ in range(processes)]:
        process.wait()
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", nargs="+")
    parser.add_argument("--quick", action="store_true")
    arguments = parser.parse_args()
    size, rounds = (2500, 1) if arguments.quick else (5000, 2)
    pairs = list(read_pairs(arguments.pairs))
    runs: dict[int, list[Run]] = {1: [], 2: []}
    loops: dict[int, list[float]] = {1: [], 2: []}
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        write_pairs(mixed_pairs(pairs, size), scratch / "pairs")
        warm_up(scratch, pairs[:3], workers=2)
        for cores in [1, 2] * rounds:
            command = auditing(scratch / "pairs", scratch / str(cores))
            runs[cores].append(run(scratch, *command, workers=cores))
            loops[cores].append(control(cores))
        if len({(scratch / cores / "audit.json").read_bytes() for cores in "12"}) > 1:
            sys.exit("the two results differ")
    one, two, loop, split = min(runs[1]), min(runs[2]), min(loops[1]), min(loops[2])
    for measure, alone, shared in (
        (f"`audit` of {size:,} judgments on two cores", one.wall, two.wall),
        ("A bare loop on two cores", loop, split),
    ):
        row(measure, f"{shared:.1f} s", f"one core: {alone:.1f} s", f"{alone / shared:.2f}")
    row(
        "CPU time of that audit on two cores",
        f"{two.cpu:.1f} s, {two.main_cpu / two.cpu:.0%} of it in the main process",
        f"one core: {one.cpu:.1f} s",
        f"{two.cpu / one.cpu:.2f}",
    )


if __name__ == "__main__":
    main()
