"""`compress`: an Act in, a shorter view of it out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from fairbrief.api.compressors import CompressorModel, load_compressor
from fairbrief.api.reported import Reported
from fairbrief.api.texts import Texts, path_of, stream_documents
from fairbrief.compression.compressor import Compressor, FunctionLabeller
from fairbrief.compression.deletions import Deletion, without
from fairbrief.compression.learnt.builtin import BuiltinLabeller
from fairbrief.compression.plan import make_plan
from fairbrief.compression.results import Compressed, CompressedAct, has_words, is_an_act
from fairbrief.readers.legislation import read_legislation
from fairbrief.readers.pairs import PairColumns, is_table, read_passages
from fairbrief.report.compression import act_jsonl, act_markdown, act_page, act_tables, act_text
from fairbrief.report.tables import Table
from fairbrief.runtime.errors import FairbriefError, Problem
from fairbrief.runtime.output_file import check_replaceable, write_file
from fairbrief.runtime.parallel import Workers, choose_workers, find_workers, parallel_map
from fairbrief.runtime.progress import Progress, silent
from fairbrief.runtime.signature import signature
from fairbrief.text.provision import Legislation, Provision

LONGEST_PROVISION = 500_000
"""In characters."""
MOST_OF_AN_ACT = 0.84
"""A view that keeps more than this is hardly shorter, so less sure deletions are made too."""

_CHARACTERS_A_TASK = 40_000
_CHARACTERS_A_DOCUMENT = 1_500
_WRITERS = {
    ".html": act_page,
    ".htm": act_page,
    ".md": act_markdown,
    ".txt": act_text,
    ".jsonl": act_jsonl,
}


@dataclass(frozen=True, repr=False)
class CompressResult(CompressedAct, Reported):
    """A compressed Act, with the ways to look at it."""

    def html(self) -> str:
        return act_page(self)

    def text(self) -> str:
        return act_text(self)

    def _tables(self) -> dict[str, Table]:
        return act_tables(self)

    def __repr__(self) -> str:
        return f"<CompressResult: {len(self.provisions)} provisions, {self.kept:.0%} kept>"


def compress(
    source: Texts | Legislation,
    model: CompressorModel = "builtin",
    *,
    keep: float | None = None,
    out: Path | str | None = None,
    guard: bool = True,
    columns: PairColumns | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress = silent,
) -> CompressResult:
    """Compress the Act or table at a path, or texts in memory.

    `keep` is a share of all the words; the surest deletions go first, wherever they are.
    The ending of `out` chooses its format.
    """
    if keep is not None and not 0 < keep <= 1:
        raise FairbriefError(f"--keep must be above 0 and at most 1, not {keep:g}")
    if out is not None:
        _check_output(Path(out), source)
    compressor, name = load_compressor(model, guard=guard)
    asked = find_workers(workers, scheduler)
    act, ids, problems = _read(source, columns or PairColumns())
    provisions = [provision for provision in act.walk() if has_words(provision)]
    for id_, provision in zip(ids, provisions, strict=True):
        if len(provision.text) > LONGEST_PROVISION:
            limit = f"is over the limit of {LONGEST_PROVISION:,} characters for a provision"
            raise FairbriefError(f"{act.source or 'text'}, {id_}: {limit}")
    # A table's cells and a footnote's citations are not sentences.
    prose = ["" if p.kind in ("table", "note") else p.text for p in provisions]
    plan = make_plan([p.text for p in provisions], _deletions(compressor, prose, asked, progress))
    after = plan.at_confidence(compressor.usual) if keep is None else plan.at_share(keep)
    if keep is None and is_an_act(act):
        after = max(after, plan.at_share(MOST_OF_AN_ACT))
    compressed = []
    for id_, provision, ranked in zip(ids, provisions, plan.ranked, strict=True):
        made = [item for rank, item in ranked.items() if rank < after.made]
        made.sort(key=lambda item: item.span)
        compressed.append(
            Compressed(id_, provision.text, without(provision.text, made), tuple(made))
        )
    if keep is not None and after.words > keep * plan.stops[0].words:
        cause = f"keeps {after.words / plan.stops[0].words:.0%}, as no more can safely go"
        problems.append(Problem(act.source or "text", cause, failed=False))
    signed = signature(model=name, guard="on" if guard else "off", keep=keep)
    result = CompressResult(
        signed, act, tuple(compressed), plan.stops[0], after, plan, guard, tuple(problems)
    )
    if out is not None:
        write_file(Path(out), _WRITERS[Path(out).suffix.lower()](result))
    return result


def compress_text(
    text: str, model: CompressorModel = "builtin", *, keep: float | None = None, guard: bool = True
) -> Compressed:
    """Compress one provision."""
    return compress([text], model, keep=keep, guard=guard, workers=1).provisions[0]


def _check_output(out: Path, source: object) -> None:
    if out.suffix.lower() not in _WRITERS:
        raise FairbriefError(f"{out}: end its name in .html, .md, .txt or .jsonl")
    if isinstance(source, str | Path) and out.resolve() == Path(source).resolve():
        raise FairbriefError(f"{out}: is the input; choose another name")
    check_replaceable(out)


def _read(
    source: Texts | Legislation, columns: PairColumns
) -> tuple[Legislation, list[str], list[Problem]]:
    """The Act, the ids of its provisions that have words, and the rows that could not be read."""
    path = None if isinstance(source, Legislation) else path_of(source)
    if path is not None and not is_table(Path(path)):
        source = read_legislation(path)
    if isinstance(source, Legislation):
        return source, list(_ids(source)), []
    rows = list(
        stream_documents(source)
        if path is None
        else read_passages(Path(path), columns, paired=False)
    )
    problems = [row for row in rows if isinstance(row, Problem)]
    texts = tuple(Provision("text", r.id, text=r.text) for r in rows if not isinstance(r, Problem))
    if not texts:
        raise FairbriefError(
            "; ".join([f"{path or 'texts'}: no row can be used", *map(str, problems[:1])])
        )
    act = Legislation(Path(path or "texts").stem, "", texts, source=str(path or ""))
    return act, [text.label for text in texts], problems


def _ids(act: Legislation) -> Iterator[str]:
    """Labels, made unique: the second text under "s. 2" is "s. 2 #2"."""
    seen: Counter[str] = Counter()
    for provision in filter(has_words, act.walk()):
        seen[label := provision.label] += 1
        yield label if label and seen[label] == 1 else f"{label} #{seen[label]}".lstrip()


def _deletions(
    compressor: Compressor, texts: Sequence[str], asked: Workers, progress: Progress
) -> list[list[Deletion]]:
    # Tasks do not depend on the number of workers, so neither does the last bit of any sum.
    tasks: list[list[str]] = [[]]
    size = 0
    for text in texts:
        if size >= _CHARACTERS_A_TASK:
            tasks.append([])
            size = 0
        tasks[-1].append(text)
        size += len(text)
    # A user's function stays in this process, and torch uses the cores or the GPU by itself.
    uses_torch = not isinstance(compressor.labeller, BuiltinLabeller | None)
    if isinstance(compressor.labeller, FunctionLabeller) or (uses_torch and asked is None):
        asked = 1
    workers = choose_workers(asked, sum(map(len, texts)) // _CHARACTERS_A_DOCUMENT)
    found: list[list[Deletion]] = []
    progress("Compressing", 0, len(texts))
    for own in parallel_map(compressor.deletions, tasks, workers, batch=1):
        found += own
        progress("Compressing", len(found), len(texts))
    return found
