"""From opinions to the text that is trained on."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from fairbrief.embeddings.masking import mask_names
from fairbrief.embeddings.phrases import join_phrases
from fairbrief.embeddings.slices import Filing, Slice, filing_of
from fairbrief.embeddings.tokens import TokenFile, tokenise
from fairbrief.embeddings.training import TrainingSettings
from fairbrief.runtime.errors import Problem
from fairbrief.runtime.progress import Progress, tracked
from fairbrief.text.document import Document


@dataclass
class Opinions:
    """The tokens on disk, and a few bytes about each opinion in memory."""

    tokens: TokenFile = field(init=False)
    filings: list[Filing] = field(default_factory=list)
    digests: list[bytes] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def sizes(self) -> list[int]:
        return np.diff(self.tokens.bounds).tolist()

    def shuffled(self, part: Slice, seed: int) -> list[int]:
        """Late text weighs differently in training, so neither dates nor files set the order."""
        ordered = sorted(part.documents, key=self.digests.__getitem__)
        return [ordered[i] for i in np.random.default_rng(seed).permutation(len(ordered))]

    def fingerprint(self, documents: Iterable[int], context: str = "") -> str:
        digest = hashlib.sha256(context.encode())
        for text in sorted(self.digests[i] for i in documents):
            digest.update(text)
        return digest.hexdigest()[:12]


def take_in(
    documents: Iterable[Document | Problem], scratch: Path, workers: int, progress: Progress
) -> Opinions:
    opinions = Opinions()

    def texts() -> Iterator[str]:
        for document in tracked(documents, "Reading opinions", None, progress):
            if isinstance(document, Problem):
                opinions.problems.append(document)
            elif not document.text.strip():
                opinions.problems.append(Problem(document.source or document.id, "is empty"))
            else:
                encoded = document.text.encode(errors="replace")
                opinions.digests.append(hashlib.sha256(encoded).digest()[:12])
                opinions.filings.append(filing_of(document))
                yield document.text

    opinions.tokens = tokenise(texts(), scratch / "tokens", workers)
    return opinions


def prepare(tokens: TokenFile, settings: TrainingSettings, progress: Progress) -> None:
    """Phrases come from the whole corpus, so a word is the same word in every slice."""
    passes = settings.phrase_passes
    for _ in tracked(range(passes), "Joining phrases", passes, progress):
        join_phrases(tokens, settings.phrase_threshold, settings.min_count)
    if settings.mask_names:
        mask_names(tokens)
