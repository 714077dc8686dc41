"""CUDA's global `min` and `max`. They are not in the tables, or most C++ files would have to be lexed."""

import re
from bisect import bisect_right

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.calls import is_qualified
from hipify_dnn._translate.cuda.device_code import is_cuda_device_code
from hipify_dnn._translate.search import Mark
from hipify_dnn._translate.unit import Scan

HOST_MIN_MAX = FindingKind(
    "CUDA011",
    "host-min-max",
    "warning",
    "In host code HIP declares the global min and max for int only, so they silently truncate a float or a "
    "size_t. This is reported under --plain; otherwise one of the bridge's headers adds CUDA's overloads.",
)

_HEADER = "hipify_dnn_dialect.h"
_CALL = Mark(b"min(|max(|min |max |min\t|max\t|min\n|max\n|min\r|max\r", rb"(?<!\w)(?<!std::)m(?:in|ax)\s*\(")
_SCOPE_MARK = re.compile(rb"__global__|__device__|__host__|[{};]")


def keep_min_and_max(scan: Scan) -> None:
    if _CALL not in scan.hits or not is_cuda_device_code(scan):
        return
    tokens = scan.tokens
    calls = (
        token
        for token in scan.words(_CALL)
        if tokens.text(token) not in scan.macro_names and not is_qualified(tokens, token)
    )
    if scan.settings.plain:
        _report_host_calls(scan, list(calls))
    elif (first := next(calls, None)) is not None:
        scan.need(_HEADER, tokens.start(first))
        scan.need(_HEADER, len(scan.data) - 1)


def _report_host_calls(scan: Scan, calls: list[int]) -> None:
    edges = _device_function_edges(scan) if calls else []
    for token in calls:
        if bisect_right(edges, token) % 2 == 0:
            name = scan.tokens.text(token).decode()
            message = f"In host code, HIP's {name} converts its arguments to int."
            scan.report(token, HOST_MIN_MAX, message, f"Write std::{name}, unless both are int.")


def _device_function_edges(scan: Scan) -> list[int]:
    """The braces that open and close each function that only the device runs."""
    tokens = scan.tokens
    edges: list[int] = []
    depth, marks = 0, set()
    for match in _SCOPE_MARK.finditer(scan.data):
        token, mark = tokens.at(match.start()), match[0]
        if token < 0 or tokens.lengths[token] != len(mark):
            continue
        if depth:
            depth += (mark == b"{") - (mark == b"}")
            edges += () if depth else (token,)
        elif mark.startswith(b"__"):
            marks.add(mark)
        else:
            if mark == b"{" and marks and b"__host__" not in marks:
                depth = 1
                edges.append(token)
            marks = set()
    return edges
