"""`fairbrief train`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from fairbrief.cli.columns import IdColumn, SummaryColumn, TextColumn
from fairbrief.cli.console import progress_bars, report_problems, say
from fairbrief.cli.train_compressor import compressor
from fairbrief.runtime.errors import FairbriefError

app = typer.Typer(help="Train a model on your own documents.", no_args_is_help=True)


@app.callback()
def train() -> None:
    """Train a model on your own documents."""


def _tuning(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text, rich_help_panel="Fine-tuning")


@app.command()
def summarizer(
    judgments: Annotated[
        list[Path], typer.Argument(help="Files, folders or tables; a table may hold summaries too.")
    ],
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The model's folder, which works as --model.")
    ],
    reference: Annotated[
        Path | None, typer.Option(metavar="SUMMARIES", help="The summaries to learn from.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="For all that is random.")] = 0,
    base: Annotated[
        str | None, _tuning("MODEL", "The model to fine-tune. Without it, builtin is trained.")
    ] = None,
    epochs: Annotated[int | None, _tuning("N", "Default: the preset for the base.")] = None,
    learning_rate: Annotated[float | None, _tuning("R", "Default: the preset.")] = None,
    batch_size: Annotated[int | None, _tuning("N", "Default: the preset.")] = None,
    validation: Annotated[
        float | None, _tuning("SHARE", "The share of judgments held out. Default: 0.1.")
    ] = None,
    chunk_words: Annotated[
        int | None, _tuning("N", "The most words in a chunk. Default: 1024.")
    ] = None,
    aligner: Annotated[
        str | None, _tuning("MODEL", "Embeds sentences to pair them. Default: all-MiniLM-L6-v2.")
    ] = None,
    checkpoint_minutes: Annotated[
        float | None, _tuning("M", "The time between checkpoints. Default: 5.")
    ] = None,
    id_column: IdColumn = None,
    text_column: TextColumn = None,
    summary_column: SummaryColumn = None,
) -> None:
    """Train the built-in summariser, or fine-tune a language model. Run it again to resume.

    Example: fairbrief train summarizer judgments/ --reference headnotes/ --out tuned/
    """
    from fairbrief.readers.documents import Columns

    columns = Columns(id=id_column, text=text_column, summary=summary_column)
    flags: dict[str, Any] = {
        "epochs": epochs,
        "learning_rate": learning_rate,
        "batch_size": batch_size,
        "validation": validation,
        "chunk_words": chunk_words,
        "aligner": aligner,
        "checkpoint_minutes": checkpoint_minutes,
    }
    given = {name: value for name, value in flags.items() if value is not None}
    if base is None or base == "builtin":
        from fairbrief.api.train import train_builtin

        if given:
            raise FairbriefError(f"--{next(iter(given)).replace('_', '-')} needs --base hf:NAME")
        with progress_bars() as progress:
            trained = train_builtin(
                judgments, reference, out, columns=columns, seed=seed, progress=progress
            )
        say(f"{trained.folder}: trained on {trained.pairs:,} judgments; use --model {out}")
        raise typer.Exit(report_problems(trained.problems))

    from fairbrief.api.finetune import TuningOptions, finetune

    options = TuningOptions(seed=seed, **given)
    with progress_bars() as progress:
        tuned = finetune(
            judgments, reference, out, base, options=options, columns=columns, progress=progress
        )
    say(f"{out}: tuned on {tuned.pairs:,} chunks of {tuned.judgments:,} judgments")
    for epoch, loss in enumerate(tuned.validation_losses):
        kept = " (kept)" if epoch == tuned.kept_epoch else ""
        say(f"validation loss {f'after epoch {epoch}' if epoch else 'before'}: {loss:.3f}{kept}")
    raise typer.Exit(report_problems(tuned.problems))


app.command()(compressor)
