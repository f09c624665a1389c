"""The study's five kinds of rule, on spaCy's parse."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from fairbrief.compression.learnt.builtin import shipped
from fairbrief.compression.word_groups import name_one_idea
from fairbrief.compression.words import Words
from fairbrief.runtime.errors import FairbriefError
from fairbrief.runtime.extras import require_extra

SPACY_MODEL = "en_core_web_md"
DOUBLET_SIMILARITY = 0.44

_SUBTREES = re.compile(
    r"""\b(?:in\s+(?:respect|pursuance)\s+of|for\s+the\s+purposes?\s+of|in\s+relation\s+to
    |by\s+virtue\s+of|with\s+respect\s+to|within\s+the\s+meaning\s+(?:of|given))\b""",
    re.IGNORECASE | re.VERBOSE,
)
_REFERENCE_TO = re.compile(
    r"""\b(?:(?:a|any)\s+reference\s+(?:in\s[^,;.]{1,60}?\s)?to
    |(?<=references\s)in\s[^,;.]{1,60}?(?=\sto))\b""",
    re.IGNORECASE | re.VERBOSE,
)
_STOCK = (
    "as the case may (?:be|require)|so far as (?:is )?(?:reasonably )?practicable|if any"
    "|from time to time|for the time being|in particular|among other things|inter alia"
    "|for the avoidance of doubt|in all the circumstances|as appropriate|in any (?:case|event)"
    "|by (?:order|regulations)|hereby|respectively|accordingly|whatsoever"
)
_STOCK_PHRASES = re.compile(rf"\b(?:{_STOCK})\b".replace(" ", r"\s+"), re.IGNORECASE)
_LONGEST_CLAUSE = 30


class Match(NamedTuple):
    """The words from `start` up to `end`, and the rule that would delete them."""

    start: int
    end: int
    rule: str


def find_matches(texts: Sequence[Words]) -> Iterator[list[Match]]:
    """For each text, longest first. They may overlap, and the guard has not seen them."""
    parser = load_parser()
    from spacy.tokens import Doc

    documents = (Doc(parser.vocab, words=list(words.forms)) for words in texts)
    for words, parsed in zip(texts, parser.pipe(documents, batch_size=64), strict=True):
        found = [
            *_brackets(words),
            *_subtrees(words, parsed),
            *_matching(_REFERENCE_TO, words, "subtree"),
            *_matching(_STOCK_PHRASES, words, "stock phrase"),
            *_alternative_clauses(words),
            *_doublets(words, parsed),
        ]
        yield sorted(found, key=lambda match: match.start - match.end)


@cache
def load_parser() -> Any:
    require_extra("rules", "rules")
    import spacy

    if not spacy.util.is_package(SPACY_MODEL):
        raise FairbriefError(
            f"rules: spaCy's model is missing; run python -m spacy download {SPACY_MODEL}"
        )
    return spacy.load(SPACY_MODEL, exclude=["ner", "lemmatizer"])


def _brackets(words: Words) -> Iterator[Match]:
    """A label such as "(2)(b)" is one word, so it is never taken for brackets."""
    opened = []
    for place, form in enumerate(words.forms):
        if form == "(":
            opened.append(place)
        elif form == ")" and opened:
            start = opened.pop()
            if words.gap(start) or not start:  # Not "person(s)".
                yield Match(start, place + 1, "brackets")


def _subtrees(words: Words, parsed: Any) -> Iterator[Match]:
    for match in _SUBTREES.finditer(words.text):
        own = words.within(match.span())
        end = max(parsed[place].right_edge.i for place in own[1:]) + 1
        while not words.forms[end - 1][-1].isalnum() and words.forms[end - 1][-1] not in ")”’":
            end -= 1
        # "applies in relation to a trust" needs its phrase.
        needed = re.match(r"appl(?:y|ies|ied)|effect$", words.lower[own.start - 1])
        if end > own.stop and not (own.start and needed):
            yield Match(own.start, end, "subtree")


def _matching(pattern: re.Pattern[str], words: Words, rule: str) -> Iterator[Match]:
    for match in pattern.finditer(words.text):
        own = words.within(match.span())
        goes_on = own.stop < len(words) and words.lower[own.stop] in {
            "made",
            "under",
            "where",
            "of",
        }
        if not (goes_on and rule == "stock phrase"):
            yield Match(own.start, own.stop, rule)


def _alternative_clauses(words: Words) -> Iterator[Match]:
    """ "an order, or an application for an order, is made"."""
    lower = words.lower
    for start in range(1, len(lower) - 3):
        clause = lower[start + 2 : start + _LONGEST_CLAUSE]
        if lower[start : start + 2] == [",", "or"] and "," in clause[1:]:
            end = start + 2 + clause.index(",", 1)
            if lower[end - 1] == lower[start - 1]:
                yield Match(start, end + 1, "alternative clause")


def _doublets(words: Words, parsed: Any) -> Iterator[Match]:
    for place in range(1, len(words) - 1):
        first, second = parsed[place - 1], parsed[place + 1]
        if words.lower[place] not in ("and", "or") or not name_one_idea(first.text, second.text):
            continue
        ends_list = place > 1 and words.forms[place - 2] == ","
        # In "the court or tribunal rules", but not "loss or damage to goods", more words join in.
        same_role = first.pos_ == second.pos_ or second.head == first
        if same_role and _similarity(first, second) >= DOUBLET_SIMILARITY and not ends_list:
            yield Match(place, place + 2, "doublet")


def _similarity(first: Any, second: Any) -> float:
    """By spaCy's vectors or our legal ones: "null" is like "void" only in law."""
    legal = shipped().vocabulary
    own, other = legal.vectors[legal.rows([first.text, second.text])]
    general = first.similarity(second) if first.has_vector and second.has_vector else 0
    return float(max(general, own @ other))
