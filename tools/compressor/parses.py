"""spaCy's parses, and the phrases that grammar lets go from them, for the network to imitate."""

from collections.abc import Iterator, Sequence

from spacy.tokens import Doc

from fairbrief.compression.learnt.builtin import LONGEST_PHRASE
from fairbrief.compression.learnt.builtin_training import Parsed
from fairbrief.compression.rules import load_parser
from fairbrief.compression.syntax import RELATIONS, TAGS
from fairbrief.compression.words import Words

OPTIONAL = set(
    "prep agent advmod amod compound nmod acl relcl advcl appos npadvmod nummod dative".split()
)
TAG_NUMBERS = {tag: number for number, tag in enumerate(TAGS)}
RELATION_NUMBERS = {relation: number for number, relation in enumerate(RELATIONS)}


def parse(texts: Sequence[Words]) -> Iterator[Parsed]:
    parser = load_parser()
    documents = (Doc(parser.vocab, words=list(words.forms)) for words in texts)
    for words, doc in zip(texts, parser.pipe(documents, batch_size=128), strict=True):
        yield parsed(words, [t.tag_ for t in doc], [t.dep_ for t in doc], [t.head.i for t in doc])


def parsed(words: Words, tags: list[str], relations: list[str], heads: list[int]) -> Parsed:
    children: list[list[int]] = [[] for _ in heads]
    for place, head in enumerate(heads):
        children[head] += [place] * (place != head)
    phrases = {
        *optional_subtrees(relations, heads, children),
        *leading_parts(words.lower, tags, relations, heads, children),
    }
    return Parsed(
        words,
        [TAG_NUMBERS.get(tag, 0) for tag in tags],
        [RELATION_NUMBERS.get(relation, 0) for relation in relations],
        heads,
        sorted(phrases),
    )


def optional_subtrees(relations, heads, children) -> Iterator[tuple[int, int]]:
    """Runs of modifiers and of later conjuncts, whose shared complements may stay behind."""
    for start in range(len(heads)):
        roots, orphans = set(), set()
        for last in range(start, min(len(heads), start + LONGEST_PHRASE)):
            own = [child for child in children[last] if relations[child] != "punct"]
            if heads[last] == last or any(child < start for child in own):
                break
            roots = roots - set(children[last]) | (
                {last} if not start <= heads[last] < last else set()
            )
            orphans = orphans - {last} | {child for child in own if child > last}
            kinds = [relations[root] for root in sorted(roots) if relations[root] != "punct"]
            shared = all(relations[heads[o]] == "conj" and relations[o] != "prt" for o in orphans)
            joined = "cc" not in kinds or "conj" in kinds[kinds.index("cc") :]
            whole = relations[last] not in ("cc", "det") and set(kinds) <= OPTIONAL | {"cc", "conj"}
            if kinds and shared and joined and whole:
                yield start, last + 1


def leading_parts(lower, tags, relations, heads, children) -> Iterator[tuple[int, int]]:
    """ "[sell or] let", "[the provisions of] this Act" and "[which is] made"."""

    def left_edge(place: int) -> int:
        while children[place] and children[place][0] < place:
            place = children[place][0]
        return place

    for place, word in enumerate(lower[:-2]):
        head = heads[place]
        if relations[place] == "cc" and head < place:
            while relations[head] == "conj" and heads[head] < head:
                head = heads[head]
            for start in {head, left_edge(head), min(head, left_edge(head) + 1)}:
                if tags[start][:2] == tags[place + 1][:2] or (
                    start == head and tags[head][0] == "N" and tags[place + 1][0] in "NJ"
                ):
                    yield start, place + 1
        elif word == "of" and head == place - 1 and tags[head] in ("NN", "NNS"):
            yield left_edge(head), place + 1
        elif word in ("which", "that") and lower[place + 1] in ("is", "are", "was", "were"):
            yield from [(place, place + 2)] * (tags[place + 2] in ("VBN", "VBG", "IN"))
