"""Statuses that MIOpen does not have. Each is a plain integer, which C++ wants cast where a status is due."""

import re

from hipify_dnn._core.edits import Replacement
from hipify_dnn._tables import STATUS_TYPE
from hipify_dnn._translate.unit import Scan, Use

COMPARISONS = (b"==", b"!=", b"<", b">", b"<=", b">=")
_LABEL_MACRO = re.compile(rb"[A-Z0-9_]*(CASE|_EQ|_NE)[A-Z0-9_]*")


def replace_spare_status(scan: Scan, use: Use) -> Replacement:
    tokens = scan.tokens
    first = use.token
    scope = tokens.before(tokens.before(first))
    if tokens.text(tokens.before(first)) == b"::" and tokens.text(scope) == STATUS_TYPE.encode():
        scan.claimed.add(scope)
        first = scope
    cast = f"({scan.vocabulary.tables[STATUS_TYPE].target})" if needs_cast(scan, first, use.token) else ""
    return tokens.start(first), use.end, f"{cast}{use.entry.bridge_name}".encode()


def needs_cast(scan: Scan, first: int, last: int) -> bool:
    """clang rejects a cast in a `case` label, and a comparison needs none."""
    tokens = scan.tokens
    previous = tokens.before(first)
    if tokens.text(previous) == b"(":
        callee = tokens.before(previous)
        if tokens.text(callee) in (b"case", b"defined") or _makes_label(scan, tokens.text(callee)):
            return False
    if tokens.text(previous) in (
        b"case",
        b"define",
        b"undef",
        b"ifdef",
        b"ifndef",
        b"defined",
        *COMPARISONS,
    ):
        return False
    return tokens.text(tokens.after(last)) not in COMPARISONS


def _makes_label(scan: Scan, name: bytes) -> bool:
    return name in scan.label_macros or bool(_LABEL_MACRO.fullmatch(name))
