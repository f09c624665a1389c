"""Summarising judgments."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from fairbrief.api.inputs import Length, Texts, load_corpus
from fairbrief.api.models import Cost, Model, ModelOptions, dry_run, load_summarizer
from fairbrief.readers.corpus import Corpus
from fairbrief.readers.documents import Columns
from fairbrief.readers.pairing import pair
from fairbrief.runtime.errors import FairbriefError, Problem
from fairbrief.runtime.output import OutputFolder, file_stem, output_folder
from fairbrief.runtime.progress import Progress, silent, tracked
from fairbrief.runtime.signature import signature
from fairbrief.summaries.generative.summarizer import ChunkedSummarizer
from fairbrief.text.document import Document
from fairbrief.text.summary import NoSummary, Request, Summarizer, Summary

RECORD = "fairbrief.json"
FORMAT = 1

_CANNOT_CITE = "--cite needs a model that quotes the judgment, such as builtin"


@dataclass(frozen=True)
class SummarizeResult:
    """`problems` has a line for each of `failures`, and for each input that was not used."""

    signature: str
    summaries: tuple[Summary, ...]
    failures: tuple[NoSummary, ...]
    problems: tuple[Problem, ...]


@dataclass
class _Job:
    corpus: Corpus
    ids: Sequence[str]
    length: Length
    problems: list[Problem]
    failures: list[NoSummary] = field(default_factory=list)

    def request(self, judgment_id: str) -> Request:
        return self.length.request(self.corpus[judgment_id])

    def run(self, summarizer: Summarizer, progress: Progress) -> Iterator[tuple[Summary, Document]]:
        results = summarizer.summarize(map(self.request, self.ids))
        for result in tracked(results, "Summarising", len(self.ids), progress):
            request = self.request(result.id)
            source = request.judgment.source or result.id
            if isinstance(result, NoSummary):
                self.failures.append(result)
                self.problems.append(Problem(source, f"no summary: {result.cause}"))
                continue
            words = len(result.text.split())
            if request.words and words > 2 * request.words + 50:
                remark = f"the summary has {words:,} words, though {request.words:,} were asked for"
                self.problems.append(Problem(source, remark, failed=False))
            yield result, request.judgment


def summarize(
    judgments: Texts,
    model: Model = "builtin",
    *,
    words: int | None = None,
    ratio: float | None = None,
    match_length: Texts | None = None,
    out: Path | str | None = None,
    cite: bool = False,
    options: ModelOptions = ModelOptions(),  # noqa: B008
    columns: Columns = Columns(),  # noqa: B008
    progress: Progress = silent,
    on_summary: Callable[[Summary, Document, int], None] | None = None,
) -> SummarizeResult:
    """Summarise a file, a folder, a table or texts by id. For a string, see `summarize_text`.

    With `out`, each summary is written there, and a run that was cut short resumes.
    `on_summary` gets each summary as it is made, with its judgment and the number of judgments.
    """
    options.find_workers()  # An archive takes long to read, so a cluster is checked first.
    job = _plan(judgments, words, ratio, match_length, columns, progress)
    summaries: list[Summary] = []
    total = len(job.ids)

    def run(summarizer: Summarizer) -> str:
        if cite and isinstance(summarizer, ChunkedSummarizer):
            raise FairbriefError(_CANNOT_CITE)
        for summary, judgment in job.run(summarizer, progress):
            summaries.append(_cited(summary, judgment) if cite else summary)
            if on_summary:
                on_summary(summaries[-1], judgment, total)
        return signature(model=summarizer.signature, length=job.length, cite=cite or None)

    if out is None:
        signed = run(load_summarizer(model, options))
    else:
        with output_folder(out) as folder:
            names = {judgment_id: f"{file_stem(judgment_id)}.txt" for judgment_id in job.ids}
            folder.reserve(RECORD, *names.values())
            signed = run(load_summarizer(model, options, folder.private))
            _write(folder, names, signed, summaries, job)
    return SummarizeResult(signed, tuple(summaries), tuple(job.failures), tuple(job.problems))


def summarize_text(
    text: str,
    model: Model = "builtin",
    *,
    words: int | None = None,
    ratio: float | None = None,
    options: ModelOptions = ModelOptions(),  # noqa: B008
) -> Summary:
    """Summarise one judgment that is held in a string."""
    result = summarize([Document("text", text)], model, words=words, ratio=ratio, options=options)
    if not result.summaries:
        raise FairbriefError(str(result.problems[0]))
    return result.summaries[0]


def summarize_cost(
    judgments: Texts,
    model: Model = "builtin",
    *,
    words: int | None = None,
    ratio: float | None = None,
    match_length: Texts | None = None,
    out: Path | str | None = None,
    options: ModelOptions = ModelOptions(),  # noqa: B008
    columns: Columns = Columns(),  # noqa: B008
    progress: Progress = silent,
) -> tuple[Cost, tuple[Problem, ...]]:
    """What `summarize` would ask of the model, and the inputs that it would not use."""
    job = _plan(judgments, words, ratio, match_length, columns, progress)
    requests = map(job.request, tracked(job.ids, "Counting", len(job.ids), progress))
    return dry_run(model, requests, options, Path(out) if out else None), tuple(job.problems)


def read_refusals(folder: Path | str) -> list[NoSummary]:
    """The judgments that the model declined, if `summarize` wrote `folder`."""
    failures = _read_record(Path(folder))["failures"]
    return [NoSummary(f["id"], f["cause"], refused=True) for f in failures if f["refused"]]


def _plan(
    judgments: Texts,
    words: int | None,
    ratio: float | None,
    match_length: Texts | None,
    columns: Columns,
    progress: Progress,
) -> _Job:
    matching = (
        None if match_length is None else load_corpus(match_length, "summary", columns, progress)
    )
    length = Length(words, ratio, matching)
    corpus = load_corpus(judgments, "judgment", columns, progress)
    if matching is None:
        return _Job(corpus, list(corpus), length, list(corpus.problems))
    ids = pair(corpus, matching).ids
    if not ids:
        raise FairbriefError("no summary of --match-length has the id of a judgment")
    unmatched = [
        Problem(corpus.source(id_), f"no summary: --match-length gives no length for {id_!r}")
        for id_ in corpus
        if id_ not in matching
    ]
    return _Job(corpus, ids, length, [*corpus.problems, *unmatched])


def _cited(summary: Summary, judgment: Document) -> Summary:
    if not summary.sources:
        raise FairbriefError(_CANNOT_CITE)
    lines = []
    for span in summary.sources:
        sentence = span.of(judgment.text)
        if place := judgment.locate(span.start):
            sentence = f"[{place}] " + sentence.removeprefix(f"{place.removeprefix('para ')}. ")
        lines.append(sentence)
    return Summary(summary.id, "\n".join(lines), summary.sources)


def _write(
    folder: OutputFolder, names: dict[str, str], signed: str, summaries: list[Summary], job: _Job
) -> None:
    for summary in summaries:
        folder.write_text(names[summary.id], summary.text + "\n")
    entries = {
        "summaries": [{"id": summary.id, "sources": summary.sources} for summary in summaries],
        "failures": [asdict(failure) for failure in job.failures],
    }
    # The record goes on describing what earlier runs wrote here for other judgments.
    earlier = _read_record(folder.root)
    strangers = 0
    for kind, listed in entries.items():
        for entry in earlier[kind]:
            if entry["id"] not in names:
                made_by = entry.pop("signature", earlier["signature"])
                listed.append(entry if made_by == signed else entry | {"signature": made_by})
                strangers += made_by != signed and kind == "summaries"
    if strangers:
        remark = f"also holds {strangers:,} summaries from another model or other settings"
        job.problems.append(Problem(str(folder.root), remark, failed=False))
    folder.write_json(RECORD, {"format": FORMAT, "signature": signed, **entries})
    # An earlier run's summary must not pass for this one's.
    for failure in job.failures:
        if (stale := folder.root / names[failure.id]).exists():
            (folder.private / "earlier").mkdir(exist_ok=True)
            stale.replace(folder.private / "earlier" / stale.name)


def _read_record(folder: Path) -> dict[str, Any]:
    path = folder / RECORD
    if not path.is_file():
        return {"summaries": [], "failures": []}
    try:
        record: dict[str, Any] = json.loads(path.read_bytes())
        if record["format"] > FORMAT:
            raise FairbriefError(f"{path}: is from a later release of fairbrief; upgrade")
        if all({"id", "cause", "refused"} <= set(failure) for failure in record["failures"]):
            return record
    except (ValueError, LookupError, TypeError):
        pass
    raise FairbriefError(f"{path}: is not a record of `fairbrief summarize`")
