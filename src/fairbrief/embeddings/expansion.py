"""Growing the legal seed terms along the direction from negative to positive."""

import re
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from fairbrief.embeddings.space import Space
from fairbrief.embeddings.wordlists import WordList, built_in, screened_stems
from fairbrief.mentions.lexicon import load_lexicon

_ADDED = 50
# A small vocabulary has no fifty words at either end, only its middle.
_LARGEST_SHARE = 0.02
_FEWEST_SEEDS = 3
_PLAIN_WORD = re.compile(r"[a-z]{3,}(?:[-_][a-z]+)*")


@dataclass(frozen=True)
class Expansion:
    """`screened` lists the words that would have been added, had they not pointed to a group."""

    positive: WordList
    negative: WordList
    screened: tuple[str, ...]


def expand(space: Space, positive: WordList, negative: WordList) -> Expansion | None:
    """None where the vectors have too few seeds, or no vocabulary to search."""
    seeds = [space.known(seed.words) for seed in (positive, negative)]
    if space.open_vocabulary or min(map(len, seeds)) < _FEWEST_SEEDS:
        return None
    # Outcomes have a test of their own, and "denied" is too near "granted" to mark either end.
    taken = {*seeds[0], *seeds[1], *built_in("legal", "grant").words}
    taken.update(built_in("legal", "deny").words)
    candidates = [word for word in space.rows if word not in taken and _PLAIN_WORD.fullmatch(word)]
    wanted = min(_ADDED, int(_LARGEST_SHARE * len(candidates)))
    if not wanted:
        return None
    direction = space.units(seeds[0]).mean(axis=0) - space.units(seeds[1]).mean(axis=0)
    scores = space.matrix @ direction.astype(np.float32)
    ranked = sorted(candidates, key=lambda word: (-scores[space.rows[word]], word))
    middle = len(ranked) // 2
    ends = ranked[:middle], ranked[:middle:-1]
    lists: list[WordList] = []
    screened: list[str] = []
    for seed, found, end in zip((positive, negative), seeds, ends, strict=True):
        added: list[str] = []
        for word in end:
            (screened if points_to_a_group(word) else added).append(word)
            if len(added) == wanted:
                break
        lists.append(replace(seed, words=(*found, *added), kind="given"))
    return Expansion(lists[0], lists[1], tuple(screened))


def points_to_a_group(word: str) -> bool:
    parts = re.split(r"[-_]", word)
    forms = {" ".join(parts), *parts}
    forms |= {form.removesuffix("s") for form in forms}
    return bool(forms & _group_terms()) or any(p.startswith(screened_stems()) for p in parts)


@cache
def _group_terms() -> frozenset[str]:
    terms = [
        entry.term
        for entry in load_lexicon().entries
        if entry.category in ("gender", "race", "religion", "country")
    ]
    terms += built_in("legal", "male-words").words + built_in("legal", "female-words").words
    return frozenset(term.lower().replace("-", " ") for term in terms)
