"""Statuses that are used as numbers. Only success is 0 on both sides."""

import re

from hipify_dnn._core.findings import Finding
from hipify_dnn._core.shared_kinds import (
    ENUM_AS_NUMBER,
)
from hipify_dnn._syntax.calls import (
    COMPARISONS,
)
from hipify_dnn._syntax.tokens import Tokens
from hipify_dnn._tables import CUDNN, STATUS_TYPE
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Phase, on_file, on_uses, on_words
from hipify_dnn._translate.unit import Unit, Use

_ORDERINGS = (b"<", b">", b"<=", b">=")
_NONZERO = re.compile(rb"(?:0x)?0*[1-9a-f][\da-f]*u?", re.IGNORECASE)
_ENDS_CONDITION = (b")", b"&&", b"||", b"?", b";")
_COMPARES_TEXT = re.compile(rb"strn?cmp|strstr|find|compare|\w+_STREQ")


@on_uses(
    Phase.CHECK, lambda entry: entry.library == CUDNN and entry.category == "function" and not entry.returns
)
def result_meets_number(unit: Unit, use: Use) -> Changes:
    closer = unit.calls.closer(use.token)
    if closer and _meets_number(unit.tokens, closer):
        yield _finding(unit, closer + 2)


@on_uses(Phase.CHECK, lambda entry: entry.enum == STATUS_TYPE and entry.value != "0")
def ordered_status(unit: Unit, use: Use) -> Changes:
    """What follows tells a comparison from a template argument."""
    text = unit.tokens.text
    if text(use.token - 1) in _ORDERINGS and text(use.token + 1) in _ENDS_CONDITION:
        yield _finding(unit, use.token)


@on_file(Phase.CHECK)
def variable_meets_number(unit: Unit) -> Changes:
    text, status = unit.tokens.text, STATUS_TYPE.encode()
    names = {
        text(token + 1) for token in unit.uses_by_name.get(status, ()) if unit.tokens.is_identifier(token + 1)
    }
    for token in unit.occurrences(names):
        is_index = (text(token - 1), text(token + 1)) == (b"[", b"]")
        if (is_index or _meets_number(unit.tokens, token)) and text(token - 1) != b"sizeof":
            declaration = unit.declarations.of(token)
            if declaration and status in declaration.type:
                yield _finding(unit, token if is_index else token + 2)


@on_words(Phase.CHECK, fragments=[b'"CUDNN_STATUS_'])
def compared_name(unit: Unit, token: int) -> Changes:
    text, callee = unit.tokens.text, unit.brackets.enclosing(token) - 1
    if {text(token - 1), text(token + 1)} & {b"==", b"!="} or _COMPARES_TEXT.fullmatch(text(callee)):
        message = "If this is compared with cudnnGetErrorString's text, that now holds MIOpen's names."
        yield unit.finding(token, ENUM_AS_NUMBER, message, "Compare the status itself.", "warning")


def _finding(unit: Unit, token: int) -> Finding:
    target = unit.vocabulary.tables[STATUS_TYPE].target
    message = f"This depends on the numbers of {STATUS_TYPE}, and {target} has other ones."
    help = "Compare with the named members, using == or !=."
    return unit.finding(token, ENUM_AS_NUMBER, message, help, symbol=STATUS_TYPE)


def _meets_number(tokens: Tokens, last: int) -> bool:
    operator, number = tokens.text(last + 1), tokens.text(last + 2)
    is_success_test = number == b"1" and operator in (b"<", b">=")
    is_nonzero = number[:1].isdigit() and _NONZERO.fullmatch(number) is not None
    return operator in COMPARISONS and is_nonzero and not is_success_test
