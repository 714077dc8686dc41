"""Prices the convolution solvers that the bridge runs, with no GPU. docs/performance.md describes it."""

import os
import sys
import tempfile
from collections.abc import Collection
from pathlib import Path

import click

from tests.support import toolchain

from . import programs, report
from .cases import AXES, Case, cases_of
from .database import RECORDS_SUFFIX, Database
from .prices import Total, grouped, price_of, totals_of

WORST_RATIO = 1.1


def without_records(databases: Path, folder: Path) -> Path:
    """A folder in which MIOpen finds only its heuristics' models and its kernels' tuning."""
    folder.mkdir()
    for path in databases.iterdir():
        if not path.name.endswith(RECORDS_SUFFIX):
            (folder / path.name).symlink_to(path)
    return folder


def measure(words: Collection[str], heuristics: bool, folder: Path) -> list[Total]:
    databases = toolchain.miopen_find_databases()
    seen_by_bridge = without_records(databases, folder / "databases") if heuristics else databases
    networks, baseline = programs.build_networks(folder), programs.build_baseline(folder)
    prices = {}
    cases = cases_of(words)
    for on_gpu in grouped(cases, lambda case: case.row.gpu):
        database = Database(databases, on_gpu[0].row.gpu)
        # Without a record there is nothing to compare with.
        recorded = [case for case in on_gpu if database.times(case.key)]
        offered = programs.offered_solvers(baseline, recorded, databases) if recorded else {}
        outcomes: dict[Case, programs.Outcome] = {}
        for group in grouped(recorded, lambda case: case.row.way):
            outcomes |= programs.observe(networks, group, seen_by_bridge)
        for case in on_gpu:
            outcome = outcomes.get(case, programs.Outcome())
            prices[case] = price_of(case, outcome, database, offered.get(case.key, []))
    return totals_of(prices[case] for case in cases)


@click.command()
@click.argument("words", nargs=-1, type=click.Choice([word for axis in AXES for word in axis]))
@click.option("--heuristics", is_flag=True, help="Hide AMD's timings from the bridge, as for unusual shapes.")
def main(words: tuple[str, ...], heuristics: bool) -> None:
    """Price the solvers that the bridge runs on an MI300X and an MI210. WORDS narrow the cases.

    The exit status is 1 if a call fails, or if the bridge has AMD's timings, is not bound to determinism
    and takes over 1.1 times as long as the fastest solvers.
    """
    os.environ[toolchain.SUITE_VARIABLE] = toolchain.NEWER_ROCM
    with tempfile.TemporaryDirectory() as folder:
        totals = measure(words, heuristics, Path(folder))
    tables = [report.by_row(totals), report.first_results(totals), report.by_way(totals)]
    click.echo("\n\n".join(filter(None, tables)))
    held_to_target = [t for t in totals if t.best_ms and not t.row.is_deterministic and not heuristics]
    failed = any(total.unmeasured["failed"] for total in totals)
    sys.exit(int(failed or any(total.ratio > WORST_RATIO for total in held_to_target)))


if __name__ == "__main__":
    main()
