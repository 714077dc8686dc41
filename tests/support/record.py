#!/usr/bin/env python3
"""Run programs on real cuDNN and keep what each prints, X.cu in X.expected.

Needs nvcc, an NVIDIA GPU and cuDNN 9, and nothing else of this project.
"""

import argparse
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

FORMAT_VERSION = "1"
BUILD_SECONDS = 180
RUN_SECONDS = 60
LIBRARIES = ("cudnn", "cublas", "cublasLt", "curand")

_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*([<"][^>"\n]+[>"])', re.M)
# Words are matched only so that the digit separator in 1'000 does not open a literal.
_LEXEME = re.compile(
    r"""(?P<ignored>//[^\n]*|/\*.*?\*/|\s+)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|\d[\w']*|\w+""", re.S
)


class RecordingError(Exception):
    pass


def own_files(program: Path) -> list[Path]:
    """The program, then the headers in its own folder that it includes."""
    files = [program]
    for file in files:
        for name in sorted(_INCLUDE.findall(file.read_text())):
            header = program.parent / name[1:-1]
            if name[0] == '"' and "/" not in name and header.is_file() and header not in files:
                files.append(header)
    return files


def _significant_text(source: str) -> str:
    """What a formatter leaves alone: it may also sort includes and split long strings."""
    source = source.replace("\\\n", "")
    code = _LEXEME.sub(lambda match: "" if match["ignored"] else match[0], _INCLUDE.sub("", source))
    return "".join(sorted(_INCLUDE.findall(source))) + code.replace('""', "")


def source_hash(program: Path) -> str:
    text = "\0".join(_significant_text(file.read_text()) for file in own_files(program))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Cudnn:
    root: Path

    @classmethod
    def find(cls, root: Path | None) -> "Cudnn":
        candidates = [root] if root else [Path(folder, "nvidia", "cudnn") for folder in sys.path]
        for candidate in candidates:
            if (candidate / "include/cudnn_version.h").is_file():
                return cls(candidate.resolve())
        raise RecordingError(
            f"{root} has no include/cudnn_version.h" if root else "install nvidia-cudnn-cu13, or give --cudnn"
        )

    def version(self) -> str:
        header = (self.root / "include/cudnn_version.h").read_text()
        return ".".join(re.findall(r"#define CUDNN_(?:MAJOR|MINOR|PATCHLEVEL) (\d+)", header))

    def folders(self, name: str) -> list[Path]:
        """pip puts the CUDA libraries that cuDNN loads in folders beside it."""
        siblings = sorted(self.root.parent.glob(f"*/{name}")) if self.root.parent.name == "nvidia" else []
        return [*sorted(self.root.glob(f"{name}*")), *siblings]

    def link_flags(self, library: str, scratch: Path) -> list[str]:
        """pip ships libX.so.N without the libX.so that the linker looks for."""
        found = [file for folder in self.folders("lib") for file in folder.glob(f"lib{library}.so*")]
        if found:
            (scratch / f"lib{library}.so").symlink_to(found[0])
        return [f"-L{scratch}", f"-l{library}"]


def card_name() -> str:
    return _run(["nvidia-smi", "--id=0", "--query-gpu=name", "--format=csv,noheader"], 60).stdout.strip()


def _run(command: list[str], seconds: float, **options) -> subprocess.CompletedProcess[str]:
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=seconds, **options
        )
    except FileNotFoundError:
        raise RecordingError(f"{command[0]} is not on the PATH") from None
    except subprocess.TimeoutExpired as late:
        printed = b"".join(filter(None, [late.stdout, late.stderr])).decode(errors="replace")
        raise RecordingError(f"stopped after {seconds:g} s\n{printed}") from None
    if done.returncode:
        raise RecordingError(f"exit status {done.returncode}\n{done.stdout}{done.stderr}")
    return done


def _build(program: Path, cudnn: Cudnn, flags: Sequence[str], scratch: Path) -> Path:
    executable = scratch / "program"
    command = ["nvcc", "-arch=native", f"-I{cudnn.root / 'include'}", str(program), *flags]
    if program.suffix != ".c":
        command.append("-std=c++17")
    source = "".join(file.read_text() for file in own_files(program))
    for library in LIBRARIES:
        if library == "cudnn" or library in source:
            command += cudnn.link_flags(library, scratch)
    if "cudnn_frontend" in source:
        command += cudnn.link_flags("nvrtc", scratch)
    # Naming cuDNN's own folder here would cancel its -I, and let a system cudnn.h win.
    siblings = [folder for folder in cudnn.folders("include") if folder.parent != cudnn.root]
    command += [f"-Xcompiler=-idirafter{folder}" for folder in siblings]
    _run([*command, "-lm", "-lpthread", "-o", str(executable)], BUILD_SECONDS)
    return executable


def _output_of(
    program: Path, cudnn: Cudnn, seconds: float, flags: Sequence[str]
) -> subprocess.CompletedProcess[str]:
    library_path = [*map(str, cudnn.folders("lib")), os.environ.get("LD_LIBRARY_PATH")]
    environment = {
        **os.environ,
        "LD_LIBRARY_PATH": os.pathsep.join(filter(None, library_path)),
        "NVIDIA_TF32_OVERRIDE": "0",  # TF32 keeps only 10 bits of a float's fraction.
    }
    # With line buffering, a crash shows how far the program came.
    launcher = ["stdbuf", "-oL"] if shutil.which("stdbuf") else []
    with tempfile.TemporaryDirectory() as scratch:
        executable = _build(program, cudnn, flags, Path(scratch))
        return _run([*launcher, str(executable)], seconds, env=environment, cwd=scratch)


def record(
    program: Path, cudnn: Cudnn, card: str, seconds: float = RUN_SECONDS, flags: Sequence[str] = ()
) -> bool:
    """Write the recording, unless the program does not run to its end. True if no call failed."""
    try:
        done = _output_of(program, cudnn, seconds, flags)
    except (RecordingError, OSError) as error:
        print(f"{program}: not recorded: {error}", file=sys.stderr)
        return False
    header = {
        "format": FORMAT_VERSION,
        "card": card,
        "cudnn": cudnn.version(),
        "source": source_hash(program),
    }
    text = "".join(f"# {key}: {value}\n" for key, value in header.items()) + done.stdout
    program.with_suffix(".expected").write_text(text)
    lines = done.stdout.splitlines()
    failures = sum(line.startswith("FAILED") for line in lines)
    print(f"{program}: recorded {len(lines)} lines, {failures} FAILED\n{done.stderr}".rstrip())
    return failures == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="+", type=Path, metavar="PROGRAM")
    parser.add_argument("--cudnn", type=Path, help="folder with include/ and lib/ (default: the pip package)")
    parser.add_argument("--time-limit", type=float, default=RUN_SECONDS, help="seconds for one program's run")
    parser.add_argument("--frontend", type=Path, help="folder with cudnn_frontend.h")
    options = parser.parse_args()
    flags = [f"-I{options.frontend.resolve()}"] if options.frontend else []
    try:
        cudnn, card = Cudnn.find(options.cudnn), card_name()
    except RecordingError as error:
        parser.error(str(error))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = list(
            pool.map(lambda path: record(path, cudnn, card, options.time_limit, flags), options.programs)
        )
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
