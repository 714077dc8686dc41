"""cuDNN that is loaded at run time. Its names are strings, which are never rewritten."""

import re

from hipify_dnn._changes import Problem, Rule
from hipify_dnn._scan import Scan
from hipify_dnn._search import QuickPattern
from hipify_dnn._syntax.tokens import IDENTIFIER, LITERAL

DYNAMIC_LOADING = Rule(
    "DNN005",
    "dynamic-loading",
    "error",
    "The program opens cuDNN, or looks up one of its functions, at run time. Strings are not translated, so "
    "it would still ask for NVIDIA's library.",
)

_HELP = "Link the bridge, and take the addresses of its functions (&hipifyDnn...) directly."
_LIBRARY = QuickPattern(
    b"libcudnn|cudnn",
    rb"libcudnn\w*\.(?:so|dylib|\d)|cudnn\w*(?:64_|\.dll)",
)
_LOADER = QuickPattern(
    b"dlopen|dlmopen|dlsym|dlvsym|LoadLibrary|GetProcAddress",
    rb"dl(?:m?open|v?sym)|LoadLibrary(?:Ex)?[AW]?|GetProcAddress",
)
_NAMES_CUDNN = re.compile(rb'"(?:[^" ]*[/\\])?((?:lib)?cudnn\w*)', re.IGNORECASE)


def report_dynamic_loading(scan: Scan) -> None:
    tokens, data = scan.tokens, scan.data
    places: dict[int, bytes] = {}
    for match in _LIBRARY.finditer(data):
        token = tokens.at(match.start())
        # A string with spaces is a message about the library, not its file name.
        if tokens.kinds[token] == LITERAL and tokens.lengths[token] < 500 and b" " not in tokens.text(token):
            places[token] = match[0]
    for match in _LOADER.finditer(data):
        token = tokens.at(match.start())
        if tokens.kinds[token] == IDENTIFIER and tokens.text(token) == match[0]:
            places |= _cudnn_arguments(scan, token)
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
        token: match[1] for token in arguments if (match := _NAMES_CUDNN.search(tokens.text(token)[:500]))
    }
    # A loading macro makes the string itself, as in `dlsym(library, #name)`.
    if not named and any(tokens.text(token) == b"#" for token in arguments) and scan.names_cudnn_functions:
        return {loader: tokens.text(loader)}
    return named
