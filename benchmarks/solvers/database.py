"""AMD's timings of MIOpen's solvers, from its find database."""

from pathlib import Path

from .cases import GPUS

RECORDS_SUFFIX = ".fdb.txt"


class Database:
    def __init__(self, folder: Path, gpu: str) -> None:
        with (folder / f"{gpu}{GPUS[gpu]:x}.HIP{RECORDS_SUFFIX}").open(encoding="utf-8") as lines:
            self._records = dict(line.split("=", 1) for line in lines)

    def times(self, key: str) -> dict[str, float]:
        """Milliseconds by solver. A record is "solver:time,workspace,algorithm" for each of a few solvers."""
        entries = [entry.split(":", 1) for entry in self._records.get(key, "").split(";") if entry]
        times = {solver: float(fields.split(",")[0]) for solver, fields in entries}
        return {solver: time for solver, time in times.items() if time > 0}
