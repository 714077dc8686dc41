"""cuDNN calls in Rust, Cython and Python. They are reported with their mapping, never rewritten."""

import re
from collections.abc import Iterator

from hipify_dnn._core.findings import Finding, FindingKind
from hipify_dnn._core.text import Text
from hipify_dnn._tables import Entry
from hipify_dnn._translate.vocabulary import Vocabulary

FOREIGN_BINDING = FindingKind(
    "DNN006",
    "foreign-binding",
    "warning",
    "Rust, Cython or Python code calls or declares a cuDNN function. Only C, C++ and CUDA are rewritten, so "
    "the binding still needs NVIDIA's library.",
)

_FUNCTION = rb"(?P<name>\bcudnn[A-Z]\w*)"
# Comments and strings are matched so as to be passed over. One that never closes runs to its limit.
_PYTHON = re.compile(
    rb"#[^\n]*|'''.*?(?:'''|\Z)|\"\"\".*?(?:\"\"\"|\Z)|\"(?:\\.|[^\"\\\n])*\"?|'(?:\\.|[^'\\\n])*'?|"
    + _FUNCTION,
    re.DOTALL,
)
_RUST = re.compile(rb"//[^\n]*|/\*.*?(?:\*/|\Z)|'\\?\"'|\"(?:\\.|[^\"\\])*\"?|" + _FUNCTION, re.DOTALL)


def find_bindings(text: Text, vocabulary: Vocabulary) -> Iterator[Finding]:
    for match in (_RUST if text.path.lower().endswith(".rs") else _PYTHON).finditer(text.data):
        entry = vocabulary.names.get(match["name"])
        if entry and entry.category == "function":
            message = f"{entry.name} is used from a language that is not rewritten."
            yield text.finding(*match.span(), FOREIGN_BINDING, entry.name, message, _mapping(entry))


def _mapping(entry: Entry) -> str:
    if entry.unsupported:
        return f"It cannot be ported. {entry.unsupported} {entry.instead}".strip()
    if entry.kind == "rename":
        return f"Bind {entry.target} instead; it takes the same arguments."
    nearest = f" MIOpen's nearest call is {entry.target}." if entry.target else ""
    return f"Bind the bridge's {entry.bridge_name} instead; it takes the same arguments.{nearest}"
