"""Debian 12's darknet and dlib parse with the stand-in headers, and get no finding from their types."""

import re

import pytest

from hipify_dnn._core.settings import Settings
from hipify_dnn._typecheck import inspection
from hipify_dnn._typecheck.database import Command
from tests.support import toolchain

pytestmark = pytest.mark.slow

USES_CUDA = re.compile(rb"cuda|cudnn|cublas|curand", re.IGNORECASE)
SUFFIXES = (".c", ".cpp", ".cu")
# darknet does not build this example, and GCC finds errors in it too.
BROKEN = "attention.c"


@pytest.mark.parametrize(
    ("project", "folders", "flags", "count"),
    [
        ("darknet", ["src", "examples"], "-DGPU -DCUDNN -Iinclude -Isrc", 54),
        (
            "dlib",
            ["dlib/cuda", "dlib/test", "dlib/cmake_utils"],
            "-std=c++14 -DDLIB_USE_CUDA -DDLIB_NO_GUI_SUPPORT -I. -Idlib/cuda",
            12,
        ),
    ],
    ids=["darknet", "dlib"],
)
def test_every_file_that_uses_cuda_parses(tmp_path, monkeypatch, project, folders, flags, count):
    # dlib's test suite takes 20 s to parse, and far longer on a busy machine.
    monkeypatch.setattr(inspection, "PARSE_SECONDS", 600)
    root = toolchain.debian_source(project).resolve()
    sources = [path for folder in folders for path in (root / folder).rglob("*") if path.suffix in SUFFIXES]
    files = [str(path) for path in sources if path.name != BROKEN and USES_CUDA.search(path.read_bytes())]
    guard = tmp_path / "no_toolkit.h"
    guard.write_text("#if __has_include(<crt/host_defines.h>)\n#error A CUDA toolkit is in sight.\n#endif\n")
    words = (*flags.split(), "-include", str(guard))
    commands = [Command(file, str(root), "/nowhere/nvcc", words) for file in files]
    checked = frozenset([*files, *map(str, root.rglob("*.h"))])

    answers = inspection.parse_files(commands, checked, Settings(), jobs=1)

    assert len(answers) == count
    assert [answer.failure for answer in answers if answer.failure] == []
    assert [finding for answer in answers for finding in answer.findings] == []
    assert "cudnnConvolutionForward" in {name for answer in answers for _, name in answer.nvidia_names}
