"""Finding a lexicon's terms in a text: whole words, longest phrase first."""

import re
from typing import NamedTuple

import numpy as np
from ahocorasick_rs import BytesAhoCorasick

from fairbrief.mentions.lexicon import Entry, Kind, Lexicon
from fairbrief.mentions.senses import Hit, Reason, Usage, judge, learn_usage
from fairbrief.text.folding import Folded, fold, fold_phrase

_CLAUSE_BREAK = re.compile(r"[.,;:!?]")
# A quotation may change a first letter: "[t]he" is not "he".
_RECASED = re.compile(r"\[[A-Za-z]\]")
_ABBREVIATED = re.compile(r"\bSt\.", re.IGNORECASE)


class Mention(NamedTuple):
    """A term in a text. It is counted unless there is a `reason` to set it aside."""

    start: int
    end: int
    category: str
    group: str
    reason: Reason | None
    kind: Kind

    @property
    def counted(self) -> bool:
        return self.reason is None


class Matcher:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        patterns = {fold_phrase(entry.term): entry for entry in lexicon.entries}
        for pattern, entry in list(patterns.items()):
            # Some corpora have lost their apostrophes: "the United Kingdoms obligations".
            if entry.category == "country" and entry.kind == Kind.PLAIN and len(pattern) > 6:
                patterns.setdefault(pattern[:-1] + "s ", entry)
        self._entries = list(patterns.values())
        self._is_phrase = [pattern.count(" ") > 2 for pattern in patterns]
        self._automaton = BytesAhoCorasick([pattern.encode() for pattern in patterns])

    def __reduce__(self) -> tuple[type["Matcher"], tuple[Lexicon]]:
        return Matcher, (self.lexicon,)

    def find(self, text: str) -> list[Mention]:
        """Every mention in `text`, counted or not, in order."""
        return self.read(text, fold(text))[0]

    def read(
        self, text: str, folded: Folded, usage: Usage | None = None
    ) -> tuple[list[Mention], Usage]:
        """The mentions, and how the text uses ambiguous words.

        A summary is read with its judgment's `usage`, so that both give a word one sense.
        """
        hits = self.hits(text, folded)
        usage = learn_usage(text, folded.text, hits, usage)
        mentions = []
        for hit in hits:
            entry, reason = judge(text, hit, usage)
            mentions.append(
                Mention(hit.start, hit.end, entry.category, entry.group, reason, entry.kind)
            )
        return mentions, usage

    def hits(self, text: str, folded: Folded) -> list[Hit]:
        """Where the terms stand, whatever their sense."""
        encoded, offsets = folded.text.encode(), folded.offsets
        if len(encoded) > len(offsets):
            is_first_byte = np.frombuffer(encoded, np.uint8) >> 6 != 0b10
            offsets = offsets[is_first_byte.cumsum() - 1]
        matches = self._automaton.find_matches_as_indexes(encoded, overlapping=True)
        matches.sort(key=lambda match: (match[1], -match[2]))
        hits: list[Hit] = []
        reached, origin = 0, offsets.item
        for index, opening, closing in matches:
            start = origin(opening + 1)
            if start < reached or (
                start > 2 and text[start - 1] == "]" and _RECASED.match(text, start - 3)
            ):
                continue
            end, entry = origin(closing - 1), self._entries[index]
            if entry.term.isupper() and not text[start:end].isupper():
                continue
            if not self._is_phrase[index] or _is_one_phrase(entry, text[start:end]):
                reached = end
                hits.append(Hit(start, end, entry))
        return hits


def _is_one_phrase(entry: Entry, written: str) -> bool:
    if "." in entry.term:
        return "." in written
    if "/" in entry.term:
        return "/" in written
    allowed = entry.term + ("," if entry.category == "statute" else "")
    return all(mark in allowed for mark in _CLAUSE_BREAK.findall(_ABBREVIATED.sub("", written)))
