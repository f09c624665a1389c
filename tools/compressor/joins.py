"""Refit the check on joins to the shipped network, in two minutes. Run it after build.py.

python tools/compressor/joins.py DATA
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import labels
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import cross_val_predict
from sources import passages, quoted_provisions, records

from fairbrief.compression.learnt.builtin import shipped
from fairbrief.compression.learnt.joins import FOLDER, LABELS, STEPS_A_NAT, JoinChecker
from fairbrief.compression.learnt.weights import save_arrays
from fairbrief.compression.words import Words

OPINIONS = "opinions/scotus_1995_2023.jsonl.xz"
COLLECTIONS = ["judgments/uk-abs/train.jsonl.xz", "judgments/in-abs/train.jsonl.xz", OPINIONS]
QUOTATION = re.compile(r'["“](?:\(\w\) )?([A-Z][^"“”\[\]]{90,450}\.)["”]')
FEWEST_MEETINGS = 2


def judged(data: Path) -> Iterator[tuple[Words, list[tuple[str, str, str]]]]:
    """Each labelled sentence, with the start, end and fault of each deletion."""
    marks = dict(line.split(" ", 1) for line in labels.lines(labels.FOLDER / "faults.txt"))
    quoted = (own for row in records(data / OPINIONS) for own in QUOTATION.findall(row["text"]))
    for text in [*quoted_provisions(data, sys.maxsize), *(" ".join(q.split()) for q in quoted)]:
        if own := marks.pop(labels.digest(text), None):
            yield Words.of(text), re.findall(r"(\d+)-(\d+)([GM]?)", own)


def count_pairs(data: Path, left_out: list[Words]) -> dict:
    vocabulary = shipped().vocabulary
    size = len(vocabulary.words)
    texts = [provision.text for passage in passages(data) for provision in passage]
    texts += [row["text"] for name in COLLECTIONS for row in records(data / name)]
    rows, own = (
        np.concatenate([vocabulary.rows(words.forms) for words in group])
        for group in (map(Words.of, texts), left_out)
    )
    pairs, counts = np.unique(rows[:-1] * size + rows[1:], return_counts=True)
    # A labelled sentence must not vouch for its own pairs, since a user's text will not.
    keys = own[:-1] * size + own[1:]
    np.subtract.at(counts, pairs.searchsorted(keys[np.isin(keys, pairs)]), 1)
    common = counts >= FEWEST_MEETINGS
    return {
        "word_counts": np.bincount(rows, minlength=size).astype(np.uint32),
        "pair_gaps": np.diff(pairs[common], prepend=0).astype(np.uint32),
        "pair_counts": (np.log(counts[common]) * STEPS_A_NAT).round().astype(np.uint8),
    }


def fit(data: Path) -> dict:
    texts, marks = zip(*judged(data), strict=True)
    counts = count_pairs(data, texts)
    checker, found = JoinChecker(counts), []
    for words, reading, own in zip(texts, shipped().read(texts), marks, strict=True):
        places = [words.within((int(start), int(end))) for start, end, _ in own]
        starts, ends = np.array([(place.start, place.stop) for place in places]).T
        found.append(checker.features(words, reading, starts, ends))
    numbers, columns = map(np.concatenate, zip(*found, strict=True))
    faulty = [bool(fault) for own in marks for _, _, fault in own]
    centre, spread = numbers.mean(axis=0), numbers.std(axis=0)
    flags = np.eye(4 * LABELS, dtype=np.float32)[columns].sum(axis=1)
    table = np.hstack([flags, (numbers - centre) / spread])
    model = LogisticRegression(C=0.1, max_iter=1000)
    held_out = cross_val_predict(model, table, faulty, method="decision_function")
    print(f"{sum(faulty)} faults in {len(faulty)}; AUC {roc_auc_score(faulty, held_out):.3f}")
    of_labels, of_numbers = np.split(model.fit(table, faulty).coef_[0], [4 * LABELS])
    bias = model.intercept_[0] - of_numbers @ (centre / spread)
    return counts | {"labels": of_labels, "numbers": of_numbers / spread, "bias": bias}


if __name__ == "__main__":
    save_arrays(FOLDER, fit(Path(sys.argv[1])))
