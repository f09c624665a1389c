"""What the commands are given: texts from files or from memory, and a summary's length."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from fairbrief.api.texts import Texts as Texts
from fairbrief.api.texts import path_of, stream_documents
from fairbrief.readers.corpus import Corpus
from fairbrief.readers.documents import Columns, Role, holds_summaries, read_corpus, read_documents
from fairbrief.readers.effort import seconds_of_work, workers_for
from fairbrief.runtime.errors import FairbriefError
from fairbrief.runtime.progress import Progress
from fairbrief.text.document import Document
from fairbrief.text.summary import Request


def load_corpus(
    texts: Texts, role: Role, columns: Columns | None, progress: Progress, workers: int | None = 1
) -> Corpus:
    """Files are read by `workers` processes of this machine; given None, by as many as help."""
    if (path := path_of(texts)) is None:
        return Corpus(stream_documents(texts))
    workers = workers or workers_for(seconds_of_work(path, role)[0])
    return read_corpus(path, columns or Columns(), role, progress, workers)


def load_judgments(
    judgments: Texts, columns: Columns | None, progress: Progress, workers: int | None = 1
) -> Corpus:
    corpus = load_corpus(judgments, "judgment", columns, progress, workers)
    if not corpus:
        raise FairbriefError("; ".join(["no judgment can be used", *map(str, corpus.problems[:1])]))
    return corpus


def load_training_pairs(
    judgments: Sequence[Path | str],
    summaries: Path | str | None,
    columns: Columns,
    progress: Progress,
) -> tuple[Corpus, Corpus]:
    """Judgments and summaries. Without `summaries`, each of `judgments` must hold its own."""
    sources, targets = Corpus(), Corpus()
    for path in judgments:
        if summaries is None and not holds_summaries(path, columns):
            raise FairbriefError(f"{path}: holds no summaries; give them with --reference")
    parts: list[tuple[Corpus, Path | str, Role]] = [(sources, p, "judgment") for p in judgments]
    parts += [(targets, p, "summary") for p in (judgments if summaries is None else [summaries])]
    for corpus, path, role in parts:
        for document in read_documents(path, columns, role, progress):
            corpus.add(document)
    return sources, targets


@dataclass(frozen=True)
class Length:
    """A number of words, a share of the judgment, or each summary's in `matching`."""

    words: int | None = None
    ratio: float | None = None
    matching: Mapping[str, Document] | None = None

    def __post_init__(self) -> None:
        if sum(given is not None for given in (self.words, self.ratio, self.matching)) > 1:
            raise FairbriefError("give only one of --words, --ratio and --match-length")
        if self.words is not None and self.words < 1:
            raise FairbriefError(f"--words must be at least 1, not {self.words}")
        if self.ratio is not None and not 0 < self.ratio <= 1:
            raise FairbriefError(f"--ratio must be above 0 and at most 1, not {self.ratio:g}")

    def request(self, judgment: Document) -> Request:
        if self.ratio is not None:
            return Request(judgment, max(1, round(self.ratio * len(judgment.text.split()))))
        if self.matching is not None and judgment.id in self.matching:
            return Request(judgment, len(self.matching[judgment.id].text.split()))
        return Request(judgment, self.words)

    def __str__(self) -> str:
        if self.matching is not None:
            return "matched"
        if self.words:
            return f"{self.words}-words"
        return f"ratio-{self.ratio:g}" if self.ratio else "default"
