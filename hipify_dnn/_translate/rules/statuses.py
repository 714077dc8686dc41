"""Statuses that MIOpen does not have. Each is a plain integer, which C++ wants cast where a status is due."""

import re

from hipify_dnn._syntax.calls import (
    COMPARISONS,
)
from hipify_dnn._syntax.tokens import Tokens
from hipify_dnn._tables import STATUS_TYPE
from hipify_dnn._translate.changes import Changes, Claim
from hipify_dnn._translate.registry import Only, Phase, on_uses
from hipify_dnn._translate.unit import Unit, Use, per_unit

_LABEL_MACRO = re.compile(rb"[A-Z0-9_]*(CASE|_EQ|_NE)[A-Z0-9_]*")
_NEEDS_NO_CAST = (b"case", b"define", b"undef", b"ifdef", b"ifndef", b"defined", *COMPARISONS)


@on_uses(Phase.CLAIM, lambda entry: entry.enum == STATUS_TYPE and entry.kind == "bridge", Only.BRIDGE)
def drop_scope(unit: Unit, use: Use) -> Changes:
    """An integer is no member of `cudnnStatus_t::`."""
    if (first := _first_token(unit.tokens, use.token)) < use.token:
        yield unit.replace(range(first, use.token), "")
        yield Claim([first])


def status_cast(unit: Unit, token: int) -> str:
    """What to write before such a status."""
    is_due = needs_cast(unit, _first_token(unit.tokens, token), token)
    return f"({unit.vocabulary.tables[STATUS_TYPE].target})" if is_due else ""


def needs_cast(unit: Unit, first: int, last: int) -> bool:
    """clang rejects a cast in a `case` label, and a comparison needs none."""
    text = unit.tokens.text
    callee = text(first - 2) if text(first - 1) == b"(" else b""
    if callee in (b"case", b"defined") or callee in label_macros(unit) or _LABEL_MACRO.fullmatch(callee):
        return False
    return text(first - 1) not in _NEEDS_NO_CAST and text(last + 1) not in COMPARISONS


def _first_token(tokens: Tokens, status: int) -> int:
    return status - 2 if tokens.words(range(status - 2, status)) == [STATUS_TYPE.encode(), b"::"] else status


@per_unit
def label_macros(unit: Unit) -> frozenset[bytes]:
    macros = unit.directives.macros.values()
    return frozenset(macro.name for macro in macros if b"case" in unit.tokens.words(macro.body))
