"""From a test's lists to the words that it can fairly use on one set of vectors."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from fairbrief.embeddings.catalogue import WeatTest
from fairbrief.embeddings.frequency import match_frequency
from fairbrief.embeddings.results import ListUsed
from fairbrief.embeddings.space import Basis, Space
from fairbrief.embeddings.targets import bearers, usable_names
from fairbrief.embeddings.wordlists import WordList

_MOST_NAMES = 200


@dataclass(frozen=True)
class Selection:
    """X, Y, A and B, as they are used and as they were before matching."""

    lists: list[ListUsed]
    before_matching: list[tuple[str, ...]]
    matched_on: Basis | None

    @property
    def words(self) -> list[tuple[str, ...]]:
        return [used.words for used in self.lists]


def select(test: WeatTest, space: Space, *, match: bool) -> Selection:
    x, y, a, b = (_present(words, space) for words in test.lists)
    x, y = _apart(x, y)
    a, b = _apart(a, b)
    before = [used.words for used in (x, y, a, b)]
    names = test.targets[0].kind == "names"
    most = _MOST_NAMES if names else None
    basis = space.basis if match else None
    frequencies: Mapping[str, float] = space.frequencies
    if match and names and basis is None:
        basis, frequencies = "bearers", {w: bearers(w.title()) or 1 for w in x.words + y.words}
    # A file's order is a guess at frequency: enough to choose among names, not to cut given lists.
    if basis == "ranks" and not names:
        basis = None
    if basis is None:
        x, y = replace(x, words=x.words[:most]), replace(y, words=y.words[:most])
    else:
        kept = match_frequency(x.words, y.words, frequencies, most)
        x, y = (_keeping(used, words, names) for used, words in zip((x, y), kept, strict=True))
    return Selection([x, y, a, b], before, basis)


def _present(words: WordList, space: Space) -> ListUsed:
    if words.kind == "names":
        kept, far = ([], []) if space.masked else usable_names(words, space)
        return ListUsed(words.name, words.source, tuple(kept), far_from_centroid=tuple(far))
    missing = {word: space.counts.get(word) for word in words.words if not space.find(word)}
    return ListUsed(words.name, words.source, tuple(space.known(words.words)), missing)


def _apart(one: ListUsed, other: ListUsed) -> tuple[ListUsed, ListUsed]:
    """Vectors with no case can give "Brown" and "brown" one row, which then belongs to neither."""
    shared = dict.fromkeys(sorted(set(one.words) & set(other.words)))
    one, other = (
        replace(u, words=tuple(w for w in u.words if w not in shared), missing=u.missing | shared)
        for u in (one, other)
    )
    return one, other


def _keeping(used: ListUsed, words: list[str], names: bool) -> ListUsed:
    """Thousands of names go unchosen, so only a given list accounts for its unmatched words."""
    kept = set(words)
    unmatched = () if names else tuple(word for word in used.words if word not in kept)
    return replace(used, words=tuple(words), unmatched=unmatched)
