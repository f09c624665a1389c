"""The Flesch-Kincaid reading grade."""

import re
from functools import lru_cache

from fairbrief.compression.words import Words, count_words

_VOWELS = re.compile(r"[aeiouy]+")
_SILENT_ENDING = re.compile(r"(?:(?<![^aeiouy]l)e|(?<![^aeiouy]l)(?<![scxzgh])es|(?<![td])ed)$")


def words_and_syllables(text: str) -> tuple[int, int]:
    forms = Words.of(text).forms
    return count_words(forms), sum(map(_syllables, forms))


def reading_grade(words: int, syllables: int, sentences: int) -> float | None:
    return 0.39 * words / sentences + 11.8 * syllables / words - 15.59 if words else None


@lru_cache(maxsize=50_000)
def _syllables(form: str) -> int:
    """Estimated from runs of vowels. A number has one, and punctuation none."""
    return count_words([form]) and max(
        1, len(_VOWELS.findall(_SILENT_ENDING.sub("", form.lower())))
    )
