"""Texts as Python callers give them: in files, or in memory."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from fairbrief.readers.documents import Columns, read_documents
from fairbrief.runtime.errors import FairbriefError, Problem
from fairbrief.text.document import Document

Texts = Path | str | Mapping[str, str] | Iterable[Document] | Iterable[str]
"""The path of a file, folder or table; texts by id; documents; or texts, numbered from 0."""

_LONGEST_NAME = 255


def path_of(texts: Texts | None) -> Path | str | None:
    """None for texts in memory. A lone string is a path, so that a mistyped one is no judgment."""
    if isinstance(texts, str) and (
        "\n" in texts or any(len(part) > _LONGEST_NAME for part in texts.split("/"))
    ):
        raise FairbriefError('a string is taken as a path; give a text as {"its id": text}')
    return texts if isinstance(texts, str | Path) else None


def place_of(texts: Texts, otherwise: str) -> str:
    """What a message calls `texts`."""
    return str(path_of(texts) or otherwise)


def stream_documents(texts: Texts, columns: Columns | None = None) -> Iterator[Document | Problem]:
    if (path := path_of(texts)) is not None:
        yield from read_documents(path, columns or Columns())
        return
    if hasattr(texts, "columns"):
        raise FairbriefError('give one column of a data frame, as frame.set_index("id")["text"]')
    # A pandas Series has items, though it is no Mapping.
    for id_, text in texts.items() if hasattr(texts, "items") else enumerate(texts):  # type: ignore[arg-type]
        if isinstance(text, Document | Problem):
            yield text
        elif isinstance(text, str):
            yield Document(str(id_), text)
        else:
            yield Problem(str(id_), f"is {text!r:.40}, not a text")
