"""`fairbrief --help` beside importing Typer and Rich, in CPU time.

python benchmarks/startup.py [--rounds N]

Each is a new interpreter, with bytecode cached as pip leaves it. They take turns, and the
medians are compared. Rich loads little until it is used, so the first peer imports the modules
with which Typer prints help. The second is the whole `--help` of an app with one empty command.
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile

from audit_runs import row

OURS = ["-m", "fairbrief", "--help"]
PEERS = {
    "importing Typer and Rich": ["-c", "import typer, rich, typer.rich_utils"],
    "an empty Typer app": ["-c", "import typer; typer.run(lambda: None)", "--help"],
    "a bare `import typer, rich`": ["-c", "import typer, rich"],
}


def milliseconds(arguments: list[str], bytecode: str) -> float:
    environment = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, check=True)
    return 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    with tempfile.TemporaryDirectory() as bytecode:
        _, *rounds = (
            [milliseconds(command, bytecode) for command in (OURS, *PEERS.values())]
            for _ in range(1 + parser.parse_args().rounds)
        )
    ours, *theirs = map(statistics.median, zip(*rounds, strict=True))
    for peer, time in zip(PEERS, theirs, strict=True):
        row("`fairbrief --help`", f"{ours:.0f} ms", f"{peer}: {time:.0f} ms", f"{ours / time:.2f}")


if __name__ == "__main__":
    main()
