"""Ports Makefiles and CMake files, and reports other builds that use CUDA."""

from collections.abc import Callable
from functools import cache

from hipify_dnn._build_files import others
from hipify_dnn._build_files.cmake import porting as cmake
from hipify_dnn._build_files.cmake.tried_sources import tried_cuda_code
from hipify_dnn._build_files.make import porting as make
from hipify_dnn._build_files.project import project_of
from hipify_dnn._build_files.revision import Place, Revision
from hipify_dnn._core.languages import build_system_of
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.translation import Source, Translation

__all__ = ["Place", "translate_build_file"]

# In lower case. A file with none of these is not read any further.
_SIGNS_OF_CUDA = (
    b"cuda|cudnn|nvcc|nvidia|hipify|cublas|curand|cufft|cusolver|cusparse|nccl|nvrtc|nvtoolsext|nvinfer|"
    b"-lcu$|-lcu%|-lcu,|-lnv|npp|=sm_|compute_|-gencode|-xcompiler|-xptxas|--compiler-options|use_fast_math|"
    b"-lineinfo|-ccbin|--expt-|-rdc|cu${| cu)| cu |eigen_use_gpu|cutensor"
).split(b"|")
_OTHER_SIGNS = (b"hip", b"miopen", b"amdclang", b"offload-arch", b"/.git")
_TRANSLATORS = {"cmake": cmake.translate, "make": make.translate}


def translate_build_file(
    source: Source, settings: Settings, place: Place, translate_code: Callable[[bytes], Translation]
) -> Translation:
    """`translate_code` ports a piece of C."""
    system, lowered = build_system_of(source.path), source.data.lower()
    shared = place.project.library_words if place.project else {}
    may_use_cuda = any(sign in lowered for sign in _SIGNS_OF_CUDA) or any(
        kind == system and variable in source.data for kind, variable in shared
    )
    may_use_cuda = may_use_cuda or (system == "cmake" and bool(tried_cuda_code(source.path, source.data)))
    if not (may_use_cuda or any(sign in lowered for sign in _OTHER_SIGNS)):
        return Translation(source.data)
    project = place.project or project_of([(source.path, source.data)])
    revision = Revision(source, settings, place, project, cache(translate_code), may_use_cuda)
    _TRANSLATORS.get(system or "", others.report)(revision)
    return revision.finish()
