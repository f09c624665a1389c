"""The citation, court and date that a judgment prints at its head."""

import re
from collections.abc import Mapping
from datetime import date
from itertools import takewhile

from fairbrief.text.months import SHORT_MONTHS, month_number

_HEAD = 2500
_MONTH = rf"(?:{'|'.join(SHORT_MONTHS)})[a-z]*\.?"
_DATE = (
    rf"\d\d?(?:st|nd|rd|th)? {_MONTH},? \d{{4}}|{_MONTH} \d\d?, ?\d{{4}}"
    r"|\d\d?[-/.]\d\d?[-/.]\d{4}|\d{4}-\d\d-\d\d"
)
_NEUTRAL = (
    r"\[\d{4}\] (?:UK|EW|NI|CS|HCJ|Scot|IE|EAT)[A-Za-z]*(?: (?:Civ|Crim|Admin))? \d+(?: \(\w+\))?"
    r"|\d{4} INSC \d+|\d{4}:[A-Z-]+:\d+(?:-[A-Z]+)?"
)
_CITATION = re.compile(
    rf"(?:^|(?=[nNcC])(?i:neutral citation|NCN|cite as)[^\[\d\n]{{0,14}})({_NEUTRAL}"
    r"|T\.C\. Memo\. \d{4}-\d+|\d+ (?:U\. ?S\.|F\. ?\dd|F\. ?Supp\.(?: ?\dd)?) \d+$)",
    re.MULTILINE,
)
_MAY_CITE = re.compile(r"[\]I:.](?:(?<=\d\]) |NSC|(?<=\d:)[A-Z-]|(?<=\d [UF]\.)|C\. Memo)")
_COURT = re.compile(
    r"^(?:IN THE |THE )?((?:(?:UNITED STATES|SUPREME|HIGH|UPPER|FIRST-TIER|CROWN|COUNTY|FAMILY"
    r"|SHERIFF|EMPLOYMENT) (?:[A-Z]+ )?(?:COURT|TRIBUNAL)|COURT OF (?:APPEALS?|SESSION|PROTECTION))"
    r"(?: (?:OF|FOR|AT|\()[A-Z ,&()]{3,60})?)$",
    re.MULTILINE | re.IGNORECASE,
)
_DECIDED = re.compile(
    r"(?=[dfgjp])(?:^Dated?|\bDate of (?:judgment|decision)"
    r"|\b(?:Judgment )?(?:given|delivered|pronounced) on"
    rf"|\bDecided(?: on)?|\bFiled)\s{{0,3}}:?\s{{0,3}}(?:[a-z]+day,? )?({_DATE})",
    re.MULTILINE | re.IGNORECASE,
)
_DECIDING = ("\ndate", "date of", "given on", "delivered on", "pronounced on", "decided", "filed")
_DATE_ALONE = re.compile(rf"^(?:[a-z]+day,? )?({_DATE})[.;]?$", re.MULTILINE | re.IGNORECASE)
_SIGNED = re.compile(rf"New Delhi[,;.]?\s+({_DATE})|({_DATE})[,;.]?\s+New Delhi", re.IGNORECASE)
_AFTER_NAME = re.compile(rf"^(?!.*(?i:appeal from|below|appeal of)).{{0,150}} ({_NEUTRAL})$", re.M)
_FIRST_PARAGRAPH = re.compile(r"^\[?1[.\]] .{60}")


def caption(text: str, known: Mapping[str, str]) -> dict[str, str]:
    """`known`, with what the file's markup left out taken from the lines above the prose."""
    lines = map(_single_spaced, text[:_HEAD].split("\n", 60)[:60])
    above = takewhile(lambda line: not _FIRST_PARAGRAPH.match(line), lines)
    # Prose cites other cases and dates.
    head = "\n".join(line for line in above if len(line) < 160)
    found = {}
    if _MAY_CITE.search(head) and (
        citation := _CITATION.search(head) or _AFTER_NAME.search(head[:400])
    ):
        found["citation"] = re.sub(r" 0+(?=\d)", " ", citation[1])
    lowered = f"\n{head.lower()}"
    if ("court" in lowered or "tribunal" in lowered) and (court := _COURT.search(head)):
        found["court"] = court[1]
    alone = [] if "heard" in lowered or "hearing" in lowered else [*set(_DATE_ALONE.findall(head))]
    if any(word in lowered for word in _DECIDING) and (decided := _DECIDED.search(head)):
        found["date"] = decided[1]
    elif len(alone) == 1:
        found["date"] = alone[0]
    elif "INSC" in found.get("citation", "") and (signed := _SIGNED.search(text[-2 * _HEAD :])):
        found["date"] = signed[1] or signed[2]
    found |= {name: value for name, value in known.items() if value}
    if "date" in found:
        day_first = bool(re.fullmatch(_NEUTRAL, found.get("citation", "")))
        found["date"] = _iso_date(found["date"], day_first)
    return with_year(found)


def _single_spaced(line: str) -> str:
    return line.strip() if "  " not in line and line.isprintable() else " ".join(line.split())


def with_year(metadata: dict[str, str]) -> dict[str, str]:
    if not metadata.get("year") and (year := re.search(r"\b\d{4}\b", metadata.get("date", ""))):
        metadata["year"] = year[0]
    return metadata


def _iso_date(written: str, day_first: bool) -> str:
    """A date such as 01/02/2024 stays as written unless the court's custom is known."""
    numbers = [int(number) for number in re.findall(r"\d+", written)]
    month = re.search(_MONTH, written.lower())
    try:
        if month and len(numbers) == 2:
            return date(numbers[1], month_number(month[0]), numbers[0]).isoformat()
        if day_first and len(numbers) == 3 and numbers[2] > 31:
            return date(*reversed(numbers)).isoformat()
    except ValueError:
        pass
    return written
