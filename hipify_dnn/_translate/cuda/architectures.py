"""Tests of `__CUDA_ARCH__`. Translated device code sees compute capability 7.0, and host code sees none."""

from hipify_dnn._core.edits import Problem
from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.branches import Liveness
from hipify_dnn._syntax.conditions import Definition, Macros, evaluate
from hipify_dnn._translate.unit import Scan

NEWER_ARCHITECTURE = FindingKind(
    "CUDA009",
    "newer-architecture",
    "warning",
    "A test of __CUDA_ARCH__ gives one answer on recent NVIDIA GPUs and the other in the translation, which "
    "sees compute capability 7.0 because HIP lacks most of what came later. That is right if the code for "
    "older GPUs computes the same, and wrong if there is none. -DHIPIFY_DNN_CUDA_ARCH=800 chooses another.",
)

_MACRO = "__CUDA_ARCH__"
_TRANSLATED = b"700"
_LATER = (b"750", b"800", b"860", b"900", b"1200")


def check_architecture_tests(scan: Scan) -> None:
    """Comes last, since it also turns the problems in code for other architectures into notes."""
    uses = [use for use in scan.special_uses if use.entry.name == _MACRO]
    if not uses:
        return
    on_device, on_host = _macros(scan, _TRANSLATED), _macros(scan, None)
    device, host, any_pass = Liveness(on_device), Liveness(on_host), Liveness(scan.vocabulary.macros)

    def is_never_built(problem: Problem) -> bool:
        branch = scan.branches.at(problem.start)
        return device.is_dead(branch) and host.is_dead(branch) and not any_pass.is_dead(branch)

    scan.problems = [_as_note(problem) if is_never_built(problem) else problem for problem in scan.problems]

    later = [_macros(scan, number) for number in _LATER]
    for branch, use in {scan.branches.at(use.start): use for use in reversed(uses)}.items():
        if branch and use.start < branch.directive.end and not device.is_dead(branch.parent):
            answer = evaluate(branch.condition, on_device)
            if any(evaluate(branch.condition, macros) != answer for macros in later):
                message = "The translation answers this test for compute capability 7.0, unlike later GPUs."
                help = "Make sure that the code for older GPUs computes the same."
                scan.report(use.token, NEWER_ARCHITECTURE, message, help)


def _macros(scan: Scan, architecture: bytes | None) -> Macros:
    definition = Definition(None, (architecture,)) if architecture else None
    return {**scan.vocabulary.macros, _MACRO.encode(): definition}


def _as_note(problem: Problem) -> Problem:
    return problem._replace(severity="note", message=f"{problem.message} (In a branch for other GPUs.)")
