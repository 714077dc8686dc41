"""Overloads whose parameters have different types in CUDA and one type on ROCm."""

import re

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._tables import CUDNN, Entry
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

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


@on_file(Phase.CHECK, only=Only.CUDA)
def merged_overloads(unit: Unit) -> Changes:
    firsts: dict[tuple[int, bytes, str], tuple[range, str]] = {}
    seen: set[range] = set()
    for token, entry in unit.uses(_is_type):
        signature = _signature_round(unit, token)
        if not signature or signature in seen:
            continue
        seen.add(signature)
        name = signature[0]
        key = unit.brackets.enclosing(signature[1]), unit.tokens.text(name - 2) * _is_member(unit, name)
        first, other = firsts.setdefault((*key, _on_rocm(unit, signature)), (signature, entry.name))
        if other != entry.name and unit.branch_at(name) in (None, unit.branch_at(first[0])):
            message = f"{entry.name} and {other} are one type on ROCm, so this is a second definition."
            yield unit.finding(token, MERGED_OVERLOADS, message, "Keep one of the two in the AMD build.")


def _is_member(unit: Unit, name: int) -> bool:
    return unit.tokens.text(name - 1) == b"::"


def _signature_round(unit: Unit, type: int) -> range | None:
    """`name(...)` or `name<...>`, if a body follows."""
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
        return range(opener - 1, closer + 1) if unit.declarations.has_body(opener - 1) else None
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
