"""Ports Makefiles and CMake files, and reports other builds that use CUDA."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from hipify_dnn._build_files import others
from hipify_dnn._build_files.cmake import porting as cmake
from hipify_dnn._build_files.make import porting as make
from hipify_dnn._build_files.revision import Revision
from hipify_dnn._core.languages import build_system_of
from hipify_dnn._core.limits import MAX_FILE_BYTES
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.translation import Source, Translation

# In lower case. A file with none of these is not read any further.
_SIGNS_OF_CUDA = (
    b"cuda cudnn nvcc nvidia hipify cublas curand cufft cusolver cusparse nccl nvrtc nvtoolsext nvinfer "
    b"-lcu$ -lcu% -lcu, -lnv npp =sm_ compute_ -gencode -xcompiler -xptxas --compiler-options use_fast_math "
    b"-lineinfo -ccbin --expt- -rdc"
).split()
_OWN_TARGET = re.compile(rb"(?:add_library|ADD_LIBRARY) ?\(\s{0,80}((?:cu|nccl|nv|CUDA::)\w{0,30})[\s)]")


class Place(NamedTuple):
    """Where a build file and the bridge will lie, and what the other build files there define."""

    file: str
    bridge: str
    own_targets: frozenset[bytes] = frozenset()

    @property
    def way_to_bridge(self) -> bytes:
        folder = os.path.realpath(os.path.dirname(self.file))
        return os.fsencode(os.path.relpath(os.path.realpath(self.bridge), folder).replace(os.sep, "/"))


def own_targets(paths: Iterable[str]) -> frozenset[bytes]:
    """CMake targets that could be mistaken for NVIDIA's libraries, since a project may call one `cuda`."""
    targets: set[bytes] = set()
    for path in paths:
        if path.endswith(("CMakeLists.txt", ".cmake")):
            with suppress(OSError), open(path, "rb") as file:
                size = min(os.fstat(file.fileno()).st_size, MAX_FILE_BYTES)
                targets.update(_OWN_TARGET.findall(file.read(size)))
    return frozenset(targets)


def translate_build_file(source: Source, settings: Settings, place: Place) -> Translation:
    lowered = source.data.lower()
    if not any(sign in lowered for sign in _SIGNS_OF_CUDA):
        return Translation(source.data)
    revision = Revision(source.path, source.data, settings, place.way_to_bridge)
    system = build_system_of(source.path)
    if system == "cmake":
        cmake.translate(revision, place.own_targets.union(_OWN_TARGET.findall(source.data)))
    else:
        (make.translate if system == "make" else others.report)(revision)
    return revision.finish()
