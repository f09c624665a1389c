"""Rerun the quick benchmarks, and print the table of docs/benchmarks.md.

python benchmarks/quick.py DATA [--only NAME...]

DATA holds judgments/in-abs and judgments/uk-abs, each with its training pairs in train.jsonl.xz
and with test/judgments/, and legislation/uk_text/public-order-act-2023.txt. It needs Linux, the
`benchmarks` and `local` extras and, for the ratio of two cores to one, an idle machine.
"""

import argparse
import subprocess
import sys
from pathlib import Path

HEADER = "| Measure | fairbrief | Peer | Ratio |\n|---|---|---|---|"


def benchmarks(data: Path) -> dict[str, list[str | Path]]:
    """Each script's arguments. A script prints its rows of the table."""
    courts = [data / "judgments" / name for name in ("in-abs", "uk-abs")]
    pairs = [court / "train.jsonl.xz" for court in courts]
    return {
        "audit_speed": [*pairs, "--quick"],
        "audit_cores": [*pairs, "--quick"],
        "audit_scale": [*pairs, "--quick"],
        "builtin_speed": [*(court / "test/judgments" for court in courts), "--quick"],
        "compress_speed": [data / "legislation/uk_text/public-order-act-2023.txt"],
        "startup": [],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", nargs="+", choices=benchmarks(Path()), metavar="NAME")
    arguments = parser.parse_args()
    chosen = {
        name: given
        for name, given in benchmarks(arguments.data).items()
        if not arguments.only or name in arguments.only
    }
    for path in (value for given in chosen.values() for value in given):
        if isinstance(path, Path) and not path.exists():
            parser.error(f"{path} does not exist")
    print(HEADER, flush=True)
    failed = []
    for name, given in chosen.items():
        command = [sys.executable, Path(__file__).with_name(f"{name}.py"), *given]
        done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
        rows = [line for line in done.stdout.splitlines() if line.startswith("|")]
        if done.returncode or not rows:
            failed.append(name)
        else:
            print(*rows, sep="\n", flush=True)
    if failed:
        sys.exit(f"these failed, and have no rows above: {', '.join(failed)}")


if __name__ == "__main__":
    main()
