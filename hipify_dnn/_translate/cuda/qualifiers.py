"""Functions that are `__device__` only where `__CUDA_ARCH__` is defined.

clang checks a kernel's calls in the host pass too, so there they need the qualifier as well.
"""

from hipify_dnn._core.edits import Replacement
from hipify_dnn._syntax.branches import Branch
from hipify_dnn._translate.changes import Changes, Include
from hipify_dnn._translate.cuda.device_code import DIALECT_HEADER
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

_BOTH = b"HIPIFY_DNN_HOST_DEVICE"
_QUALIFIERS = frozenset(b"__host__ __device__ __forceinline__ __inline__ inline static".split())


@on_file(Phase.EDIT, only=Only.DEVICE_CODE)
def qualify_host_pass(unit: Unit) -> Changes:
    if b"__CUDA_ARCH__" not in unit.uses_by_name:
        return
    tokens, macros = unit.tokens, unit.directives.macros.values()
    for_device = {
        (macro.name, chain[0])
        for macro in macros
        if b"__device__" in tokens.words(macro.body) and (chain := _tests_pass(unit.branch_at(macro.token)))
    }
    for macro in macros:
        branch, body = unit.branch_at(macro.token), tokens.words(macro.body)
        lacks_qualifier = _QUALIFIERS.issuperset(body) and b"__device__" not in body
        if branch and (macro.name, branch.chain[0]) in for_device and lacks_qualifier:
            yield from _qualify(unit, tokens.ends[macro.body.stop - 1], b" %s")
    for qualifier in unit.occurrences([b"__device__"]):
        branch = unit.branch_at(qualifier)
        if branch and len(_tests_pass(branch)) == 1 and _holds_only_qualifiers(unit, branch, qualifier):
            newline = unit.text.newline_at(branch.end)
            yield from _qualify(unit, branch.end, newline.join((b"#else", b"%s", b"")))


def _tests_pass(branch: Branch | None) -> list[Branch]:
    """Its chain, if that tells device code from host code."""
    chain = branch.chain if branch else []
    return chain if any(b"__CUDA_ARCH__" in it.condition for it in chain) else []


def _holds_only_qualifiers(unit: Unit, branch: Branch, qualifier: int) -> bool:
    words = unit.tokens.words(range(branch.directive.stop, unit.tokens.at(branch.end)))
    is_first = b"__device__" not in unit.tokens.words(range(branch.directive.stop, qualifier))
    return is_first and _QUALIFIERS.issuperset(words)


def _qualify(unit: Unit, offset: int, form: bytes) -> Changes:
    """Host compilers read the same branch. HIP's runtime header gives them empty qualifiers."""
    is_plain = unit.settings.plain
    yield Replacement.insertion(offset, form % (b"__host__ __device__" if is_plain else _BOTH))
    yield Include("hip/hip_runtime.h" if is_plain else DIALECT_HEADER, offset)
