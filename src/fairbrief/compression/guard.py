"""What must stay for a provision to keep its meaning."""

import re
from collections.abc import Container, Iterator, Sequence

from fairbrief.compression.syntax import FINITE
from fairbrief.compression.triggers import IDIOM, Kind, find_triggers
from fairbrief.compression.word_groups import are_opposites
from fairbrief.compression.words import STOPS, Words

_REACH, _LONGEST_LEAD = 40, 5
_NOUNS = frozenset({"NN", "NNS", "NNP", "NNPS", "CD", "PRP"})
_HELPERS = frozenset("be been being is are was were have has had having do does did".split())
_COMPARING = frozenset(
    """within before after by until than least most exceed exceeds exceeding more less fewer later
    earlier longer shorter greater over under above below up maximum minimum from between every
    each per beyond prior older younger end expiry expiration""".split()
)
_COUNTED_FROM = frozenset(
    "after before from of beginning starting commencing ending following prior preceding".split()
)
_RATE = re.compile(
    r"(?:per|an?|(?:in|for) (?:any|each|every))(?: \w+){0,2}? (?:hour|day|week|month|year|annum)\b"
)
_FAILING = re.compile(r"(?:fail|refus|neglect)(?:e?s|e|ed|ing)?")
_BARE_CONDITIONS = frozenset("appropriate applicable relevant necessary possible".split())
_REVERSING = re.compile(
    r"""un(?!der|i[otfvq]|less|til)\w{3,}|il(?:legal|legitimate|licit)\w*|ir(?:re|ra)\w+
    |im(?:proper|possib|practic|moral|mov|material|partial)\w*
    |in(?:valid|correct|accura|adequa|admiss|capa|compat|complet|consist|direct|eligib|effect
        |sufficien|solven|volunt|applic|appropri|abilit|decen|human|tangib|activ)\w*
    |dis(?:honest|qualif|proportion|appl|allow|regard)\w*|false(?:ly)?|former|purported|alleged
    |least|most|less|fewer|exempt\w*""",
    re.VERBOSE,
)
_REVERSING_BEFORE_LINK = re.compile(
    r"(?:fail|refus|ceas|omit|neglect|declin|refrain|abstain|prevent|prohibit|exempt|attempt|unable"
    r"|lack|absen|contrar|breach|contraven|instead|free|withdraw|revocation|remov|loss"
    r"|aboli|terminat|cancel|suspen|repeal|denial|exclu|reject|annul|avoid|waiver|cessation)\w*"
)
_UNDOING = re.compile(
    r"(?:discharg|revo[kc]|repeal|refus|reject|withdr|cancel|suspen|terminat|remov|annul|quash"
    r"|fail|omi[ts]|prohibit|prevent|exclu|dismiss|abolish|ceas|withh[eo]ld|den(?:y|ie))\w*"
)


def guarded(words: Words, tags: Sequence[str]) -> set[int]:
    """Negations, modals, conditions, exceptions and quantities, with the words that they govern."""
    clauses = _Clauses(words, tags)
    kept: set[int] = set()
    for span, kind in find_triggers(words.text):
        own = words.within(span)
        kept.update(own, clauses.governed(own, kind))
    return kept.union(clauses.opened_by_where(), clauses.failings(), clauses.penalties())


def bonds(words: Words) -> Iterator[range]:
    """Words that stay or go together: an idiom, or opposites such as "grant or refuse"."""
    yield from (words.within(idiom.span()) for idiom in IDIOM.finditer(words.text))
    lower = words.lower
    for place, word in enumerate(lower):
        if word in ("and", "or", "and/or"):
            yield from (
                range(first, second + 1)
                for first in range(max(0, place - 5), place)
                for second in range(place + 1, min(len(lower), place + 4))
                # Short words such as "to" and "from" are opposites only side by side.
                if second - first == 2 or min(len(lower[first]), len(lower[second])) > 2
                if are_opposites(lower[first], lower[second])
            )
        elif word == "," and 0 < place < len(lower) - 1:
            sides = lower[place - 1], lower[place + 1]
            yield from [range(place - 1, place + 2)] * are_opposites(*sides)


def reversers(words: Words, tags: Sequence[str]) -> Iterator[int]:
    """Words that go only with the next: "unlawful act" is not "act", nor "fail to pay" "pay"."""
    lower, tags = [*words.lower, ""], [*tags, ".", "."]

    def up_to_head(place: int) -> Iterator[int]:
        for at in range(place, min(len(words), place + _LONGEST_LEAD)):
            leads = tags[at] in ("DT", "JJ", "PRP$") or tags[at] in _NOUNS
            if not leads or not (tags[at + 1] in _NOUNS or tags[at + 1] == "JJ"):
                break
            yield at

    for place, word in enumerate(lower[:-1]):
        if lower[place + 1] in ("to", "from", "of") and _REVERSING_BEFORE_LINK.fullmatch(word):
            yield from (place, place + 1, *up_to_head(place + 2))
        elif lower[place + 1][:1].isalnum() and _REVERSING.fullmatch(word):
            yield from (place, *up_to_head(place + 1))
        elif word in ("and", "or") and _UNDOING.fullmatch(lower[place + 1]):
            yield place  # "make, vary or discharge" must not leave only the last.


class _Clauses:
    def __init__(self, words: Words, tags: Sequence[str]) -> None:
        self._lower, self._tags = words.lower, tags

    def opened_by_where(self) -> Iterator[int]:
        """Drafters write "where" for "if", but "the place where" only describes a place."""
        for place, word in enumerate(self._lower):
            if word in ("where", "when", "whenever", "because") and not self._is(
                place + 1, _BARE_CONDITIONS
            ):
                describes = place and word != "because" and self._tags[place - 1] in ("NN", "NNS")
                if not describes or self._is(place - 1, {"case", "cases"}):
                    yield place

    def failings(self) -> Iterator[int]:
        """To fail to pay is not to pay."""
        for place, word in enumerate(self._lower[:-2]):
            if self._lower[place + 1] == "to" and _FAILING.fullmatch(word):
                yield from range(place, place + 3)

    def penalties(self) -> list[int]:
        """Where there are two, either alone would look like the only one."""
        places = [at for at, word in enumerate(self._lower) if word in ("fine", "imprisonment")]
        return places if len({self._lower[place] for place in places}) > 1 else []

    def governed(self, trigger: range, kind: Kind) -> Iterator[int]:
        start = trigger.stop
        if kind == "quantity":
            yield from self._bounds(trigger)
        elif kind == "modal":
            yield from self._predicate(start, {"VB"})
        elif kind == "condition":
            yield from self._phrase(start, whole=False)
            yield from self._predicate(start, FINITE)
        elif not self._is(trigger.start, {"nothing", "none", "nobody"}):
            yield from self._phrase(start, whole=True)
            closes = kind == "exception" and not self._word_at(start)  # "for that purpose only"
            if trigger.start and (closes or self._is(trigger.start - 1, _HELPERS)):
                yield trigger.start - 1

    def _phrase(self, start: int, *, whole: bool) -> list[int]:
        """Up to the first verb, or the last noun of the first noun phrase; or just that word."""
        passed = []
        for place in self._onwards(start):
            passed.append(place)
            tag, following = self._tags[place], self._tags[min(place + 1, len(self._tags) - 1)]
            describes = following in _NOUNS or following == "JJ"
            if self._is(place, _HELPERS) or (describes and not self._is_verb(place, start)):
                continue
            if tag in _NOUNS or tag[:2] in ("VB", "JJ"):
                break
        return passed if whole else passed[-1:]

    def _is_verb(self, place: int, start: int) -> bool:
        after_article = place > start and self._tags[place - 1] in ("DT", "JJ", "PRP$")
        return self._tags[place].startswith("VB") and not after_article

    def _predicate(self, start: int, tags: Container[str]) -> Iterator[int]:
        """The first such verb and, if it only helps, what it leads to."""
        place = start - 1
        for place in self._onwards(start, skip_asides=False):
            if self._tags[place] in tags:
                yield place
                if self._is(place, _HELPERS):
                    rest = self._phrase(place + 1, whole=True)
                    yield from [at for at in rest[:-1] if self._is(at, _HELPERS)] + rest[-1:]
                return
        if not self._is(place + 1, {"—", ":"}):  # The verbs are in the list that follows.
            yield from self._phrase(start, whole=False)
            # The tagger may have taken a closing verb for a noun: "unless the owner objects".
            yield from [place] * (place >= start and self._tags[place] == "NNS")

    def _bounds(self, quantity: range) -> Iterator[int]:
        """ "Not later than the end of" a period, and the event that it runs from."""
        for place in range(quantity.start - 1, max(-1, quantity.start - 9), -1):
            if self._is(place, _COMPARING):
                yield place
                if self._is(place - 1, {"or", "and", "at"}):
                    yield from range(max(0, place - 2), place)
            elif not self._is(place, {"the", "a", "of", "to", "period", "term", "or", "on", "at"}):
                break
            elif place == quantity.start - 1 and self._is(place, {"on", "at", "to"}):
                yield place
        after = quantity.stop
        if rate := _RATE.match(" ".join(self._lower[after : after + 5])):
            yield from range(after, after + len(rate[0].split()))
        elif self._is(after, {"or", "and"}) and self._is(after + 1, _COMPARING):
            yield from (after, after + 1)
        elif self._is(after, _COUNTED_FROM):
            yield after
            yield from self._phrase(after + 1, whole=False)

    def _onwards(self, start: int, *, skip_asides: bool = True) -> Iterator[int]:
        """The places after `start` in its clause, without what is in brackets or set off."""
        depth, aside = 0, skip_asides and self._is(start, {","})
        for place in range(start + aside, min(len(self._lower), start + _REACH)):
            word = self._lower[place]
            depth += word in ("(", "[")
            if not depth and (word in STOPS or word in (")", "]")):
                return
            if not depth and not aside:
                yield place
            depth -= word in (")", "]")
            aside = aside and word != ","

    def _word_at(self, place: int) -> bool:
        return place < len(self._lower) and self._lower[place][0].isalnum()

    def _is(self, place: int, among: Container[str]) -> bool:
        return 0 <= place < len(self._lower) and self._lower[place] in among
