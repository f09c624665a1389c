"""Rebuild the built-in compressor's weights, in about 70 minutes on one core.

    python tools/compressor/build.py DATA WORK [--out src/fairbrief/compression/shipped]

Each stage is kept in WORK, so a rerun resumes. With --develop, the development Acts stay out of
training, for choosing settings.
"""

import argparse
import random
from pathlib import Path

import labels
import torch
from parses import parse
from sources import passages, quoted_provisions, records
from teacher import half_precision, softened, teachers_chances, train_teacher, unlabelled
from vectors import train_vectors

from fairbrief.cli.console import progress_bars
from fairbrief.compression.learnt.builtin_training import BuiltinTrainer
from fairbrief.compression.learnt.fitting import Schedule
from fairbrief.compression.learnt.vocabulary import Vocabulary
from fairbrief.compression.learnt.weights import FILE_NAME, load_arrays, save_arrays
from fairbrief.compression.words import Words

SYNTAX = Schedule(epochs=3, learning_rate=4e-3, batch_size=24)
DELETION = Schedule(epochs=9, learning_rate=3e-3, batch_size=24)
STYLE = Schedule(epochs=2, learning_rate=7e-4, batch_size=16)
QUOTED_WORDS = 130_000
UNSEEN_BY_TEACHER = ("commonwealth", "uk-commerce", "uk-offences", "uk-society", "us-eu")


def texts_to_parse(data: Path) -> list[Words]:
    sentences = [
        line
        for name, limit in (("uk-abs", 200), ("in-abs", 300))
        for row in records(data / "judgments" / name / "train.jsonl.xz", limit)
        for line in row["text"].split("\n")
        if 8 < len(line.split()) < 60
    ]
    texts = [provision.text for passage in passages(data) for provision in passage]
    texts += random.Random(0).sample(sentences, 9000)
    texts += [row["text"] for row in records(data / "compression/news/cased-9000.jsonl.xz", 3000)]
    return [words for words in map(Words.of, dict.fromkeys(texts)) if 0 < len(words) < 150]


def is_due(folder: Path) -> bool:
    folder.mkdir(parents=True, exist_ok=True)
    return not (folder / FILE_NAME).exists()


def build(data: Path, work: Path, out: Path, develop: bool, progress) -> None:
    def teach(start: Path, examples: list, schedule: Schedule, folder: Path) -> None:
        trainer = BuiltinTrainer.stored(load_arrays(start))
        parses = list(parse([example.words for example in examples]))
        with half_precision():
            trainer.learn_with_syntax(examples, parses, schedule, folder.name, progress)
        trainer.save(folder)

    if is_due(work / "vectors"):
        save_arrays(work / "vectors", train_vectors(data).arrays())
    if is_due(work / "syntax"):
        trainer = BuiltinTrainer(Vocabulary.stored(load_arrays(work / "vectors")))
        parses = list(parse(texts_to_parse(data)))
        with half_precision():
            trainer.learn_with_syntax([], parses, SYNTAX, "syntax", progress)
        trainer.save(work / "syntax")
    written = labels.written(data, development=False)
    real = list(labels.real(data))
    provisions = {e.words.text: e for passage in real for _, e in passage if len(e.words) > 3}
    modelled = [*provisions.values(), *labels.fictional("general")]
    lists = [labels.joined(passage) for passage in real if len(passage) > 1]
    lists = [example for example in lists if len(example.words) < labels.LONGEST_JOINED][::3]
    examples = [*modelled, *lists, *labels.fictional(*UNSEEN_BY_TEACHER)]
    examples += map(unlabelled, quoted_provisions(data, QUOTED_WORDS))
    if is_due(folder := work / "teacher"):
        train_teacher(modelled, written, folder, progress)
        save_arrays(folder, {"chances": teachers_chances(folder, examples)})
    soft = softened(examples, load_arrays(folder)["chances"])
    if is_due(work / "deletion"):
        teach(work / "syntax", soft + written, DELETION, work / "deletion")
    # People's pairs come last. Some of the others keep the network from forgetting them.
    written += [] if develop else labels.written(data, development=True)
    out.mkdir(parents=True, exist_ok=True)
    teach(
        work / "deletion", written + random.Random(0).sample(soft[: len(modelled)], 300), STYLE, out
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--out", type=Path, default=Path("src/fairbrief/compression/shipped"))
    parser.add_argument("--develop", action="store_true")
    arguments = parser.parse_args()
    torch.set_flush_denormal(True)
    with progress_bars() as bars:
        build(arguments.data, arguments.work, arguments.out, arguments.develop, bars)
