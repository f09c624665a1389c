"""How an audit's time, memory and report grow with the number of judgments.

python benchmarks/audit_scale.py PAIRS.jsonl.xz [--sizes 1000 10000] [--out DIR]

Each judgment is a distinct stretch of a real one, and its summary is the opening of the expert's.
Runs on Linux.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from fairbrief import read_corpus


def write_pairs(source: str, size: int, path: Path) -> None:
    judgments, summaries = read_corpus(source), read_corpus(source, role="summary")
    ids, chance = [id_ for id_ in judgments if id_ in summaries], random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        for number in range(size):
            id_ = chance.choice(ids)
            lines = judgments[id_].text.splitlines()
            text = "\n".join(lines[:10] + chance.sample(lines, min(len(lines), 20)))
            summary = "\n".join(summaries[id_].text.splitlines()[:4])
            print(json.dumps({"id": number, "text": text, "summary": summary}), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs")
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 10_000])
    parser.add_argument("--out", type=Path, help="keep the reports here")
    arguments = parser.parse_args()
    print("| Judgments | CPU seconds | Peak memory, MB | report.html, MB |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for size in arguments.sizes:
            table, out = Path(scratch, "pairs.jsonl"), Path(arguments.out or scratch, str(size))
            write_pairs(arguments.pairs, size, table)
            command = [sys.executable, "-m", "fairbrief", "audit", table, "--reference", table]
            process = subprocess.Popen(
                [*command, "--workers", "1", "--out", out], stdout=subprocess.DEVNULL
            )
            _, status, usage = os.wait4(process.pid, 0)
            if status:
                sys.exit("the audit failed")
            seconds, page = usage.ru_utime + usage.ru_stime, (out / "report.html").stat().st_size
            print(f"| {size:,} | {seconds:.0f} | {usage.ru_maxrss / 1e3:.0f} | {page / 1e6:.1f} |")


if __name__ == "__main__":
    main()
