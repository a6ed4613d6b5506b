import os
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from distributed import Client

import count_on_dask
import queens_with_ctypes

DASK_EXAMPLE = [sys.executable, count_on_dask.__file__]


def run_dask_example(folder, *arguments):
    return subprocess.run(
        [*DASK_EXAMPLE, *arguments], cwd=folder, capture_output=True, text=True, timeout=300, check=True
    )


def wait_for_a_result(checkpoint):
    for _ in range(6000):
        with suppress(sqlite3.OperationalError), closing(sqlite3.connect(checkpoint)) as database:
            if database.execute("select * from parts_v2").fetchone():
                return
        time.sleep(0.01)
    pytest.fail("no result was kept")


def test_the_callback_gets_every_solution():
    assert queens_with_ctypes.solutions(4) == [[1, 3, 0, 2], [2, 0, 3, 1]]
    with pytest.raises(ValueError, match="SIZE_TOO_LARGE"):
        queens_with_ctypes.solutions(33)


def test_the_program_counts_on_its_own_cluster(tmp_path):
    assert run_dask_example(tmp_path, "13").stdout == "73712\n"
    assert not list(tmp_path.iterdir())


def test_the_total_is_right_when_a_worker_is_killed(tmp_path):
    with count_on_dask.local_cluster(2) as cluster, Client(cluster) as client, ThreadPoolExecutor() as pool:
        victim = next(iter(client.run(os.getpid).values()))
        total = pool.submit(count_on_dask.count, client, 17, tmp_path / "saved")
        wait_for_a_result(tmp_path / "saved")
        os.kill(victim, signal.SIGKILL)
        assert not total.done()
        assert total.result() == 95815104


def test_a_count_resumes_when_the_client_is_killed(tmp_path):
    with count_on_dask.local_cluster(2) as cluster:
        arguments = ["17", "--scheduler", cluster.scheduler_address]
        with subprocess.Popen([*DASK_EXAMPLE, *arguments], cwd=tmp_path) as client:
            wait_for_a_result(tmp_path / "queens17.sqlite")
            client.kill()
        resumed = run_dask_example(tmp_path, *arguments)
    assert resumed.stdout == "95815104\n"
    assert "already counted" in resumed.stderr
