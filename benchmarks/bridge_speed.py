"""Prints the table in docs/bridge-speed.md: python -m benchmarks.bridge_speed"""

import tempfile
from collections.abc import Mapping
from pathlib import Path

import click

from tests.bridge import network
from tests.support import bridge, cpu_device
from tests.support.programs import Program

COUNTED = ["usual", "accumulating", "nhwc", "half"]
TIMED = [*COUNTED, "batch 64"]
RUNS = 4
TARGET_NANOSECONDS = 1000
# What a hand port calls too. The bridge's other calls into MIOpen, such as getters, count as its own time.
NOT_TIMED = [
    "cpuDeviceRun",
    "hipStreamSynchronize",
    *(f"miopenConvolution{name}Immediate" for name in ("Forward", "BackwardData", "BackwardWeights")),
    *(f"miopen{name}Tensor" for name in ("Op", "Set", "Scale", "Transform", "Reduce")),
    *(f"miopen{name}{way}" for name in ("Activation", "Pooling", "LRN") for way in ("Forward", "Backward")),
    *(f"miopenSoftmax{way}_V2" for way in ("Forward", "Backward")),
    *(f"miopenBatchNormalization{name}" for name in ("ForwardTraining", "ForwardInference", "Backward")),
    *(f"miopenRNNForward{name}" for name in ("Training", "Inference")),
    *(f"miopenRNNBackward{name}" for name in ("Data", "Weights")),
    "miopenCTCLoss",
]


def build_timer(name: str, folder: Path) -> Path:
    translation = Program(Path(__file__).with_name(name)).translate(folder)
    stand_ins = [f"-Wl,--defsym={name}=doNothing" for name in NOT_TIMED]
    return bridge.build_for_cpu(translation, ["-O2", *stand_ins, "-Wl,--defsym=hipMemcpyAsync=copyPlainly"])


def host_times(timer: Path, variant: str) -> dict[str, int]:
    done = cpu_device.run(timer, variant)
    if done.returncode or "FAILED" in done.stdout:
        raise click.ClickException(f"the {variant} network failed:\n{done.stdout[:500]}{done.stderr}")
    return {step: int(time) for step, time in (line.split(": ") for line in done.stdout.splitlines())}


def least_times(timer: Path) -> dict[str, dict[str, int]]:
    """The variants take turns, so that a busy second spoils only one run of each."""
    runs = [{variant: host_times(timer, variant) for variant in TIMED} for _ in range(RUNS)]
    return {
        variant: {step: min(run[variant][step] for run in runs) for step in steps}
        for variant, steps in runs[0].items()
    }


def work_cell(work: dict[str, int]) -> str:
    others = [f"{work[kind]} {kind}" for kind in ("copies", "waits", "allocations") if work[kind]]
    return ", ".join([str(work["launches"]), *others])


@click.command()
@click.option("--times-only", is_flag=True, help="Leave out the counts, which take a second build.")
def main(times_only: bool) -> None:
    """Count each bridged call's work on the CPU device, and time it. Fails if a call is too slow."""
    columns: dict[str, Mapping[str, object]] = {}
    with tempfile.TemporaryDirectory() as folder:
        if not times_only:
            counter = network.build("count_work.cu", Path(folder, "counts"))
            counts = {network.HAND_WRITTEN: network.count_work(counter, "usual", network.HAND_WRITTEN)}
            counts |= {variant: network.count_work(counter, variant) for variant in COUNTED}
            for name, by_step in counts.items():
                columns[f"Launches, {name}"] = {step: work_cell(work) for step, work in by_step.items()}
        times = least_times(build_timer("bridge_host_time.cu", Path(folder, "times")))
        step_timer = build_timer("bridge_rnn_steps.cu", Path(folder, "steps"))
        per_step = min(host_times(step_timer, "usual")["step"] for _ in range(RUNS))
    columns |= {f"ns, {variant}": by_step for variant, by_step in times.items()}
    click.echo(f"| Call | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for step in times["usual"]:
        click.echo(f"| {step} | {' | '.join(str(column.get(step, '')) for column in columns.values())} |")
    click.echo(f"\nEach further time step adds {per_step} ns to a classic RNN call.")
    slow = [
        f"{step} ({variant})"
        for variant, by_step in times.items()
        for step, time in by_step.items()
        if time >= TARGET_NANOSECONDS
    ]
    if slow:
        raise click.ClickException(f"too slow: {', '.join(slow)}")


if __name__ == "__main__":
    main()
