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

MAX_TASKS = 2000
MIN_UNITS_PER_TASK = 128

# The first unit of a task, and the one after its last.
Part = tuple[int, int]


def parts_of(n: int) -> list[Part]:
    units = queens.unit_count(n)
    step = max(units // MAX_TASKS, MIN_UNITS_PER_TASK)
    return [(first, min(first + step, units)) for first in range(0, units, step)]


def submit(client: Client, n: int, parts: list[Part]) -> "dict[Future[int], Part]":
    # Dask already runs a task on each core, so a task takes one thread.
    return {client.submit(queens.count_units, n, *part, threads=1): part for part in parts}


def count(client: Client, n: int, checkpoint: Path) -> int:
    """Counts the parts that the checkpoint lacks, and commits each to it as it arrives."""
    with closing(sqlite3.connect(checkpoint, isolation_level=None)) as database:
        database.execute("create table if not exists parts (n, first, end, found, primary key (n, first, end))")
        rows = database.execute("select first, end, found from parts where n = ?", [n])
        done: dict[Part, int] = {(first, end): found for first, end, found in rows}
        parts = parts_of(n)
        if done:
            print(f"{checkpoint}: skipped {len(done)} of {len(parts)} parts, already counted", file=sys.stderr)
        tasks = submit(client, n, [part for part in parts if part not in done])
        for task, found in as_completed(tasks, with_results=True):
            part = tasks.pop(task)
            done[part] = found
            database.execute("insert or replace into parts values (?, ?, ?, ?)", [n, *part, found])
            # Otherwise Dask would count it again if the worker that holds the result were lost.
            task.release()
    return sum(done[part] for part in parts)


def local_cluster(workers: int | None = None) -> LocalCluster:
    return LocalCluster(workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0")


def main() -> None:
    parser = argparse.ArgumentParser(description="Count N-Queens on a Dask cluster.")
    parser.add_argument("n", type=int, choices=range(1, 29), metavar="N", help="1 to 28")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="default: a local cluster on loopback")
    parser.add_argument("--checkpoint", type=Path, metavar="FILE", help="default: queensN.sqlite, removed when done")
    arguments = parser.parse_args()
    checkpoint = arguments.checkpoint or Path(f"queens{arguments.n}.sqlite")
    with Client(arguments.scheduler or local_cluster()) as client:
        print(count(client, arguments.n, checkpoint), flush=True)
        if not arguments.checkpoint:
            checkpoint.unlink()
        if not arguments.scheduler:
            client.shutdown()


if __name__ == "__main__":
    main()
