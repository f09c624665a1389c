"""Whether the words on both sides of a deletion still read as English."""

import re
from collections.abc import Sequence

from fairbrief.compression.syntax import FINITE, Reading
from fairbrief.compression.words import STOPS, Words

_ARTICLES = frozenset("a an the its his their every".split())
_JOINING = frozenset({"and", "or", "nor", "but", "and/or"})
_PREPOSITIONS = frozenset(
    """of in on at by for with from to into under upon between against as than within about
    through during among towards""".split()
)
_RELATIVES = frozenset("which who whom whose whether".split())
_VERBS_THAT_LEAD = frozenset(
    """is are was were be been has have means includes include construed deemed treated regarded
    based governed accompanied derived composed consists subordinate attributable""".split()
)
_CLOSING = frozenset(".,;:)]?!")
_OPENING = frozenset("([“‘")
_IN_NOUN_PHRASE = frozenset("NN NNS NNP NNPS JJ JJR JJS CD VBN VBG RB RBR RBS ``".split())
_RELATIVE_TAGS = frozenset({"WDT", "WP", "WP$"})
_CLAUSE_OPENERS = _JOINING | _RELATIVES | {",", "(", "[", "that", "as", "than", "where", "when"}
_TAKE_A_CLAUSE = frozenset("date day time extent manner way ground basis".split())
_SUBJECTS = frozenset({"nsubj", "nsubjpass"})
_HELPERS = frozenset("is are was were be been being has have had".split())
_SUBORDINATING = frozenset("where when whenever if unless because whether which who".split())
_LONGEST_SUBJECT, _LONGEST_ITEM = 12, 4
_NAMES_A_PARTY = re.compile(r"\([A-Z]\d?\)")
_ANYONE = re.compile(r"(?:an?|any|every|no) (?:person|individual) (?:who|whose|that|which)")
_VERB_WITH_PREPOSITION = re.compile(
    r"""(?:interfer|tamper|compl[yi]|deal|dealt|associat|connect|communicat)\w*\ with
    |(?:consent|object|refer|relat|respond|contribut|entitl|belong|conform|adher|appeal)\w*\ to
    |(?:purport|attempt|seek|intend|propos)\w*\ to
    |(?:rel[yi]|depend|bas|impos|confer|serv|act)(?:e?s|e|r?ed|r?ing)?\ (?:on|upon)
    |(?:dispos|consist|depriv|convict|inform|notif)\w*\ of
    |(?:appl[yi]|account|provid|arrang)\w*\ for
    |(?:engag|participat|result|assist|describ|mention|specifi|defin|contain)\w*\ in""",
    re.VERBOSE,
)
_NEEDS_ITS_OBJECT = re.compile(
    r"(?:relat|refer|amount|belong|pertain|extend)(?:e?s|e|ing|ring)? to|\w+sel(?:f|ves) of"
    r"|(?:depend|rel[yi])(?:e?s|ing)? (?:on|upon)|(?:it|them|him|deals?) with|falls? within"
)
_VOWEL_SOUND = re.compile(r"(?!uni|us[eu]|uti|eu|one|uk\b)[aeiou]|hour|hon|heir|8|1[18]\b")


def reads_on(words: Words, reading: Reading, start: int, end: int) -> bool:
    """Without the words from `start` up to `end`."""
    lower, tags = words.lower, reading.tags
    left = lower[start - 1] if start else ""
    right, right_tag = (lower[end], tags[end]) if end < len(words) else (".", ".")
    if left == right or not any(word[0].isalnum() for word in lower[start:end]):
        return False
    if end < len(words) and not words.gap(end) and right not in _CLOSING | {"—", "”", "’", "-"}:
        return False
    if any(fault(words, reading, start, end) for fault in _FAULTS):
        return False
    closes, joins = right in _CLOSING | {"”", "’"}, right in _JOINING
    if _opens_an_item(words, start):
        hangs = right in _PREPOSITIONS and not _is_set_off(words, end)
        hangs |= closes or joins or right in ("—", "of", "which", "than")
        return not (hangs or lower[start] in _JOINING) and (
            right_tag not in FINITE or tags[start] in FINITE or _is_set_off(words, end)
        )
    if left == ",":
        return not closes and right not in ("—", "of")
    if left in _ARTICLES or tags[start - 1] == "POS" or left.endswith(("'s", "’s")):
        agrees = left not in ("a", "an") or (left == "an") == bool(_VOWEL_SOUND.match(right))
        return agrees and right_tag in _IN_NOUN_PHRASE
    if left in _JOINING:
        unlike = right in _PREPOSITIONS and tags[start][0] in "NDJ"
        return not (closes or joins or unlike or (right == "of" and lower[start] != "of"))
    if left in _PREPOSITIONS:
        leads_list = right == "—" and lower[end - 1] in _PREPOSITIONS
        dangles = closes or joins or right in {"—", "not", *_PREPOSITIONS} or right_tag in FINITE
        new_object = right_tag in ("DT", "PRP$") and tags[end - 1][0] == "N"
        return leads_list or not (dangles or new_object)
    if left in _RELATIVES | _SUBORDINATING:
        return not (closes or joins or lower[start] in _JOINING)
    if left in _VERBS_THAT_LEAD or tags[start - 1] == "MD":
        lacks_complement = lower[start] in _PREPOSITIONS and right in _PREPOSITIONS - {"to"}
        lacks_complement &= lower[end - 1] not in _JOINING
        return not (closes or joins or lacks_complement or right_tag in _RELATIVE_TAGS)
    return True


def _splits_a_clause(words: Words, reading: Reading, start: int, end: int) -> bool:
    """It parts a verb from its subject, or takes only the comma that closes an aside."""
    lower, tags = words.lower, reading.tags
    if lower[end - 1] in _JOINING:
        return False
    relative = max((at for at in range(start, end) if tags[at] in _RELATIVE_TAGS), default=None)
    if relative is not None and FINITE.isdisjoint(tags[relative:end]):
        return True
    first = start + (tags[start] == "VBD")  # There it is a participle, as in "referred to".
    verb = next((at for at in range(first, end) if tags[at] in FINITE), None)
    if verb is not None and _CLAUSE_OPENERS.isdisjoint(_outside_brackets(lower[start:verb])):
        has_subject = tags[start] in ("IN", "DT", "PRP", "EX") and tags[verb - 1][0] in "NPE"
        if not has_subject or {*_SUBJECTS, "expl"}.isdisjoint(reading.relations[start:verb]):
            return True
    trails = tags[start] in ("IN", "VBN", "VBG", "WDT", "TO", "RB") and lower[start - 1] != ","
    return lower[end - 1] == "," and trails and not _opens_an_item(words, start)


def _takes_a_subject(words: Words, reading: Reading, start: int, end: int) -> bool:
    """Or all that sets "a person" apart from everyone."""
    if start > 1 and _ANYONE.fullmatch(" ".join(words.lower[start - 2 : start + 1])):
        return end < len(words) and reading.tags[end] in FINITE
    lower = words.lower
    is_further = lower[start] in _JOINING and "," not in lower[start : end - 1]
    if is_further or lower[start] in _OPENING or lower[end - 1] in _JOINING | {"of", "to"}:
        return False
    subjects = [at for at in range(start, end) if reading.relations[at] in _SUBJECTS]
    return bool(subjects) and FINITE.isdisjoint(reading.tags[subjects[-1] : end])


def _takes_what_leads(words: Words, reading: Reading, start: int, end: int) -> bool:
    """It ends on a preposition, a helping verb or an article whose place nothing fills."""
    if words.lower[end : end + 1] in (["—"], [":"]):  # A list hangs on the last word.
        hangs = words.lower[end - 1] in {"not", "whether", "that", *_PREPOSITIONS}
        return hangs and words.lower[start - 1] not in _PREPOSITIONS
    if end == len(words) or not words.lower[end][0].isalnum():
        return False
    lower, tags = words.lower, reading.tags
    first, last = lower[start + (lower[start] == ",")], lower[end - 1]
    left, left_tag = (lower[start - 1], tags[start - 1]) if start else ("", ".")
    leads = lower[end - 1 - (last == ",")] in _PREPOSITIONS or tags[end - 1] == "PRP$"
    if leads and left_tag[0] == "N":
        return True
    if last in _PREPOSITIONS and first in _PREPOSITIONS:
        return left not in _PREPOSITIONS and left_tag[0] != "V"
    if last in _HELPERS and (first in _JOINING or tags[end] == "DT"):
        return left not in _HELPERS
    if tags[end - 1] in ("DT", "PRP$") and tags[end] == "NN" and last not in ("any", "such"):
        return left_tag[0] == "V" or left in _PREPOSITIONS
    own, other = (_VERB_WITH_PREPOSITION.fullmatch(f"{w} {lower[end]}") for w in (last, left))
    return bool(own and not other) and (left_tag[0] == "V" or first in _JOINING)


def _strands_a_complement(words: Words, reading: Reading, start: int, end: int) -> bool:
    """What follows belonged to the last word, and the word before cannot take it over."""
    if not start or end == len(words):
        return False
    tags = reading.tags
    left, last, right = tags[start - 1], tags[end - 1], words.lower[end]
    if _NAMES_A_PARTY.fullmatch(words.forms[end]) and last[0] == "N":
        return True
    if right == "to" and last[0] == "V" and left[0] == "N" and tags[start] == "CC":
        return True
    if words.lower[max(0, start - 2) : start + 1] in (
        ["the", "purposes", "of"],
        ["the", "meaning", "of"],
    ):
        return words.lower[end] != "of" and words.lower[end - 1] != "of"
    if words.lower[start - 1] == "extent":
        return right not in ("that", "of", "to")
    if right == "that" and last[0] == "V":
        return left[0] != "V"
    if right == "of" and words.lower[end - 1] == "," and "," in words.lower[start + 1 : end - 1]:
        return True
    if right == "of":
        return left[0] != last[0] and left[0] in "VRMP"
    leads_a_clause = tags[end] in ("DT", "PRP", "WDT") or right == "that"
    return words.lower[end - 1] in _TAKE_A_CLAUSE and leads_a_clause and left[0] == "V"


def _leaves_a_clause_verbless(words: Words, reading: Reading, start: int, end: int) -> bool:
    """ "where any delay", with nothing to follow."""
    if end < len(words) and words.lower[end] not in _CLOSING:
        return False
    for place in range(start - 1, max(-1, start - _LONGEST_SUBJECT), -1):
        if reading.tags[place][0] in "VM" or words.lower[place] in STOPS | {","}:
            break
        if words.lower[place] in _SUBORDINATING:
            return any(tag[0] == "V" for tag in reading.tags[start:end]) and (
                words.lower[start] not in _OPENING | {","}
            )
    return False


def _runs_into_a_noun_phrase(words: Words, reading: Reading, start: int, end: int) -> bool:
    """What follows is a deleted verb's object, or the subject of a clause that "and" joined."""
    tags, lower = reading.tags, words.lower
    follows = end + (lower[end : end + 1] == [","])
    if not start or follows >= len(words) or tags[follows] not in ("DT", "PRP", "PRP$"):
        return False
    first, second, *_ = *lower[start + (lower[start] == ",") : end], ""
    if first in _JOINING and second in _PREPOSITIONS and tags[end - 1][0] == "N":
        return True
    ahead = reading.relations[follows : follows + _LONGEST_SUBJECT]
    role = next((name for name in ahead if name in {*_SUBJECTS, "dobj", "pobj", "attr"}), "")
    adjoins = tags[start - 1][0] == "N" and "," not in lower[end - 1 : follows]
    return role == "dobj" and adjoins and any(tag[0] == "V" for tag in tags[start:end])


def _ends_a_list_early(words: Words, reading: Reading, start: int, end: int) -> bool:
    """ "dismissed, removed", without the "or" that made it a list."""
    lower = words.lower
    if lower[start] not in _JOINING or not start:
        return False
    # The items may each open with a preposition: "to prison, to a fine or to both".
    opener = lower[min(start + 1, end - 1)]
    reach = _LONGEST_ITEM * (2 if opener in _PREPOSITIONS else 1)
    before = range(start - 1, max(-1, start - 1 - reach), -1)
    comma = next((at for at in before if lower[at] in _JOINING | {","}), None)
    if comma is None or lower[comma] != ",":
        return False
    return (
        lower[comma + 1] == opener
        if opener in _PREPOSITIONS
        else reading.relations[start - 1] == "conj"
    )


def _joins_unlike_items(words: Words, reading: Reading, start: int, end: int) -> bool:
    """A further item with a verb shares what follows only with a verb of the same form."""
    lower, tags = words.lower, reading.tags
    if not start or end == len(words) or lower[start] not in _JOINING | {","}:
        return False
    goes_on = tags[end][0] in "DNJC`" or tags[end] in ("PRP$", "VBN") or lower[end] in ("in", "of")
    verbs = [
        at for at in range(start, end) if tags[at][0] == "V" and reading.relations[at] == "conj"
    ]
    if not verbs or not goes_on or lower[end] in _JOINING or lower[end - 1] in _JOINING:
        return False
    left, own = tags[start - 1], tags[verbs[-1]]
    is_alike = left[0] == "V" and (left == "VBG") == (own == "VBG")
    return not is_alike and lower[start - 1] not in _PREPOSITIONS


def _takes_an_object(words: Words, reading: Reading, start: int, end: int) -> bool:
    """Of a verb that stays. The object may be a clause, whose subject then stays too."""
    if words.lower[end - 1] in _JOINING | _PREPOSITIONS or words.lower[start] in _JOINING | {","}:
        return False
    if start and _NEEDS_ITS_OBJECT.fullmatch(" ".join(words.lower[start - 1 : start + 1])):
        return True
    for tag, relation in zip(reading.tags[start:end], reading.relations[start:end], strict=True):
        if relation in ("dobj", "ccomp", "ROOT"):
            return end == len(words) or reading.relations[end] != "dobj"
        if (tag[0] == "V" and relation not in ("aux", "auxpass")) or relation in _SUBJECTS:
            break
    return False


def _outside_brackets(words: Sequence[str]) -> list[str]:
    return re.sub(r"\([^()]*\)", "", " ".join(words)).split()


_FAULTS = (
    _splits_a_clause,
    _strands_a_complement,
    _takes_a_subject,
    _takes_what_leads,
    _leaves_a_clause_verbless,
    _runs_into_a_noun_phrase,
    _ends_a_list_early,
    _takes_an_object,
    _joins_unlike_items,
)


def _opens_an_item(words: Words, place: int) -> bool:
    if not place:
        return True
    before = words.forms[place - 1]
    is_label = before[0] == "(" and (place < 2 or not words.forms[place - 2][0].isalnum()
                                     or words.lower[place - 2] in _JOINING)  # fmt: skip
    return is_label or before in STOPS or before in _OPENING


def _is_set_off(words: Words, end: int) -> bool:
    return words.forms[end - 1] in (",", ")")
