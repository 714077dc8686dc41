"""Ports Makefiles and CMake files, and reports other builds that use CUDA."""

import os
import re
from typing import NamedTuple

from hipify_dnn._bridge import support_folder_name
from hipify_dnn._changes import apply_replacements
from hipify_dnn._drafts import draft_findings
from hipify_dnn._engine import Source, Translation
from hipify_dnn._languages import build_system_of
from hipify_dnn._settings import Settings

_MARKS = (b"cuda", b"cudnn", b"nvcc", b"hipify-dnn:", b"sm_", b"compute_", b"-xcompiler", b"nccl", b"-lnv")
_LIBRARY_MARKS = (b"cublas", b"curand", b"cufft", b"cusolver", b"cusparse", b"nvrtc", b"nvtoolsext")
_CUDA_SOURCE = re.compile(rb"\.cu\b")


class Place(NamedTuple):
    """Where a build file and the bridge will lie."""

    file: str
    bridge: str

    @classmethod
    def beside_bridge(cls, path: str, settings: Settings) -> "Place":
        return cls(path, os.path.join(os.path.dirname(path), support_folder_name(settings.plain)))

    @property
    def way_to_bridge(self) -> bytes:
        folder = os.path.realpath(os.path.dirname(self.file))
        return os.fsencode(os.path.relpath(os.path.realpath(self.bridge), folder).replace(os.sep, "/"))


def translate_build_file(source: Source, settings: Settings, place: Place) -> Translation:
    lowered = source.data.lower()
    if not any(mark in lowered for mark in _MARKS + _LIBRARY_MARKS) and not _CUDA_SOURCE.search(lowered):
        return Translation(source.data)
    # Imported late: most runs meet no build file with CUDA in it.
    from hipify_dnn._build_files import make, others
    from hipify_dnn._build_files.revision import Revision

    revision = Revision(source.path, source.data, settings, place.way_to_bridge)
    system = build_system_of(source.path) or ""
    if system != "cmake":
        {"make": make.translate}.get(system, others.report)(revision)
    replacements, problems = revision.finish()
    drafts = draft_findings(source.path, source.data, problems)
    return Translation(apply_replacements(source.data, replacements), replacements, drafts)
