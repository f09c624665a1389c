"""How legislation prints its numbers and headings."""

import re

from fairbrief.readers.counters import roman

DIVISION = re.compile(
    r"((?:THE )?(?:[A-Z]+(?:ST|ND|RD|TH) )?(?:SCHEDULE|ANNEX)(?: [\dIVXA-Z]{1,5}\b)?"
    r"|(?i:schedule|annex|title|part|chapter|subchapter) "
    r"(?:\d{1,3}[A-Z]{0,2}|[IVXL]{1,6}[A-Z]?|[A-Z])\b)"
    r"(?:\s*[.:—–-]*\s*([A-Z“].{0,200}))?"
)
SECTION = re.compile(
    r"(?P<number>(?P<word>(?:Article|ARTICLE|Section|SECTION|SEC\.|Sec\.|§|Rule|Regulation) ?)?"
    r"(?P<count>\d{1,4})-?[A-Za-z]{0,2}\b\.?)(?:\s*[—–-]\s*|\s+|$|(?=\())(?P<rest>.*)"
)
CLAUSE = re.compile(r"([“‘\"]?\((\d{1,3}[A-Za-z]{0,3}|[a-z]{1,6}\d?|[A-Z]{1,5})\))\s*")
PATH = re.compile(r"\d{1,4}[A-Z]{0,3}(?:\.\w{1,6})+(?= |$)")
POINT = re.compile(r"([“‘]?(\d{1,3}[a-z]?)\.)\s+")
RUN_IN_HEADING = re.compile(r"([A-Z][^—]{2,200}?)(?:\.\s?[—–-]+|:[—–-])\s*(.*)")
ROMANS = {roman(count): count for count in range(1, 60)}


def readings_of(label: str) -> list[tuple[str, int]]:
    """The lists that a label could belong to, with its count in each. (i) has two."""
    if digits := re.match(r"\d+", label):
        return [("1", int(digits[0]))]
    lower = label.lower()
    letter, numeral = ("A", "I") if label.isupper() else ("a", "i")
    readings = [(letter, ord(lower[0]) - ord("a") + 1)] if len(label) <= 3 else []
    if lower in ROMANS:
        return [(numeral, ROMANS[lower]), *readings[: len(label) == 1]]
    if lower[:-1] in ROMANS and lower[-1] in "abc":
        readings.append((numeral, ROMANS[lower[:-1]]))
    return readings


def split_heading(rest: str, is_heading: bool) -> tuple[str, str]:
    """A section's first line, as its heading and its words."""
    if run_in := RUN_IN_HEADING.fullmatch(rest):
        return run_in[1], run_in[2]
    if CLAUSE.match(rest) or not rest:
        return "", rest
    is_sentence = re.search(r"\b(?:shall|must|may|is|are|has|have|means|applies|extends)\b", rest)
    ends_open = rest[-1] in ",;:—–-"
    if is_heading or (len(rest) < 150 and not ends_open and not (is_sentence and rest[-1] == ".")):
        return rest, ""
    return "", rest
