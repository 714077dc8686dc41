"""Ports C, C++ and CUDA sources from cuDNN to MIOpen. docs/library.md is the manual."""

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.findings import Finding
from hipify_dnn._core.results import Edit, FileResult, Result, SourceResult
from hipify_dnn._project.api import check_paths, translate_paths, translate_source
from hipify_dnn._tables.lookup import Symbol, lookup
from hipify_dnn._verify.api import verify
from hipify_dnn._verify.results import Verification

__version__ = "0.1.0"

__all__ = [
    "Edit",
    "FileResult",
    "Finding",
    "HipifyError",
    "Result",
    "SourceResult",
    "Symbol",
    "Verification",
    "check_paths",
    "lookup",
    "translate_paths",
    "translate_source",
    "verify",
]
