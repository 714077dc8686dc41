"""A project's own functions that CUDA lacks and HIP has, such as `atomicMax` for float.

An attribute makes each a separate overload that clang prefers, so it compiles and is the one called.
"""

import re
from itertools import pairwise

from hipify_dnn._core.edits import Replacement
from hipify_dnn._translate.changes import Changes, Include
from hipify_dnn._translate.cuda.device_code import (
    DIALECT_HEADER,
    amd_branches,
    head_of,
    is_cuda_device_code,
    is_in_namespace,
)
from hipify_dnn._translate.cuda.vectors import LENGTHS
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit, per_unit

_MACRO = b"HIPIFY_DNN_OWN"
_ATTRIBUTE = b'__attribute__((enable_if(true, ""), enable_if(true, "")))'
_ATOMICS = [
    f"atomic{operation}{scope}".encode()
    for operation in ("Add", "Sub", "Min", "Max", "Exch", "CAS", "And", "Or", "Xor")
    for scope in ("", "_system")
]
_INTRINSIC = re.compile(rb"__(h[a-z]\w*[^_]|\w+2(half|bfloat|float)\w*|(half|bfloat)\w+_r[nzdu]|ldg)")
_TEMPLATES = (b"min", b"max")
_SMALL_FLOATS = b"half half2 __half __half2 nv_bfloat16 nv_bfloat162 __nv_bfloat16 __nv_bfloat162".split()
_OPERAND_TYPES = frozenset((*LENGTHS, *_SMALL_FLOATS, b"cuComplex", b"cuFloatComplex", b"cuDoubleComplex"))
_OPERATORS = b"+ - * / % & | ^ << >> += -= *= /= %= &= |= ^= <<= >>= == != < > <= >= ++ -- ~".split()
# The attribute is part of the symbol, so a host compiler must never need that from another file.
_NOT_LINKED = frozenset(b"inline static template constexpr __forceinline__ __inline__".split())


@on_file(Phase.EDIT, only=Only.DEVICE_CODE)
def prefer_own_overloads(unit: Unit) -> Changes:
    intrinsics = filter(_INTRINSIC.fullmatch, unit.tokens.by_text)
    for name in unit.occurrences({*_ATOMICS, *_TEMPLATES, b"operator", *intrinsics}):
        if not _competes(unit, name) or not is_cuda_device_code(unit):
            continue
        if unit.branch_at(name) not in amd_branches(unit):
            start = unit.tokens.starts[name]
            yield Replacement.insertion(start, (_ATTRIBUTE if unit.settings.plain else _MACRO) + b" ")
            if not unit.settings.plain:
                yield Include(DIALECT_HEADER, start)


def _competes(unit: Unit, name: int) -> bool:
    word, declaration = unit.tokens.text(name), unit.declarations.at(name)
    if not (_has_hips_operands(unit, name) if word == b"operator" else declaration):
        return False
    if (declaration and declaration.kind != "function") or not is_in_namespace(unit, name):
        return False
    head = unit.tokens.words(head_of(unit, name))
    if _MACRO in head or b"enable_if" in head[-10:] or unit.tokens.text(name - 1) in (b"::", b".", b"->"):
        return False
    is_template = b"template" in head
    if is_template and (b"template<>" in b"".join(head) or b"<" not in head):
        return False
    return word not in _TEMPLATES or (is_template and _takes_any_two(unit, name, head))


def _takes_any_two(unit: Unit, name: int, head: list[bytes]) -> bool:
    """As clang's own `max(T, T)` does."""
    parameters = {word for previous, word in pairwise(head) if previous in (b"class", b"typename")}
    return len(types := parameter_types(unit, name)) == 2 and parameters.issuperset(types)


def parameter_types(unit: Unit, name: int) -> list[bytes]:
    """The last word of each, without qualifiers."""
    call, types = unit.calls.split(name), []
    for parameter in call.arguments if call else ():
        words = [it for it in unit.tokens.words(parameter) if it not in (b"const", b"volatile", b"&")]
        types += words[-2:][:1]
    return types


def _has_hips_operands(unit: Unit, keyword: int) -> bool:
    tokens = unit.tokens
    types = set(parameter_types(unit, keyword + 1) if tokens.text(keyword + 1) in _OPERATORS else ())
    head = tokens.words(head_of(unit, keyword))
    is_for_device = b"__device__" in head and b"__host__" not in head
    # A word in capitals is a macro, which in a header stands for `inline`.
    is_inline = any(it in _NOT_LINKED or (it.isupper() and len(it) > 1) for it in head)
    return bool(types) and types <= _cudas_operand_types(unit) and (is_for_device or is_inline)


@per_unit
def _cudas_operand_types(unit: Unit) -> frozenset[bytes]:
    """A class of the file's own may have such a name, and declare its operators as friends."""
    text = unit.tokens.text
    classes = (it for it in unit.tokens.spelt(_OPERAND_TYPES) if text(it - 1) in (b"class", b"struct"))
    return _OPERAND_TYPES - {text(it) for it in classes if text(it + 1) in (b"{", b":")}
