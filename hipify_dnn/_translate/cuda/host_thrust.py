"""Thrust and CUB in files for the host compiler. CUDA's headers compile there; ROCm's need a HIP compiler."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.findings import Finding, FindingKind
from hipify_dnn._core.languages import is_header, may_be_c
from hipify_dnn._syntax.branches import Branch, names_amd
from hipify_dnn._syntax.directives import Directive, HeaderName
from hipify_dnn._translate.changes import Changes, Confirm, Include
from hipify_dnn._translate.registry import Only, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit

HOST_THRUST = FindingKind(
    "CUDA010",
    "host-thrust",
    "error",
    "A C++ file with no device code uses Thrust or CUB, or includes a header that does. A host compiler can "
    "read NVIDIA's headers, but not ROCm's, so the file must be compiled as HIP. A ported CMake project does "
    "that by itself, and there this is a warning. If nvcc compiled the file before, ignore the finding.",
)


_COMPILER_MACROS = frozenset((b"__CUDACC__", b"__NVCC__", b"__HIPCC__", b"__HIP__"))
_LIBRARIES = (b"thrust", b"cub")
_MARKER = "hipify_dnn_hip_compiler.h"
"""The bridge's CMake files look for a line that includes this."""
_HELP = "A ported CMake project compiles it as HIP, except under --plain. Elsewhere, use hipcc or -x hip."


@dataclass(frozen=True)
class _IncludesThrust:
    path: str


@dataclass(frozen=True)
class _UsesThrust:
    """A header does, in code that the host compiler reads."""


@dataclass(frozen=True)
class _ThrustMacro:
    """Its body names Thrust, so only the files that expand it use Thrust."""

    name: bytes


@survey(words=_LIBRARIES)
def _thrust_in_header(unit: Unit) -> Iterator[_IncludesThrust | _UsesThrust | _ThrustMacro]:
    if _host_includes(unit):
        yield _IncludesThrust(unit.path)
    if _uses_thrust(unit):
        yield _UsesThrust()
    yield from _thrust_macros(unit)


@on_file(Phase.EDIT, _LIBRARIES, Only.CUDA, fragments=[b'"thrust/', b'"cub/'])
def host_thrust(unit: Unit) -> Changes:
    """An include that the file makes no use of is kept from the host compiler.

    A header's finding stands only if a file for the host compiler needs it.
    """
    lines, in_header = _host_includes(unit), is_header(unit.path)
    if _is_hip_already(unit) or (
        unit.occurrences((b"threadIdx", b"blockIdx")) if in_header else unit.has_device_code
    ):
        return
    if not in_header and (unit.inherited(_UsesThrust) or _uses_thrust(unit)):
        paths = [it.path for it in unit.inherited(_IncludesThrust)]
        yield from (Confirm(HOST_THRUST.code, path) for path in (unit.path, *paths))
        is_marked = any(header.text == _MARKER for _, header in unit.directives.includes)
        if (lines or paths) and not (is_marked or may_be_c(unit.path)):
            yield Include(_MARKER, 0)
    if lines and (in_header or _uses_thrust(unit)):
        header = lines[0][1]
        cause = "a file that includes this header" if in_header else "this file"
        message = f"On ROCm this header needs a HIP compiler, and {cause} has no device code."
        yield unit.text.finding(header.start, header.end, HOST_THRUST, header.text, message, _HELP)
    for directive, _ in lines if lines and not _uses_thrust(unit) else ():
        newline = unit.text.newline_at(directive.start)
        yield Replacement.insertion(directive.start, b"#ifdef __HIPCC__" + newline)
        yield Replacement.insertion(directive.end, newline + b"#endif")


def with_cmake_alone(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """In a project whose only ported build is CMake's, which gives the marked files to the HIP compiler."""
    return tuple(
        replace(it, severity="warning") if (it.code, it.severity) == (HOST_THRUST.code, "error") else it
        for it in findings
    )


def _is_hip_already(unit: Unit) -> bool:
    """Not if it has a HIP side which the ported build leaves off."""
    return unit.mentions_hip and (unit.source.sets_own_switch or not unit.branches.under(names_amd))


def _thrust_macros(unit: Unit) -> Iterator[_ThrustMacro]:
    macros = unit.directives.macros.values()
    return (
        _ThrustMacro(it.name) for it in macros if set(unit.tokens.words(it.body)).intersection(_LIBRARIES)
    )


def _uses_thrust(unit: Unit) -> bool:
    macros = {it.name for it in (*_thrust_macros(unit), *unit.inherited(_ThrustMacro))}
    namespaces = (it for it in unit.occurrences(_LIBRARIES) if _is_namespace(unit, it))
    mentions = (*namespaces, *unit.occurrences(macros), *unit.containing(b"THRUST_"))
    skipped = _for_device_compiler(unit) if mentions else ()
    for token in mentions:
        macro = unit.directives.macros.get(line) if (line := unit.directives.at(token)) else None
        if not (macro and macro.name in macros) and unit.branch_at(token) not in skipped:
            return True
    return False


def _is_namespace(unit: Unit, token: int) -> bool:
    return unit.tokens.text(token + 1) == b"::" or b"namespace" in unit.tokens.words(range(token - 4, token))


def _for_device_compiler(unit: Unit) -> set[Branch]:
    return unit.branches.under(lambda it: not _COMPILER_MACROS.isdisjoint(it))


def _host_includes(unit: Unit) -> list[tuple[Directive, HeaderName]]:
    lines = [
        (directive, header)
        for directive, header in unit.directives.includes
        if header.text.startswith(("thrust/", "cub/"))
        and directive.start not in unit.untouched
        and not unit.source.is_own_header(header.text)
    ]
    for_device_compiler = _for_device_compiler(unit) if lines else ()
    return [line for line in lines if unit.branches.at(line[0].start) not in for_device_compiler]
