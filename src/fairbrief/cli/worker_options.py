"""The options that say where the work on each document is done."""

from typing import Annotated

import typer

_PANEL = "Where the work runs"

WorkerCount = Annotated[
    int | None,
    typer.Option(
        "--workers",
        metavar="N",
        help="Cores to use. Default: as many as help.",
        rich_help_panel=_PANEL,
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option(
        "--scheduler",
        metavar="ADDRESS",
        help="A Dask scheduler, as tcp://HOST:PORT. The text travels to it and to its workers.",
        rich_help_panel=_PANEL,
    ),
]
