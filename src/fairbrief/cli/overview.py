"""`fairbrief --help` and `fairbrief --version`."""

from typing import Any

import typer
from typer.core import TyperGroup

from fairbrief.runtime.signature import VERSION


class Overview(TyperGroup):
    """A plain list of the commands. Rich's boxes would take longer to load than all else."""

    def format_help(self, ctx: Any, formatter: Any) -> None:
        self.format_usage(ctx, formatter)
        formatter.write_paragraph()
        formatter.write_text(self.help)
        purposes = [(n, (c.help or "").partition("\n\n")[0]) for n, c in self.commands.items()]
        with formatter.section("Commands"):
            formatter.write_dl([(name, " ".join(text.split())) for name, text in purposes])
        with formatter.section("Example"):
            formatter.write_text("fairbrief audit judgments/ --reference headnotes/ --out report/")
        formatter.write_paragraph()
        formatter.write_text("`fairbrief COMMAND --help` gives a command's options and an example.")
        formatter.write_text("`fairbrief --version` gives the version.")

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args == ["--version"]:
            typer.echo(f"fairbrief {VERSION}")
            ctx.exit()
        return super().parse_args(ctx, args or ["--help"])
