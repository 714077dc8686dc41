"""Tests of `__CUDA_ARCH__`. Translated device code sees compute capability 7.0, and host code sees none."""

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.branches import Liveness
from hipify_dnn._syntax.conditions import Definition, Macros, evaluate
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

NEWER_ARCHITECTURE = FindingKind(
    "CUDA009",
    "newer-architecture",
    "warning",
    "A test of __CUDA_ARCH__ gives one answer on recent NVIDIA GPUs and the other in the translation, which "
    "sees compute capability 7.0 because HIP lacks most of what came later. That is right if the code for "
    "older GPUs computes the same, and wrong if there is none. -DHIPIFY_DNN_CUDA_ARCH=800 chooses another.",
)


_MACRO = b"__CUDA_ARCH__"
_TRANSLATED = b"700"
_LATER = (b"750", b"800", b"860", b"900", b"1200")


@on_file(Phase.CHECK, only=Only.CUDA)
def architecture_test(unit: Unit) -> Changes:
    if _MACRO not in unit.uses_by_name:
        return
    on_device, *later = (_with_architecture(unit.vocabulary.macros, it) for it in (_TRANSLATED, *_LATER))
    device = Liveness(on_device)
    for branch, token in {unit.branch_at(it): it for it in reversed(unit.uses_by_name[_MACRO])}.items():
        if branch and token < branch.directive.stop and not device.is_dead(branch.parent):
            answer = evaluate(branch.condition, on_device)
            if any(evaluate(branch.condition, macros) != answer for macros in later):
                message = "The translation answers this test for compute capability 7.0, unlike later GPUs."
                help = "Make sure that the code for older GPUs computes the same."
                yield unit.finding(token, NEWER_ARCHITECTURE, message, help)


def compilation_passes(macros: Macros) -> list[Macros]:
    """The macros as device code sees them, and as host code does."""
    return [_with_architecture(macros, _TRANSLATED), _with_architecture(macros, None)]


def _with_architecture(macros: Macros, architecture: bytes | None) -> Macros:
    return {**macros, _MACRO: Definition(None, (architecture,)) if architecture else None}
