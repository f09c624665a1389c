"""The two grains of a text: words, which go or stay whole, and the tokens that are scored."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from fairbrief.text.document import Span

TOKEN = re.compile(r"\w+|[^\w\s]")
LABEL = r"\((?:\d{1,3}[A-Za-z]{0,3}|[a-z]{1,2}\d?|[ivxl]{1,6}[a-z]?|z[a-z]{1,2}|[A-Z]\d?|[IVX]{2,5}|Z?[A-Z]{1,2}\d)\)"

_MARK = r"\u0300-\u036f\xad\u200b-\u200d"
_WORD = re.compile(
    rf"(?:{LABEL})+|<unk>|\#\#+|(?:[A-Za-z]\.){{2,}}(?!\w)"
    rf"|[£$€₹]?\w[\w{_MARK}]*(?:(?:[-‐‑'’/&]|(?<=\d)[.,:–](?=\d))\w[\w{_MARK}]*)*(?:{LABEL})*%?"
    r"|\S"
)


@dataclass(frozen=True)
class Words:
    """A reference such as "2(3)(b)", a sum and "non-party's" are each one word, as is a comma."""

    text: str
    spans: tuple[Span, ...]
    forms: tuple[str, ...]

    @classmethod
    def of(cls, text: str) -> "Words":
        found = list(_WORD.finditer(text))
        return cls(text, tuple(Span(*m.span()) for m in found), tuple(m[0] for m in found))

    def __len__(self) -> int:
        return len(self.forms)


def tokens(text: str) -> list[str]:
    """Lower-cased words and marks of punctuation."""
    return [token.lower() for token in TOKEN.findall(text)]


def count_words(forms: Iterable[str]) -> int:
    return sum(any(map(str.isalnum, form)) for form in forms)
