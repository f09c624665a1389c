"""Finding how the court disposed of a case. The patterns read neutral tokens joined by spaces."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from fairbrief.summaries.builtin.neutral import NAME

_MATTER = (
    r"(?:appeals?|petitions?|applications?|claims?|suits?|judge?ments?|convictions?|decrees?"
    r"|orders?|motions?|references?|rule|sentences?|decisions?|writs?|cases?|matters?|actions?"
    r"|complaints?|interlocutors?)"
)
_DONE = (
    r"(?:allowed|dismissed|affirmed|reversed|vacated|quashed|set aside|disposed of|remanded"
    r"|remitted|upheld|refused|granted|denied|discharged|rejected|acquitted|made absolute|restored)"
)
_DO = (
    r"(?:allow|dismiss|affirm|reverse|vacate|quash|set aside|uphold|remit|remand|refuse|grant|deny"
    r"|restore|recall)"
)
_ADVERBS = (
    r"(?:(?:therefore|accordingly|hereby|thus|also|too|partly|partially|both|all|consequently|would"
    r"|will|must|should|shall|unanimously|respectfully|in part|for my part|myself|be|have to|to"
    r"|for (?:these|those|this) reasons?|in the result) ){0,6}"
)
_DISPOSALS = [
    re.compile(pattern)
    for pattern in (
        rf"\b(?:i|we|court) {_ADVERBS}({_DO})e?s? (?:\w+ ){{0,6}}?{_MATTER}\b",
        rf"\bwe {_ADVERBS}(affirm|reverse|vacate)\b",
        rf"\b(?:i|we) .*\b(?:and|but|would) {_ADVERBS}(allow|dismiss) (?:\w+ ){{0,4}}?appeals?\b",
        rf"\b{_MATTER} (?:\w+ ){{0,14}}?(?:is|are|stands?|(?:must|should|will|shall|would) "
        rf"{_ADVERBS}be|falls? to be) {_ADVERBS}({_DONE})\b",
        rf"\b(?:appeals?|petitions?|claims?) {_ADVERBS}(fail|succeed)s?\b",
    )
]
_BARE_ORDER = re.compile(
    rf"(?:\d+ )?(?:{NAME} )?(?:{_MATTER} (?:\w+ ){{0,3}})?({_DONE}|answered|modified)"
    rf"(?: \w+){{0,4}}"
)
_RULING = re.compile(
    r"\b(?:(?:i|we) (?:\w+ ){0,3}answer|questions? (?:\w+ ){0,8}(?:is|are|(?:must|should) be) "
    r"(?:\w+ )?answered|(?:i|we) (?:\w+ ){0,3}(?:declare|refer (?!to|\w+ to)|make a reference"
    r"|find for|give judgment|order that|direct that|determine (?:this|the) reference)"
    r"|judgment for the|necessary to refer (?!to))"
)
_ENDS_IN_ORDER = re.compile(rf"\b(?:appeal|petition|matter)s? ({_DONE})$")
_HOLDING = re.compile(r"\b(?:i|we) (?:\w+ ){0,3}(?:conclude|concluded|hold|find|reject)\b")
_DISSENT_HEADING = re.compile(rf"(?:{NAME} )?(?:chief )?justice (?:\w+ ){{1,16}}dissenting")
# Every pattern above needs one of these, and most sentences have none.
_VERBS = AhoCorasick(
    (
        "allow|dismiss|affirm|revers|vacat|quash|aside|dispos|remand|remit|uphold|upheld|refus"
        "|grant|deny|denie|discharg|reject|acquit|absolute|fail|succeed|answer|declare|refer "
        "|make a reference|determine th|judgment for|give judgment|find for|order that|direct that"
        "|restore|recall|modified"
    ).split("|")
)
_NOT_THE_COURTS_OWN = re.compile(
    r"\b(?:if|unless|whether|where|when|once|submits?|submitted|contends?|contended|argues?|argued"
    r"|urged|prayed|would have|said|held that|concluded that|pointed out)\b"
)
_CONCLUDING = re.compile(r"\b(?:reasons?|result|accordingly|therefore|follows|foregoing|costs)\b")
_APPEAL = re.compile(r"(?<!court of )(?<!cross )\b(?:appeals?|petitions?)\b")
_DISSENT = re.compile(r"\b(?:dissent\w*|minority|unlike the majority|differ\w* from)\b")
_ONE_JUDGE = re.compile(r"\b(?:i|my)\b")
_VOTES = {"allow": "allow", "succe": "allow", "dismi": "dismiss", "fail": "dismiss"}
_LONGEST = 700
_WEAKEST = 2.5
_CLOSING_SENTENCES = 8


class _Disposal(NamedTuple):
    score: float
    vote: str | None


def find_outcome(sentences: Sequence[str]) -> list[int]:
    """The sentence that best states the outcome, and a closing "Appeal allowed" if there is one."""
    # In US reports the dissents follow the court's opinion, under a heading.
    headings = (i for i, sentence in enumerate(sentences) if _opens_dissent(sentence))
    sentences = sentences[: next((i for i in headings if i > len(sentences) / 5), None)]
    found = {
        index: disposal
        for index, sentence in enumerate(sentences)
        if len(sentence) <= _LONGEST
        and _VERBS.find_matches_as_indexes(sentence)
        and (disposal := _read(sentence, (index + 1) / len(sentences)))
    }
    last = len(sentences) - _CLOSING_SENTENCES
    orders = [i for i in found if i >= last and _BARE_ORDER.fullmatch(sentences[i])][-1:]
    views = [i for i, one in found.items() if one.vote and _ONE_JUDGE.search(sentences[i])]
    by_court = [i for i, one in found.items() if one.vote and re.search(r"\bwe\b", sentences[i])]
    if views and not orders and not any(index < views[0] for index in by_court):
        # Each judge gives a view, a dissent among them; the leading judgment comes first.
        votes = [found[index].vote for index in views]
        majority = max(votes, key=lambda vote: votes.count(vote) + 1.5 * (vote == votes[0]))
        return [views[votes.index(majority)]]
    if orders and sentences[orders[0] - 1].endswith(" is"):  # "The judgment is / Reversed."
        return [orders[0] - 1, *orders]
    verdict = found[orders[0]].vote if orders else None

    def merit(index: int) -> float:
        score, vote = found[index]
        against_order = verdict is not None and vote not in (None, verdict)
        return score - 3 * (against_order or (not orders and index in views))

    best = max((index for index in found if index not in orders), key=merit, default=None)
    if best is not None and merit(best) >= _WEAKEST + len(orders):
        return [best, *orders]
    return orders or [i for i, sentence in enumerate(sentences) if _HOLDING.search(sentence)][-1:]


def _opens_dissent(sentence: str) -> bool:
    return sentence.endswith("dissenting") and bool(_DISSENT_HEADING.fullmatch(sentence))


def _read(sentence: str, place: float) -> _Disposal | None:
    """How surely the sentence is a disposal, and whether it allows or dismisses the appeal."""
    match = next(filter(None, (pattern.search(sentence) for pattern in _DISPOSALS)), None)
    if match := match or _BARE_ORDER.fullmatch(sentence) or _ENDS_IN_ORDER.search(sentence):
        score, verb = 3.0, match[1]
    elif match := _RULING.search(sentence):
        score, verb = 2.0, ""
    else:
        return None
    of_the_appeal = bool(_APPEAL.search(match[0]))
    score += of_the_appeal + 0.5 * bool(_CONCLUDING.search(sentence)) + 2.5 * place**4
    if _NOT_THE_COURTS_OWN.search(sentence, 0, match.end()) or _DISSENT.search(sentence):
        return _Disposal(score - 3.2, None)
    return _Disposal(score, _VOTES.get(verb[:5]) if of_the_appeal else None)
