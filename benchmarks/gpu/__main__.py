"""Prepares the benchmark of the bridge's own kernels on an NVIDIA GPU. docs/performance.md describes it."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click

from tests.support import cache, toolchain
from tests.support.programs import translate_tree

HERE = Path(__file__).parent
GROUPS = sorted(path.stem for path in HERE.glob("cases/*.cpp"))
COPIED = ["Makefile", "run.py", "report.py", "cases/*", "driver/*", "shim/*/*"]
ROCM_HEADERS = ["miopen/*.h", "hip/hip_version.h"]
CUDA_HEADER = "include/hipify_dnn_cuda.h"
USES_THE_BRIDGE = "#include <cudnn.h>\nvoid f(cudnnHandle_t handle) { cudnnSetTensor(handle, 0, 0, 0); }\n"


def files_in(folder: Path, patterns: list[str]) -> Iterator[tuple[str, str]]:
    for path in (path for pattern in patterns for path in folder.glob(pattern) if path.is_file()):
        yield path.relative_to(folder).as_posix(), path.read_text(encoding="utf-8")


def for_nvcc(source: str) -> str:
    """shim/hip/hip_runtime.h says why. No kernel's body changes."""
    source = source.replace("kernel<<<", "++ownLaunches;\nkernel<<<")
    return re.sub(r"\bwithReal(\([^;{]*?\[&\]\()auto zero\)", r"WITH_REAL\1Chosen zero)", source)


def version_only(header: str) -> str:
    """The bridge needs one macro of that header. The rest is for ported programs, and needs all of HIP."""
    return "".join(re.findall(r"(?m)^#define HIPIFY_DNN_CUDA_VERSION .*\n", header))


def for_the_bridge(cases: str) -> str:
    cases = cases.replace("<cudnn.h>", "<hipify_dnn_bridge.h>")
    return cases.replace("cudnn", "hipifyDnn").replace("CUDNN_", "HIPIFY_DNN_")


def bundle_files() -> dict[str, str]:
    files = dict(files_in(HERE, COPIED))
    files |= {f"bridged_{name}": for_the_bridge(text) for name, text in files_in(HERE, ["cases/*"])}
    files |= {f"rocm/{name}": text for name, text in files_in(toolchain.rocm_include(), ROCM_HEADERS)}
    with tempfile.TemporaryDirectory() as tree, tempfile.TemporaryDirectory() as output:
        Path(tree, "program.c").write_text(USES_THE_BRIDGE)
        bridge = translate_tree(tree, Path(output, "port")).bridge
        sources = dict(files_in(bridge, ["include/*", "src/**/*"]))
    sources[CUDA_HEADER] = version_only(sources[CUDA_HEADER])
    return files | {f"{bridge.name}/{name}": for_nvcc(text) for name, text in sources.items()}


def write_bundle(folder: Path) -> None:
    """Files that are up to date are left alone, so that make compiles only what changed."""
    for name, text in bundle_files().items():
        path = folder / name
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")


def rehearse(folder: Path, group: str, build: Path) -> bool:
    """Whether the group's program compiles and links. It takes no GPU, and of cuDNN only the headers."""
    settings = [f"BUILD={build}", f"CUDNN_INCLUDE={toolchain.cudnn_include()}", f"NVCC={toolchain.nvcc()}"]
    return (
        subprocess.run(["make", "-s", "-C", folder, *settings, "ARCH=sm_90", build / group]).returncode == 0
    )


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--rehearse", "groups", type=click.Choice(GROUPS), multiple=True, help="Also build these cases here."
)
def main(folder: Path, groups: tuple[str, ...]) -> None:
    """Write to FOLDER all that the benchmark needs on a machine with an NVIDIA GPU."""
    write_bundle(folder)
    for group in groups:
        build = cache.folder(f"gpu-benchmark/{cache.digest(str(folder.resolve()))}")
        if not rehearse(folder, group, build):
            raise click.ClickException(f"the cases of {group} do not build")
    click.echo(f"On the GPU's machine, run: python3 {folder / 'run.py'} OUTPUT_FOLDER")


if __name__ == "__main__":
    main()
