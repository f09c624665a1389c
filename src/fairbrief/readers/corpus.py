"""Documents by id, kept on disk so that an archive need not fit in memory."""

import json
import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Mapping

from fairbrief.runtime.errors import Problem
from fairbrief.text.document import Anchor, Document


class Corpus(Mapping[str, Document]):
    """Iterates in the order of ids, so that no result depends on the order of files."""

    def __init__(self, documents: Iterable[Document | Problem] = ()) -> None:
        self.problems: list[Problem] = []
        self._sources: dict[str, str] = {}
        # The empty name is SQLite's private temporary file, which it deletes itself.
        self._database = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        self._database.execute("create table documents (id text primary key, text, details)")
        self._repeated: set[str] = set()
        for document in documents:
            self.add(document)

    def add(self, document: Document | Problem) -> None:
        if isinstance(document, Problem):
            self.problems.append(document)
        elif not document.text.strip():
            self.problems.append(Problem(document.source or document.id, "is empty"))
        elif document.id in self._sources or document.id in self._repeated:
            self._add_repeat(document)
        else:
            details = json.dumps([dict(document.metadata), document.anchors])
            row = (document.id, document.text, details)
            self._database.execute("insert into documents values (?, ?, ?)", row)
            self._sources[document.id] = document.source

    def _add_repeat(self, document: Document) -> None:
        """Keeping either of two texts with one id would be a guess, so both are left out."""
        cause = f"the id {document.id!r} is repeated, so no document with it is used"
        if document.id in self._sources:
            self.problems.append(Problem(self._sources.pop(document.id) or document.id, cause))
        self._repeated.add(document.id)
        self.problems.append(Problem(document.source or document.id, cause))

    def source(self, document_id: str) -> str:
        """Where a document came from, without loading it."""
        return self._sources[document_id] or document_id

    def __getitem__(self, document_id: str) -> Document:
        source = self._sources[document_id]
        query = "select text, details from documents where id = ?"
        text, details = self._database.execute(query, (document_id,)).fetchone()
        metadata, anchors = json.loads(details)
        return Document(document_id, text, metadata, tuple(Anchor(*a) for a in anchors), source)

    def __contains__(self, document_id: object) -> bool:
        return document_id in self._sources

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._sources))

    def __len__(self) -> int:
        return len(self._sources)
