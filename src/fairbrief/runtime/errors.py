"""What can go wrong, in words that a user can act on."""

from dataclasses import dataclass


class FairbriefError(Exception):
    """Wrong usage or input. The message is one line that names the thing and the cause."""


@dataclass(frozen=True, order=True)
class Problem:
    """One document that a batch went on without.

    `failed` is false for a remark that loses nothing, such as a judgment that has no summary.
    """

    source: str
    cause: str
    failed: bool = True

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"
