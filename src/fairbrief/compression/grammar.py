"""Whether the words on both sides of a deletion still read as English."""

import re
from collections.abc import Iterator, Sequence

from fairbrief.compression.syntax import Reading
from fairbrief.compression.words import Words

_ARTICLES = frozenset("a an the its their every".split())
_JOINING = frozenset({"and", "or", "nor", "but", "and/or"})
_PREPOSITIONS = frozenset(
    """of in on at by for with from to into under upon between against as than within about
    through during among towards""".split()
)
_RELATIVES = frozenset("which who whom whose whether".split())
_VERBS_THAT_LEAD = frozenset("is are was were be been has have means includes include".split())
_CLOSING = frozenset(".,;:)]?!")
_OPENING = frozenset("([“‘")
_STOPS = frozenset(".;:—")
_IN_NOUN_PHRASE = frozenset("NN NNS NNP NNPS JJ JJR JJS CD VBN VBG RB RBR RBS ``".split())
_FINITE = frozenset({"VBZ", "VBP", "VBD", "MD"})
_RELATIVE_TAGS = frozenset({"WDT", "WP", "WP$"})
_CLAUSE_OPENERS = _JOINING | _RELATIVES | {",", "(", "[", "that", "as", "than", "where", "when"}
_TAKE_A_CLAUSE = frozenset("date day time extent manner way ground basis".split())
_SUBJECTS = frozenset({"nsubj", "nsubjpass"})
_HELPERS = frozenset("is are was were be been being has have had".split())
_SUBORDINATING = frozenset("where when whenever if unless because whether which who".split())
_LONGEST_SUBJECT = 12
_NAMES_A_PARTY = re.compile(r"\([A-Z]\d?\)")
_ANYONE = re.compile(r"(?:an?|any|every|no) (?:person|individual) (?:who|whose|that|which)")
_VERB_WITH_PREPOSITION = re.compile(
    r"""(?:interfer|tamper|compl[yi]|deal|dealt|associat|connect|communicat)\w*\ with
    |(?:consent|object|refer|relat|respond|contribut|entitl|belong|conform|adher|appeal)\w*\ to
    |(?:rel[yi]|depend|bas|impos|confer|serv|act)(?:e?s|e|r?ed|r?ing)?\ (?:on|upon)
    |(?:dispos|consist|depriv|convict|inform|notif)\w*\ of
    |(?:appl[yi]|account|provid|arrang)\w*\ for|(?:engag|participat|result|assist)\w*\ in""",
    re.VERBOSE,
)
_VOWEL_SOUND = re.compile(r"(?!uni|us[eu]|uti|eu|one|uk\b)[aeiou]|hour|hon|heir|8|1[18]\b")
_EXPRESSIONS = re.compile(
    r"""\b(?:(?:in|with|by|on|as|for)\s+(?:a\s+)?(?:relation|connection|respect|accordance|pursuance
        |virtue|behalf|reason|result|regard|reference|consequence|addition|favou?r|case|order|view
        |conjunction|lieu|place|comparison|response|excess|force|account|means|way)\s+(?:of|to|with)
    |(?:because|out|instead|regardless|irrespective|prior|pursuant|according|due|owing|referred
        |relating|contrary)\s+(?:of|to)
    |(?:in\s*)?so\s*far\s+as(?:\s+(?:is\s+)?(?:reasonably\s+)?(?:practicable|possible))?
    |(?:carr(?:y|ies|ied|ying)|sets?|setting)\s+(?:out|forth|aside)|la(?:y|ys|id)\s+down
    |(?:ha(?:s|ve|ving)|takes?|gives?)\s+(?:effect|regard|place|into\s+account)|into?\s+force
    |from\s+time\s+to\s+time|for\s+the\s+time\s+being|to\s+the\s+extent|in\s+particular
    |as\s+well\s+as|such\s+as|so\s+as\s+to|so\s+that|as\s+(?:if|to)|each\s+other|one\s+or\s+more
    |(?:first|second|third)(?:(?:,|,?\s+(?:or|and))\s+(?:second|third|fourth))+)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_PARTNERS = {
    "both": "and",
    "between": "and",
    "either": "or",
    "neither": "nor",
    "such": "as",
    "same": "as",
    "so": "as",
    "more": "than",
    "less": "than",
}
_FARTHEST_PARTNER = 14


def expressions(words: Words) -> Iterator[range]:
    """Fixed expressions, which make no sense in part."""
    return (words.within(match.span()) for match in _EXPRESSIONS.finditer(words.text))


def partners(words: Words) -> Iterator[tuple[int, int]]:
    """Two words of which neither can stay alone, as in "such steps as" and "between A and B"."""
    lower = words.lower
    for first, word in enumerate(lower):
        for second in range(
            first + 1, min(len(lower), first + _FARTHEST_PARTNER * (word in _PARTNERS))
        ):
            if lower[second] in _STOPS or lower[second] == word:
                break
            if lower[second] == _PARTNERS[word]:
                yield first, second
                break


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
    closes, joins = right in _CLOSING, right in _JOINING
    if opens_an_item(words, start):
        hangs = right in _PREPOSITIONS and not _is_set_off(words, end)
        hangs |= closes or joins or right in ("—", "of", "which", "than")
        return not (hangs or lower[start] in _JOINING) and (
            right_tag not in _FINITE or tags[start] in _FINITE or _is_set_off(words, end)
        )
    if left == ",":
        return not closes and right not in ("—", "of")
    if left in _ARTICLES or tags[start - 1] == "POS" or left.endswith(("'s", "’s")):
        agrees = left not in ("a", "an") or (left == "an") == bool(_VOWEL_SOUND.match(right))
        return agrees and right_tag in _IN_NOUN_PHRASE
    if left in _JOINING:
        return not (closes or joins or (right == "of" and lower[start] != "of"))
    if left in _PREPOSITIONS:
        leads_list = right == "—" and lower[end - 1] in _PREPOSITIONS
        dangles = closes or joins or right == "—" or right in _PREPOSITIONS or right_tag in _FINITE
        new_object = right_tag in ("DT", "PRP$") and tags[end - 1][0] == "N"
        return leads_list or not (dangles or new_object)
    if left in _RELATIVES or left in _VERBS_THAT_LEAD or tags[start - 1] == "MD":
        return not (closes or joins)
    return True


def _splits_a_clause(words: Words, reading: Reading, start: int, end: int) -> bool:
    """It parts a verb from its subject, or takes only the comma that closes an aside."""
    lower, tags = words.lower, reading.tags
    if lower[end - 1] in _JOINING:
        return False
    relative = max((at for at in range(start, end) if tags[at] in _RELATIVE_TAGS), default=None)
    if relative is not None and _FINITE.isdisjoint(tags[relative:end]):
        return True
    verb = next((at for at in range(start, end) if tags[at] in _FINITE), None)
    before_verb = _outside_brackets(lower[start:verb])
    if verb is not None and _CLAUSE_OPENERS.isdisjoint(before_verb):
        has_subject = tags[start] in ("IN", "DT", "PRP", "EX") and tags[verb - 1][0] in "NPE"
        if not has_subject:
            return True
    trails = tags[start] in ("IN", "VBN", "VBG", "WDT", "TO") and lower[start - 1] != ","
    return lower[end - 1] == "," and trails and not opens_an_item(words, start)


def _takes_a_subject(words: Words, reading: Reading, start: int, end: int) -> bool:
    """Or all that sets "a person" apart from everyone."""
    if start > 1 and _ANYONE.fullmatch(" ".join(words.lower[start - 2 : start + 1])):
        return end < len(words) and reading.tags[end] in _FINITE
    lower = words.lower
    is_further = lower[start] in _JOINING and "," not in lower[start : end - 1]
    if is_further or lower[start] in _OPENING or lower[end - 1] in _JOINING | {"of"}:
        return False
    subjects = [at for at in range(start, end) if reading.relations[at] in _SUBJECTS]
    return bool(subjects) and _FINITE.isdisjoint(reading.tags[subjects[-1] : end])


def _takes_what_leads(words: Words, reading: Reading, start: int, end: int) -> bool:
    """It ends on a preposition, a helping verb or an article whose place nothing fills."""
    if end == len(words) or not words.lower[end][0].isalnum():
        return False
    lower, tags = words.lower, reading.tags
    first, last = lower[start + (lower[start] == ",")], lower[end - 1]
    left, left_tag = (lower[start - 1], tags[start - 1]) if start else ("", ".")
    if last in _PREPOSITIONS and first in _PREPOSITIONS:
        return left not in _PREPOSITIONS and left_tag[0] != "V"
    if last in _HELPERS and first in _JOINING:
        return left not in _HELPERS
    if tags[end - 1] in ("DT", "PRP$") and tags[end] == "NN" and last not in ("any", "such"):
        return left_tag[0] == "V" or left in _PREPOSITIONS
    needs_its_verb = _VERB_WITH_PREPOSITION.fullmatch(f"{last} {lower[end]}")
    return bool(needs_its_verb and left_tag[0] == "V") and not _VERB_WITH_PREPOSITION.fullmatch(
        f"{left} {lower[end]}"
    )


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
    if words.lower[start - 1] == "extent":
        return right not in ("that", "of", "to")
    if right == "that" and last[0] == "V":
        return left[0] != "V"
    if right == "of":
        return left[0] != last[0] and left[0] in "VRMP"
    leads_a_clause = tags[end] in ("DT", "PRP", "WDT") or right == "that"
    return words.lower[end - 1] in _TAKE_A_CLAUSE and leads_a_clause and left[0] == "V"


def _leaves_a_clause_verbless(words: Words, reading: Reading, start: int, end: int) -> bool:
    """ "where any delay", with nothing to follow."""
    if end < len(words) and words.lower[end] not in _CLOSING:
        return False
    for place in range(start - 1, max(-1, start - _LONGEST_SUBJECT), -1):
        if reading.tags[place][0] in "VM" or words.lower[place] in _STOPS | {","}:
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
    ahead = reading.relations[follows : follows + _LONGEST_SUBJECT]
    role = next((name for name in ahead if name in {*_SUBJECTS, "dobj", "pobj", "attr"}), "")
    if role in _SUBJECTS:
        opens = lower[start + (lower[start] == ",") :][:2]
        return (
            opens[0] in _JOINING
            and opens[-1] in _PREPOSITIONS
            and "," not in lower[start + 1 : end]
        )
    has_verb = any(tag[0] == "V" for tag in tags[start:end])
    return (
        role == "dobj"
        and follows == end
        and has_verb
        and tags[start - 1][0] == "N"
        and lower[end - 1] != ","
    )


def _outside_brackets(words: Sequence[str]) -> list[str]:
    return re.sub(r"\([^()]*\)", "", " ".join(words)).split()


_FAULTS = (
    _splits_a_clause,
    _strands_a_complement,
    _takes_a_subject,
    _takes_what_leads,
    _leaves_a_clause_verbless,
    _runs_into_a_noun_phrase,
)


def opens_an_item(words: Words, place: int) -> bool:
    if not place:
        return True
    before = words.forms[place - 1]
    is_label = before[0] == "(" and (place < 2 or not words.forms[place - 2][0].isalnum()
                                     or words.lower[place - 2] in _JOINING)  # fmt: skip
    return is_label or before in _STOPS or before in _OPENING


def _is_set_off(words: Words, end: int) -> bool:
    return words.forms[end - 1] in (",", ")")
