"""An ordered, streaming map over processes or a cluster."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TypeVar

from fairbrief.runtime.cluster import Cluster
from fairbrief.runtime.errors import FairbriefError
from fairbrief.runtime.processes import map_on_processes

T = TypeVar("T")
R = TypeVar("R")

Workers = int | Cluster | None
"""A number of processes, a cluster, or None for as many processes as help."""

# Starting workers costs about a second, which a small job never earns back.
_ITEMS_PER_WORKER = 100


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def find_workers(workers: int | None, scheduler: str | None = None) -> Workers:
    """What `--workers` and `--scheduler` ask for. A cluster is checked now, before any work."""
    if workers is not None and workers < 1:
        raise FairbriefError(f"--workers must be at least 1, not {workers}")
    if scheduler is None:
        return workers
    cluster = Cluster(scheduler)
    cluster.check()
    return cluster


def choose_workers(requested: Workers, items: int) -> int | Cluster:
    """The requested workers or, given None, as many processes as the job can use."""
    if requested is not None:
        return requested
    return max(1, min(available_cores(), items // _ITEMS_PER_WORKER))


def parallel_map(
    function: Callable[[T], R], items: Iterable[T], workers: int | Cluster, *, batch: int = 8
) -> Iterator[R]:
    """Yield `function(item)` in the order of `items`, holding a bounded number in memory.

    Each worker unpickles `function` once, and is sent items `batch` at a time. A cluster's
    workers may be on other machines, so `function` carries its data, and holds no path or key.
    """
    if isinstance(workers, int) and workers <= 1:
        yield from map(function, items)
        return
    stream = iter(items)
    batches = iter(lambda: list(islice(stream, batch)), [])
    spread = workers.map if isinstance(workers, Cluster) else partial(map_on_processes, workers)
    for results in spread(partial(_each, function), batches):
        yield from results


def _each(function: Callable[[T], R], batch: list[T]) -> list[R]:
    return [function(item) for item in batch]
