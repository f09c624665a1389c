"""The time of `embed` beside bare gensim on the prepared text, and its memory as the corpus grows.

python benchmarks/embed_speed.py time   OPINIONS [--every N] [--epochs N] [--workers N]
python benchmarks/embed_speed.py memory OPINIONS [--every N]

`--every N` takes each Nth opinion. `memory` repeats the opinions, with the minimum count raised in
step, so that the corpus grows and the vocabulary does not; training is cut to one light epoch.
Each run is a process of its own, start-up included.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

GENSIM = """
import sys
from gensim.models import Word2Vec

path, epochs, workers = sys.argv[1:]
Word2Vec(corpus_file=path, sg=1, vector_size=300, min_count=30, sample=1e-4, alpha=0.05, window=10,
         negative=10, epochs=int(epochs), workers=int(workers))
"""


def measured(*arguments: object) -> tuple[float, float, float]:
    """CPU seconds, wall seconds and peak megabytes of a Python process."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss / 1024


def write_sample(opinions: Path, every: int, copies: int, path: Path) -> int:
    from fairbrief.readers.documents import read_documents

    words = 0
    with path.open("w") as file:
        for document in islice(read_documents(opinions), 0, None, every):
            for copy in range(copies):
                file.write(
                    json.dumps({"id": f"{document.id}/{copy}", "text": document.text}) + "\n"
                )
                words += len(document.text.split())
    return words


def write_prepared(sample: Path, path: Path) -> None:
    from fairbrief.embeddings.preparation import prepare, take_in
    from fairbrief.embeddings.training import TrainingSettings, write_shards
    from fairbrief.readers.documents import read_documents
    from fairbrief.runtime.progress import silent

    tokens = take_in(read_documents(sample), path.parent, 1, silent).tokens
    prepare(tokens, TrainingSettings(), silent)
    counts = tokens.counts(tokens.documents)
    with path.open("wb") as file:
        for shard in write_shards(tokens, tokens.documents, counts, path.parent, 1):
            file.write(shard.path.read_bytes())


def compare_time(options: argparse.Namespace, folder: Path) -> None:
    sample, prepared = folder / "sample.jsonl", folder / "prepared.txt"
    words = write_sample(options.opinions, options.every, 1, sample)
    write_prepared(sample, prepared)
    settings = ["--epochs", options.epochs, "--workers", options.workers]
    ours = measured("-m", "fairbrief", "embed", sample, "--out", folder / "out", *settings)
    bare = measured("-c", GENSIM, prepared, options.epochs, options.workers)
    print(f"{words:,} words, {options.epochs} epochs, {options.workers} workers")
    for clock, mine, theirs in zip(("CPU", "wall"), ours, bare, strict=False):
        print(f"{clock:5} embed {mine:.1f} s, gensim {theirs:.1f} s, ratio {mine / theirs:.2f}")


def compare_memory(options: argparse.Namespace, folder: Path) -> None:
    light = ["--epochs", 1, "--window", 1, "--negatives", 1, "--workers", 1]
    for copies in (1, 4):
        sample, out = folder / "sample.jsonl", folder / f"out-{copies}"
        words = write_sample(options.opinions, options.every, copies, sample)
        embed = ["-m", "fairbrief", "embed", sample, "--out", out, "--min-count", 30 * copies]
        peak = measured(*embed, *light)[2]
        vocabulary = json.loads((out / "embed.json").read_text())["slices"][0]["vocabulary"]
        print(f"{words:>11,} words, {vocabulary:,} with vectors: {peak:.0f} MB", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("measure", choices=["time", "memory"])
    parser.add_argument("opinions", type=Path)
    parser.add_argument("--every", type=int, default=1)
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        (compare_time if options.measure == "time" else compare_memory)(options, Path(scratch))
