"""`show`: documents as they were read, with their mentions."""

from collections.abc import Iterator
from dataclasses import dataclass

from fairbrief.api.texts import Texts, stream_documents
from fairbrief.mentions.lexicon import Lexicon, load_lexicon
from fairbrief.mentions.matcher import Matcher, Mention
from fairbrief.readers.documents import Columns
from fairbrief.runtime.errors import Problem
from fairbrief.text.document import Document


@dataclass(frozen=True)
class Marked:
    document: Document
    mentions: tuple[Mention, ...]


def show(
    texts: Texts, *, lexicon: Lexicon | None = None, columns: Columns | None = None
) -> Iterator[Marked | Problem]:
    """Each document, with every mention, counted or set aside."""
    matcher = Matcher(lexicon or load_lexicon())
    for item in stream_documents(texts, columns):
        yield item if isinstance(item, Problem) else Marked(item, tuple(matcher.find(item.text)))
