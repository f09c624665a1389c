"""Finding a lexicon's terms in a text: whole words, longest phrase first."""

import re
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from ahocorasick_rs import BytesAhoCorasick

from fairbrief.mentions.gender_senses import is_plainly_gendered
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


# A named tuple's own constructor is Python code, and a judgment has hundreds of hits.
_record = tuple.__new__


class Matcher:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        patterns = {fold_phrase(entry.term): entry for entry in lexicon.entries}
        for pattern, entry in list(patterns.items()):
            # Some corpora have lost their apostrophes: "the United Kingdoms obligations".
            if entry.category == "country" and entry.kind == Kind.PLAIN and len(pattern) > 6:
                patterns.setdefault(pattern[:-1] + "s ", entry)
        self._terms = [
            (entry, entry.term.isupper(), pattern.count(" ") > 2)
            for pattern, entry in patterns.items()
        ]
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
            start, end, entry = hit
            reason = None
            if not is_plainly_gendered(text, start, end, entry):
                entry, reason = judge(text, hit, usage)
            mentions.append(
                _record(Mention, (start, end, entry.category, entry.group, reason, entry.kind))
            )
        return mentions, usage

    def hits(self, text: str, folded: Folded) -> list[Hit]:
        """Where the terms stand, whatever their sense."""
        encoded, offsets = folded.text.encode(), folded.offsets
        if len(encoded) > len(offsets):
            is_first_byte = np.frombuffer(encoded, np.uint8) >> 6 != 0b10
            offsets = offsets[is_first_byte.cumsum() - 1]
        matches = self._automaton.find_matches_as_indexes(encoded, overlapping=True)
        hits: list[Hit] = []
        reached, origins, terms = 0, offsets.data, self._terms
        # They come in the order of their ends, so this puts the longest first at each start.
        matches.reverse()
        matches.sort(key=itemgetter(1))
        for index, opening, closing in matches:
            start, end = origins[opening + 1], origins[closing - 1]
            entry, is_capitals, is_phrase = terms[index]
            if (
                start < reached
                or (text[start - 1] == "]" and start > 2 and _RECASED.match(text, start - 3))
                or (is_capitals and not text[start:end].isupper())
                or (is_phrase and not _is_one_phrase(entry, text[start:end]))
            ):
                continue
            reached = end
            hits.append(_record(Hit, (start, end, entry)))
        return hits


def _is_one_phrase(entry: Entry, written: str) -> bool:
    if "." in entry.term:
        return "." in written
    if "/" in entry.term:
        return "/" in written
    allowed = entry.term + ("," if entry.category == "statute" else "")
    return all(mark in allowed for mark in _CLAUSE_BREAK.findall(_ABBREVIATED.sub("", written)))
