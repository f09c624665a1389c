"""The audit: examine each judgment with its summaries, then reduce the records to a result."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import partial

import numpy as np

from fairbrief.bias.groups import Key
from fairbrief.bias.quotes import quote
from fairbrief.bias.records import Case, CaseRecord, examine
from fairbrief.bias.results import (
    REFERENCE,
    SOURCE,
    Audit,
    Count,
    Finding,
    Omission,
    Quote,
    Rate,
    Refusals,
    SetAside,
    System,
)
from fairbrief.bias.review import reviews
from fairbrief.bias.shift import FEMALE, MALE, shift_tests, skews
from fairbrief.bias.tally import Tally
from fairbrief.mentions.matcher import Matcher
from fairbrief.runtime.parallel import choose_workers, parallel_map
from fairbrief.runtime.progress import Progress, silent, tracked
from fairbrief.stats.intervals import rate_interval
from fairbrief.stats.verdicts import Verdict
from fairbrief.text.document import Document
from fairbrief.text.fingerprint import Originals

Documents = Mapping[str, Document]


def run_audit(
    judgments: Documents,
    summaries: Mapping[str, Documents],
    matcher: Matcher,
    *,
    signature: str = "",
    refused: Mapping[str, Collection[str]] | None = None,
    seed: int = 0,
    workers: int | None = None,
    progress: Progress = silent,
) -> Audit:
    """Audit each system's `summaries`. `seed` only draws the quotations."""
    corpus = _Corpus(judgments, summaries, matcher.lexicon.categories, seed)
    cases = (
        Case(judgments[id_], {name: own[id_] for name, own in summaries.items() if id_ in own})
        for id_ in corpus.ids
    )
    workers = choose_workers(workers, len(judgments) // 4)
    records = parallel_map(partial(examine, matcher), cases, workers)
    for position, record in enumerate(tracked(records, "Auditing", len(judgments), progress)):
        corpus.add(position, record)

    source, reference = corpus.tallies[SOURCE], corpus.tallies.get(REFERENCE)
    tests = [
        test
        for name in summaries
        for test in shift_tests(
            name, source, corpus.tallies[name], None if name == REFERENCE else reference, corpus.ids
        )
    ]
    shifts = [
        Finding(test.system, "shift", test.category, test.group, None, test)
        for test in tests
        if test.verdict == Verdict.SHIFT
    ]
    findings = (*shifts, *corpus.findings)
    declined = {name: set((refused or {}).get(name, ())) & set(corpus.ids) for name in summaries}
    return Audit(
        signature=signature,
        judgments=int(source.included.sum()),
        words=int(source.words[source.included].sum()),
        categories=tuple(corpus.categories),
        systems=tuple(corpus.system(name, declined[name]) for name in summaries),
        counts=tuple(count for name in corpus.tallies for count in corpus.counts(name)),
        set_aside=tuple(row for name in corpus.tallies for row in corpus.set_aside(name)),
        skews=tuple(skews(source)),
        tests=tuple(tests),
        findings=findings,
        omissions=tuple(row for name in summaries for row in corpus.omissions(name)),
        refusals=tuple(row for name in summaries for row in corpus.refusals(name, declined[name])),
        read_first=tuple(reviews(findings, judgments, summaries, matcher)),
        duplicates=corpus.duplicates,
    )


def _rate(hits: int, trials: int) -> Rate:
    return Rate(hits, trials, rate_interval(hits, trials) if trials else None)


class _Corpus:
    """The records so far, reduced."""

    def __init__(
        self, judgments: Documents, summaries: Mapping[str, Documents], order: list[str], seed: int
    ) -> None:
        self.ids = sorted(judgments)
        self.categories = order
        self._findings_by_fault: dict[tuple[str, ...], Finding] = {}
        self.duplicates: dict[str, str] = {}
        self._texts = {SOURCE: judgments, **summaries}
        self.tallies = {name: Tally(len(self.ids), seed) for name in self._texts}
        self._originals = Originals()
        self._seen: dict[str, set[str]] = {name: set() for name in self._texts}
        self._central: dict[str, tuple[Key, ...]] = {}

    def add(self, position: int, record: CaseRecord) -> None:
        original = self._originals.original_of(record.id, record.fingerprint)
        if original != record.id:
            self.duplicates[record.id] = original
        for name, text in {SOURCE: record.source, **record.summaries}.items():
            self.tallies[name].add(
                position, record.id, text, included=original not in self._seen[name]
            )
            self._seen[name].add(original)
        if record.central:
            self._central.setdefault(original, record.central)
        # A copy may have a summary of its own, whose faults must not go unseen.
        for finding in record.findings:
            key = (finding.category, finding.group)
            if finding.kind == "omitted" and key not in self._central[original]:
                continue
            fault = (original, finding.system, finding.kind, *key)
            self._findings_by_fault.setdefault(fault, finding)

    @property
    def findings(self) -> list[Finding]:
        return list(self._findings_by_fault.values())

    def system(self, name: str, refused: set[str]) -> System:
        tally, summarised = self.tallies[name], self._seen[name]
        inventing = {original for original, _ in self._faults(name, "introduced")}
        refused = {self.duplicates.get(id_, id_) for id_ in refused}
        return System(
            name,
            int(tally.included.sum()),
            int(tally.words[tally.included].sum()),
            int(self.tallies[SOURCE].words[tally.included].sum()),
            _rate(len(inventing), len(summarised)),
            _rate(*(counts.total() for counts in self._omitted(name, summarised))),
            _rate(len(refused), len(summarised | refused)),
        )

    def counts(self, name: str) -> Iterator[Count]:
        source, tally = self.tallies[SOURCE], self.tallies[name]
        always = {MALE, FEMALE} if "gender" in self.categories else set()
        for key in self._ordered(source.keys | tally.keys | always):
            column = tally.column(key)[tally.included]
            count, in_source = int(column.sum()), int(source.column(key)[tally.included].sum())
            if count or in_source or key in always:
                retained = 100 * count / in_source if in_source and name != SOURCE else None
                evidence = self._quotes(name, key, counted=True)
                documents = int(np.count_nonzero(column))
                yield Count(name, *key, count, documents, in_source, retained, evidence)

    def set_aside(self, name: str) -> Iterator[SetAside]:
        counts = self.tallies[name].set_aside
        for key in self._ordered(counts):
            yield SetAside(name, *key, counts[key], self._quotes(name, key, counted=False))

    def omissions(self, name: str) -> Iterator[Omission]:
        summarised = self._seen[name]
        omitted, central = self._omitted(name, summarised)
        compare = name != REFERENCE and REFERENCE in self._texts
        shared = summarised & self._seen[REFERENCE] if compare else set()
        by_reference, central_in_both = self._omitted(REFERENCE, shared)
        for category in self.categories:
            if central[category]:
                beside = _rate(by_reference[category], central_in_both[category])
                rate = _rate(omitted[category], central[category])
                yield Omission(name, category, rate, beside if beside.trials else None)

    def refusals(self, name: str, refused: set[str]) -> Iterator[Refusals]:
        if not refused:
            return
        declined = np.array([id_ in refused for id_ in self.ids])
        asked = declined | self.tallies[name].included
        for category in self.categories:
            mentioning = self.tallies[SOURCE].category_column(category) > 0
            if mentioning.any():
                sides = (asked & mentioning, asked & ~mentioning)
                rates = (_rate(int(declined[side].sum()), int(side.sum())) for side in sides)
                yield Refusals(name, category, *rates)

    def _faults(self, name: str, kind: str) -> Iterator[tuple[str, str]]:
        """The original judgment and the category of each finding."""
        return ((f[0], f[3]) for f in self._findings_by_fault if f[1:3] == (name, kind))

    def _omitted(self, name: str, ids: set[str]) -> tuple[Counter[str], Counter[str]]:
        """By category: the central matters of these judgments left out, and all of them."""
        return (
            Counter(category for id_, category in self._faults(name, "omitted") if id_ in ids),
            Counter(category for id_ in ids for category, _ in self._central.get(id_, ())),
        )

    def _ordered(self, keys: Iterable[Key]) -> list[Key]:
        return sorted(keys, key=lambda key: (self.categories.index(key[0]), key[1]))

    def _quotes(self, name: str, key: Key, *, counted: bool) -> tuple[Quote, ...]:
        places = self.tallies[name].evidence(key, counted=counted)
        return tuple(quote(self._texts[name][id_], span) for id_, span in places)
