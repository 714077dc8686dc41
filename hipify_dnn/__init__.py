"""Ports C, C++ and CUDA sources from cuDNN to MIOpen. docs/library.md is the manual."""

from hipify_dnn._api import check_paths, translate_paths, translate_source
from hipify_dnn._errors import HipifyError
from hipify_dnn._lookup import Symbol, lookup
from hipify_dnn._results import Edit, FileResult, Finding, Result, SourceResult

__version__ = "0.1.0"

__all__ = [
    "Edit",
    "FileResult",
    "Finding",
    "HipifyError",
    "Result",
    "SourceResult",
    "Symbol",
    "check_paths",
    "lookup",
    "translate_paths",
    "translate_source",
]
