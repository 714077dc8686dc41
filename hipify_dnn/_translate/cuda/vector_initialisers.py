"""What differs where a project has HIP's vector classes. CUDA zeroes the members that an initialiser leaves
out; HIP refuses it, or repeats its one value."""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.edits import Replacement
from hipify_dnn._syntax.calls import has_whole_arguments
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.cuda.device_code import amd_branches, is_in_namespace
from hipify_dnn._translate.cuda.vectors import HIP_VECTOR, KEEPS_HIPS_VECTORS, LENGTHS, sees_cudas_vectors
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, on_words, survey
from hipify_dnn._translate.template_arguments import declared_name, parameter_lists
from hipify_dnn._translate.unit import Unit, per_unit

_COMPLEX = b"cuComplex cuFloatComplex cuDoubleComplex cufftComplex cufftDoubleComplex".split()
_TYPES = LENGTHS | dict.fromkeys(_COMPLEX, 2)
_WIDE = (b"double4", b"long4", b"ulong4", b"longlong4", b"ulonglong4")
_SCALAR = re.compile(rb"[-+]?\.?\d[\w.+-]*|warpSize|(?:thread|block|grid)(?:Idx|Dim)\.[xyz]")
_SCALAR_TYPE = re.compile(rb"float|double|int|unsigned|long|short|char|size_t|u?int\d+_t")
_ZERO = re.compile(rb"0(?:\.0*f?)?")
_MAY_REPEAT = "If this is a vector and its one value a scalar, HIP repeats the value where CUDA writes zeros."
_WRITE_OUT = "Write out all the members, or copy with `=`."


@dataclass(frozen=True)
class _VectorName(NarrowFact):
    """An alias of a vector type, or a member that has one."""

    name: bytes
    length: int
    is_type: bool

    @property
    def words(self) -> tuple[bytes, ...]:
        return (self.name,)


@survey(words=_TYPES)
def _vector_names(unit: Unit) -> Iterator[_VectorName]:
    text = unit.tokens.text
    for type in unit.occurrences(_TYPES):
        length, declaration = _TYPES[text(type)], unit.declarations.at(type + 1)
        if (text(type - 3), text(type - 1), text(type + 1)) == (b"using", b"=", b";"):
            yield _VectorName(text(type - 2), length, is_type=True)
        elif declaration and declaration.kind == "type":
            yield _VectorName(text(type + 1), length, is_type=True)
        elif declaration and text(type + 2) in (b";", b",") and _is_member(unit, type + 1):
            yield _VectorName(text(type + 1), length, is_type=False)


@per_unit
def vector_lengths(unit: Unit) -> dict[bytes, int]:
    names = (*_vector_names(unit), *unit.inherited(_VectorName))
    return _TYPES | {it.name: it.length for it in names if it.is_type}


@on_file(Phase.EDIT, _TYPES, Only.CUDA)
def complete_initialisers(unit: Unit) -> Changes:
    text, lengths = unit.tokens.text, vector_lengths(unit)
    members = {it.name: it.length for it in (*_vector_names(unit), *unit.inherited(_VectorName))}
    for name in unit.occurrences({*lengths, *members}):
        if not _is_cudas(unit, name):
            continue
        if text(name) in lengths:
            yield from _completed(unit, name, lengths[text(name)], *_initialiser(unit, name))
        elif text(name - 1) in (b":", b",") and text(name - 2) in (b")", b"}"):
            yield from _completed(unit, name, members[text(name)], name + 1, is_array=False)


def _completed(unit: Unit, name: int, length: int, opener: int, is_array: bool) -> Changes:
    tokens = unit.tokens
    values = unit.calls.split_list(opener) if tokens.text(opener) == b"{" else None
    if not (values and values.arguments and has_whole_arguments(tokens, values)):
        return
    first, inside = values.arguments[0], range(opener + 1, values.delimiters[-1])
    if {b";", b"{"}.intersection(tokens.words(inside)):
        return
    if tokens.text(first[0]) == b".":
        yield from _report(unit, name, "HIP's vector classes have no designated initialisers.", _WRITE_OUT)
    elif is_array:
        if _ZERO.fullmatch(b"".join(tokens.words(inside))):
            yield unit.replace(inside, "")
    elif len(values.arguments) > 1 or is_scalar(unit, first):
        if length > len(values.arguments):
            yield Replacement.insertion(tokens.ends[inside[-1]], b", 0" * (length - len(values.arguments)))
    elif tokens.text(opener - 1) != b"=" and not shows_vector(unit, first):
        yield from _report(unit, name, _MAY_REPEAT, _WRITE_OUT)


@on_file(Phase.CHECK, only=Only.CUDA)
def one_value_in_template(unit: Unit) -> Changes:
    """Only where the file gives a vector type to a template, and the value is a number that is not zero."""
    text = unit.tokens.text
    if not any(text(it - 1) == b"<" and _is_cudas(unit, it) for it in unit.occurrences(vector_lengths(unit))):
        return
    for brace in _single_values(unit):
        yield from _report(unit, brace - 1, _MAY_REPEAT, _WRITE_OUT)


def _single_values(unit: Unit) -> Iterator[int]:
    """The braces of `T{1}` and `T name{x}`, where T is a template's parameter."""
    text = unit.tokens.text
    for brace in unit.occurrences([b"{"]):
        if text(brace + 2) == b"}" and is_scalar(unit, range(brace + 1, brace + 2)):
            types = (unit.declarations.of(it) for it in (brace - 1, brace - 2))
            is_generic = any(it and it.type in ((b"typename",), (b"class",)) for it in types)
            if is_generic and not _ZERO.fullmatch(text(brace + 1)):
                yield brace


@dataclass(frozen=True)
class _Template(NarrowFact):
    name: bytes
    has_single_value: bool
    calls: frozenset[bytes]
    """The names that it calls or gives template arguments."""


@survey(words=[b"__device__", b"__global__", b"__host__"])
def _templates(unit: Unit) -> Iterator[_Template]:
    if b"template" not in unit.data:
        return
    text, braces = unit.tokens.text, list(_single_values(unit))
    calls = [it - 1 for it in unit.tokens.spelt([b"(", b"<"]) if unit.tokens.is_identifier(it - 1)]
    for parameters in parameter_lists(unit):
        name = declared_name(unit, parameters)
        following = unit.brackets.outermost(name, len(unit.tokens)) if name else ()
        body = next((it for it in following if text(it) in (b"{", b";")), 0)
        if name and (end := unit.brackets.partner(body)):
            called = frozenset(map(text, calls[bisect(calls, name) : bisect(calls, end)]))
            yield _Template(text(name), bisect(braces, body) < bisect(braces, end), called)


def _may_repeat(unit: Unit) -> set[bytes]:
    """The headers' templates that hold such braces, and the templates that lead to those."""
    inherited = unit.inherited(_Template)
    found = new = {it.name for it in inherited if it.has_single_value}
    templates = [*inherited, *_templates(unit)] if found else []
    while new := {it.name for it in templates if not it.calls.isdisjoint(new)} - found:
        found = found | new
    return found


@on_file(Phase.CHECK, only=Only.CUDA)
def vector_given_to_template(unit: Unit) -> Changes:
    """As a template argument, or as the type of a call's argument."""
    for name in unit.occurrences(_may_repeat(unit) if unit.tokens.has_any(vector_lengths(unit)) else ()):
        if arguments := unit.brackets.template_arguments(name + 1):
            types = unit.tokens.words(range(name + 2, arguments.closer))
        else:
            values = call.arguments if (call := unit.calls.split(name)) else ()
            types = [word for it in values if it for word in _declared_type(unit, it)]
        if not vector_lengths(unit).keys().isdisjoint(types) and sees_cudas_vectors(unit):
            message = (
                "This template leads to braces with one number, which HIP repeats in a vector's members."
            )
            yield from _report(unit, name, message, "Give the template all the members, in an overload.")


@on_words(Phase.CHECK, _WIDE, Only.CUDA)
def wide_member(unit: Unit, type: int) -> Changes:
    declaration = unit.declarations.at(type + 1)
    if (
        declaration
        and declaration.kind == "variable"
        and _is_member(unit, type + 1)
        and _is_cudas(unit, type)
    ):
        message = "HIP aligns this to 32 bytes and CUDA to 16, so the struct may have another layout."
        yield from _report(unit, type, message, "If the layout matters, use a struct of four members.")


def _report(unit: Unit, token: int, message: str, help: str) -> Changes:
    yield unit.finding(token, HIP_VECTOR, message, help)
    if unit.settings.plain:
        yield KEEPS_HIPS_VECTORS


def _is_member(unit: Unit, name: int) -> bool:
    declaration = unit.declarations.at(name)
    return not (declaration is None or unit.declarations.is_local(declaration) or is_in_namespace(unit, name))


def _is_cudas(unit: Unit, type: int) -> bool:
    is_for_amd = unit.branch_at(type) in amd_branches(unit)
    return sees_cudas_vectors(unit) and not is_for_amd and not unit.declarations.is_qualified(type)


def _initialiser(unit: Unit, type: int) -> tuple[int, bool]:
    """Where the brace of `T{`, `T name{` or `T name[n] = {` would be, and whether it is an array's."""
    tokens, token = unit.tokens, type + 2
    if not tokens.is_identifier(type + 1):
        return type + 1, False
    while tokens.text(token) == b"[" and (closer := unit.brackets.partner(token)):
        token = closer + 1
    return token + (tokens.text(token) == b"="), token > type + 2


def is_scalar(unit: Unit, value: range) -> bool:
    is_literal = bool(_SCALAR.fullmatch(b"".join(unit.tokens.words(value))))
    return is_literal or any(map(_SCALAR_TYPE.fullmatch, _declared_type(unit, value)))


def shows_vector(unit: Unit, value: range) -> bool:
    words = (*unit.tokens.words(value), *_declared_type(unit, value))
    return any(word.removeprefix(b"make_") in vector_lengths(unit) for word in words)


def _declared_type(unit: Unit, value: range) -> tuple[bytes, ...]:
    """Of a value that is `name`, `name[index]` or `name(arguments)`."""
    is_whole = len(value) == 1 or unit.brackets.partner(value[0] + 1) == value[-1]
    declaration = unit.declarations.of(value[0]) if is_whole else None
    return declaration.type if declaration else ()
