"""Projects that have a HIP side of their own."""

from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.spans import Spans
from hipify_dnn._syntax.branches import names_amd
from hipify_dnn._tables import CUDNN
from hipify_dnn._translate.changes import Changes, Claim, Declare, Include
from hipify_dnn._translate.registry import NarrowFact, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit

_DEFINES = (b"define", b"undef", b"ifndef")


@dataclass(frozen=True, order=True)
class HiddenHeader(NarrowFact):
    """What one of cuDNN's headers would become, if it were not included in a branch for NVIDIA."""

    target: str


@on_file(Phase.FIND)
def keep_aliases(unit: Unit) -> Changes:
    """Translated, `#define cudaDeviceProp hipDeviceProp_t` would define HIP's own name."""
    text = unit.tokens.text
    names = (line.token + 2 for line in unit.directives.all if line.name in _DEFINES and line.operands)
    candidates = [(token, entry) for token in names if (entry := unit.entry_at(token))]
    for_amd = unit.branches.under(names_amd) if candidates else ()
    for token, entry in candidates:
        is_defined = text(token - 1) == b"define"
        is_alias = is_defined and entry.target is not None and text(token + 1) == entry.target.encode()
        if is_alias or (unit.branch_at(token) in for_amd and not entry.is_fixed_macro):
            yield Claim([token])
            if is_defined and unit.tokens.starts[token] not in unit.untouched:
                yield Declare(entry.name)


@survey(words=[b"cudnn"])
def hidden_headers(unit: Unit) -> Iterator[HiddenHeader]:
    left_to_nvidia = Spans(unit.branches.left_to_nvidia(sets_own_switch=True))
    for _, header in unit.directives.includes:
        entry = unit.vocabulary.headers.get(header.text)
        if entry and entry.library == CUDNN and entry.target and header.start in left_to_nvidia:
            yield HiddenHeader(entry.target)


def own_switch_hides_cudnn(unit: Unit) -> bool:
    """Whether the file includes cudnn.h only while a macro such as USE_ROCM is off."""
    switched_on, switched_off = (Spans(unit.branches.left_to_nvidia(it)) for it in (True, False))
    includes = (header.start for _, header in unit.directives.includes if header.text == "cudnn.h")
    return any(start in switched_on and start not in switched_off for start in includes)


@on_file(Phase.EDIT)
def include_hidden_headers(unit: Unit) -> Changes:
    """The project's HIP branch knows nothing of cuDNN, which only its CUDA side used."""
    for hidden in {*unit.inherited(HiddenHeader), *hidden_headers(unit)}:
        for token, _ in unit.uses(lambda entry: entry.library == CUDNN):
            if not unit.directives.at(token):
                yield Include(hidden.target, unit.tokens.starts[token])
