"""Counts N-Queens on a Dask cluster: pip install . distributed && python examples/python/count_on_dask.py 18

Each worker needs the `gridlet` package. Units are independent, so Dask simply runs again whatever a
lost worker had. Each result goes into a file as it arrives, so after losing the client or the whole
cluster, run the same command again.
"""

import argparse
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from distributed import Client, Future, LocalCluster, as_completed

from gridlet import queens

TASKS = 2000
MIN_UNITS_PER_TASK = 128

# The first unit of a task, and the one after its last.
Part = tuple[int, int]


def parts_of(n: int, version: int, tasks: int) -> list[Part]:
    units = queens.unit_count(n, version=version)
    step = max(units // tasks, MIN_UNITS_PER_TASK)
    return [(first, min(first + step, units)) for first in range(0, units, step)]


def submit(client: Client, n: int, version: int, parts: list[Part]) -> "dict[Future[int], Part]":
    # Dask already runs a task on each core, so a task takes one thread.
    return {client.submit(queens.count_units, n, *part, version=version, threads=1): part for part in parts}


def count(client: Client, n: int, checkpoint: Path, version: int = 2, tasks: int = TASKS) -> int:
    """Counts the parts that the checkpoint lacks, and commits each to it as it arrives."""
    # Units of different versions do not add up.
    table = {1: "parts", 2: "parts_v2"}[version]
    with closing(sqlite3.connect(checkpoint, isolation_level=None)) as database:
        database.execute(f"create table if not exists {table} (n, first, end, found, primary key (n, first, end))")
        rows = database.execute(f"select first, end, found from {table} where n = ?", [n])
        done: dict[Part, int] = {(first, end): found for first, end, found in rows}
        parts = parts_of(n, version, tasks)
        left = [part for part in parts if part not in done]
        if skipped := len(parts) - len(left):
            print(f"{checkpoint}: skipped {skipped} of {len(parts)} parts, already counted", file=sys.stderr)
        futures = submit(client, n, version, left)
        for future, found in as_completed(futures, with_results=True):
            part = futures.pop(future)
            done[part] = found
            database.execute(f"insert or replace into {table} values (?, ?, ?, ?)", [n, *part, found])
            # Otherwise Dask would count it again if the worker that holds the result were lost.
            future.release()
    return sum(done[part] for part in parts)


def local_cluster(workers: int | None = None) -> LocalCluster:
    return LocalCluster(workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0")


def main() -> None:
    parser = argparse.ArgumentParser(description="Count N-Queens on a Dask cluster.")
    parser.add_argument("n", type=int, choices=range(1, 29), metavar="N", help="1 to 28")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="default: a local cluster on loopback")
    parser.add_argument("--checkpoint", type=Path, metavar="FILE", help="default: queensN.sqlite, removed when done")
    parser.add_argument("--tasks", type=int, default=TASKS, help="a lost worker loses one (default: %(default)s)")
    parser.add_argument("--unit-version", type=int, choices=[1, 2], default=2, help="default: 2, the faster")
    arguments = parser.parse_args()
    checkpoint = arguments.checkpoint or Path(f"queens{arguments.n}.sqlite")
    with Client(arguments.scheduler or local_cluster()) as client:
        print(count(client, arguments.n, checkpoint, arguments.unit_version, arguments.tasks), flush=True)
        if not arguments.checkpoint:
            checkpoint.unlink()
        if not arguments.scheduler:
            client.shutdown()


if __name__ == "__main__":
    main()
