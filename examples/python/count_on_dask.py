"""Counts N-Queens on a Dask cluster: make shared && python examples/python/count_on_dask.py 18

Each worker needs the shared library, at the same path as here or where its own GRIDLET_LIBRARY says.
Units are independent, so Dask simply runs again whatever a lost worker had.
"""

import argparse
import ctypes
import os

from distributed import Client, Future, LocalCluster

import gridlet

MAX_TASKS = 2000
MIN_UNITS_PER_TASK = 128


def count_in_units(first: int, end: int, n: int, library_path: str) -> int:
    os.environ.setdefault("GRIDLET_LIBRARY", library_path)
    library = gridlet.library()
    size = library.gridlet_queens_count_workspace(n)
    workspace, count = (ctypes.c_uint64 * (size // 8))(), ctypes.c_uint64()
    gridlet.check(library.gridlet_queens_count_in_units(workspace, size, n, first, end, ctypes.byref(count)))
    return count.value


def submit(client: Client, n: int) -> "list[Future[int]]":
    units = gridlet.library().gridlet_queens_unit_count(n)
    step = max(units // MAX_TASKS, MIN_UNITS_PER_TASK)
    firsts = range(0, units, step)
    # The uploaded loader lands in a scratch folder, from which it cannot find the library itself.
    path = os.environ.setdefault("GRIDLET_LIBRARY", gridlet.library_path())
    client.upload_file(gridlet.__file__)
    ends = [min(first + step, units) for first in firsts]
    return list(client.map(count_in_units, firsts, ends, n=n, library_path=path))


def local_cluster(workers: int | None = None) -> LocalCluster:
    return LocalCluster(workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0")


def main() -> None:
    parser = argparse.ArgumentParser(description="Count N-Queens on a Dask cluster.")
    parser.add_argument("n", type=int, choices=range(1, 29), metavar="N", help="1 to 28")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="default: a local cluster on loopback")
    arguments = parser.parse_args()
    with Client(arguments.scheduler or local_cluster()) as client:
        print(sum(client.gather(submit(client, arguments.n))))
        if not arguments.scheduler:
            client.shutdown()


if __name__ == "__main__":
    main()
