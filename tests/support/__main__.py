"""The developer's commands: python -m tests.support --help"""

import sys
import tempfile
from contextlib import nullcontext
from pathlib import Path

import click

from . import bridge, cpu_device, nvidia, toolchain
from .commands import CommandError
from .comparison import differences
from .programs import NEWEST_CUDNN, Program

FILE = click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path)
FOLDER = click.Path(file_okay=False, resolve_path=True, path_type=Path)
PASS_THROUGH = {"ignore_unknown_options": True, "allow_interspersed_args": False}
SHOWN_FAULTS = 25


@click.group()
def main():
    """Build and run programs as the tests do."""


def _faults(program, folder, cudnn_version, amd, nvcc, sanitize, show):
    if nvcc:
        nvidia.compile_source(program.path, cudnn_version)
    translation = program.translate(folder, cudnn_version)
    if translation.has_errors:
        yield f"the translation has error findings:\n{translation.messages}"
    if amd:
        bridge.build_for_amd(translation)
    done = cpu_device.run(
        bridge.build_for_cpu(translation, [f"-fsanitize={sanitize}", "-g"] if sanitize else [])
    )
    click.echo(done.stdout if show else "", nl=False)
    click.echo(done.stderr, err=True, nl=False)
    if done.returncode:
        last_line = done.stdout.rstrip().rpartition("\n")[2]
        yield f"exit status {done.returncode}, after: {last_line[:100]}"
    if fault := program.recording_fault():
        yield fault
    if recording := program.recording():
        yield from differences(recording.output, done.stdout)


@main.command()
@click.argument("programs", nargs=-1, required=True, type=FILE)
@click.option("--cudnn-version", type=click.Choice(list(toolchain.CUDNN_PACKAGES)), default=NEWEST_CUDNN)
@click.option("--amd", is_flag=True, help="Also build it and the whole bridge for AMD GPUs.")
@click.option("--nvcc", is_flag=True, help="Also compile the original with nvcc.")
@click.option("--sanitize", metavar="LIST", help="As for -fsanitize, such as address,undefined.")
@click.option("--print", "show", is_flag=True, help="Show what the program prints, and every fault.")
@click.option("--keep", type=FOLDER, help="Keep the translation and the executable in this folder.")
def prove(programs, keep, **options):
    """Translate programs, run them on the CPU device and compare them with their recordings."""
    failed = False
    for path in programs:
        with nullcontext(keep) if keep else tempfile.TemporaryDirectory() as folder:
            faults = []
            try:
                faults.extend(_faults(Program(path), Path(folder), **options))
            except CommandError as error:
                faults.append(str(error))
        for fault in faults if options["show"] else faults[:SHOWN_FAULTS]:
            click.echo(fault)
        click.echo(f"{path.name}: {f'{len(faults)} faults' if faults else 'matches'}")
        failed |= bool(faults)
    sys.exit(failed)


@main.command(context_settings=PASS_THROUGH)
@click.option("--bridge", "bridge_folder", type=FOLDER, help="Link the bridge that was written there.")
@click.argument("executable")
@click.argument("arguments", nargs=-1, required=True, type=click.UNPROCESSED)
def build(bridge_folder, executable, arguments):
    """Build C and HIP sources for the CPU device. Flags take no separate value: -Idir, -DX, -lm."""
    flags = [word for word in arguments if word.startswith("-")]
    if bridge_folder:
        flags.append(f"-I{bridge_folder / 'include'}")
    files = [word for word in arguments if not word.startswith("-")]
    objects = [
        file if file.endswith((".o", ".a", ".so")) else cpu_device.compile_source(file, flags)
        for file in files
    ]
    if bridge_folder:
        bridge.link_for_cpu(executable, objects, bridge_folder, flags)
    else:
        cpu_device.link(executable, objects, flags)


@main.command(context_settings=PASS_THROUGH)
@click.argument("executable")
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def run(executable, arguments):
    """Run a program that was built for the CPU device."""
    sys.exit(cpu_device.run(executable, *arguments, capture_output=False, timeout=None).returncode)


if __name__ == "__main__":
    try:
        main()
    except (CommandError, toolchain.ToolchainError) as error:
        sys.exit(str(error))
