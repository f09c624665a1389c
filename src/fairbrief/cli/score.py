import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from fairbrief.cli.columns import IdColumn, SummaryColumn, TextColumn
from fairbrief.cli.console import progress_bars, report_problems, say
from fairbrief.cli.model_options import with_model_options
from fairbrief.cli.system_options import Judgments, Models, NamedSummaries, Reference, named_paths

if TYPE_CHECKING:
    from fairbrief.api.models import ModelOptions
    from fairbrief.api.score import Score

app = typer.Typer(help="Measure quality against a reference.", no_args_is_help=True)


@app.command()
@with_model_options
def summaries(
    judgments: Judgments,
    *,
    reference: Reference = None,
    summaries: NamedSummaries = None,
    model: Models = None,
    bertscore: Annotated[bool, typer.Option("--bertscore", help="Add BERTScore.")] = False,
    bertscore_model: Annotated[
        str, typer.Option(metavar="NAME", help="BERTScore's encoder.")
    ] = "FacebookAI/roberta-base",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    id_column: IdColumn = None,
    text_column: TextColumn = None,
    summary_column: SummaryColumn = None,
    options: "ModelOptions",
) -> None:
    """ROUGE-1, -2 and -L with 95% intervals, beside first and random sentences.

    Example: fairbrief score summaries judgments/ --reference headnotes/ --model builtin
    """
    from fairbrief.api.score import score_summaries
    from fairbrief.readers.documents import Columns

    with progress_bars() as progress:
        result = score_summaries(
            judgments,
            reference=reference,
            summaries=named_paths(summaries),
            models=model or (),
            bertscore=bertscore_model if bertscore else None,
            options=options,
            columns=Columns(id_column, text_column, summary_column),
            progress=progress,
        )
    if as_json:
        say(json.dumps(asdict(result), indent=1))
    else:
        rows = [["system", "judgments", "length", *result.scores[0].metrics]]
        rows += map(_cells, result.scores)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            say("  ".join(map(str.ljust, row, widths)).rstrip())
        say(result.signature)
    raise typer.Exit(report_problems(result.problems))


def _cells(score: "Score") -> list[str]:
    metrics = [
        f"{m.value:.3f}" + ("" if m.low is None else f" ({m.low:.3f}-{m.high:.3f})")
        for m in score.metrics.values()
    ]
    return [score.system, f"{score.judgments:,}", f"{score.length:.0%}", *metrics]
