"""What wording says of a sentence: that it gives the outcome, lists counsel, or leans on another.

The patterns read neutral tokens joined by spaces.
"""

import re
from collections.abc import Sequence

from fairbrief.summaries.builtin.neutral import NAME, PRONOUN

_MATTER = (
    r"(?:appeals?|petitions?|applications?|claims?|suits?|judge?ments?|convictions?|decrees?|orders?"
    r"|motions?|references?|rule|sentences?|decisions?|writs?|cases?|actions?|complaints?)"
)
_DONE = (
    r"(?:allowed|dismissed|affirmed|reversed|vacated|quashed|set aside|disposed of|remanded"
    r"|remitted|upheld|refused|granted|denied|discharged|rejected|acquitted|made absolute)"
)
_DO = (
    r"(?:allow|dismiss|affirm|reverse|vacate|quash|set aside|uphold|remit|remand|refuse|grant|deny)"
)
_ADVERBS = (
    r"(?:(?:therefore|accordingly|hereby|thus|also|too|partly|partially|both|all|consequently|would"
    r"|will|must|should|shall|unanimously|respectfully|in part|for my part|myself|be|have to|to) )*"
)
_WE_DECIDE = re.compile(rf"\b(i|we|court) {_ADVERBS}({_DO})s? (?:\w+ ){{0,6}}?{_MATTER}\b")
_WE_AFFIRM = re.compile(rf"\b(we) {_ADVERBS}(affirm|reverse|vacate)\b")
_AND_DECIDE = re.compile(rf"\b(i|we) .*\band {_ADVERBS}(allow|dismiss) (?:\w+ ){{0,3}}?appeals?\b")
_IS_DECIDED = re.compile(
    rf"\b{_MATTER} (?:\w+ ){{0,14}}?(?:is|are|stands?|(?:must|should|will|shall|would) {_ADVERBS}be)"
    rf" {_ADVERBS}({_DONE})\b|\b(?:appeals?|petitions?|claims?) {_ADVERBS}(fails?|succeeds?)\b"
)
_BARE_ORDER = re.compile(
    rf"(?:\d+ )?(?:{NAME} )?(?:{_MATTER} (?:\w+ )?)?({_DONE})(?: \w+){{0,4}}|.*answered accordingly"
)
_ANSWER = re.compile(
    r"\b(?:(?:i|we) (?:\w+ ){0,3}answer|questions? (?:\w+ ){0,8}answered|(?:i|we) (?:\w+ ){0,3}"
    r"(?:declare|refer|find for|give judgment|order that|direct that)|judgment for the)\b"
)
_ANY_VERB = re.compile(
    r"allow|dismiss|affirm|revers|vacat|quash|aside|dispos|rem[ai][nt]|uph[eo]ld|refus|grant|den[iy]"
    r"|discharg|reject|acquit|absolute|fail|succe|answer|declar|refer|judgment for|find for"
    r"|order that|direct that"
)
_NOT_THE_COURTS_OWN = re.compile(
    r"\b(?:if|unless|whether|where|when|submits?|submitted|contends?|contended|argues?|argued"
    r"|urged|prayed|would have|said|held that|concluded that)\b"
)
_CONCLUDING = re.compile(r"\b(?:reasons?|result|accordingly|therefore|follows|foregoing|costs)\b")
_APPEAL = re.compile(r"(?<!court of )\b(?:appeals?|petitions?)\b")
_DISSENT = re.compile(r"\b(?:dissent\w*|minority|unlike the majority|for my part|differ\w* from)\b")

_COUNSEL = re.compile(
    rf"{NAME}(?: (?:and|with|{NAME}|{PRONOUN}|senior|advocates?|\w+ general(?: (?:for|of))?))*"
    rf" for (?:the )?(?:appellants?|respondents?|petitioners?|interven[eo]rs?|{NAME})"
    rf"(?: (?:and|in|nos?|to|appeals?|civil|of|a|\d+|{NAME}))*$"
    r"|\binstructed by\b|\bjudgment of the court was delivered\b|\bargued the cause\b"
    r"|\bon the briefs?\b"
)
_FORMAL_HEADING = re.compile(
    rf"(?:\w+ ){{0,3}}(?:appeals? (?:by special leave |under \w+ \d+ (?:\w+ ){{0,6}})?from the "
    rf"(?:judgment|order|award)|(?:appeals?|petitions?|{NAME}) nos? \d+ (?:\w+ ){{0,4}}of \d+$)"
)
_LEANS_BACK = re.compile(
    rf"(?:\d+ )?(?:{PRONOUN}|they|their|but|and|or|so|yet|nor|thus|hence|however|instead|such|those"
    r"|that|then|secondly|thirdly|fourthly|second|third|also|again|similarly|otherwise|moreover"
    r"|furthermore|nevertheless|it also|the latter|the former"
    r"|(?:this|these) (?:is|was|are|were|means|would|has|had|does|did))\b"
)
_LEADS_ON = re.compile(r"\b(?:as follows|as under|the following|these terms|thus|below|namely)$")


def is_front_matter(sentence: str) -> bool:
    """Lists of counsel, and the case number and route of appeal."""
    return len(sentence) < 400 and bool(
        _COUNSEL.search(sentence) or _FORMAL_HEADING.match(sentence)
    )


def leans_back(sentence: str) -> bool:
    """Whether it makes little sense without the sentence before it."""
    return bool(_LEANS_BACK.match(sentence))


def leads_on(sentence: str) -> bool:
    """Whether it only introduces what comes next."""
    return bool(_LEADS_ON.search(sentence[-20:]))


def find_outcome(sentences: Sequence[str]) -> int | None:
    """The sentence that best states how the court disposed of the case."""
    scores: dict[int, float] = {}
    votes: dict[int, str] = {}
    for index, sentence in enumerate(sentences):
        if len(sentence) > 700 or not _ANY_VERB.search(sentence):
            continue
        score, vote = _outcome_score(sentence)
        if not score:
            continue
        scores[index] = score + 2.5 * ((index + 1) / len(sentences)) ** 4
        if vote and score >= 4:
            votes[index] = vote
    speaks_alone = [index for index in votes if re.search(r"\bi\b", sentences[index])]
    if speaks_alone:
        # Each judge gives a view, a dissent among them; the leading judgment comes first.
        views = [votes[index] for index in speaks_alone]
        majority = max(views, key=lambda view: views.count(view) + 1.5 * (view == views[0]))
        lead = speaks_alone[views.index(majority)]
        by_order = [i for i in scores if _BARE_ORDER.fullmatch(sentences[i]) and i > lead]
        if not by_order and not any(i < lead and "we " in sentences[i] for i in votes):
            return lead
        for index in speaks_alone:
            scores[index] -= 3
    return max(scores, key=scores.__getitem__, default=None)


def _outcome_score(sentence: str) -> tuple[float, str | None]:
    """How surely the sentence is a disposal, and whether it allows or dismisses."""
    match = _WE_DECIDE.search(sentence) or _WE_AFFIRM.search(sentence)
    match = match or _AND_DECIDE.search(sentence) or _IS_DECIDED.search(sentence)
    if match:
        score = 3.0
    elif match := _BARE_ORDER.fullmatch(sentence):
        score = 2.7
    elif match := _ANSWER.search(sentence):
        score = 2.0
    else:
        return 0.0, None
    score += bool(_APPEAL.search(match[0])) + 0.5 * bool(_CONCLUDING.search(sentence))
    if _NOT_THE_COURTS_OWN.search(sentence, 0, match.end()) or _DISSENT.search(sentence):
        score -= 2.5
    verb = match[match.lastindex] if match.lastindex else ""
    if verb.startswith(("allow", "succe")):
        return score, "allow"
    return score, "dismiss" if verb.startswith(("dismiss", "fail")) else None
