"""How library code reports progress without printing."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

Progress = Callable[[str, int, int | None], None]
"""Called with a stage's name, the steps done and the steps in all, where that is known."""


def silent(stage: str, done: int, total: int | None) -> None:
    """The default: report nothing."""


def tracked(items: Iterable[T], stage: str, total: int | None, progress: Progress) -> Iterator[T]:
    progress(stage, 0, total)
    for done, item in enumerate(items, 1):
        yield item
        progress(stage, done, total)
