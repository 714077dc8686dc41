"""benchmarks/solvers: its arithmetic, and a sample of its measurements."""

import subprocess
import sys

import pytest

from benchmarks.solvers import report
from benchmarks.solvers.cases import Case, Layer, Row
from benchmarks.solvers.database import Database
from benchmarks.solvers.prices import price_of, totals_of
from benchmarks.solvers.programs import Outcome
from tests.support.programs import PROJECT

ROW = Row("resnet50", "gfx942", "half", "NCHW", "data", "v7")
CASE = Case(ROW, Layer(channels=128, size=56, filters=64, window=3, stride=2, repeats=3))
KEY = "64-28-28-3x3-128-56-56-64-1x1-2x2-1x1-0-NCHW-FP16-B"


@pytest.fixture
def price(tmp_path):
    record = f"{KEY}=Absent:0.1,0,Direct;Fast:0.5,0,Winograd;Slow:2,0,GEMM;Untimed:-1,0,FFT\n"
    (tmp_path / "gfx942130.HIP.fdb.txt").write_text(record)
    database = Database(tmp_path, "gfx942")
    return lambda outcome, case=CASE: price_of(case, outcome, database, ["Fast", "Slow", "Untimed"])


def test_a_total_weighs_the_measured_layers_against_the_fastest_solver_on_offer(price):
    unrecorded = Case(ROW, CASE.layer._replace(size=57))
    (total,) = totals_of([price(Outcome(ran=[(KEY, "Slow")], own_launches=2)), price(Outcome(), unrecorded)])
    assert report.by_row([total]).endswith(" | 6.00 | 1.50 | 4.00 | 2 | no record: 1 |")


@pytest.mark.parametrize(
    ("outcome", "why"),
    [
        (Outcome(ran=[(KEY, "Fast")], failed=True), "failed"),
        (Outcome(), "no call of MIOpen"),
        (Outcome(ran=[(KEY, "Fast")], read_a_clock=True), "chosen by invented times"),
        (Outcome(ran=[(KEY, "Fast"), (KEY, "Untimed")]), "solver not timed"),
    ],
)
def test_what_has_no_price_is_in_neither_sum(price, outcome, why):
    priced = price(outcome)
    assert (priced.unmeasured, priced.bridge_ms, priced.best_ms) == (why, 0, 0)


@pytest.mark.slow
def test_the_bridge_runs_the_solvers_that_amd_timed_as_fastest():
    command = [sys.executable, "-m", "benchmarks.solvers", "gfx942", "bfloat16", "NCHW", "forward", "v7"]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    rows = [line.split(" | ") for line in done.stdout.splitlines() if " forward v7 | " in line]
    assert [row[3] for row in rows] == ["1.00", "1.00"]
