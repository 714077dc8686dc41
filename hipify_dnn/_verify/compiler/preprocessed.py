"""What a preprocessor's output tells about the project's files."""

import os
import re
from collections.abc import Iterator
from functools import cache

_MARKER = r'(?m)^# (\d+) "(.*)".*\n'
_HOST_PART = "// __CLANG_OFFLOAD_BUNDLE____START__ host"


def files_read(text: str, project: str) -> list[str]:
    paths = {_path(name) for _, name in re.findall(_MARKER, text)}
    return sorted(path for path in paths if path.startswith(project))


def device_only_lines(text: str, project: str) -> dict[str, int]:
    """HIP is preprocessed for the GPU and then for the host. By file, the first line only in the former."""
    device, is_bundle, host = text.partition(_HOST_PART)
    lines = set(_code_lines(device, project)) - set(_code_lines(host, project)) if is_bundle else set()
    return dict(sorted(lines, reverse=True))


def _code_lines(text: str, project: str) -> Iterator[tuple[str, int]]:
    parts = re.split(_MARKER, text)
    for first, name, code in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        if (path := _path(name)).startswith(project):
            for number, line in enumerate(code.split("\n"), int(first)):
                if line.strip() and not line.lstrip().startswith(("#", "//")):
                    yield path, number


@cache
def _path(name: str) -> str:
    """A marker spells a name as a string in C."""
    return os.path.realpath(os.fsdecode(os.fsencode(name).decode("unicode_escape").encode("latin-1")))
