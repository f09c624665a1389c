"""Running a pattern only where it can match.

`re` tries most patterns at every character, which takes ten to fifty times as long as finding the
few places where a match can start.
"""

import re
from collections.abc import Callable, Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from stringzilla import contains, find

Points = NDArray[np.uint8] | NDArray[np.uint32]
Places = NDArray[np.intp]


def matches_at(
    pattern: re.Pattern[str], text: str, starts: Iterable[int]
) -> Iterator[re.Match[str]]:
    """What `pattern.finditer(text)` gives, if the ascending `starts` include every match's."""
    reached, match_at = 0, pattern.match
    for start in starts:
        if start >= reached and (match := match_at(text, start)):
            reached = match.end()
            yield match


def starts_of(pattern: re.Pattern[str], text: str) -> list[int]:
    """Quick if the pattern opens with a character or a set of them."""
    return list(map(re.Match.start, pattern.finditer(text)))


holds: Callable[[str, str], bool] = contains
"""`holds(text, part)` is `part in text`, many bytes at a time. `part` must not be empty."""


def places_of(part: str, text: str) -> Iterator[int]:
    # StringZilla counts bytes.
    search = find if text.isascii() else str.find
    at = search(text, part) if holds(text, part) else -1
    while at >= 0:
        yield at
        at = search(text, part, at + 1)


def code_points(text: str) -> Points:
    if text.isascii():
        return np.frombuffer(text.encode(), np.uint8)
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def digit_places(points: Points) -> Places:
    """Where the digits of any script stand."""
    is_digit = points - ord("0") < 10
    if points.itemsize > 1:
        foreign = (points > 127).nonzero()[0]
        is_digit[foreign] = np.strings.isdecimal(points[foreign].view("U1"))
    return is_digit.nonzero()[0]


def number_starts(text: str) -> list[int]:
    """Where each run of digits starts."""
    places = digit_places(code_points(text))
    return [*places[:1].tolist(), *places[1:][places[1:] - places[:-1] > 1].tolist()]
