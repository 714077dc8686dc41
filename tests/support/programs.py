"""The programs in synthetic/, their recordings and their translations."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from . import record
from .commands import CommandError
from .fingerprint import included_texts

PROJECT = Path(__file__).parents[2]
SYNTHETIC = PROJECT / "synthetic"
NEWEST_CUDNN = "9.20"
# How a program asks for a run as an older cuDNN, in its own files.
OLDER_CUDNN = {"7.6": r"CUDNN_MAJOR (< 8|== 7)", "8.9": r"CUDNN_MAJOR (< 9|== 8)"}


@dataclass(frozen=True)
class Recording:
    header: dict[str, str]
    output: str


@dataclass(frozen=True)
class Translation:
    source: Path
    bridge: Path
    messages: str
    has_errors: bool

    @property
    def include_flags(self):
        return [f"-I{self.bridge / 'include'}"]


@dataclass(frozen=True)
class Program:
    path: Path

    @property
    def name(self):
        return self.path.relative_to(SYNTHETIC).as_posix()

    @property
    def is_slow(self):
        return self.path.parent.name == "differential"

    def cudnn_versions(self):
        text = "".join(file.read_text() for file in record.own_files(self.path))
        return [NEWEST_CUDNN, *(version for version, test in OLDER_CUDNN.items() if re.search(test, text))]

    def recording(self):
        """None if there is none."""
        path = self.path.with_suffix(".expected")
        if not path.exists():
            return None
        header, output = re.fullmatch(r"((?:# .*\n)*)((?s:.*))", path.read_text()).groups()
        return Recording(dict(re.findall(r"# (\w+): (.*)", header)), output)

    def recording_fault(self):
        """Why the recording does not belong to this source, or None."""
        recording = self.recording()
        if not recording:
            return "it has no recording"
        if recording.header.get("format") != record.FORMAT_VERSION:
            return "its recording has another format"
        if recording.header.get("source") != record.source_hash(self.path):
            return "it has changed since it was recorded"
        return None

    def translate(self, output, cudnn_version=NEWEST_CUDNN):
        """Runs the real command on a tree that holds only this program and its headers."""
        files = list(included_texts(self.path, []))
        root = Path(os.path.commonpath([file.parent for file in files]))
        with tempfile.TemporaryDirectory() as tree:
            for file in files:
                copy = tree / file.relative_to(root)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file, copy)
            translation = translate_tree(tree, output, ["--cudnn-version", cudnn_version])
        return replace(translation, source=output / files[0].relative_to(root))


def translate_tree(tree, output, options=()):
    """Runs the real command. The translation's source is the folder `output`."""
    command = [sys.executable, "-m", "hipify_dnn", "translate", ".", "-o", Path(output).resolve(), *options]
    environment = {**os.environ, "PYTHONPATH": str(PROJECT)}
    done = subprocess.run(command, cwd=tree, env=environment, capture_output=True, text=True)
    messages = done.stdout + done.stderr
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        raise CommandError(f"the translation failed:\n{messages}")
    return Translation(output, output / "hipify_dnn_bridge", messages, done.returncode == 1)


def all_programs():
    """But for the one that needs cudnn_frontend, which has tests of its own."""
    paths = (path for path in sorted(SYNTHETIC.rglob("*")) if path.parent.name != "frontend")
    return [Program(path) for path in paths if path.suffix in (".c", ".cpp", ".cu")]
