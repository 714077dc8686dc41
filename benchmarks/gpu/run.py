"""Builds and runs a bundle. It needs nvcc, make, and the Python packages click and nvidia-cudnn-cu13."""

import os
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

import click
import report

BUNDLE = Path(__file__).resolve().parent
GROUPS = sorted(path.stem for path in BUNDLE.glob("cases/*.cpp"))
SANITIZERS = ("memcheck", "racecheck")
BRIDGE_KERNELS = "regex:tunedKernel|indexKernel|groupKernel"
PROFILED_METRICS = (
    "gpu__time_duration.sum",
    "dram__bytes.sum",
    "dram__throughput.avg.pct_of_peak_sustained_elapsed",
    "l1tex__throughput.avg.pct_of_peak_sustained_elapsed",
    "sm__throughput.avg.pct_of_peak_sustained_elapsed",
    "sm__warps_active.avg.pct_of_peak_sustained_active",
    "launch__registers_per_thread",
)


def cudnn_folder() -> Path:
    package = find_spec("nvidia") and find_spec("nvidia.cudnn")
    if not package or not package.submodule_search_locations:
        raise click.ClickException("cuDNN is missing: pip install nvidia-cudnn-cu13")
    return Path(next(iter(package.submodule_search_locations)))


def build(groups: tuple[str, ...], folder: Path) -> list[Path]:
    """The programs that could be built."""
    cudnn = cudnn_folder()
    libraries = f"{cudnn}/lib:{cudnn.parent}/cu13/lib"  # The second holds cuBLAS.
    os.environ["LD_LIBRARY_PATH"] = f"{libraries}:{os.environ.get('LD_LIBRARY_PATH', '')}".rstrip(":")
    os.environ["NVIDIA_TF32_OVERRIDE"] = "0"  # Both sides then multiply floats with all their digits.
    settings = [
        f"BUILD={folder}",
        f"CUDNN_INCLUDE={cudnn}/include",
        f"CUDNN_LIBRARY={cudnn}/lib/libcudnn.so.9",
    ]
    programs = [folder / group for group in groups]
    subprocess.run(["make", "-s", "-k", f"-j{os.cpu_count()}", "-C", BUNDLE, *settings, *programs])
    return [program for program in programs if program.exists()]


def measure(programs: list[Path], pattern: str, results: Path) -> list[str]:
    """Each of these steps returns what went wrong."""
    with results.open("wb") as rows:
        runs = {program: subprocess.run([program, "measure", pattern], stdout=rows) for program in programs}
    return [f"a case of {program.name} failed" for program, run in runs.items() if run.returncode]


def sanitize(programs: list[Path], pattern: str, log: Path) -> list[str]:
    def run(program: Path, tool: str) -> subprocess.CompletedProcess[bytes]:
        command = ["compute-sanitizer", "--tool", tool, "--error-exitcode", "1", program, "small", pattern]
        return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    with ThreadPoolExecutor() as pool:
        runs = {
            f"{tool} of {program.name}": pool.submit(run, program, tool)
            for program in programs
            for tool in SANITIZERS
        }
    log.write_bytes(b"".join(f"# {name}\n".encode() + run.result().stdout for name, run in runs.items()))
    return [f"{name} is not clean" for name, run in runs.items() if run.result().returncode]


def profile(programs: list[Path], pattern: str, log: Path) -> list[str]:
    options = ["--clock-control", "none", "-k", BRIDGE_KERNELS, "--metrics", ",".join(PROFILED_METRICS)]
    with log.open("wb") as output:
        runs = {
            path: subprocess.run(["ncu", *options, path, "once", pattern], stdout=output) for path in programs
        }
    return [f"{program.name} could not be profiled" for program, run in runs.items() if run.returncode]


@click.command()
@click.argument("output", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--group", "groups", type=click.Choice(GROUPS), multiple=True, default=GROUPS, help="[default: all]"
)
@click.option(
    "--only", default="", metavar="REGEX", help='Take the cases whose "call | shape | variant" match.'
)
@click.option(
    "--sanitize/--no-sanitize", "sanitizes", default=True, help="Run compute-sanitizer on small sizes."
)
@click.option("--profile", "profiled", metavar="REGEX", help="Read these cases' hardware counters with ncu.")
def main(output: Path, groups: tuple[str, ...], only: str, sanitizes: bool, profiled: str | None) -> None:
    """Compare the bridge's kernels with cuDNN's, time both, and write the tables and logs to OUTPUT."""
    start = time.monotonic()

    def announce(step: str) -> None:
        click.echo(f"{time.monotonic() - start:3.0f} s: {step}", err=True)

    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        programs = build(groups, Path(folder))
        faults = [f"{group} does not build" for group in groups if Path(folder, group) not in programs]
        announce("built")
        faults += measure(programs, only, output / "results.jsonl")
        results = report.read(output / "results.jsonl")
        (output / "report.md").write_text(report.page(results), encoding="utf-8")
        announce("measured")
        if sanitizes:
            faults += sanitize(programs, only, output / "sanitizers.log")
            announce("ran the sanitizers")
        if profiled:
            faults += profile(programs, profiled, output / "profile.log")
            announce("profiled")
    click.echo(report.summary(results))
    faults += [f"{result.name} differs from cuDNN" for result in results if not result.agrees]
    if faults:
        raise click.ClickException("\n".join(faults))


if __name__ == "__main__":
    main()
