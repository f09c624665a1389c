"""Word vectors for the compressors, from judgments, opinions, news and the training Acts."""

import random
import tempfile
from pathlib import Path

from gensim.models import Word2Vec
from sources import passages, records

from fairbrief.compression.learnt.vocabulary import Vocabulary, key
from fairbrief.compression.words import Words

SIZE, DIMENSIONS = 16_000, 80
ACT_REPEATS = 6


def train_vectors(data: Path) -> Vocabulary:
    texts = [provision.text for passage in passages(data) for provision in passage] * ACT_REPEATS
    for name, limit in [
        ("judgments/uk-abs/train.jsonl.xz", None),
        ("judgments/in-abs/train.jsonl.xz", 600),
        ("opinions/scotus_1995_2023.jsonl.xz", 700),
        ("compression/news/train-lowercased.jsonl.xz", 100_000),
    ]:
        texts += [line for row in records(data / name, limit) for line in row["text"].split("\n")]
    random.Random(0).shuffle(texts)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as corpus:
        corpus.writelines(" ".join(map(key, Words.of(text).forms)) + "\n" for text in texts)
        corpus.flush()
        # A narrow window makes words of one part of speech alike.
        model = Word2Vec(
            corpus_file=corpus.name,
            vector_size=DIMENSIONS,
            window=2,
            sg=1,
            epochs=3,
            max_final_vocab=SIZE,
            workers=1,
        )
    return Vocabulary.of(model.wv.index_to_key, model.wv.vectors)
