"""Skip-gram training, with the settings of Matthews, Hudzina and Sepehr (AAAI 2022)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from fairbrief.embeddings.tokens import END, Counts, TokenFile
from fairbrief.runtime.errors import FairbriefError
from fairbrief.runtime.progress import Progress

if TYPE_CHECKING:
    from gensim.models import KeyedVectors

# gensim reports nothing within a file, so the text is cut into shards of some seconds' work.
_SHARD_WORDS_PER_WORKER = 1_000_000
# Each of gensim's workers reads 10,000 words at least, so more would repeat a small text.
_FEWEST_WORDS_PER_WORKER = 100_000
_FINAL_LEARNING_RATE = 0.0001


@dataclass(frozen=True)
class TrainingSettings:
    dimensions: int = 300
    min_count: int = 30
    subsampling: float = 1e-4
    learning_rate: float = 0.05
    window: int = 10
    negatives: int = 10
    epochs: int = 5
    phrase_threshold: float = 0.5
    phrase_passes: int = 2
    mask_names: bool = False

    def __post_init__(self) -> None:
        for name in ("dimensions", "min_count", "learning_rate", "window", "negatives", "epochs"):
            if not getattr(self, name) > 0:
                raise FairbriefError(f"{name.replace('_', ' ')} must be more than 0")
        if not 0 <= self.subsampling < 1:
            raise FairbriefError("subsampling must be at least 0 and under 1")


class Shard(NamedTuple):
    path: Path
    words: int


def write_shards(
    corpus: TokenFile, documents: Sequence[int], kept: Counts, folder: Path, workers: int
) -> list[Shard]:
    """The text as gensim reads it: a sentence a line, with only the words counted in `kept`."""
    spelled = np.array([f"{word} ".encode() for word in corpus.words], dtype=object)
    spelled[END] = b"\n"
    is_word = kept > 0
    total = int(kept.sum())
    wanted = total / -(-total // (_SHARD_WORDS_PER_WORKER * workers))
    shards: list[Shard] = []
    stream = corpus.read(documents)
    while total > 0:
        path, words = folder / f"shard-{len(shards)}.txt", 0
        with path.open("wb") as file:
            for tokens in stream:
                usable = is_word[tokens]
                file.write(b"".join(spelled[tokens[usable | (tokens == END)]].tolist()))
                words += int(usable.sum())
                if words >= wanted:
                    break
        shards.append(Shard(path, words))
        total -= words
    return shards


def train(
    shards: Sequence[Shard],
    counts: Mapping[str, int],
    settings: TrainingSettings,
    *,
    seed: int,
    workers: int,
    stage: str,
    progress: Progress,
) -> "KeyedVectors":
    """The learning rate falls evenly over the whole run, as in word2vec."""
    from gensim.models import Word2Vec

    model = Word2Vec(
        sg=1,
        vector_size=settings.dimensions,
        min_count=settings.min_count,
        sample=settings.subsampling,
        alpha=settings.learning_rate,
        window=settings.window,
        negative=settings.negatives,
        seed=seed,
    )
    model.build_vocab_from_freq(dict(counts))
    done, total = 0, settings.epochs * sum(shard.words for shard in shards)
    rates = [settings.learning_rate, _FINAL_LEARNING_RATE]
    progress(stage, done, total)
    for shard in [*shards] * settings.epochs:
        start, end = np.interp([done, done + shard.words], [0, total], rates).tolist()
        model.workers = max(1, min(workers, shard.words // _FEWEST_WORDS_PER_WORKER))
        # Each worker measures its own share against the whole file, and so would fall too slowly.
        end = start - (start - end) * model.workers
        model.train(
            corpus_file=str(shard.path),
            total_words=shard.words,
            epochs=1,
            start_alpha=start,
            end_alpha=end,
        )
        done += shard.words
        progress(stage, done, total)
    return model.wv
