"""`show`: documents as they were read, with their mentions."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fairbrief.mentions.lexicon import Lexicon, load_lexicon
from fairbrief.mentions.matcher import Matcher, Mention
from fairbrief.readers.documents import Columns, read_documents
from fairbrief.runtime.errors import Problem
from fairbrief.text.document import Document


@dataclass(frozen=True)
class Marked:
    document: Document
    mentions: tuple[Mention, ...]


def show(
    path: Path | str, *, lexicon: Lexicon | None = None, columns: Columns | None = None
) -> Iterator[Marked | Problem]:
    """Each document in a file, folder or table, with every mention, counted or set aside."""
    matcher = Matcher(lexicon or load_lexicon())
    for item in read_documents(path, columns or Columns()):
        yield item if isinstance(item, Problem) else Marked(item, tuple(matcher.find(item.text)))
