"""A deletion, and the text that deletions leave."""

from collections.abc import Iterable
from dataclasses import dataclass

from fairbrief.compression.words import Words
from fairbrief.text.document import Span


@dataclass(frozen=True)
class Deletion:
    """`span` includes the space that goes with the words. A rule's `confidence` is 1.

    A deletion may hold others, which are then surer than it.
    """

    span: Span
    reason: str
    confidence: float


def deletion(words: Words, start: int, end: int, reason: str, confidence: float) -> Deletion:
    """Of the words from `start` up to `end`, with one of the two spaces beside them."""
    first, last = words.spans[start].start, words.spans[end - 1].end
    before, after = words.gap(start), words.gap(end)
    follows_opener = not start or words.forms[start - 1] in "([“‘—" or "\n" in before
    if follows_opener and (not before or "\n" in before or not start):
        last += len(after)
    elif after or end == len(words) or not words.forms[end][0].isalnum():
        first -= len(before)
    return Deletion(Span(first, last), reason, confidence)


def without(text: str, deletions: Iterable[Deletion]) -> str:
    parts, place = [], 0
    for start, end in sorted(item.span for item in deletions):
        parts.append(text[place:start])
        place = max(place, end)
    return "".join(parts) + text[place:]
