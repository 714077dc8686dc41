"""Statuses that are used as numbers. Only success is 0 on both sides."""

import re
from collections.abc import Iterator

from hipify_dnn._core.edits import Problem
from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.calls import follows_type, is_qualified
from hipify_dnn._syntax.tokens import Tokens
from hipify_dnn._tables import CUDNN, STATUS_TYPE
from hipify_dnn._translate.rules.statuses import COMPARISONS
from hipify_dnn._translate.unit import Scan

ENUM_AS_NUMBER = FindingKind(
    "DNN008",
    "enum-as-number",
    "error",
    "A status is compared with a number, ordered or used as an index. MIOpen numbers its statuses "
    "differently, so the translation builds and takes another path. `--compile-commands` finds more such "
    "places, also for the enums of CUDA's libraries. Comparing a status's name as text is a warning.",
)

_ORDERINGS = (b"<", b">", b"<=", b">=")
_NONZERO = re.compile(rb"(?:0x)?0*[1-9a-f][\da-f]*u?", re.IGNORECASE)
_ENDS_CONDITION = (b")", b"&&", b"||", b"?", b";")
# Splitting every call would be slow.
_END_OR_COMPARISON = re.compile(rb"[;{)](?:(?<!\))|\s{0,20}[=!<>]=?\s{0,20}(\d))")
_LONGEST_CALL = 1050
_INDEXES_OR_MEETS_NUMBER = rb"%s(?<!\w.{%d})[\s\\]*(?:\]|[=!<>][=\s\\]*\d)"
_STATUS_NAME = b'"CUDNN_STATUS_'
_COMPARES_TEXT = re.compile(rb"\b(?:strn?cmp|strstr|find|compare|\w+_STREQ)\s*\(")
_STATEMENT_BYTES = 200
# Each variable costs a search of the file, and real files use a few names over and over.
_MAX_NAMES = 20


def report_status_numbers(scan: Scan) -> None:
    tokens = scan.tokens
    faults = dict(scan.typed.numbers)
    declarations: dict[bytes, set[int]] = {}
    ends, find_end = [], _END_OR_COMPARISON.search
    for use in scan.uses:
        entry = use.entry
        if entry.category == "function":
            gives_status = entry.library == CUDNN and not entry.returns
            end = gives_status and find_end(scan.data, use.end, use.end + _LONGEST_CALL)
            if end and end[1]:
                ends += (scan.calls.delimiters(use.token) or [])[-1:]
        elif entry.name == STATUS_TYPE and tokens.is_name(declared := tokens.after(use.token)):
            declarations.setdefault(tokens.text(declared), set()).add(declared)
        elif entry.enum == STATUS_TYPE and entry.value != "0" and _is_ordered(tokens, use.token):
            faults[use.start] = STATUS_TYPE
    for name in list(declarations)[:_MAX_NAMES]:
        if not re.search(_INDEXES_OR_MEETS_NUMBER % (re.escape(name), len(name)), scan.data):
            continue
        for token in _uses_of_variable(scan, name, declarations[name]):
            ends.append(token)
            if (tokens.text(token - 1), tokens.text(token + 1)) == (b"[", b"]"):
                faults[tokens.start(token)] = STATUS_TYPE
    for last in ends:
        if _meets_number(tokens, last):
            faults[tokens.start(last + 2)] = STATUS_TYPE
    if faults:
        _report_faults(scan, faults)
    _report_compared_names(scan)


def _report_faults(scan: Scan, faults: dict[int, str]) -> None:
    tokens = scan.tokens
    for offset, enum in faults.items():
        entry = scan.vocabulary.entry(enum.encode())
        # The bridge's enums keep cuDNN's numbers.
        if offset not in scan.untouched and entry and entry.kind != "bridge":
            message = f"This depends on the numbers of {enum}, and {entry.target} has other ones."
            help = "Compare with the named members, using == or !=."
            scan.problems.append(
                Problem(offset, tokens.end(tokens.at(offset)), ENUM_AS_NUMBER, enum, message, help)
            )


def _report_compared_names(scan: Scan) -> None:
    tokens = scan.tokens
    for token in scan.literals:
        start = tokens.start(token)
        if not scan.data.startswith(_STATUS_NAME, start) or start in scan.untouched:
            continue
        neighbours = (tokens.text(token - 1), tokens.text(token + 1))
        statement = scan.data[max(0, start - _STATEMENT_BYTES) : start].rpartition(b";")[2]
        if b"==" in neighbours or b"!=" in neighbours or _COMPARES_TEXT.search(statement):
            message = "If this is compared with cudnnGetErrorString's text, that now holds MIOpen's names."
            scan.report(token, ENUM_AS_NUMBER, message, "Compare the status itself.", "warning")


def _is_ordered(tokens: Tokens, constant: int) -> bool:
    """What follows tells a comparison from a template argument."""
    return tokens.text(constant - 1) in _ORDERINGS and tokens.text(constant + 1) in _ENDS_CONDITION


def _meets_number(tokens: Tokens, last: int) -> bool:
    operator, number = tokens.text(last + 1), tokens.text(last + 2)
    is_success_test = number == b"1" and operator in (b"<", b">=")
    is_nonzero = number[:1].isdigit() and _NONZERO.fullmatch(number) is not None
    return operator in COMPARISONS and is_nonzero and not is_success_test


def _uses_of_variable(scan: Scan, name: bytes, declarations: set[int]) -> Iterator[int]:
    """Those for which the last declaration of the name before them is a status."""
    tokens, is_status = scan.tokens, False
    offset = -len(name)
    while (offset := scan.data.find(name, offset + len(name))) >= 0:
        token = tokens.at(offset)
        if token < 0 or tokens.lengths[token] != len(name) or is_qualified(tokens, token):
            continue
        if token in declarations or (
            follows_type(tokens, token) and tokens.text(token + 1) not in COMPARISONS
        ):
            is_status = token in declarations
        elif is_status and tokens.text(token - 1) != b"sizeof":
            yield token
