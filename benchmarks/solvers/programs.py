"""Builds and runs the two programs, which use the real MIOpen on a GPU that does nothing."""

import os
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import click

from tests.support import bridge, cpu_device
from tests.support.programs import Program

from .cases import GPUS, Case

HERE = Path(__file__).parent


@dataclass
class Outcome:
    """What the bridge did with one case."""

    algorithm: int = -1
    ran: list[tuple[str, str]] = field(default_factory=list)  # Pairs of problem and solver.
    own_launches: int = 0
    read_a_clock: bool = False
    failed: bool = False


def _compile(name: str) -> Path:
    return cpu_device.compile_source(HERE / name, [bridge.QUICK_TO_COMPILE])


def build_networks(folder: Path) -> Path:
    translation = Program(HERE / "networks.cu").translate(folder)
    flags = [bridge.QUICK_TO_COMPILE, f"-I{translation.bridge / 'include'}", f"-I{HERE}"]
    objects = [cpu_device.compile_source(translation.source, flags), _compile("idle_gpu.cpp")]
    return bridge.link_for_cpu(folder / "networks", [*objects, _compile("spy.cpp")], translation.bridge)


def build_baseline(folder: Path) -> Path:
    return cpu_device.link(folder / "baseline", [_compile("baseline.cpp"), _compile("idle_gpu.cpp")])


def _run(command: list[str | Path], cases: list[Case], databases: Path, inherited: Mapping[str, str]) -> str:
    gpu = cases[0].row.gpu
    # An empty user database, or earlier runs would change what Find does.
    with tempfile.TemporaryDirectory() as user:
        environment = {
            **inherited,
            "IDLE_GPU_ARCHITECTURE": f"{gpu}:sramecc+:xnack-",
            "IDLE_GPU_COMPUTE_UNITS": str(GPUS[gpu]),
            "MIOPEN_SYSTEM_DB_PATH": str(databases),
            "MIOPEN_USER_DB_PATH": user,
            "MIOPEN_CUSTOM_CACHE_DIR": user,
            "MIOPEN_DISABLE_CACHE": "1",
            "MIOPEN_COMPILE_PARALLEL_LEVEL": "1",
        }
        lines = "".join(f"{case.line}\n" for case in cases)
        done = subprocess.run(command, input=lines, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise click.ClickException(f"{command[0]} ended with {done.returncode} on {gpu}:\n{done.stderr}")
    click.echo(done.stderr, err=True, nl=False)
    return done.stdout


def offered_solvers(baseline: Path, cases: list[Case], databases: Path) -> dict[str, list[str]]:
    """By key, what a port by hand could choose from on the cases' GPU. No MIOPEN_ variable reaches it."""
    distinct = {case.key: case for case in cases}
    lines = _run([baseline], list(distinct.values()), databases, {}).splitlines()
    return dict(zip(distinct, map(str.split, lines), strict=True))


def observe(networks: Path, cases: list[Case], databases: Path) -> dict[Case, Outcome]:
    """For cases of one GPU and one way."""
    outcomes, now = [], Outcome()
    invented: set[str] = set()
    for line in _run([networks, cases[0].row.way], cases, databases, os.environ).splitlines():
        match line.split():
            case ["clock"]:
                now.read_a_clock = True
            case ["chose", algorithm]:  # What ran before this belongs to the search.
                now = Outcome(int(algorithm), read_a_clock=now.read_a_clock)
            case ["ran", problem, solver]:
                now.ran.append((problem, solver))
            case ["launch"]:
                now.own_launches += 1
            case ["done", status]:
                now.failed = status != "0"
                # MIOpen remembers a search, so its invented times reach later runs of the same problem.
                problems = {problem for problem, _ in now.ran}
                now.read_a_clock |= bool(problems & invented)
                invented |= problems if now.read_a_clock else set()
                outcomes.append(now)
                now = Outcome()
    return dict(zip(cases, outcomes, strict=True))
