"""`audit`: judgments and summaries in, one report out."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from fairbrief.api.inputs import Length, Texts
from fairbrief.api.models import Cost, Model, ModelOptions
from fairbrief.api.reported import Reported, reserve_report, write_report
from fairbrief.api.systems import Systems
from fairbrief.bias.audit import run_audit
from fairbrief.bias.gate import breaches, parse_gate
from fairbrief.bias.results import Audit
from fairbrief.mentions.lexicon import Lexicon, load_lexicon
from fairbrief.mentions.matcher import Matcher
from fairbrief.readers.documents import Columns
from fairbrief.report.audit.data import TABLES, audit_json, audit_tables
from fairbrief.report.tables import Table
from fairbrief.runtime.output import output_folder
from fairbrief.runtime.progress import Progress, silent
from fairbrief.runtime.signature import signature

RESULT = "audit.json"


@dataclass(frozen=True, repr=False)
class AuditResult(Audit, Reported):
    """An audit, with the ways to look at it."""

    def breaches(self, fail_on: str) -> list[str]:
        """Why a gate such as "shift,introduced=5%" trips; empty if it does not."""
        return list(breaches(self, parse_gate(fail_on)))

    def _tables(self) -> dict[str, Table]:
        return audit_tables(self)

    def html(self) -> str:
        from fairbrief.report.audit.page import audit_page  # Matplotlib is slow to import

        return audit_page(self)

    def __repr__(self) -> str:
        return f"<AuditResult: {self.judgments} judgments, {len(self.findings)} findings>"


def audit(
    judgments: Texts,
    *,
    reference: Texts | None = None,
    summaries: Mapping[str, Texts] | None = None,
    models: Sequence[Model] = (),
    out: Path | str | None = None,
    words: int | None = None,
    ratio: float | None = None,
    lexicon: Lexicon | None = None,
    options: ModelOptions | None = None,
    columns: Columns | None = None,
    progress: Progress = silent,
) -> AuditResult:
    """Audit the reference, each named set of summaries and each model; given none, `builtin`.

    With `out`, the report, audit.json and the tables are written there.
    """
    options, lexicon = options or ModelOptions(), lexicon or load_lexicon()
    systems = Systems(
        judgments, reference, summaries or {}, models, Length(words, ratio), columns, progress
    )
    with nullcontext() if out is None else output_folder(out) as folder:
        if folder:
            reserve_report(folder, RESULT, TABLES)
        systems.run_models(options, folder.private if folder else None)
        found = run_audit(
            systems.judgments,
            systems.summaries,
            Matcher(lexicon),
            signature=signature(
                lexicon=lexicon.digest, **systems.model_settings, seed=options.seed
            ),
            refused=systems.refused,
            seed=options.seed,
            workers=options.workers,
            progress=progress,
        )
        result = AuditResult(**vars(replace(found, problems=tuple(sorted(systems.problems)))))
        if folder:
            write_report(folder, result, RESULT, audit_json(result))
    return result


def audit_cost(
    judgments: Texts,
    *,
    reference: Texts | None = None,
    models: Sequence[Model] = (),
    out: Path | str | None = None,
    words: int | None = None,
    ratio: float | None = None,
    options: ModelOptions | None = None,
    columns: Columns | None = None,
    progress: Progress = silent,
) -> dict[str, Cost]:
    """What `audit` would ask of each model. Nothing is sent or written."""
    systems = Systems(judgments, reference, {}, models, Length(words, ratio), columns, progress)
    return systems.costs(options or ModelOptions(), Path(out) if out else None)
