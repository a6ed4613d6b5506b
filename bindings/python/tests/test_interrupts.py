"""Each call here would run for minutes or for ever. A Python thread sends the Ctrl-C, which it can only do if the GIL is free."""

import subprocess
import sys

import pytest
from samples import CHAINS

PROGRAM = """
import signal, threading
if "_batch" in {call!r}:
    import numpy
from gridlet import queens, stars, sudoku
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    {call}
except KeyboardInterrupt:
    print(queens.count_units(12, 0, queens.unit_count(12)), sudoku.count("." * 16))
"""


@pytest.mark.parametrize(
    "call",
    [
        "queens.count(28)",
        "queens.count(23, threads=1)",
        "queens.count_units(26, 0, queens.unit_count(26))",
        "queens.unique_from_total(28, 0)",
        "all(queens.solve(20))",
        "all(queens.solve(32))",
        "all(sudoku.solutions('.' * 81))",
        "all(queens.completions([None] * 64))",
        "sudoku.count('.' * 81, limit=None)",
        "sudoku.count('.' * 256, limit=None)",
        "sudoku.generate(clues=17, attempts=10**9)",
        "sudoku.generate_batch(4, clues=17, attempts=10**9, threads=2)",
        "sudoku.count_batch(['.' * 81] * 4, limit=None, threads=2)",
        f"sudoku.rate_batch(['{CHAINS}'] * 100_000, threads=1)",
        "stars.count([[row] * 20 for row in range(20)], limit=None)",
    ],
    ids=lambda call: call[:40],
)
def test_ctrl_c_stops_a_long_call_and_the_package_goes_on(call):
    program = [sys.executable, "-c", PROGRAM.format(call=call)]
    finished = subprocess.run(program, capture_output=True, text=True, timeout=120, check=False)
    assert (finished.stdout, finished.stderr, finished.returncode) == ("14200 288\n", "", 0)
