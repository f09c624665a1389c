"""`fairbrief weat`."""

from pathlib import Path
from typing import Annotated

import typer

from fairbrief.cli.console import progress_bars, say, warn


def weat(
    vectors: Annotated[
        str,
        typer.Argument(
            help="A folder from `embed`, a word2vec, GloVe or .vec file, or hf:NAME, "
            "a sentence model."
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the report.")],
    test: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME|FILE",
            help="legal, gender, race, outcome, race-hispanic/pleasant, caliskan, WEAT7 and the "
            "like, or a JSON file of tests; repeat it. The default is every built-in test.",
        ),
    ] = None,
    before: Annotated[
        str | None,
        typer.Option(metavar="VECTORS", help="Vectors to compare with, such as unmasked ones."),
    ] = None,
    counts: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Lines of `word count`, for vectors from elsewhere."),
    ] = None,
    match: Annotated[bool, typer.Option(help="Match the target lists on frequency.")] = True,
    two_sided: Annotated[
        bool, typer.Option("--two-sided", help="Look for an effect in either direction.")
    ] = False,
    permutations: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Random partitions, where all cannot be counted: 10,000 or more."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="The seed for all resampling.")] = 0,
) -> None:
    """Test word vectors for stereotypes.

    Example: fairbrief weat vectors/ --test gender --test race --out weat/
    """
    from fairbrief.api.reported import REPORT
    from fairbrief.api.weat import weat as run
    from fairbrief.report.weat import summary_lines

    with progress_bars() as progress:
        study = run(
            vectors,
            out,
            tests=test or (),
            before=before,
            counts=counts,
            match=match,
            two_sided=two_sided,
            permutations=permutations,
            seed=seed,
            progress=progress,
        )
    for line in summary_lines(study):
        say(line)
    say(f"Report: {out / REPORT}")
    for note in study.notes:
        warn(f"note: {note}")
