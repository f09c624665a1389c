import inspect
import shlex
import subprocess
import sys

import pytest
from typer.main import get_command
from typer.testing import CliRunner

import fairbrief
from fairbrief.cli.app import app


def leaves(command, path):
    if not hasattr(command, "commands"):
        yield " ".join(path), command
    for name, child in getattr(command, "commands", {}).items():
        yield from leaves(child, [*path, name])


COMMANDS = dict(leaves(get_command(app), ["fairbrief"]))


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_example_that_parses(name):
    command = COMMANDS[name]
    paragraphs = inspect.cleandoc(command.help).split("\n\n")
    examples = [p.removeprefix("Example: ") for p in paragraphs if p.startswith("Example: ")]

    assert examples
    for example in examples:
        assert example.startswith(f"{name} ")
        command.make_context(name, shlex.split(example.removeprefix(name)))


def test_help_imports_no_job():
    command = [sys.executable, "-X", "importtime", "-m", "fairbrief", "--help"]

    run = subprocess.run(command, capture_output=True, text=True, check=True)

    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "audit" in run.stdout and "typer" in imported
    assert not imported & {"fairbrief.api", "numpy", "jinja2", "filelock", "loky", "distributed"}


def test_the_version_and_the_bare_command():
    assert CliRunner().invoke(app, ["--version"]).output == f"fairbrief {fairbrief.__version__}\n"
    listed = CliRunner().invoke(app, []).output
    assert all(f"\n  {name.split()[1]} " in listed for name in COMMANDS)
