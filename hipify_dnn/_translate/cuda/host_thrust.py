"""Thrust in files for the host compiler. CUDA's headers compile there; rocThrust's need a HIP compiler."""

from hipify_dnn._core.edits import Problem
from hipify_dnn._core.findings import FindingKind
from hipify_dnn._core.languages import is_header
from hipify_dnn._syntax.directives import Directive, Include, read_include
from hipify_dnn._translate.search import Mark
from hipify_dnn._translate.unit import Scan

HOST_THRUST = FindingKind(
    "CUDA010",
    "host-thrust",
    "error",
    "A C++ file with no device code uses Thrust. A host compiler can read NVIDIA's Thrust, but not "
    "rocThrust, so the file must be compiled as HIP. If nvcc compiled it before, it already is: ignore "
    "the finding. In a header it is a warning.",
)

_THRUST_HEADER = Mark(b"thrust/")
_THRUST_NAME = Mark(b"thrust|THRUST_", rb"thrust(?![\w/])|THRUST_")
_KERNEL_ONLY = Mark(b"threadIdx|blockIdx")
_COMPILER_MACROS = frozenset((b"__CUDACC__", b"__NVCC__", b"__HIPCC__", b"__HIP__"))
_HELP = "Compile it with hipcc or -x hip. In CMake, set its LANGUAGE property to HIP."


def check_host_thrust(scan: Scan) -> None:
    """An include that the file makes no use of is kept from the host compiler."""
    if _THRUST_HEADER not in scan.hits or scan.settings.only:
        return
    in_header = is_header(scan.filename)
    if scan.mentions_hip or (any(scan.words(_KERNEL_ONLY)) if in_header else scan.has_device_code):
        return
    for_device_compiler = scan.branches.under(lambda condition: not _COMPILER_MACROS.isdisjoint(condition))
    lines = [
        (directive, include)
        for directive in scan.directives
        if (include := _thrust_include(scan, directive))
        and scan.branches.at(directive.start) not in for_device_compiler
    ]
    if lines and (in_header or any(True for _ in scan.words(_THRUST_NAME))):
        include = lines[0][1]
        cause = (
            "so every file that includes this header does too"
            if in_header
            else "and this file has no device code"
        )
        message = f"rocThrust needs a HIP compiler, {cause}."
        problem = Problem(include.start, include.end, HOST_THRUST, include.header, message, _HELP)
        scan.problems.append(problem._replace(severity="warning") if in_header else problem)
        return
    newline = b"\r\n" if b"\r\n" in scan.data else b"\n"
    for directive, _ in lines:
        scan.replacements.append((directive.start, directive.start, b"#ifdef __HIPCC__" + newline))
        scan.replacements.append((directive.end, directive.end, newline + b"#endif"))


def _thrust_include(scan: Scan, directive: Directive) -> Include | None:
    if directive.name != b"include" or directive.start in scan.untouched:
        return None
    include = read_include(scan.tokens, directive)
    is_thrust = include and include.header.startswith("thrust/") and not scan.is_own_header(include.header)
    return include if is_thrust else None
