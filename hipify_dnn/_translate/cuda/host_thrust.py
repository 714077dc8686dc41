"""Thrust in files for the host compiler. CUDA's headers compile there; rocThrust's need a HIP compiler."""

from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.findings import FindingKind, Severity
from hipify_dnn._core.languages import is_header
from hipify_dnn._syntax.directives import Directive, HeaderName
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

HOST_THRUST = FindingKind(
    "CUDA010",
    "host-thrust",
    "error",
    "A C++ file with no device code uses Thrust. A host compiler can read NVIDIA's Thrust, but not "
    "rocThrust, so the file must be compiled as HIP. If nvcc compiled it before, it already is: ignore "
    "the finding. In a header it is a warning.",
)


_COMPILER_MACROS = frozenset((b"__CUDACC__", b"__NVCC__", b"__HIPCC__", b"__HIP__"))
_HELP = "Compile it with hipcc or -x hip. In CMake, set its LANGUAGE property to HIP."


@on_file(Phase.EDIT, [b"thrust"], Only.CUDA, fragments=[b'"thrust/'])
def host_thrust(unit: Unit) -> Changes:
    """An include that the file makes no use of is kept from the host compiler."""
    lines, in_header = _host_includes(unit), is_header(unit.path)
    if not lines or unit.mentions_hip:
        return
    if unit.occurrences((b"threadIdx", b"blockIdx")) if in_header else unit.has_device_code:
        return
    if in_header or unit.occurrences([b"thrust"]) or unit.containing(b"THRUST_"):
        header = lines[0][1]
        cause = (
            "so every file that includes this header does too"
            if in_header
            else "and this file has no device code"
        )
        message = f"rocThrust needs a HIP compiler, {cause}."
        severity: Severity | None = "warning" if in_header else None
        yield unit.text.finding(header.start, header.end, HOST_THRUST, header.text, message, _HELP, severity)
        return
    for directive, _ in lines:
        newline = unit.text.newline_at(directive.start)
        yield Replacement.insertion(directive.start, b"#ifdef __HIPCC__" + newline)
        yield Replacement.insertion(directive.end, newline + b"#endif")


def _host_includes(unit: Unit) -> list[tuple[Directive, HeaderName]]:
    lines = [
        (directive, header)
        for directive, header in unit.directives.includes
        if header.text.startswith("thrust/")
        and directive.start not in unit.untouched
        and not unit.source.is_own_header(header.text)
    ]
    for_device_compiler = unit.branches.under(lambda it: not _COMPILER_MACROS.isdisjoint(it)) if lines else ()
    return [line for line in lines if unit.branches.at(line[0].start) not in for_device_compiler]
