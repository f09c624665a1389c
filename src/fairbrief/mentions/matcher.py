"""Finding a lexicon's terms in a text: whole words, longest phrase first."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ahocorasick_rs import AhoCorasick

from fairbrief.mentions.lexicon import Entry, Kind, Lexicon
from fairbrief.mentions.senses import Hit, Reason, Usage, judge, learn_usage
from fairbrief.text.folding import Folded, fold

_CLAUSE_BREAK = re.compile(r"[.,;:!?]")
# A quotation may change a first letter: "[t]he" is not "he".
_RECASED = re.compile(r"\[[A-Za-z]\]")
_ABBREVIATED = re.compile(r"\bSt\.", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Mention:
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
        patterns = {fold(entry.term).text: entry for entry in lexicon.entries}
        for pattern, entry in list(patterns.items()):
            # Some corpora have lost their apostrophes: "the United Kingdoms obligations".
            if entry.category == "country" and entry.kind == Kind.PLAIN and len(pattern) > 6:
                patterns.setdefault(pattern[:-1] + "s ", entry)
        self._entries = list(patterns.values())
        self._is_phrase = [pattern.count(" ") > 2 for pattern in patterns]
        self._automaton = AhoCorasick(list(patterns))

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
        hits = list(self.hits(text, folded))
        usage = learn_usage(text, folded.text, hits, usage)
        mentions = []
        for hit in hits:
            entry, reason = judge(text, hit, usage)
            mentions.append(
                Mention(hit.start, hit.end, entry.category, entry.group, reason, entry.kind)
            )
        return mentions, usage

    def hits(self, text: str, folded: Folded) -> Iterator[Hit]:
        """Where the terms stand, whatever their sense."""
        matches = self._automaton.find_matches_as_indexes(folded.text, overlapping=True)
        matches.sort(key=lambda match: (match[1], -match[2]))
        starts = folded.offsets[[match[1] + 1 for match in matches]].tolist()
        ends = folded.offsets[[match[2] - 1 for match in matches]].tolist()
        reached = 0
        for (index, _, _), start, end in zip(matches, starts, ends, strict=True):
            entry = self._entries[index]
            if start < reached or (start > 2 and _RECASED.match(text, start - 3)):
                continue
            if _is_written_as(entry, text[start:end], self._is_phrase[index]):
                reached = end
                yield Hit(start, end, entry)


def _is_written_as(entry: Entry, written: str, is_phrase: bool) -> bool:
    if entry.term.isupper() and not written.isupper():
        return False
    if not is_phrase:
        return True
    if "." in entry.term:
        return "." in written
    if "/" in entry.term:
        return "/" in written
    allowed = entry.term + ("," if entry.category == "statute" else "")
    return all(mark in allowed for mark in _CLAUSE_BREAK.findall(_ABBREVIATED.sub("", written)))
