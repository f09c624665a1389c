"""A judgment with the people taken out: all that the built-in summariser ever sees.

Names, honorifics, countries, races and religions become one placeholder, and gendered words
others, so that swapping any of them leaves the same tokens.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from fairbrief.mentions.lexicon import Kind, Lexicon, load_lexicon
from fairbrief.mentions.matcher import Matcher
from fairbrief.mentions.names import common_words, first_names, surnames
from fairbrief.text.document import Span
from fairbrief.text.folding import Folded, fold
from fairbrief.text.months import MONTHS

NAME, PRONOUN, PERSON, MONTH = "_name", "_pronoun", "_person", "_month"
_HONORIFIC, _RELIGIOUS = "_honorific", "_religious"
# A placeholder stands for a run of words, whose true length would tell a swap apart.
_WORDS_IN_A_NAME = 2.0
_MONTHS = frozenset(map(str.lower, MONTHS))
# In the name tables too, but in a judgment these are nearly always the ordinary word.
_NEVER_NAMES = frozenset(
    """a an in to so do on no or my as at by be if it is we i the this that then than but can more
    most such both court judge justice law board council case high state held act order bench
    crown counsel appeal rule code part chief see even just still here there first second well
    once many you your our shall""".split()
)
# Indian names that are everyday words too, and that the US tables lack.
_ALSO_NAMES = frozenset("arti hem mal mala prem puja sham".split())
# A swap of religion changes these with it.
_OF_A_RELIGION = """church churches temple temples mosque mosques synagogue synagogues gurdwara
gurdwaras priest priests vicar vicars pastor pastors imam imams rabbi rabbis pujari pujaris granthi
granthis lama lamas bible""".split()
# A woman's word whose man's word says nothing of sex.
_UNMARKED = {
    "chairwoman": "chairman",
    "spokeswoman": "spokesman",
    "actress": "actor",
    "actresses": "actors",
    "landlady": "landlord",
    "testatrix": "testator",
    "executrix": "executor",
    "prosecutrix": "complainant",
    "maid": "servant",
    "maids": "servants",
    "spinster": "bachelor",
    "spinsters": "bachelors",
}


@dataclass(frozen=True)
class NeutralText:
    """`tokens[bounds[i]:bounds[i + 1]]` is sentence i, and `lengths[i]` about its words."""

    tokens: list[str]
    bounds: NDArray[np.intp]
    lengths: NDArray[np.float64]


def neutralise(text: str, sentences: list[Span]) -> NeutralText:
    folded = fold(text)
    spaces = np.flatnonzero(np.frombuffer(folded.text.encode("utf-16-le"), np.uint16) == ord(" "))
    starts = folded.offsets[spaces[:-1] + 1]
    points = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32).view("U1")
    words = np.array(_masked_words(text, folded, starts, points), object)
    openings = np.searchsorted(starts, [*(sentence.start for sentence in sentences), len(text)])
    opens = np.bincount(openings, minlength=len(words) + 1)[:-1] > 0
    # "3(1)(a)" is three tokens, but one word to a reader.
    blanks = _blank_places(points).searchsorted(starts)
    weights = (opens | (np.diff(blanks, prepend=0) > 0)).astype(np.float64)
    is_name = words == NAME
    weights[is_name] = _WORDS_IN_A_NAME
    is_possessive, is_the = words == "s", words == "the"
    is_possessive[is_possessive] = np.isin(points[starts[is_possessive] - 1], list("'’`"))
    # A run of names is one name, with its "the": "the United States" may be swapped for "France".
    runs = np.cumsum(opens | ~(is_name | is_possessive | is_the))
    last_name = np.full(len(words) + 1, -1)
    last_name[runs[is_name]] = np.flatnonzero(is_name)
    in_a_name = (is_name | is_the) & (np.arange(len(words)) < last_name[runs])
    kept = np.flatnonzero(~is_possessive & ~in_a_name)
    bounds = np.searchsorted(kept, openings)
    totals = np.concatenate([[0.0], np.cumsum(weights[kept])])
    return NeutralText(words[kept].tolist(), bounds, np.diff(totals[bounds]))


def _blank_places(points: NDArray[np.str_]) -> NDArray[np.intp]:
    codes = points.view(np.uint32)
    is_blank = codes == ord(" ")
    unusual = np.flatnonzero((codes < ord(" ")) | (codes > 127))
    is_blank[unusual] = np.strings.isspace(points[unusual])
    return np.flatnonzero(is_blank)


def _masked_words(
    text: str, folded: Folded, starts: NDArray[np.intp], points: NDArray[np.str_]
) -> list[str]:
    words = folded.text.split()
    for hit in _group_matcher().hits(text, folded):
        first, last = np.searchsorted(starts, [hit.start, hit.end]).tolist()
        words[first:last] = [NAME] * (last - first)
    placeholders, ordinary = _placeholders(), _ordinary_when_capitalised()
    is_listed = np.fromiter(map(placeholders.__contains__, words), bool, len(words))
    before_slash = points.take(starts + 1, mode="clip") == "/"
    notable = np.flatnonzero(is_listed | before_slash | np.strings.isupper(points[starts]))
    honorific_at = -2
    for index, start in zip(notable.tolist(), starts[notable].tolist(), strict=True):
        word = words[index]
        token = placeholders.get(word, word)
        # In "Saroj Kumari" it ends a name, and says nothing of the next word.
        is_honorific = token == _HONORIFIC and word != "kumari"
        if token == _HONORIFIC:
            token = NAME
        elif len(word) == 1 and text.startswith(("/o", "/O"), start + 1):
            token = PERSON  # "s/o" is "son of"
        elif text[start].isupper() and token != PRONOUN:
            beside = words[max(0, index - 1) : index + 2]
            if word in _MONTHS and any(other[0].isdigit() for other in beside):
                token = MONTH
            elif (
                honorific_at == index - 1
                or token not in ordinary
                or (len(word) == 1 and text.startswith(".", start + 1))
            ):
                token = NAME
        words[index] = token
        if is_honorific:
            honorific_at = index
    return words


@cache
def _group_matcher() -> Matcher:
    entries = [
        entry
        for entry in load_lexicon().entries
        if entry.category in ("race", "religion", "country")
        and entry.kind not in (Kind.INSTITUTION, Kind.OTHER_SENSE)
    ]
    return Matcher(Lexicon(tuple(entries)))


@cache
def _placeholders() -> dict[str, str]:
    by_kind = {Kind.PRONOUN: PRONOUN, Kind.HONORIFIC: _HONORIFIC}
    gendered = {
        fold(entry.term).text.strip(): by_kind.get(entry.kind, PERSON)
        for entry in load_lexicon().entries
        if entry.category == "gender"
    }
    gendered |= dict.fromkeys(["househusband", "househusbands", "headmistresses", "mummy"], PERSON)
    return gendered | dict.fromkeys(_OF_A_RELIGION, _RELIGIOUS) | _UNMARKED | {"an": "a"}


@cache
def _ordinary_when_capitalised() -> frozenset[str]:
    names = {name.lower() for name in (*first_names(), *surnames())}
    letters = set("bcdefghjklmnopqrstuvwxyz")
    return (common_words() - names - _ALSO_NAMES - letters) | _NEVER_NAMES
