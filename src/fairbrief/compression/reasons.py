"""What kind of phrase a model deleted, in a reader's words."""

from fairbrief.compression.structure import Structure
from fairbrief.compression.syntax import Reading
from fairbrief.compression.words import Words

_LONGEST_LEAD_TO_REFERENCE = 4


def describe(words: Words, reading: Reading, structure: Structure, start: int, end: int) -> str:
    places = [place for place in range(start, end) if words.forms[place] != ","]
    first, last = (words.lower[places[at]] for at in (0, -1))
    tag = reading.tags[places[0]]
    lead = range(start, min(end, start + _LONGEST_LEAD_TO_REFERENCE))
    if first in "([" and last in ")]":
        return "an aside in brackets"
    if first == "or" or last == "or":
        return "an alternative"
    if first == "and" or last == "and" or reading.relations[places[0]] == "conj":
        return "a further item"
    if any(place in structure.cited for place in lead):
        return "a cross-reference"
    if tag in ("WDT", "WP", "WP$", "WRB", "VBN", "VBG") and len(places) > 1:
        return "a clause that adds detail"
    if tag in ("IN", "TO"):
        return "a phrase that adds detail"
    return "a describing word" if len(places) == 1 else "words that add detail"
