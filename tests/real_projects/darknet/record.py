"""Records train.c on the original darknet and real cuDNN: python3 -m tests.real_projects.darknet.record

Needs make, nvcc, an NVIDIA GPU and cuDNN 9, and only Python's standard library.
"""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

from tests.support import record, toolchain
from tests.support.commands import CommandError, execute

HERE = Path(__file__).parent


def build_library(tree, cudnn):
    """Runs darknet's own Makefile, and returns the flags that its users need."""
    flags = ["-DGPU", "-DCUDNN", f"-I{tree / 'include'}", f"-I{toolchain.cuda_include()}"]
    includes = [f"-I{folder}" for folder in cudnn.folders("include")]
    common = " ".join([*flags, "-Isrc", *includes, "-include", str(HERE / "removed_calls.h")])
    settings = ["GPU=1", "CUDNN=1", "ARCH=-arch=native", f"COMMON={common}"]
    for target in ("obj", "libdarknet.a"):
        execute("make", f"--jobs={os.cpu_count()}", *settings, target, cwd=tree)
    libraries = [*cudnn.link_flags("cublas", tree), *cudnn.link_flags("curand", tree)]
    return [*flags, str(tree / "libdarknet.a"), *libraries]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", type=Path, help="Debian 12's darknet source (default: fetch it)")
    parser.add_argument("--cudnn", type=Path, help="folder with include/ and lib/ (default: the pip package)")
    options = parser.parse_args()
    cudnn, card = record.Cudnn.find(options.cudnn), record.card_name()
    with tempfile.TemporaryDirectory() as scratch:
        tree = shutil.copytree(options.source or toolchain.debian_source("darknet"), Path(scratch, "darknet"))
        flags = build_library(tree, cudnn)
        return 0 if record.record(HERE / "train.c", cudnn, card, flags=flags) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (CommandError, record.RecordingError, toolchain.ToolchainError) as error:
        sys.exit(str(error))
