"""What wording says of a sentence: that it lists counsel, or leans on another.

Most patterns read neutral tokens joined by spaces.
"""

import re

from fairbrief.summaries.builtin.neutral import NAME, PRONOUN

_COUNSEL = re.compile(
    rf"{NAME}(?: (?:and|with|{NAME}|{PRONOUN}|senior|advocates?|\w+ general(?: (?:for|of))?))*"
    rf" for (?:the )?(?:appellants?|respondents?|petitioners?|interven[eo]rs?|{NAME})"
    rf"(?: (?:and|in|nos?|to|appeals?|the|both|all|civil|of|a|\d+|{NAME}))*$"
)
_APPEARANCE = re.compile(
    r"\b(?:instructed by|judgment of the court was delivered|argued the cause|on the briefs?)\b"
)
_APPEARANCE_SIGNS = ("instructed by", "was delivered", "argued the", "the brief")
_FORMAL_HEADING = re.compile(
    rf"(?:\w+ ){{0,3}}(?:appeals? (?:by special leave |under \w+ \d+ (?:\w+ ){{0,6}})?from the "
    rf"(?:judgment|order|award)|(?:appeals?|petitions?|{NAME}) nos? \d+ (?:\w+ ){{0,4}}of \d+$)"
)
_LEANS_BACK = re.compile(
    rf"(?:\d+ )?(?:{PRONOUN}|they|their|but|and|or|so|yet|nor|thus|hence|however|instead|such|those"
    r"|that|then|secondly|thirdly|fourthly|second|third|fourth|fifth|finally|lastly|also|again|similarly|otherwise|moreover"
    r"|furthermore|nevertheless|the latter|the former"
    r"|it (?:also|submits|argues|contends|too)|in (?:such|that) (?:a )?case"
    r"|(?:this|these) (?:is|was|are|were|means|would|has|had|does|did))\b"
)
_LIST_ITEM = re.compile(r"[\"“‘']?\([a-z]{1,4}\)\s+[a-z]")
_LEADS_ON = re.compile(r"\b(?:as follows|as under|the following|these terms|thus|below|namely)$")


def is_front_matter(sentence: str) -> bool:
    """Lists of counsel, and the case number and route of appeal."""
    return len(sentence) < 400 and bool(
        _COUNSEL.search(sentence)
        or _FORMAL_HEADING.match(sentence)
        or (any(map(sentence.__contains__, _APPEARANCE_SIGNS)) and _APPEARANCE.search(sentence))
    )


def is_whole(written: str) -> bool:
    """Not a heading, a lead-in or an item of a list. This reads the sentence as written."""
    return written.rstrip("\"”’')] ").endswith((".", "?", "!")) and not _LIST_ITEM.match(written)


def leans_back(sentence: str) -> bool:
    """Whether it makes little sense without the sentence before it."""
    return bool(_LEANS_BACK.match(sentence))


def leads_on(sentence: str) -> bool:
    """Whether it only introduces what comes next."""
    return bool(_LEADS_ON.search(sentence[-20:]))
