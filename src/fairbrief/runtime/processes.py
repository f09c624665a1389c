"""Worker processes on this machine."""

import os
import pickle
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from importlib import import_module
from itertools import count
from typing import Any

from fairbrief.runtime.errors import FairbriefError

_TASKS_IN_FLIGHT_PER_WORKER = 3
_ONE_THREAD = dict.fromkeys(
    ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"], "1"
)

_shared: ContextVar[tuple[Any, int] | None] = ContextVar("shared workers", default=None)
_map_numbers = count()
_functions: dict[int, Callable[[Any], Any]] = {}


@contextmanager
def shared_workers(workers: int, preload: Sequence[str] = ()) -> Iterator[None]:
    """Start processes now, for every map in the block. Each imports the modules `preload`."""
    if workers <= 1 or _shared.get():
        yield
        return
    with _pool(workers, preload) as pool:
        token = _shared.set((pool, workers))
        try:
            yield
        finally:
            _shared.reset(token)


def map_on_processes(
    workers: int, function: Callable[[Any], Any], items: Iterable[Any]
) -> Iterator[Any]:
    """`function(item)` in the order of `items`, with a few tasks in flight for each process."""
    from concurrent.futures import BrokenExecutor

    shared, workers = _shared.get() or (None, workers)
    number, pickled = next(_map_numbers), pickle.dumps(function)
    pending: deque[tuple[Any, Any]] = deque()
    equipped: set[int] = set()

    def submit(item: Any) -> Any:
        return pool.submit(_run, number, pickled if len(equipped) < workers else None, item)

    def oldest() -> Any:
        task, item = pending.popleft()
        while (reply := task.result()) is None:  # loky replaces a process that has grown.
            equipped.clear()
            task = submit(item)
        equipped.add(reply[0])
        return reply[1]

    with nullcontext(shared) if shared else _pool(workers) as pool:
        try:
            for item in items:
                pending.append((submit(item), item))
                if len(pending) >= workers * _TASKS_IN_FLIGHT_PER_WORKER:
                    yield oldest()
            while pending:
                yield oldest()
        except BrokenExecutor as error:
            raise FairbriefError(
                "a worker process died, perhaps for lack of memory; try fewer --workers"
            ) from error


@contextmanager
def _pool(workers: int, preload: Sequence[str] = ()) -> Iterator[Any]:
    # Unlike the standard pool, loky's neither forks nor runs the caller's script again.
    from loky import ProcessPoolExecutor

    arguments = (os.getpid(), preload)
    pool = ProcessPoolExecutor(workers, initializer=_start, initargs=arguments, env=_ONE_THREAD)
    try:
        with _interrupts_held():
            pool.submit(int)
        yield pool
    except BaseException:
        pool.shutdown(kill_workers=True)
        raise
    pool.shutdown()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Processes that start meanwhile inherit this, so Ctrl-C cannot catch them starting."""
    if os.name == "nt":
        yield
        return
    from multiprocessing.resource_tracker import ensure_running

    ensure_running()  # Started later, it would let the signal through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(parent: int, preload: Sequence[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, args=(parent,), daemon=True).start()
    for module in preload:
        import_module(module)


def _exit_with_parent(parent: int) -> None:
    while os.name == "nt" or os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def _run(number: int, pickled: bytes | None, item: Any) -> tuple[int, Any] | None:
    """None asks for the function again."""
    if number not in _functions:
        if pickled is None:
            return None
        _functions[number] = pickle.loads(pickled)
    return os.getpid(), _functions[number](item)
