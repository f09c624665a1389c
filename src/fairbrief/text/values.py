"""Whether a long text gives a number, in figures, words or Roman numerals.

Reading every number of a judgment costs more than the rest of its audit. So a value is looked up
by its digits or its words, and only those few places are read.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property

import numpy as np

from fairbrief.text.quantities import figures_at, is_spelt, numeric_dates_at, spelt_values
from fairbrief.text.scanning import code_points, digit_places, holds, matches_at, places_of

_RUN = re.compile(r"\d{1,30}")
_SPACED = re.compile(r"\b\d{1,3}(?:\s\d{3}){1,4}\b")
_TWO_YEARS = re.compile(r"\b(19|20)\d\d[-–/ ](\d\d)\b")
_ROMAN_NUMERAL = re.compile(r"[IVXLC](?<!\w.)[IVXLC]{0,7}\b")
_ROMAN = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100}
_LARGEST_ROMAN = 800
# No way of writing one number or date puts more characters than this between two digits.
_WIDEST_GAP = 2


class Values:
    """A *cluster* is digits so close together that they may be one number or date."""

    def __init__(self, text: str, folded: str) -> None:
        self._text, self._folded = text, folded
        points = code_points(text)
        self._places = digit_places(points)
        digits = points[self._places].astype(np.uint32).tobytes().decode("utf-32-le")
        self._digits = digits if digits.isascii() else "".join(str(int(d)) for d in digits)
        gaps = self._places[1:] - self._places[:-1] - 1
        self._opens_run = b"\1" + (gaps > 0).tobytes() + b"\1"
        self._clusters = [0, *((gaps > _WIDEST_GAP).nonzero()[0] + 1).tolist(), len(digits)]
        self._read: dict[int, set[Decimal]] = {}

    @cached_property
    def starts(self) -> list[int]:
        """Where each run of digits starts."""
        opens = np.frombuffer(self._opens_run, bool, len(self._places))
        return list(self._places[opens].tolist())

    def __contains__(self, value: Decimal) -> bool:
        significant = "".join(map(str, value.as_tuple().digits)).strip("0") or "0"
        if any(value in self._values(cluster) for cluster in self._holding(significant)):
            return True
        if value != (whole := int(value)):
            return False
        if 1900 <= whole < 2100:
            short_year = self._holding(f"{whole % 100:02}")
            if any(value in self._values(cluster) for cluster in short_year):
                return True
        may_be_roman = whole < 200 or (whole <= _LARGEST_ROMAN and holds(self._text, "CC"))
        return is_spelt(whole, self._folded) or (may_be_roman and whole in self._roman)

    def __iter__(self) -> Iterator[Decimal]:
        """Every value, some more than once."""
        for cluster in range(len(self._clusters) - 1 if self._digits else 0):
            yield from self._values(cluster)
        yield from self._in_letters

    def _holding(self, digits: str) -> Iterator[int]:
        """The clusters that have `digits` with only zeros or punctuation beside them."""
        for at in places_of(digits, self._digits):
            end = at + len(digits)
            if (self._opens_run[at] or self._digits[at - 1] == "0") and (
                self._opens_run[end] or self._digits[end] == "0"
            ):
                yield bisect_right(self._clusters, at) - 1

    def _values(self, cluster: int) -> set[Decimal]:
        if cluster not in self._read:
            text, (first, stop) = self._text, self._clusters[cluster : cluster + 2]
            places = self._places[first:stop].tolist()
            starts = [place for at, place in enumerate(places, first) if self._opens_run[at]]
            written = _RUN.findall(text, places[0], places[-1] + 1)
            if len(starts) > 1:
                # "5 000", the second year of "1998-99", and the year of "2.6.98".
                written += ["".join(m[0].split()) for m in matches_at(_SPACED, text, starts)]
                written += [m[1] + m[2] for m in matches_at(_TWO_YEARS, text, starts)]
                years = (date.readings[0].year or 0 for date in numeric_dates_at(text, starts))
                written += [c + year for year in years if year < 100 for c in (1900, 2000)]
            figures = (number.value for number in figures_at(text, starts))
            self._read[cluster] = {*figures, *map(Decimal, written)}
        return self._read[cluster]

    @cached_property
    def _in_letters(self) -> set[Decimal]:
        return spelt_values(self._folded) | set(map(Decimal, self._roman))

    @cached_property
    def _roman(self) -> set[int]:
        values = set()
        for numeral in set(_ROMAN_NUMERAL.findall(self._text)):
            digits = [_ROMAN[letter] for letter in numeral]
            pairs = zip(digits, [*digits[1:], 0], strict=True)
            values.add(sum(-digit if digit < following else digit for digit, following in pairs))
        return values
