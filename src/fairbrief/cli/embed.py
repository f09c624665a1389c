"""`fairbrief embed`."""

from pathlib import Path
from typing import Annotated

import typer

from fairbrief.cli.columns import IdColumn, TextColumn
from fairbrief.cli.console import progress_bars, report_problems, say


def _setting(text: str, least: float = 1) -> typer.models.OptionInfo:
    return typer.Option(min=least, help=text, rich_help_panel="Training")  # type: ignore[no-any-return]


def embed(
    opinions: Annotated[Path, typer.Argument(help="A file, a folder or a table of opinions.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the vectors.")],
    by: Annotated[
        list[str] | None,
        typer.Option(metavar="period|topic", help="Also train on each period or topic, or both."),
    ] = None,
    period_start: Annotated[
        list[int] | None,
        typer.Option(
            metavar="YEAR",
            help="A year that starts a period; repeat it. The default is three of like size.",
        ),
    ] = None,
    topics: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Only the N largest topics.")
    ] = None,
    mask_names: Annotated[
        bool, typer.Option("--mask-names", help="Replace personal names with [NAME] first.")
    ] = False,
    seeds: Annotated[int, _setting("Train this many times, to show the spread over seeds.")] = 1,
    seed: Annotated[int, _setting("The first seed.", 0)] = 1,
    epochs: Annotated[int, _setting("Passes over the text.")] = 5,
    dimensions: Annotated[int, _setting("The length of a vector.")] = 300,
    min_count: Annotated[int, _setting("Words seen fewer times in a slice are dropped.")] = 30,
    window: Annotated[int, _setting("Words of context on each side.")] = 10,
    negatives: Annotated[int, _setting("Negative samples.")] = 10,
    subsampling: Annotated[float, _setting("Thins words more frequent than this.", 0)] = 1e-4,
    learning_rate: Annotated[float, _setting("The rate at the start.", 0)] = 0.05,
    phrase_threshold: Annotated[float, _setting("The NPMI that joins two words.", -1)] = 0.5,
    phrase_passes: Annotated[int, _setting("0 joins nothing; 2 joins up to four words.", 0)] = 2,
    workers: Annotated[
        int | None, _setting("All cores by default. With 1, a run repeats exactly.")
    ] = None,
    id_column: IdColumn = None,
    text_column: TextColumn = None,
) -> None:
    """Train word vectors on opinions. Run it again to resume.

    Example: fairbrief embed opinions/ --by period --out vectors/
    """
    from fairbrief.api.embed import embed as run
    from fairbrief.embeddings.training import TrainingSettings
    from fairbrief.readers.documents import Columns

    settings = TrainingSettings(
        dimensions=dimensions,
        min_count=min_count,
        subsampling=subsampling,
        learning_rate=learning_rate,
        window=window,
        negatives=negatives,
        epochs=epochs,
        phrase_threshold=phrase_threshold,
        phrase_passes=phrase_passes,
        mask_names=mask_names,
    )
    with progress_bars() as progress:
        result = run(
            opinions,
            out,
            by=by or (),
            period_starts=period_start or (),
            topics=topics,
            settings=settings,
            seed=seed,
            seeds=seeds,
            workers=workers,
            columns=Columns(id=id_column, text=text_column),
            progress=progress,
        )
    for part in result.slices:
        say(
            f"{out / part.folder}: {part.opinions:,} opinions, {part.words:,} words; "
            f"{part.vocabulary:,} have vectors, and {part.dropped_words:,} seen fewer than "
            f"{min_count} times are in dropped.txt"
        )
    raise typer.Exit(report_problems(result.problems))
