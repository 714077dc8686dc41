"""The CPU time that compiling the bridge takes: python -m benchmarks.bridge_build"""

import resource
import tempfile
from pathlib import Path

import click

from tests.support import amd, bridge, toolchain
from tests.support.commands import execute
from tests.support.programs import SYNTHETIC, Program

TARGET_SECONDS = 120


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@click.command()
@click.option("--architecture", default=amd.NEWEST_TARGET, show_default=True)
def main(architecture: str) -> None:
    """Compile each translation unit with the Makefile fragment's own flags. Fails if the sum is too long."""
    make = ["make", f"ROCM_PATH={amd.rocm_path()}", f"HIP_ARCHITECTURES={architecture}"]
    make += ["HIPIFY_DNN_USE_INSTALLED=0", "--file", "hipify_dnn_bridge.mk"]
    click.echo("ROCm {}.{}, clang {}".format(*toolchain.rocm_version(), toolchain.llvm_version()))
    with tempfile.TemporaryDirectory() as output:
        folder = Program(SYNTHETIC / "lenet/lenet.cu").translate(Path(output).resolve()).bridge
        start = children_seconds()
        for source in bridge.sources(folder):
            before = children_seconds()
            execute(*make, folder / f"build/{source.stem}.o", cwd=folder)
            click.echo(f"{children_seconds() - before:6.1f} s  {source.name}")
        total = children_seconds() - start
    click.echo(f"{total:6.1f} s  in all")
    if total >= TARGET_SECONDS:
        raise click.ClickException(f"the target is {TARGET_SECONDS} s")


if __name__ == "__main__":
    main()
