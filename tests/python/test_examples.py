import os
import signal
import subprocess
import sys

import pytest
from distributed import Client, wait

import count_on_dask
import queens


def run_dask_example(*arguments):
    command = [sys.executable, count_on_dask.__file__, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout


def test_the_callback_gets_every_solution():
    assert queens.solutions(4) == [[1, 3, 0, 2], [2, 0, 3, 1]]
    with pytest.raises(ValueError, match="SIZE_TOO_LARGE"):
        queens.solutions(33)


def test_the_program_counts_on_its_own_cluster():
    assert run_dask_example("13") == "73712\n"


def test_the_total_is_right_when_a_worker_is_killed():
    with count_on_dask.local_cluster(2) as cluster, Client(cluster) as client:
        victim = next(iter(client.run(os.getpid).values()))
        tasks = count_on_dask.submit(client, 18)
        wait(tasks, return_when="FIRST_COMPLETED")
        os.kill(victim, signal.SIGKILL)
        assert not all(task.done() for task in tasks)
        assert sum(client.gather(tasks)) == 666090624
        assert run_dask_example("12", "--scheduler", cluster.scheduler_address) == "14200\n"
