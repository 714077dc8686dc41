"""Names that look like cuDNN's API and are not in the tables, so that a newer cuDNN cannot slip through."""

import re

from hipify_dnn._core.findings import FindingKind, Severity
from hipify_dnn._syntax.calls import follows_type, is_qualified
from hipify_dnn._translate.unit import Scan

UNKNOWN_NAME = FindingKind(
    "DNN003",
    "unknown-cudnn-name",
    "error",
    "A name looks like cuDNN's API, but is neither in the tables nor declared in the scanned sources. It "
    "belongs to a cuDNN newer than 9.20 or older than 7.6, or to a header that was not scanned. A call is an "
    "error; a type or an enumerator is a warning.",
)

_API_STYLE = re.compile(rb"cudnn[A-Z]\w*")
# Projects name their status checks in cuDNN's style, and often define them in a header that is not scanned.
_STATUS_CHECK = re.compile(rb"cudnn(?!Get|Query|\w*Version)\w*(Check|Chk|Assert|Safe|Err|Try)\w*|cudnnCall")
_HELP = (
    "If it is your own, scan the file that declares it too. Else replace it, or map it in a file of your own."
)


def report_unknown_names(scan: Scan) -> None:
    tokens, enum_prefixes = scan.tokens, scan.vocabulary.tables.index.enum_prefixes
    for token in scan.look_alikes:
        text = tokens.text(token)
        is_constant = text.startswith(enum_prefixes)
        if token in scan.claimed or not (is_constant or _API_STYLE.fullmatch(text)):
            continue
        name = text.decode("utf-8", "replace")
        if name in scan.declared:
            continue
        is_called = scan.calls.is_called(token)
        if _declares(scan, token, is_constant):
            scan.declared.add(name)
        elif _is_foreign(scan, token, is_called, is_constant):
            message = f"{name} is not part of cuDNN 7.6 to 9.20, and is not declared in the scanned sources."
            severity: Severity = "error" if is_called and not is_constant else "warning"
            scan.report(token, UNKNOWN_NAME, message, _HELP, severity, unless_declared=True)


def _declares(scan: Scan, token: int, is_constant: bool) -> bool:
    tokens = scan.tokens
    previous, following = tokens.before(token), tokens.text(tokens.after(token))
    if (
        tokens.text(previous) in (b"define", b"struct", b"class", b"enum", b"union", b"~")
        or following == b"="
    ):
        return True
    if is_constant or tokens.text(token).endswith(b"_t"):
        return following == b";" and (tokens.text(previous) == b"}" or tokens.is_name(previous))
    if tokens.text(previous) == b"*" and following == b")":
        return True
    # In `#define OPEN cudnnOpen()` and after `#endif`, the word before is no type.
    directive = scan.directive_at(tokens.start(previous)) if previous >= 0 else None
    if directive and (token not in directive.operands or previous == directive.first):
        return False
    return follows_type(tokens, token) or (tokens.text(previous) == b"," and following in (b",", b";"))


def _is_foreign(scan: Scan, token: int, is_called: bool, is_constant: bool) -> bool:
    tokens = scan.tokens
    text = tokens.text(token)
    if is_qualified(tokens, token) or b"##" in (tokens.text(token - 1), tokens.text(token + 1)):
        return False
    if is_constant:
        directive = scan.directive_at(tokens.start(token))
        return not is_called and (directive is None or directive.name == b"define")
    return text.endswith(b"_t") or (is_called and not _STATUS_CHECK.fullmatch(text))
