"""NVIDIA's libraries that are loaded at run time. Their names are strings, which are never rewritten."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.branches import Liveness
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import NarrowFact, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit

DYNAMIC_LOADING = FindingKind(
    "DNN005",
    "dynamic-loading",
    "error",
    "The program opens cuDNN or another of NVIDIA's libraries, or looks up one of their functions, at run "
    "time. Strings are not translated, so it would still ask for NVIDIA's library.",
)


_HELP = "Link ROCm's library or the bridge, and take the addresses of its functions directly."
_STEMS = "cudnn cublas cudart cuda cufft cupti curand cusolver cusparse cutensor nccl nvidia-ml nvinfer nvrtc"
_STEM = _STEMS.replace(" ", "|").encode()
_FILE_NAME = re.compile(
    rb"\blib(?:cudnn\w*|(?:%s)(?:Lt)?)\.(?:so|dylib|\d)|\b(?:%s)\w*64_|\b(?:cudnn\w*|nvcuda)\.dll"
    % (_STEM, _STEM)
)
_LIBRARY = re.compile(rb'"(?:[^" ]*[/\\])?((?:lib)?(?:cudnn\w*|%s))\b' % _STEM, re.IGNORECASE)
_FRAGMENTS = _STEMS.encode().split()
_LOADERS = b"""dlopen dlmopen dlsym dlvsym GetProcAddress
    LoadLibrary LoadLibraryA LoadLibraryW LoadLibraryEx LoadLibraryExA LoadLibraryExW""".split()
_LONGEST_PATH = 500
_MAX_CALL_TOKENS = 100


@dataclass(frozen=True)
class LoadingMacro(NarrowFact):
    """It makes a string of a function's name, and takes that function's type or calls a loader."""

    name: bytes


@on_file(Phase.CHECK, _LOADERS, fragments=_FRAGMENTS)
def dynamic_loading(unit: Unit) -> Changes:
    for token, symbol in dict([*_file_names(unit), *_loader_arguments(unit), *_first_by_macro(unit)]).items():
        name = symbol.decode("utf-8", "replace")
        if not unit.settings.only or "cudnn" in name.lower():
            message = f"One of NVIDIA's libraries is loaded at run time here ({name})."
            yield unit.finding(token, DYNAMIC_LOADING, message, _HELP, symbol=name)


def _file_names(unit: Unit) -> Iterator[tuple[int, bytes]]:
    """A string with spaces is a message about the library, not its file name."""
    strings = (
        it for it in unit.tokens.by_text if it.endswith(b'"') and len(it) < _LONGEST_PATH and b" " not in it
    )
    for string in strings:
        if names := _FILE_NAME.findall(string):
            yield from ((token, names[-1]) for token in unit.occurrences([string]))


def _loader_arguments(unit: Unit) -> Iterator[tuple[int, bytes]]:
    for loader in unit.occurrences(_LOADERS):
        for token in range(loader, unit.calls.closer(loader) or loader)[:_MAX_CALL_TOKENS]:
            text = unit.tokens.text(token)[:_LONGEST_PATH]
            if match := _LIBRARY.search(text):
                yield token, match[1]
            elif text.startswith(b'"') and text.strip(b'"') in unit.vocabulary.names:
                yield token, text.strip(b'"')


@survey(words=[*_LOADERS, b"decltype"])
def loading_macros(unit: Unit) -> Iterator[LoadingMacro]:
    liveness = Liveness(unit.vocabulary.macros)
    for macro in unit.directives.macros.values():
        words = unit.tokens.words(macro.body)
        is_loading = b"#" in words and not {*_LOADERS, b"decltype"}.isdisjoint(words)
        if is_loading and not liveness.is_dead(unit.branch_at(macro.token)):
            yield LoadingMacro(macro.name)


def _first_by_macro(unit: Unit) -> Iterator[tuple[int, bytes]]:
    """The first function of a list such as `LOAD(cudnnCreate)`, where such a macro is known."""
    if unit.inherited(LoadingMacro) or any(loading_macros(unit)):
        for token, entry in unit.uses(
            lambda entry: entry.category == "function" and entry.target != entry.name
        ):
            callee = unit.calls.callee_of(token, token)
            if callee is not None and unit.tokens.text(callee).isupper():
                yield token, entry.name.encode()
                return
