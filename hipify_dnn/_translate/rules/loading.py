"""cuDNN that is loaded at run time. Its names are strings, which are never rewritten."""

import re

from hipify_dnn._core.edits import Problem
from hipify_dnn._core.findings import FindingKind
from hipify_dnn._translate.search import Mark
from hipify_dnn._translate.unit import Scan

DYNAMIC_LOADING = FindingKind(
    "DNN005",
    "dynamic-loading",
    "error",
    "The program opens cuDNN, or looks up one of its functions, at run time. Strings are not translated, so "
    "it would still ask for NVIDIA's library.",
)

_HELP = "Link the bridge, and take the addresses of its functions (&hipifyDnn...) directly."
_LIBRARY = re.compile(rb"libcudnn\w*\.(?:so|dylib|\d)|cudnn\w*(?:64_|\.dll)")
LIBRARY_NAME = Mark(b"libcudnn")
_LOADER = Mark(
    b"dlopen|dlmopen|dlsym|dlvsym|LoadLibrary|GetProcAddress",
    rb"dl(?:m?open|v?sym)|LoadLibrary(?:Ex)?[AW]?|GetProcAddress",
)
_NAMES_CUDNN = re.compile(rb'"(?:[^" ]*[/\\])?((?:lib)?cudnn\w*)', re.IGNORECASE)
_LONGEST_PATH = 500


def report_dynamic_loading(scan: Scan) -> None:
    if not scan.literals and _LOADER not in scan.hits:
        return
    tokens = scan.tokens
    places: dict[int, bytes] = {}
    for token in scan.literals:
        # A string with spaces is a message about the library, not its file name.
        text = tokens.text(token) if tokens.lengths[token] < _LONGEST_PATH else b""
        if b" " not in text and (names := _LIBRARY.findall(text)):
            places[token] = names[-1]
    for match in scan.matches(_LOADER):
        if tokens.is_word_at(match.start(), match[0]):
            places |= _cudnn_arguments(scan, tokens.at(match.start()))
    for token, symbol in places.items():
        start, name = tokens.start(token), symbol.decode("utf-8", "replace")
        if start not in scan.untouched:
            message = f"cuDNN is loaded at run time here ({name})."
            scan.problems.append(Problem(start, tokens.end(token), DYNAMIC_LOADING, name, message, _HELP))


def _cudnn_arguments(scan: Scan, loader: int) -> dict[int, bytes]:
    tokens = scan.tokens
    call = scan.calls.split(loader, max_tokens=100)
    arguments = [token for argument in (call.arguments if call else ()) for token in argument]
    named = {
        token: match[1]
        for token in arguments
        if (match := _NAMES_CUDNN.search(tokens.text(token)[:_LONGEST_PATH]))
    }
    # A loading macro makes the string itself, as in `dlsym(library, #name)`.
    if not named and any(tokens.text(token) == b"#" for token in arguments) and scan.names_cudnn_functions:
        return {loader: tokens.text(loader)}
    return named
