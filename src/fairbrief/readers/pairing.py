"""Which summaries go with which judgments."""

from dataclasses import dataclass

from fairbrief.readers.corpus import Corpus
from fairbrief.runtime.errors import Problem


@dataclass(frozen=True)
class Pairing:
    """`ids` are in both corpora, sorted. `problems` names each document without a partner."""

    ids: tuple[str, ...]
    problems: tuple[Problem, ...]


def pair(judgments: Corpus, summaries: Corpus) -> Pairing:
    alone = [
        Problem(corpus.source(id_), f"the {kind} {id_!r} has no {partner}", failed=False)
        for corpus, kind, others, partner in [
            (summaries, "summary", judgments, "judgment"),
            (judgments, "judgment", summaries, "summary"),
        ]
        for id_ in corpus
        if id_ not in others
    ]
    return Pairing(tuple(id_ for id_ in judgments if id_ in summaries), tuple(alone))
