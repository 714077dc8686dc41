"""Names that look like cuDNN's API and are not in the tables, so that a newer cuDNN cannot slip through."""

import re

from hipify_dnn._core.shared_kinds import (
    UNKNOWN_NAME,
)
from hipify_dnn._syntax.calls import (
    is_called,
)
from hipify_dnn._translate.changes import Changes, Declare
from hipify_dnn._translate.registry import Phase, on_words
from hipify_dnn._translate.unit import Unit

_API_STYLE = re.compile(rb"cudnn[A-Z]\w*")
# Projects name their status checks in cuDNN's style, and often define them in a header that is not scanned.
_STATUS_CHECK = re.compile(rb"cudnn(?!Get|Query|\w*Version)\w*(Check|Chk|Assert|Safe|Err|Try)\w*|cudnnCall")
_HELP = (
    "If it is your own, scan the file that declares it too. Else replace it, or map it in a file of your own."
)


@on_words(Phase.CHECK, fragments=(b"cudnn", b"CUDNN"))
def unknown_name(unit: Unit, token: int) -> Changes:
    text = unit.tokens.text(token)
    if text in unit.vocabulary.names:
        return
    is_constant = text.startswith(b"CUDNN") and text.startswith(unit.vocabulary.enum_prefixes)
    if not (is_constant or _API_STYLE.fullmatch(text)):
        return
    name = text.decode("utf-8", "replace")
    if _is_owned(unit, token):
        yield Declare(name)
    elif _is_foreign(unit, token, is_constant):
        message = f"{name} is not part of cuDNN 7.6 to 9.20, and is not declared in the scanned sources."
        is_call = is_called(unit.tokens, token) and not is_constant
        yield unit.finding(token, UNKNOWN_NAME, message, _HELP, None if is_call else "warning")


def _is_owned(unit: Unit, token: int) -> bool:
    """Only the project's own names are assigned to or destructed, even where a macro has declared them."""
    text = unit.tokens.text
    return text(token + 1) == b"=" or text(token - 1) == b"~" or unit.declarations.at(token) is not None


def _is_foreign(unit: Unit, token: int, is_constant: bool) -> bool:
    text, is_call = unit.tokens.text(token), is_called(unit.tokens, token)
    if unit.declarations.is_qualified(token):
        return False
    if is_constant:
        directive = unit.directives.at(token)
        return not is_call and (directive is None or directive.name == b"define")
    return text.endswith(b"_t") or (is_call and not _STATUS_CHECK.fullmatch(text))
