"""Ports the API names that a build file hands to the sources, as in `-DLAYOUT=CUDNN_TENSOR_NHWC`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.findings import NOT_REWRITTEN
from hipify_dnn._build_files.revision import Revision, Word
from hipify_dnn._core.graphs import reachable
from hipify_dnn._core.shared_kinds import BEHAVIOUR_DIFFERS
from hipify_dnn._tables import load_tables

_OPTION = re.compile(
    rb"(?<![\w-])(?:-D|--define-macro[= ])[ \t]{0,9}(?P<quote>[\"'])?(?P<text>\w{1,200}"
    rb"(?:\([\w, .]{0,200}\))?"
    rb"(?:=(?(quote)[^\n\"']{0,400}|(?:\"[^\n\"]{0,400}\")?(?:'[^\n']{0,400}'|\\.|[^\s;\"']){0,400}))?)"
)
_QUOTED_OPTION = re.compile(rb"([\"'])-D(?P<text>\w{1,200}=(?:(?! -)[\w <>:,*&]){1,400})\1")
_FORCED_INCLUDE = re.compile(rb"(?<![\w-])(?:-include|--pre-include|-imacros)[\s=;\"]{1,20}([^\s\";]{1,200})")
_DIRECTIVE = re.compile(rb"# ?define[ \t]+\w+([^\n#\\]{1,400})")
_REFERENCE = re.compile(rb"\$[({](\w+)")
_STRING = re.compile(rb"\\\".*?\\\"|'\".*?\"'")
_NAME = re.compile(rb"(?<![\w/.@-])(?<!\$[({])(?i:_{0,2}cu|nccl|nv|EIGEN_USE_GPU)\w*(?![\w/.-])")
_PLAIN_VALUE = re.compile(rb"[\"']?(?:\w+=)?\w+(?:\$[({]\w+[)}]\w*)?[\"']?")


class Argument(NamedTuple):
    word: Word
    variable: bytes = b""
    """The one whose value it is part of."""
    is_definition: bool = False
    """Without `-D` before it."""


def translate_definitions(revision: Revision, code: Sequence[Word], arguments: Sequence[Argument]) -> None:
    """`code` is the text that may hold options for the compiler, and `arguments` are the words in it."""
    definitions = [argument.word for argument in arguments if argument.is_definition]
    for text in code:
        options = (*_OPTION.finditer(text.text), *_QUOTED_OPTION.finditer(text.text))
        definitions += (text.part(match, "text") for match in options)
        for match in _FORCED_INCLUDE.finditer(text.text):
            _report_header(revision, text.part(match, 1))
    for definition in definitions:
        _report_header(revision, definition)
    variables = {*_REFERENCE.findall(revision.data), *(argument.variable for argument in arguments)}
    for word in {*definitions, *_values(arguments, definitions, variables)}:
        for name in _names_in(word):
            _translate_name(revision, name, is_value=b"=" in word.text[: name.start - word.start])


def written_definitions(text: Word) -> Iterator[Argument]:
    """For text that the build writes into a header."""
    return (Argument(text.part(match, 1), is_definition=True) for match in _DIRECTIVE.finditer(text.text))


def _values(arguments: Sequence[Argument], definitions: list[Word], variables: set[bytes]) -> Iterator[Word]:
    """Those of the variables in definitions. An enumerator or a type is meant for the sources anywhere."""
    parts: dict[bytes, set[bytes]] = defaultdict(set)
    for word, variable, _ in arguments:
        if variable and b"$" in word.text:
            parts[variable].update(_REFERENCE.findall(word.text))
    defining = reachable((name for word in definitions for name in _REFERENCE.findall(word.text)), parts)
    for word, variable, _ in arguments:
        if _PLAIN_VALUE.fullmatch(word.text) and (
            variable in defining
            or (variable and _is_function(word.text.partition(b"=")[2]))
            or any(_is_enumerator_or_type(it.text) and it.text not in variables for it in _names_in(word))
        ):
            yield word


def _is_function(name: bytes) -> bool:
    entry = load_tables().get(name.decode()) if name else None
    return entry is not None and entry.category == "function"


def _is_enumerator_or_type(name: bytes) -> bool:
    entry = load_tables().get(name.decode())
    return entry is not None and (bool(entry.enum) or (entry.category == "type" and name.endswith(b"_t")))


def _names_in(word: Word) -> Iterator[Word]:
    code = _STRING.sub(lambda match: b" " * len(match[0]), word.text)
    return (word.part(match) for match in _NAME.finditer(code))


@cache
def _starts_an_api_name(text: bytes) -> bool:
    return len(text) > len(b"CUDA_") and any(name.startswith(text.decode()) for name in load_tables())


def _translate_name(revision: Revision, name: Word, is_value: bool) -> None:
    if name.text == b"EIGEN_USE_GPU":
        if revision.ports_cuda and not revision.project.has_eigen_on_hip:
            message = "Beside {}, the ported build defines EIGEN_USE_HIP, which Eigen knows from 3.4 on."
            revision.report(name, BEHAVIOUR_DIFFERS, message, "Build with Eigen 3.4 or later.")
    elif revision.data.startswith(b"$", name.end):
        is_ported = revision.ports_cuda or name.text.lower().startswith(b"cudnn")
        is_value |= not revision.data.endswith(b"-D", 0, name.start)
        if is_value and is_ported and _starts_an_api_name(name.text):
            message = "The name that starts with {} is put together here, so it cannot be translated."
            revision.report(name, NOT_REWRITTEN, message, "Write each name in full, and translate again.")
    else:
        _translate_whole_name(revision, name, is_value)


def _translate_whole_name(revision: Revision, name: Word, is_value: bool) -> None:
    head = b"#define DEFINED_BY_THE_BUILD "
    translation = revision.translate_code(head + name.text + b"\n")
    is_self_contained = translation.output.startswith(head)
    new = translation.output.removeprefix(head).strip()
    if error := next((it for it in translation.findings if it.severity == "error"), None):
        if is_value or name.text.decode() in load_tables():
            revision.report(name, NOT_REWRITTEN, error.message, error.help)
    elif is_self_contained and re.fullmatch(rb"\w+", new):
        revision.amend(name, new)
    elif is_value:
        message = "The translation of {} does not fit in a definition on the command line."
        revision.report(name, NOT_REWRITTEN, message, "Define the macro in a header, and translate again.")


def _report_header(revision: Revision, word: Word) -> None:
    for header in toolkit.nvidia_headers_in(revision, word):
        help = "Include it from a source or a header, and translate again."
        revision.report(header, NOT_REWRITTEN, "{} is not on a ROCm machine.", help)
