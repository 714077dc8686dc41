"""Ports C, C++ and CUDA sources from cuDNN to MIOpen. docs/library.md is the manual."""

from importlib import import_module
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from hipify_dnn._api import check_paths, translate_paths, translate_source
    from hipify_dnn._errors import HipifyError
    from hipify_dnn._lookup import Symbol, lookup
    from hipify_dnn._results import Edit, FileResult, Finding, Result, SourceResult
else:

    def __getattr__(name: str) -> object:
        """The library is loaded on first use, since each command needs only a part of it."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        for module in ("_api", "_errors", "_lookup", "_results"):
            names = vars(import_module(f"{__name__}.{module}"))
            globals().update((key, names[key]) for key in __all__ if key in names)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, *(name for name in globals() if name.startswith("__"))]
