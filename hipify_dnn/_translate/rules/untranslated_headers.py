"""Includes of files that depend on CUDA, and that the run leaves untranslated."""

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Phase, on_file
from hipify_dnn._translate.unit import Unit
from hipify_dnn._translate.untranslated import NeedsTranslation

UNTRANSLATED_HEADER = FindingKind(
    "FILE002",
    "untranslated-header",
    "error",
    "A translated source includes an excluded file that uses CUDA's or cuDNN's names. That file would not "
    "compile on ROCm, or would silently take another branch. Tests of cuDNN's version are safe, since the "
    "bridge defines those macros, and so is a file with HIP branches of its own.",
)


@on_file(Phase.CHECK)
def untranslated_header(unit: Unit) -> Changes:
    is_for_nvcc = unit.source.is_compiled_by_nvcc or unit.has_device_code
    for _, header in unit.directives.includes:
        facts = unit.source.inherited.get(header.text, ())
        needs = [
            it for it in facts if isinstance(it, NeedsTranslation) and (is_for_nvcc or not it.only_under_nvcc)
        ]
        if needs and header.start not in unit.untouched:
            first = min(needs)
            message = f"{first.path} is excluded, and uses {first.symbol} at line {first.line}."
            help = "Translate that file too, or include it only in a branch that NVIDIA builds."
            yield unit.text.finding(header.start, header.end, UNTRANSLATED_HEADER, header.text, message, help)
