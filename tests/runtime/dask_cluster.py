"""A real Dask scheduler and workers, each a process of its own, on loopback."""

import json
import os
import subprocess
import sys
import time

_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_until(condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


class DaskCluster:
    """Its processes run in `folder`, where no relative path of a test leads anywhere."""

    def __init__(self, folder):
        self._folder = folder
        self._processes = []
        self.workers = []

    def __enter__(self):
        from distributed import Client

        file = self._folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", file)
        try:
            wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
            self.address = json.loads(file.read_text())["address"]
            self.client = Client(self.address, set_as_default=False)
        except BaseException:
            self.scheduler.kill()
            raise
        return self

    def __exit__(self, *_):
        self.client.close()
        for process in self._processes:
            process.kill()
            process.wait()

    def add_workers(self, count, **environment):
        wanted = len(self.workers) + count
        arguments = [self.address, "--nthreads", "1", "--no-nanny", "--memory-limit", "0"]
        arguments += ["--local-directory", self._folder]
        self.workers += [self._start("worker", *arguments, **environment) for _ in range(count)]
        self.client.wait_for_workers(wanted, timeout=180)

    def kill_worker(self):
        self.workers.pop().kill()
        wait_until(lambda: len(self.client.nthreads()) == len(self.workers))

    def tasks_held(self):
        return self.client.run_on_scheduler(lambda dask_scheduler: len(dask_scheduler.tasks))

    def tasks_run(self):
        """By worker, since it started."""
        return self.client.run(lambda dask_worker: dask_worker.state.executed_count)

    def _start(self, *arguments, **environment):
        with (self._folder / f"{len(self._processes)}.log").open("w") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *map(str, arguments), *_LOOPBACK],
                cwd=self._folder,
                env=os.environ | environment,
                stdout=log,
                stderr=log,
            )
        self._processes.append(process)
        return process
