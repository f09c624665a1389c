"""Citations of cases in UK, Indian, European and US forms."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fairbrief.text.document import Span
from fairbrief.text.months import MONTHS
from fairbrief.text.scanning import matches_at, number_starts, starts_of

_YEAR = r"(?:1[6-9]|20)\d\d"
_SERIES = r"[A-Z][A-Za-z&]{0,8}\.?(?:\s{0,3}\(?[A-Z][A-Za-z&]{0,8}\.?\)?){0,4}"
_PART = r"(?:\(?(?:Supp\w*\.?\s*)?\(?\d{1,3}\)?|Supp\w*\.?)"
_CITATION = re.compile(
    rf"""(?:[\[(]{_YEAR}[\])]\s*(?:{_PART}\s*)?{_SERIES}\s*(?:\d{{1,3}}\s+(?!AIR){_SERIES}\s*)?
        (?:I[-\s])?\d{{1,5}}\b(?!,\d)                       # [2011] 2 WLR 671, (2005) 3 SCC 12
    |\bA\.?\s?I\.?\s?R\.?\s*\(?{_YEAR}\)?\s*{_SERIES}\s*\d{{1,5}}\b   # AIR 1961 SC 123
    |\b{_YEAR}\s+(?:{_PART}\s*)?(?:INSC|SCC\s+OnLine\s+[A-Z]\w+|S\.?C\.?(?:[CR]\.?)?|SLT|SCCR|JC|WL
        |UKSC|UKHL|UKPC|EWHC|EWCA\s+(?:Civ|Crim)|Cri\.?\s?L\.?J\.?)\s*\d{{1,8}}\b
    |\b\d{{1,4}}\s+(?:U\.?\s?S\.?|S\.\s?Ct\.|F\.\s?(?:Supp\.\s?)?(?:[23]d|4th)?|L\.\s?Ed\.\s?(?:2d)?
        |(?:[NS]\.\s?[EW]|So|[AP])\.\s?[23]d|EHRR|I\.?T\.?R\.?|S\.?T\.?C\.?)\s+\d{{1,5}}\b
    |\b[CT][-‑–\s]\d{{1,4}}/\d\d\b                           # C-123/04
    |\b(?:ECLI:)?EU:[CT]:{_YEAR}:\d+
    |\b[Aa]pp(?:lication|\.)?\s+[Nn]o\.?\s*\d{{3,5}}/\d\d\b)""",
    re.VERBOSE,
)
# Where a citation can start, other than at a number.
_OPENINGS = (
    re.compile(r"[\[(ACTE](?=[12]\d{3}|\.?\s?I|[-‑–\s]\d|CLI|U:|pp)"),
    re.compile(r"app(?=(?:lication|\.)?\s+[Nn]o)"),
)
_NOT_A_SERIES = re.compile(
    r"\b(?:The|In|On|At|By|Section|Article|Rule|Part|Act|No|Rs|Schedule|Chapter|Para\w*"
    rf"|{'|'.join(MONTHS)})\b"
)


class Citation(NamedTuple):
    """`numbers` and `series` are the same however the citation is punctuated or ordered."""

    span: Span
    numbers: tuple[int, ...]
    series: str


def find_citations(text: str) -> Iterator[Citation]:
    starts = [start for opening in _OPENINGS for start in starts_of(opening, text)]
    for match in matches_at(_CITATION, text, sorted(starts + number_starts(text))):
        written = match[0]
        if written[0] in "[(" and _NOT_A_SERIES.search(written):
            continue
        numbers = tuple(sorted(map(int, re.findall(r"\d{1,9}", written))))
        letters = re.sub(r"(?i)^app\w*\.?\s+no|^ECLI|[^a-z]", "", written).lower()
        yield Citation(Span(*match.span()), numbers, letters)
