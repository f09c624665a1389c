"""The arguments that name judgments and the summaries to set beside them."""

from pathlib import Path
from typing import Annotated

import typer

from fairbrief.cli.model_options import MODEL_HELP
from fairbrief.runtime.errors import FairbriefError

Judgments = Annotated[Path, typer.Argument(help="A file, a folder or a table.")]
Reference = Annotated[
    Path | None,
    typer.Option("--reference", metavar="SUMMARIES", help="Trusted summaries, such as headnotes."),
]
NamedSummaries = Annotated[
    list[str] | None,
    typer.Option("--summaries", metavar="NAME=SUMMARIES", help="A system's summaries. Repeatable."),
]
Models = Annotated[
    list[str] | None, typer.Option("--model", metavar="MODEL", help=f"{MODEL_HELP} Repeatable.")
]


def named_paths(values: list[str] | None) -> dict[str, Path]:
    """Read NAME=PATH; a path alone is named after its last part."""
    paths: dict[str, Path] = {}
    for value in values or []:
        name, _, path = value.partition("=")
        if "=" not in value or Path(value).exists():
            name, path = Path(value).name, value
        if not name.strip() or not path:
            raise FairbriefError(f"--summaries {value!r}: write NAME=SUMMARIES")
        if name in paths:
            raise FairbriefError(f"two sets of summaries are called {name!r}")
        paths[name] = Path(path).expanduser()
    return paths
