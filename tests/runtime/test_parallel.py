import operator
import os
import subprocess
import sys

import pytest

from fairbrief.runtime.errors import FairbriefError
from fairbrief.runtime.parallel import parallel_map
from fairbrief.runtime.processes import shared_workers


def test_parallel_map_keeps_order_and_reads_ahead_a_bounded_amount():
    numbers = iter(range(-500, 0))
    results = parallel_map(abs, numbers, workers=2)
    assert [next(results) for _ in range(20)] == list(range(500, 480, -1))
    assert len(list(numbers)) > 400
    results.close()


def test_a_script_needs_no_main_guard_to_use_workers(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from fairbrief.runtime.parallel import parallel_map\n"
        "print(sum(parallel_map(abs, range(-9, 0), workers=2)))\n"
    )
    assert subprocess.check_output([sys.executable, script], text=True) == "45\n"


def test_a_dead_worker_is_a_clear_error():
    with pytest.raises(FairbriefError, match="a worker process died"):
        list(parallel_map(os._exit, [1], workers=2))


def test_maps_can_share_their_processes_and_feed_each_other():
    def processes():
        return set(parallel_map(operator.call, [os.getpid] * 50, workers=2, batch=1))

    with shared_workers(2):
        assert len(processes() | processes() | processes() | {os.getpid()}) <= 3
        assert os.getpid() not in processes()
        negated = parallel_map(operator.neg, range(300), workers=2)
        assert list(parallel_map(str, negated, workers=2)) == [str(-n) for n in range(300)]


def test_ctrl_c_cannot_catch_a_worker_starting():
    script = (
        "import signal, psutil\n"
        "from fairbrief.runtime.parallel import parallel_map\n"
        "from fairbrief.runtime.processes import shared_workers\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "with shared_workers(2):\n"
        "    for child in psutil.Process().children():\n"
        "        child.send_signal(signal.SIGINT)\n"
        "    print(sum(parallel_map(abs, range(-9, 0), workers=2)))\n"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("45\n", "")
