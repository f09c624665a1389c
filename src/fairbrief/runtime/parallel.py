"""An ordered, streaming map over processes."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from typing import Any, TypeVar

from loky import ProcessPoolExecutor
from threadpoolctl import threadpool_limits

from fairbrief.runtime.errors import FairbriefError

T = TypeVar("T")
R = TypeVar("R")

_BATCH = 8
_BATCHES_IN_FLIGHT_PER_WORKER = 3
# Starting workers costs about a second, which a small job never earns back.
_ITEMS_PER_WORKER = 100

_function: Callable[[Any], Any]


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def choose_workers(requested: int | None, items: int) -> int:
    """The requested number of workers or, given None, as many as the job can use."""
    if requested is not None:
        return requested
    return max(1, min(available_cores(), items // _ITEMS_PER_WORKER))


def parallel_map(function: Callable[[T], R], items: Iterable[T], workers: int) -> Iterator[R]:
    """Yield `function(item)` in the order of `items`, holding a bounded number in memory.

    With more than one worker, `function` is pickled once for each.
    """
    if workers <= 1:
        yield from map(function, items)
        return
    stream = iter(items)
    pending: deque[Future[list[R]]] = deque()
    # Unlike the standard pool, loky's neither forks nor runs the caller's script again.
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(function, os.getpid()))
    try:
        while batch := list(islice(stream, _BATCH)):
            pending.append(pool.submit(_run_batch, batch))
            if len(pending) >= workers * _BATCHES_IN_FLIGHT_PER_WORKER:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    except BrokenProcessPool as error:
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


def _run_batch(batch: list[Any]) -> list[Any]:
    return [_function(item) for item in batch]
