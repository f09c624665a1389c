"""What a summariser is given and what it returns."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

from fairbrief.text.document import Document, Span


@dataclass(frozen=True)
class Request:
    """A judgment, and the length wanted in words; None leaves that to the summariser."""

    judgment: Document
    words: int | None = None


@dataclass(frozen=True)
class Summary:
    """`sources` holds each sentence's place in the judgment, where the summary is extractive."""

    id: str
    text: str
    sources: tuple[Span, ...] = ()


@dataclass(frozen=True)
class NoSummary:
    """A judgment that a summariser failed on or, if `refused`, declined."""

    id: str
    cause: str
    refused: bool = False


class Summarizer(Protocol):
    @property
    def signature(self) -> str:
        """The model, engine and settings: all that can change the wording."""

    def summarize(self, requests: Iterable[Request]) -> Iterator[Summary | NoSummary]:
        """Yield one result for each request, in order, reading ahead a bounded amount."""


def default_length(judgment_words: int) -> int:
    """The length in words that experts typically give a judgment of this size."""
    return min(judgment_words // 2 + 1, round(11 * judgment_words**0.5), 1500)
