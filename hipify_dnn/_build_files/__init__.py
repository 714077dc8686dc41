"""Ports Makefiles and CMake files, and reports other builds that use CUDA."""

import os
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from hipify_dnn._build_files import others
from hipify_dnn._build_files.cmake import porting as cmake
from hipify_dnn._build_files.make import porting as make
from hipify_dnn._build_files.project import Project, project_of
from hipify_dnn._build_files.revision import Revision
from hipify_dnn._core.languages import build_system_of
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.translation import Source, Translation

# In lower case. A file with none of these is not read any further.
_SIGNS_OF_CUDA = (
    b"cuda cudnn nvcc nvidia hipify cublas curand cufft cusolver cusparse nccl nvrtc nvtoolsext nvinfer "
    b"-lcu$ -lcu% -lcu, -lnv npp =sm_ compute_ -gencode -xcompiler -xptxas --compiler-options use_fast_math "
    b"-lineinfo -ccbin --expt- -rdc cu${ eigen_use_gpu hip miopen amdclang offload-arch cutensor"
).split()


class Place(NamedTuple):
    """Where a build file and the bridge will lie, and what the other build files there define."""

    file: str
    bridge: str
    project: Project | None = None
    """None for a file that is translated alone."""

    @property
    def way_to_bridge(self) -> bytes:
        folder = os.path.realpath(os.path.dirname(self.file))
        return os.fsencode(os.path.relpath(os.path.realpath(self.bridge), folder).replace(os.sep, "/"))


def translate_build_file(
    source: Source, settings: Settings, place: Place, translate_code: Callable[[bytes], Translation]
) -> Translation:
    """`translate_code` ports a piece of C."""
    system, lowered = build_system_of(source.path), source.data.lower()
    shared = place.project.library_words if place.project else {}
    if not any(sign in lowered for sign in _SIGNS_OF_CUDA) and not any(
        kind == system and variable in source.data for kind, variable in shared
    ):
        return Translation(source.data)
    project = place.project or project_of([(source.path, source.data)])
    revision = Revision(source, settings, place.way_to_bridge, project, cache(translate_code))
    (cmake.translate if system == "cmake" else make.translate if system == "make" else others.report)(
        revision
    )
    return revision.finish()
