"""`fairbrief train compressor`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from fairbrief.cli.console import progress_bars, report_problems, say
from fairbrief.cli.pair_options import CompressionColumn, Only, PairsFile, PassageColumn, Skip


def _before(flag: str, metavar: str | None, text: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=text, rich_help_panel="Before training")


def _usual(metavar: str) -> Any:
    return typer.Option(metavar=metavar, help="Default: the usual one for the kind.")


def compressor(
    pairs: PairsFile,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The model's folder, which works as --model.")
    ],
    kind: Annotated[
        str | None,
        typer.Option(metavar="builtin|lstm|bert", help="Default: that of --base, or builtin."),
    ] = None,
    base: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="A hub encoder or a trained folder to start from."),
    ] = None,
    vectors: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The LSTM's vectors. Default: builtin's.")
    ] = None,
    ulmfit: Annotated[bool, typer.Option("--ulmfit", help="Tune the LSTM by ULMFiT.")] = False,
    epochs: Annotated[int | None, _usual("N")] = None,
    learning_rate: Annotated[float | None, _usual("R")] = None,
    batch_size: Annotated[int | None, _usual("N")] = None,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="For all that is random.")] = 0,
    adapt: Annotated[
        list[Path] | None, _before("--adapt", "ACT", "Adapt the encoder to this unlabelled Act.")
    ] = None,
    pretrain: Annotated[
        Path | None, _before("--pretrain", "PAIRS", "Train on these first, such as news.")
    ] = None,
    pretrain_pairs: Annotated[
        int | None, _before("--pretrain-pairs", "N", "Use only so many of them.")
    ] = None,
    match_ratio: Annotated[
        bool, _before("--match-ratio", None, "Use those whose ratio is most like that of PAIRS.")
    ] = False,
    text_column: PassageColumn = None,
    compression_column: CompressionColumn = None,
    only: Only = None,
    skip: Skip = None,
) -> None:
    """Train a compressor on texts with their compressions.

    Example: fairbrief train compressor pairs.csv --kind bert --pretrain news.jsonl --out tuned/
    """
    from fairbrief.api.train_compressor import CompressorOptions, train_compressor
    from fairbrief.readers.pairs import PairColumns

    options = CompressorOptions(
        kind=kind,
        base=base,
        vectors=vectors,
        adapt=adapt or (),
        pretrain=pretrain,
        pretrain_pairs=pretrain_pairs,
        match_ratio=match_ratio,
        ulmfit=ulmfit,
        epochs=epochs,
        learning_rate=learning_rate,
        batch_size=batch_size,
        seed=seed,
    )
    columns = PairColumns(None, text_column, compression_column, only or (), skip or ())
    with progress_bars() as progress:
        trained = train_compressor(pairs, out, options=options, columns=columns, progress=progress)
    say(f"{out}: trained on {trained.pairs:,} pairs; use --model {out}")
    raise typer.Exit(report_problems(trained.problems))
