"""Short initialisers of vector types. CUDA zeroes the rest; HIP refuses them or repeats the value."""

import re

from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.shared_kinds import (
    BEHAVIOUR_DIFFERS,
)
from hipify_dnn._syntax.calls import (
    has_whole_arguments,
)
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.cuda.device_code import amd_branches, is_cuda_device_code
from hipify_dnn._translate.registry import Only, Phase, on_words
from hipify_dnn._translate.unit import Unit

_ELEMENTS = (
    *(sign + it for it in ("char", "short", "int", "long", "longlong") for sign in ("", "u")),
    "float",
    "double",
)
_LENGTHS = {f"{element}{length}".encode(): length for element in _ELEMENTS for length in (2, 3, 4)}
_SCALAR = re.compile(rb"[-+]?\.?\d[\w.+-]*|warpSize|(?:thread|block|grid)(?:Idx|Dim)\.[xyz]")
_SCALAR_TYPE = re.compile(rb"float|double|int|unsigned|long|short|char|size_t|u?int\d+_t")
_ZERO = re.compile(rb"0(?:\.0*f?)?")


@on_words(Phase.EDIT, _LENGTHS, Only.DEVICE_CODE)
def complete_initialiser(unit: Unit, type: int) -> Changes:
    tokens = unit.tokens
    opener, is_array = _initialiser(unit, type)
    values = unit.calls.split_list(opener) if tokens.text(opener) == b"{" else None
    if not (values and values.arguments and has_whole_arguments(tokens, values) and _is_cudas(unit, type)):
        return
    first, inside = values.arguments[0], range(opener + 1, values.delimiters[-1])
    if {b";", b"{"}.intersection(tokens.words(inside)) or tokens.text(first[0]) == b".":
        return
    missing = _LENGTHS[tokens.text(type)] - len(values.arguments)
    if is_array:
        if _ZERO.fullmatch(b"".join(tokens.words(inside))):
            yield unit.replace(inside, "")
    elif len(values.arguments) > 1 or _is_scalar(unit, first):
        if missing > 0:
            yield Replacement.insertion(tokens.ends[inside[-1]], b", 0" * missing)
    elif tokens.text(opener - 1) != b"=" and not _shows_vector(unit, first):
        message = "If this one value is a scalar, HIP repeats it in every member, where CUDA zeroes the rest."
        yield unit.finding(type, BEHAVIOUR_DIFFERS, message, "Write out all the members, or copy with `=`.")


def _is_cudas(unit: Unit, type: int) -> bool:
    is_for_amd = unit.branch_at(type) in amd_branches(unit)
    return is_cuda_device_code(unit) and not is_for_amd and not unit.declarations.is_qualified(type)


def _initialiser(unit: Unit, type: int) -> tuple[int, bool]:
    """Where the brace of `T{`, `T name{` or `T name[n] = {` would be, and whether it is an array's."""
    tokens, token = unit.tokens, type + 2
    if not tokens.is_identifier(type + 1):
        return type + 1, False
    while tokens.text(token) == b"[" and (closer := unit.brackets.partner(token)):
        token = closer + 1
    return token + (tokens.text(token) == b"="), token > type + 2


def _is_scalar(unit: Unit, value: range) -> bool:
    is_literal = bool(_SCALAR.fullmatch(b"".join(unit.tokens.words(value))))
    return is_literal or any(map(_SCALAR_TYPE.fullmatch, _declared_type(unit, value)))


def _shows_vector(unit: Unit, value: range) -> bool:
    words = (*unit.tokens.words(value), *_declared_type(unit, value))
    return any(word.removeprefix(b"make_") in _LENGTHS for word in words)


def _declared_type(unit: Unit, value: range) -> tuple[bytes, ...]:
    """Of a value that is `name` or `name[index]`."""
    is_element = unit.tokens.text(value[0] + 1) == b"[" and unit.brackets.partner(value[0] + 1) == value[-1]
    declaration = unit.declarations.of(value[0]) if len(value) == 1 or is_element else None
    return declaration.type if declaration else ()
