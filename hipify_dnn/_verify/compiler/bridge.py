"""The bridge's objects where no GPU runs them. All projects with the same bridge share them."""

import re
from pathlib import Path

from hipify_dnn._verify.cache import Cache, digest
from hipify_dnn._verify.compiler.records import Setup
from hipify_dnn._verify.compiler.targets import cpu_device
from hipify_dnn._verify.cpu_device import building
from hipify_dnn._verify.tools import execute


def bridge_object(setup: Setup, source: Path) -> Path:
    cache, include = Cache(Path(setup.cache)), source.parent.parent / "include"
    if setup.target == "amd":
        return _names_only(cache, setup.clang, include, is_first=source == min(source.parent.glob("*.cpp")))
    device = cpu_device(setup)
    flags = [*device.flags, *building.HIP_FLAGS, "-O0", "-fPIC", "-w", f"-I{include}"]
    flags += ["-include", building.PRECOMPILED_HEADER]
    key = digest(setup.bridge_id, setup.rocm, building.RESPELLING, *sorted(building.INCLUDE.rglob("*.h")))
    return cache.cached(f"bridge/{key}/{source.stem}.o", lambda path: device.compile_hip(source, flags, path))


def _names_only(cache: Cache, clang: str, include: Path, is_first: bool) -> Path:
    """Compiling the bridge for AMD takes minutes. A link that nobody runs needs only its functions' names."""
    names = ("hipify_dnn_bridge.h", "hipify_dnn_lt.h") if is_first else ()
    header = "".join((include / name).read_text() for name in names)
    text = "".join(
        f"void {name}(void) {{}}\n" for name in sorted(set(re.findall(r"(hipifyDnn\w+)\(", header)))
    )
    command = [clang, "-x", "c", "-fPIC", "-c", "-", "-o"]
    return cache.cached(f"bridge/names-{digest(text)}.o", lambda path: execute(*command, path, text=text))
