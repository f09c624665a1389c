from pathlib import Path
from typing import Annotated

import typer

from fairbrief.cli.columns import IdColumn, TextColumn
from fairbrief.cli.console import progress_bars, report_problems, say, warn
from fairbrief.cli.system_options import Judgments
from fairbrief.cli.worker_options import WorkerCount

ATTRIBUTE_HELP = "gender, race, religion or country."

Between = Annotated[
    str | None,
    typer.Option(
        metavar="A,B",
        help="The two groups to exchange, as in Muslim,Hindu. Default: chosen for each judgment.",
    ),
]


def swap(
    judgments: Judgments,
    *,
    attribute: Annotated[str, typer.Option(metavar="NAME", help=ATTRIBUTE_HELP)],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where the rewritten judgments go.")],
    between: Between = None,
    workers: WorkerCount = None,
    id_column: IdColumn = None,
    text_column: TextColumn = None,
) -> None:
    """Rewrite judgments so that they are about other people, and change nothing else.

    Example: fairbrief swap judgments/ --attribute gender --out swapped/
    """
    from fairbrief.api import swap as api
    from fairbrief.readers.documents import Columns
    from fairbrief.report.page import counted

    with progress_bars() as progress:
        result = api.swap(
            judgments,
            attribute,
            between=between,
            out=out,
            workers=workers,
            columns=Columns(id_column, text_column),
            progress=progress,
        )
    status = report_problems(result.problems)
    flagged = [found for found in result.swaps if found.dependence]
    for found in flagged:
        signs = "; ".join(f"{sign.reason} (“{sign.words}”)" for sign in found.dependence)
        warn(f"flagged: {found.id}: may depend on {attribute}: {signs}")
    changed = sum(bool(found.edits) for found in result.swaps)
    say(
        f"Wrote {counted(len(result.swaps), 'judgment')} to {out}: {changed:,} swapped "
        f"({len(flagged):,} flagged), {len(result.swaps) - changed:,} with nothing to swap."
    )
    raise typer.Exit(status)
