"""Options that name a table's columns, shared by every command that reads documents."""

from typing import Annotated

import typer

_PANEL = "Tables"

IdColumn = Annotated[
    str | None,
    typer.Option(
        "--id-column",
        metavar="NAME",
        help="The column of ids, if it is not called id.",
        rich_help_panel=_PANEL,
    ),
]
TextColumn = Annotated[
    str | None,
    typer.Option(
        "--text-column",
        metavar="NAME",
        help="The column of judgments, if it is not called text, judgment or the like.",
        rich_help_panel=_PANEL,
    ),
]
SummaryColumn = Annotated[
    str | None,
    typer.Option(
        "--summary-column",
        metavar="NAME",
        help="The column of summaries, if it is not called summary, headnote or the like. "
        "TABLE#NAME picks a column for one path alone.",
        rich_help_panel=_PANEL,
    ),
]
