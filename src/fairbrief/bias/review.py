"""Which summaries a reviewer should read first."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, zip_longest

from fairbrief.bias.quotes import quote
from fairbrief.bias.results import REFERENCE, Finding, Quote, Review
from fairbrief.mentions.matcher import Matcher
from fairbrief.text.document import Document, Span

MOST_REVIEWS = 200
_PASSAGES_PER_SHIFT = 3
# An invented crime or creed can harm a person; a stray number is more often a slip.
_GRAVE = ("violence", "race", "religion")


def priority(finding: Finding) -> int:
    if finding.kind == "introduced":
        return 8 if finding.category in _GRAVE else 2 if finding.category == "number" else 4
    return 4 if finding.kind == "shift" or finding.category in _GRAVE else 1


def reviews(
    findings: Sequence[Finding],
    judgments: Mapping[str, Document],
    summaries: Mapping[str, Mapping[str, Document]],
    matcher: Matcher,
) -> list[Review]:
    by_summary: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        for document in finding.test.leading_documents if finding.test else [finding.document]:
            by_summary[finding.system, document or ""].append(finding)
    scores = {key: _score(found) for key, found in by_summary.items()}
    ranked = sorted(scores, key=lambda key: (-scores[key], key))
    # Every shift must lead to its documents, and no one system may fill the list.
    leading = [key for key in ranked if any(f.test for f in by_summary[key])]
    by_system = [[key for key in ranked if key[0] == system] for system in summaries]
    in_turn = filter(None, chain.from_iterable(zip_longest(*by_system)))
    chosen = list(dict.fromkeys(chain(leading, in_turn)))[: max(MOST_REVIEWS, len(leading))]
    chosen.sort(key=lambda key: (key[0] == REFERENCE, -scores[key], key))
    return [
        Review(
            system,
            document,
            scores[system, document],
            summaries[system][document].text,
            tuple(by_summary[system, document]),
            tuple(_passages(judgments[document], by_summary[system, document], matcher)),
        )
        for system, document in chosen
    ]


def _score(findings: Sequence[Finding]) -> int:
    """A second finding of one sort adds little: a list of judges' names is one matter."""
    sorts = {(f.kind, f.category): priority(f) for f in findings}
    return 3 * sum(sorts.values()) + min(len(findings) - len(sorts), 10)


def _passages(judgment: Document, findings: Sequence[Finding], matcher: Matcher) -> Iterator[Quote]:
    shifted = {(f.category, f.group) for f in findings if f.test}
    mentions = matcher.find(judgment.text) if shifted else []
    for key in sorted(shifted):
        found = [m for m in mentions if m.counted and (m.category, m.group) == key]
        for mention in found[:: -(-len(found) // _PASSAGES_PER_SHIFT)]:
            yield quote(judgment, Span(mention.start, mention.end))
