"""An ordered, streaming map over processes or a cluster."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

from fairbrief.runtime.cluster import Cluster
from fairbrief.runtime.errors import FairbriefError

T = TypeVar("T")
R = TypeVar("R")

Workers = int | Cluster | None
"""A number of processes, a cluster, or None for as many processes as help."""

_BATCHES_IN_FLIGHT_PER_WORKER = 3
# Starting workers costs about a second, which a small job never earns back.
_ITEMS_PER_WORKER = 100

_function: Callable[[Any], Any]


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
    spread = workers.map if isinstance(workers, Cluster) else partial(_map_here, workers)
    for results in spread(partial(_each, function), batches):
        yield from results


def _each(function: Callable[[T], R], batch: list[T]) -> list[R]:
    return [function(item) for item in batch]


def _map_here(workers: int, function: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
    # Unlike the standard pool, loky's neither forks nor runs the caller's script again.
    from loky import ProcessPoolExecutor

    pending: deque[Future[Any]] = deque()
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(function, os.getpid()))
    try:
        for item in items:
            pending.append(pool.submit(_run, item))
            if len(pending) >= workers * _BATCHES_IN_FLIGHT_PER_WORKER:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor as error:
        raise FairbriefError(
            "a worker process died, perhaps for lack of memory; try fewer workers"
        ) from error
    finally:
        pool.shutdown(kill_workers=bool(pending))


def _start_worker(function: Callable[[Any], Any], parent: int) -> None:
    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threadpool_limits(1)
    threading.Thread(target=_exit_with_parent, args=(parent,), daemon=True).start()


def _exit_with_parent(parent: int) -> None:
    while os.name == "nt" or os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def _run(item: Any) -> Any:
    return _function(item)
