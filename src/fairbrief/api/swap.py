"""`swap`: judgments in, the same judgments about other people out."""

import json
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from fairbrief.api.inputs import Texts, load_judgments
from fairbrief.api.summarize import RECORD
from fairbrief.bias.swap.edits import Offsets
from fairbrief.bias.swap.rewrite import Change, Swap, plan_swaps
from fairbrief.readers.corpus import Corpus
from fairbrief.readers.documents import Columns
from fairbrief.runtime.errors import FairbriefError, Problem
from fairbrief.runtime.output import OutputFolder, file_stem, output_folder
from fairbrief.runtime.parallel import choose_workers, parallel_map
from fairbrief.runtime.progress import Progress, silent, tracked
from fairbrief.runtime.signature import signature
from fairbrief.text.document import Document

FORMAT = 1


@dataclass(frozen=True)
class SwapResult:
    """`documents` holds the rewritten judgments by id, and `swaps` what changed in each."""

    signature: str
    documents: Corpus
    swaps: tuple[Swap, ...]
    problems: tuple[Problem, ...]


def swap(
    judgments: Texts,
    attribute: str,
    *,
    between: Sequence[str] | None = None,
    out: Path | str | None = None,
    workers: int | None = None,
    columns: Columns | None = None,
    progress: Progress = silent,
) -> SwapResult:
    """Change the gender, race, religion or country of the people in each judgment.

    `between` names the two groups to exchange. With `out`, each judgment is written there.
    """
    change = Change.of(attribute, between)
    corpus = load_judgments(judgments, columns, progress)
    signed = signature(swap=change)
    with nullcontext() if out is None else output_folder(out) as folder:
        if folder:
            _reserve(folder, corpus)
        planned = parallel_map(
            partial(plan_swaps, [change]),
            corpus.values(),
            choose_workers(workers, len(corpus) // 2),
        )
        swaps = tuple(found for (found,) in tracked(planned, "Swapping", len(corpus), progress))
        documents = Corpus(found.rewrite(corpus[found.id]) for found in swaps)
        if folder:
            for id_, document in documents.items():
                folder.write_text(f"{file_stem(id_)}.txt", document.text + "\n")
            entries = [_entry(found, corpus[found.id]) for found in swaps]
            record = {"format": FORMAT, "signature": signed, "swaps": entries}
            folder.write_text(RECORD, json.dumps(record, ensure_ascii=False))
    return SwapResult(signed, documents, swaps, tuple(corpus.problems))


def swap_text(text: str, attribute: str, *, between: Sequence[str] | None = None) -> str:
    """Swap one judgment that is held in a string."""
    judgment = Document("text", text)
    return plan_swaps([Change.of(attribute, between)], judgment)[0].rewrite(judgment).text


def _reserve(folder: OutputFolder, corpus: Corpus) -> None:
    """A folder is summarised whole, so it must never hold the output of two different runs."""
    names = {f"{file_stem(id_)}.txt" for id_ in corpus}
    folder.reserve(RECORD, *sorted(names))
    record = folder.root / RECORD
    if not record.exists():
        return
    earlier = json.loads(record.read_bytes())
    is_source = any(
        Path(corpus.source(id_)).parent.resolve() == folder.root.resolve()
        for id_ in corpus
        if corpus.source(id_) != id_
    )
    if "swaps" not in earlier or is_source or any(e["id"] not in corpus for e in earlier["swaps"]):
        raise FairbriefError(f"{folder.root}: holds other output; choose another output folder")


def _entry(found: Swap, judgment: Document) -> dict[str, Any]:
    moved = Offsets(found.edits)
    return {
        "id": found.id,
        "groups": found.groups and [found.groups.focus, found.groups.baseline],
        "dependence": [asdict(sign) for sign in found.dependence],
        "edits": [
            {
                "start": start,
                "end": end,
                "old": judgment.text[start:end],
                "new": new,
                "new_start": moved(start),
            }
            for start, end, new, _ in found.edits
        ],
    }
