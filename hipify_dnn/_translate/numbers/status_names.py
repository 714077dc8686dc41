"""Code that compares the text of a status's name."""

import re

from hipify_dnn._core.shared_kinds import (
    ENUM_AS_NUMBER,
)
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Phase, on_words
from hipify_dnn._translate.unit import Unit

_COMPARES_TEXT = re.compile(rb"strn?cmp|strstr|find|compare|\w+_STREQ")


@on_words(Phase.CHECK, fragments=[b'"CUDNN_STATUS_'])
def compared_name(unit: Unit, token: int) -> Changes:
    text, callee = unit.tokens.text, unit.brackets.enclosing(token) - 1
    if {text(token - 1), text(token + 1)} & {b"==", b"!="} or _COMPARES_TEXT.fullmatch(text(callee)):
        message = "If this is compared with cudnnGetErrorString's text, that now holds MIOpen's names."
        yield unit.finding(token, ENUM_AS_NUMBER, message, "Compare the status itself.")
