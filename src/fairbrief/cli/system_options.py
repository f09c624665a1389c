"""The arguments that name judgments and the summaries to set beside them."""

from collections.abc import Callable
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


def named_paths(
    values: list[str] | None,
    usage: str = "--summaries NAME=SUMMARIES",
    name_of: Callable[[str], str] = lambda path: Path(path).name,
) -> dict[str, Path]:
    """Read NAME=PATH. A path alone is named by `name_of`, by default after its last part."""
    flag, form = usage.split()
    paths: dict[str, Path] = {}
    for value in values or []:
        name, _, path = value.partition("=")
        if "=" not in value or Path(value).exists():
            name, path = name_of(value), value
        if not name.strip() or not path:
            raise FairbriefError(f"{flag} {value!r}: write {form}")
        if name in paths:
            raise FairbriefError(f"{flag}: two sets are called {name!r}")
        paths[name] = Path(path).expanduser()
    return paths
