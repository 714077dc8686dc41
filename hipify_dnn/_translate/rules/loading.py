"""cuDNN that is loaded at run time. Its names are strings, which are never rewritten."""

import re

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.calls import (
    is_called,
)
from hipify_dnn._tables import CUDNN
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Phase, on_file
from hipify_dnn._translate.unit import Unit, per_unit

DYNAMIC_LOADING = FindingKind(
    "DNN005",
    "dynamic-loading",
    "error",
    "The program opens cuDNN, or looks up one of its functions, at run time. Strings are not translated, so "
    "it would still ask for NVIDIA's library.",
)


_HELP = "Link the bridge, and take the addresses of its functions (&hipifyDnn...) directly."
_LIBRARY = re.compile(rb"libcudnn\w*\.(?:so|dylib|\d)|cudnn\w*(?:64_|\.dll)")
_LOADERS = b"""dlopen dlmopen dlsym dlvsym GetProcAddress
    LoadLibrary LoadLibraryA LoadLibraryW LoadLibraryEx LoadLibraryExA LoadLibraryExW""".split()
_NAMES_CUDNN = re.compile(rb'"(?:[^" ]*[/\\])?((?:lib)?cudnn\w*)', re.IGNORECASE)
_LONGEST_PATH = 500
_MAX_CALL_TOKENS = 100


@on_file(Phase.CHECK, _LOADERS, fragments=[b"cudnn"])
def dynamic_loading(unit: Unit) -> Changes:
    places: dict[int, bytes] = {}
    for token in filter(unit.tokens.is_literal, unit.containing(b"cudnn")):
        # A string with spaces is a message about the library, not its file name.
        text = unit.tokens.text(token)
        if len(text) < _LONGEST_PATH and b" " not in text and (names := _LIBRARY.findall(text)):
            places[token] = names[-1]
    for loader in unit.occurrences(_LOADERS):
        places |= _cudnn_arguments(unit, loader)
    for token, symbol in places.items():
        name = symbol.decode("utf-8", "replace")
        yield unit.finding(
            token, DYNAMIC_LOADING, f"cuDNN is loaded at run time here ({name}).", _HELP, symbol=name
        )


def _cudnn_arguments(unit: Unit, loader: int) -> dict[int, bytes]:
    text = unit.tokens.text
    arguments = range(loader, unit.calls.closer(loader) or loader)[:_MAX_CALL_TOKENS]
    named = {
        token: match[1] for token in arguments if (match := _NAMES_CUDNN.search(text(token)[:_LONGEST_PATH]))
    }
    # A loading macro makes the string itself, as in `dlsym(library, #name)`.
    if not named and b"#" in unit.tokens.words(arguments) and _lists_cudnn_functions(unit):
        return {loader: text(loader)}
    return named


@per_unit
def _lists_cudnn_functions(unit: Unit) -> bool:
    """Whether one is named without being called, as in a list of symbols to load."""
    functions = unit.uses(lambda entry: entry.library == CUDNN and entry.category == "function")
    return any(not is_called(unit.tokens, use.token) for use in functions)
