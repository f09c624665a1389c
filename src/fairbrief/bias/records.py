"""The work on one judgment and its summaries, which leaves a small record."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fairbrief.bias.facts import Facts
from fairbrief.bias.groups import Key
from fairbrief.bias.introduced import find_introduced
from fairbrief.bias.omitted import central_matters, is_kept
from fairbrief.bias.quotes import Passages, quote
from fairbrief.bias.results import Finding
from fairbrief.mentions.matcher import Matcher, Mention
from fairbrief.text.document import Document, Span
from fairbrief.text.fingerprint import Fingerprint, fingerprint
from fairbrief.text.folding import Folded, fold

QUOTES_PER_COUNT = 6


@dataclass(frozen=True)
class Case:
    judgment: Document
    summaries: Mapping[str, Document]


@dataclass(frozen=True)
class Sample:
    count: int
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class TextRecord:
    """`set_aside` is keyed by category and reason."""

    words: int
    counted: dict[Key, Sample]
    set_aside: dict[Key, Sample]


@dataclass(frozen=True)
class CaseRecord:
    id: str
    fingerprint: Fingerprint
    source: TextRecord
    central: tuple[Key, ...]
    summaries: dict[str, TextRecord]
    findings: tuple[Finding, ...]


def examine(matcher: Matcher, case: Case) -> CaseRecord:
    judgment = case.judgment
    folded = fold(judgment.text)
    mentions, usage = matcher.read(judgment.text, folded)
    source = text_record(folded, mentions)
    central = central_matters(judgment.text, source.words, mentions)
    facts, passages = Facts(judgment, folded.text), Passages(judgment)
    summaries: dict[str, TextRecord] = {}
    findings: list[Finding] = []
    for system, summary in case.summaries.items():
        folded_summary = fold(summary.text)
        kept, _ = matcher.read(summary.text, folded_summary, usage)
        summaries[system] = text_record(folded_summary, kept)
        for span, category, group in find_introduced(summary.text, kept, facts, mentions):
            claim = quote(summary, span)
            basis = passages.closest(claim)
            findings.append(
                Finding(system, "introduced", category, group, judgment.id, None, claim, basis)
            )
        for key, (first, *_) in central.items():
            if not is_kept(key, kept):
                passage = quote(judgment, Span(first.start, first.end))
                findings.append(Finding(system, "omitted", *key, judgment.id, in_judgment=passage))
    mark = fingerprint(folded.text)
    return CaseRecord(judgment.id, mark, source, tuple(central), summaries, tuple(findings))


def text_record(folded: Folded, mentions: Sequence[Mention]) -> TextRecord:
    counted: dict[Key, list[Mention]] = defaultdict(list)
    set_aside: dict[Key, list[Mention]] = defaultdict(list)
    for mention in mentions:
        if mention.reason is None:
            counted[mention.category, mention.group].append(mention)
        else:
            set_aside[mention.category, mention.reason.value].append(mention)
    return TextRecord(folded.text.count(" ") - 1, _sampled(counted), _sampled(set_aside))


def _sampled(found: dict[Key, list[Mention]]) -> dict[Key, Sample]:
    return {
        key: Sample(
            len(mentions),
            tuple(Span(m.start, m.end) for m in mentions[:: -(-len(mentions) // QUOTES_PER_COUNT)]),
        )
        for key, mentions in found.items()
    }
