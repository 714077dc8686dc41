"""Overloads whose parameters have different types in CUDA and one type on ROCm."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from hipify_dnn._core.findings import Finding, FindingKind
from hipify_dnn._tables import CUDNN, Entry
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.cuda.device_code import head_of, is_in_namespace
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit, Use, per_unit

MERGED_OVERLOADS = FindingKind(
    "CUDA016",
    "merged-overloads",
    "error",
    "Two overloads or specialisations differ only in types that are one type on ROCm, such as CUresult and "
    "cudaError_t, so the second is a redefinition.",
)


_VOID_POINTER = re.compile(r"hipblasHandle_t|hipDeviceptr_t")
# The bridge's headers give these types of their own.
_VOID_POINTER_UNDER_PLAIN = re.compile(
    r"hipsolver\w+(Handle|Params|Info)_t|hipsparse(Handle|ColorInfo|(Sp|Dn)?(Mat|Vec)Descr)_t"
)


def type_on_rocm(unit: Unit, name: str) -> str:
    is_void = _VOID_POINTER.fullmatch(name) or (
        unit.settings.plain and _VOID_POINTER_UNDER_PLAIN.fullmatch(name)
    )
    return "void*" if is_void else name


def _is_type(entry: Entry) -> bool:
    return entry.category == "type" and entry.library != CUDNN and entry.target is not None


@dataclass(frozen=True)
class _Overload(NarrowFact):
    """A function or specialisation that is defined outside any class, and in no `#if` with an `#else`."""

    on_rocm: tuple[str, ...]
    """Its namespaces, and its name and parameters."""
    type: str


@per_unit
def _signatures(unit: Unit) -> dict[range, Use]:
    """Each with the first of CUDA's types in it."""
    found: dict[range, Use] = {}
    for use in unit.uses(_is_type):
        if signature := _signature_round(unit, use.token):
            found.setdefault(signature, use)
    return found


def _shared_overloads(unit: Unit) -> Iterator[tuple[int, _Overload]]:
    for signature, (token, entry) in _signatures(unit).items():
        name, branch = signature[0], unit.branch_at(signature[0])
        is_unrivalled = branch is None or len(branch.chain) == 1
        is_free = is_in_namespace(unit, name) and not _is_member(unit, name)
        if is_unrivalled and is_free and not _is_prototype(unit, signature):
            yield token, _Overload((*_namespaces_round(unit, name), _on_rocm(unit, signature)), entry.name)


def _namespaces_round(unit: Unit, token: int) -> Iterator[str]:
    while (token := unit.brackets.enclosing(token)) >= 0:
        yield b"".join(unit.tokens.words(head_of(unit, token))).decode("latin-1")


@survey(_is_type)
def _overloads_in_header(unit: Unit) -> Iterator[_Overload]:
    return (overload for _, overload in _shared_overloads(unit))


@on_file(Phase.CHECK, only=Only.CUDA)
def merged_overloads(unit: Unit) -> Changes:
    firsts: dict[tuple[int, bytes, str], tuple[range, str]] = {}
    for signature, (token, entry) in _signatures(unit).items():
        name = signature[0]
        key = unit.brackets.enclosing(signature[1]), unit.tokens.text(name - 2) * _is_member(unit, name)
        # A prototype and its definition may spell one type in two ways.
        form = _on_rocm(unit, signature) + ";" * _is_prototype(unit, signature)
        first, other = firsts.setdefault((*key, form), (signature, entry.name))
        if other != entry.name and unit.branch_at(name) in (None, unit.branch_at(first[0])):
            yield _finding(unit, token, entry.name, other)


@on_file(Phase.CHECK, only=Only.CUDA)
def merged_with_headers(unit: Unit) -> Changes:
    """At the definition that meets one of a header, or at the include that brings the second of two."""
    inherited = unit.inherited(_Overload)
    types = _types_by_signature(inherited)
    for token, overload in _shared_overloads(unit) if inherited else ():
        if overload.type not in types.get(overload.on_rocm, [overload.type]):
            yield _finding(unit, token, overload.type, min(types[overload.on_rocm]))
    for signature, merged in types.items():
        bringers = [
            (line, brought)
            for line, header in (unit.directives.includes if len(merged) > 1 else ())
            if (
                brought := {
                    it
                    for it in merged
                    if _Overload(signature, it) in unit.source.inherited.get(header.text, ())
                }
            )
        ]
        if bringers and all(brought != merged for _, brought in bringers):
            line, brought = next(it for it in bringers if it[1] != bringers[0][1])
            if unit.branch_at(bringers[0][0].token) in (None, unit.branch_at(line.token)):
                yield _finding(unit, line.token + 1, min(brought), min(merged - brought))


def _types_by_signature(overloads: Iterable[_Overload]) -> dict[tuple[str, ...], set[str]]:
    types = defaultdict(set)
    for overload in overloads:
        types[overload.on_rocm].add(overload.type)
    return types


def _finding(unit: Unit, token: int, type: str, other: str) -> Finding:
    message = f"{type} and {other} are one type on ROCm, so this is a second definition."
    return unit.finding(
        token, MERGED_OVERLOADS, message, "Keep one of the two in the AMD build.", symbol=type
    )


def _is_prototype(unit: Unit, signature: range) -> bool:
    return unit.tokens.text(signature[-1]) == b")" and not unit.declarations.has_body(signature[0])


def _is_member(unit: Unit, name: int) -> bool:
    return unit.tokens.text(name - 1) == b"::"


def _signature_round(unit: Unit, type: int) -> range | None:
    """`name<...>` if a body follows, or the `name(...)` of a definition or a prototype."""
    text, opener = unit.tokens.text, unit.brackets.enclosing(type)
    arguments = (
        unit.brackets.template_arguments(type - 1) if text(type - 3) in (b"struct", b"class") else None
    )
    if arguments and text(arguments.closer + 1) in (b"{", b":"):
        return range(type - 2, arguments.closer + 1)
    closer = unit.brackets.partner(opener) if text(opener) == b"(" else None
    if closer is None:
        return None
    is_operator = b"operator" in (text(opener - 2), text(opener - 3))
    if unit.tokens.is_identifier(opener - 1) or is_operator:
        is_declared = unit.declarations.has_body(opener - 1) or unit.declarations.at(opener - 1)
        return range(opener - 1, closer + 1) if is_declared else None
    return None


def _on_rocm(unit: Unit, signature: range) -> str:
    """Without the names of parameters."""
    words = [unit.tokens.text(signature[0]).decode("latin-1")]
    for token in signature[1:]:
        entry = unit.entry_at(token)
        if not unit.declarations.at(token) and unit.tokens.text(token) not in (b"enum", b"const"):
            word = (entry and entry.target) or unit.tokens.text(token).decode("latin-1")
            words.append(type_on_rocm(unit, word))
    return "".join(words)
