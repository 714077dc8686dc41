"""A project's own operators for vectors, which compete with those of HIP's vector classes."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.languages import is_cuda_source, is_header
from hipify_dnn._translate.added_includes import OWN_OPERATORS
from hipify_dnn._translate.changes import Changes, Include
from hipify_dnn._translate.cuda.device_code import amd_branches, head_of, is_in_namespace
from hipify_dnn._translate.cuda.own_overloads import parameter_types
from hipify_dnn._translate.cuda.vector_initialisers import is_scalar, shows_vector
from hipify_dnn._translate.cuda.vectors import HIP_VECTOR, KEEPS_HIPS_VECTORS, LENGTHS, sees_cudas_vectors
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit, per_unit

_COMPLEX = frozenset(b"cuComplex cuFloatComplex cuDoubleComplex cufftComplex cufftDoubleComplex".split())
_PAIRS = _COMPLEX | {b"float2", b"double2"}
_VECTORS = _COMPLEX.union(LENGTHS)
_SIGNS_OF_VECTORS = _VECTORS | {b"__host__", b"__device__"}
_NUMBERS = (b"int", b"float", b"double")
_COMPOUND = (b"+=", b"-=", b"*=", b"/=")
_FOR_ANY_NUMBER = b"HIPIFY_DNN_FOR_ANY_NUMBER"


@dataclass(frozen=True)
class _VectorAlias(NarrowFact):
    name: bytes
    vector: bytes

    @property
    def words(self) -> tuple[bytes, ...]:
        return (self.name,)


@dataclass(frozen=True)
class _Product:
    """A `*` or `/` for two of this type. HIP's classes have those as friends."""

    type: bytes
    is_written_out: bool


@dataclass(frozen=True)
class _Compound(NarrowFact):
    """A `+=` or the like for two of this type. HIP's classes have those as members."""

    sign: bytes
    type: bytes


class _Operator(NamedTuple):
    """In a macro, there is one for each use, with the arguments in place of the parameters."""

    keyword: int
    sign: bytes
    left: bytes
    right: bytes


@survey(words=_VECTORS)
def _aliases(unit: Unit) -> Iterator[_VectorAlias]:
    text = unit.tokens.text
    for vector in unit.occurrences(_VECTORS):
        if text(vector - 1) == b"typedef" and text(vector + 2) == b";":
            yield _VectorAlias(text(vector + 1), text(vector))
        elif (text(vector - 3), text(vector - 1), text(vector + 1)) == (b"using", b"=", b";"):
            yield _VectorAlias(text(vector - 2), text(vector))


@per_unit
def _vectors_by_name(unit: Unit) -> dict[bytes, bytes]:
    aliases = sorted((it.name, it.vector) for it in (*_aliases(unit), *unit.inherited(_VectorAlias)))
    return dict(aliases) | {it: it for it in _VECTORS}


@per_unit
def _operators(unit: Unit) -> list[_Operator]:
    found = []
    for keyword in unit.occurrences([b"operator"]):
        types = parameter_types(unit, keyword + 1)
        if len(types) == 2 and unit.branch_at(keyword) not in amd_branches(unit):
            words = (unit.tokens.text(keyword + 1), *types)
            for arguments in _macro_arguments(unit, keyword):
                found.append(_Operator(keyword, *(arguments.get(it, it) for it in words)))
    return found


def _macro_arguments(unit: Unit, token: int) -> Iterator[dict[bytes, bytes]]:
    """For each use of the macro that holds the token, the last word of each argument by parameter."""
    line = unit.directives.at(token)
    macro = unit.directives.macros.get(line) if line else None
    if not (macro and macro.params):
        yield {}
        return
    for call in filter(None, map(unit.calls.split, unit.occurrences([macro.name]))):
        pairs = zip(macro.params, call.arguments, strict=False)
        yield {name: unit.tokens.text(argument[-1]) for name, argument in pairs if argument}


def _products(unit: Unit) -> Iterator[tuple[int, _Product]]:
    for keyword, sign, left, right in _operators(unit):
        if sign in (b"*", b"/") and left == right:
            is_written_out = left in _VECTORS and not unit.directives.at(keyword)
            yield keyword, _Product(left, is_written_out)


@survey(words=_SIGNS_OF_VECTORS)
def _operators_in_header(unit: Unit) -> Iterator[_Product | _Compound]:
    if b"operator" in unit.data:
        yield from (product for _, product in _products(unit))
        yield from _compounds(unit)


def _compounds(unit: Unit) -> Iterator[_Compound]:
    return (
        _Compound(it.sign, it.left) for it in _operators(unit) if it.sign in _COMPOUND and it.left == it.right
    )


@on_file(Phase.CHECK, only=Only.CUDA)
def ambiguous_compounds(unit: Unit) -> Changes:
    """Only a HIP compiler has the attribute that prefers the project's operator."""
    own = set() if unit.has_device_code else {*_compounds(unit), *unit.inherited(_Compound)}
    if not own:
        return
    vector = _vectors_by_name(unit).get
    # Another alias does not count: a library's traits may give a vector a name as common as `type`.
    competing = {(it.sign, name) for it in own if vector(it.type) for name in (it.type, vector(it.type))}
    for sign in unit.occurrences({sign for sign, _ in competing}):
        left, right = unit.expressions.operand_before(sign), unit.expressions.value_after(sign)
        is_element = unit.tokens.text(sign - 1) == b"]"
        target = unit.declarations.shared(
            (unit.brackets.partner(sign - 1) or sign) - 1 if is_element else sign - 1
        )
        if not (target and left and right) or (b"*" in target.decorations and left[0] == sign - 1):
            continue
        word = unit.tokens.text(sign)
        takes_vector = shows_vector(unit, right) or (word in (b"+=", b"-=") and not is_scalar(unit, right))
        if takes_vector and any((word, it) in competing for it in target.type):
            message = "For a host compiler, the project's operator is ambiguous with that of HIP's class."
            yield from _reported(unit, sign, message)


@on_file(Phase.EDIT, only=Only.CUDA | Only.BRIDGE)
def prefer_own_products(unit: Unit) -> Changes:
    """In a .cu file, an attribute already does so for those that are written out."""
    if is_header(unit.path) or not sees_cudas_vectors(unit):
        return
    products = (*unit.inherited(_Product), *(product for _, product in _products(unit)))
    unmarked = (it for it in products if not (it.is_written_out and is_cuda_source(unit.path)))
    is_included = any(header.text == OWN_OPERATORS for _, header in unit.directives.includes)
    if not is_included and any(it.type in _vectors_by_name(unit) for it in unmarked):
        yield Include(OWN_OPERATORS, 0)


@on_file(Phase.CHECK, only=Only.CUDA)
def ambiguous_products(unit: Unit) -> Changes:
    is_unsurveyed = is_header(unit.path) and not unit.tokens.has_any(_SIGNS_OF_VECTORS)
    products = _products(unit) if unit.settings.plain or is_unsurveyed else ()
    for keyword in {at for at, it in products if not it.is_written_out and it.type in _vectors_by_name(unit)}:
        message = "HIP's vector classes have their own * and /, so a use of this operator is ambiguous."
        yield from _reported(unit, keyword, message)


def _reported(unit: Unit, keyword: int, message: str) -> Changes:
    yield unit.finding(keyword, HIP_VECTOR, message, "Make it a named function.")
    if unit.settings.plain:
        yield KEEPS_HIPS_VECTORS


@on_file(Phase.EDIT, only=Only.CUDA)
def operators_with_numbers(unit: Unit) -> Changes:
    """HIP's apply a number to both members, which is wrong for complex numbers."""
    mixed = {it.keyword for it in _operators(unit) if _differs_for_complex(unit, it)}
    for keyword in sorted(mixed) if mixed and sees_cudas_vectors(unit) else ():
        sign, body = unit.tokens.text(keyword + 1), _body_of(unit, keyword)
        is_free = unit.directives.at(keyword) or is_in_namespace(unit, keyword)
        if not body or unit.tokens.text(body.stop) == _FOR_ANY_NUMBER or _treats_members_alike(unit, body):
            continue
        if is_free and not (unit.settings.plain or sign.endswith(b"=")):
            operands = b", ".join([sign, *(_on_rocm(unit, it) for it in parameter_types(unit, keyword + 1))])
            yield Replacement.insertion(unit.tokens.ends[body[-1]], b" %s(%s)" % (_FOR_ANY_NUMBER, operands))
            yield Include(OWN_OPERATORS, unit.tokens.starts[head_of(unit, keyword).start])
        else:
            message = "For a number of another type HIP's operator is chosen, and applies it to both members."
            yield from _reported(unit, keyword, message)


def _on_rocm(unit: Unit, type: bytes) -> bytes:
    entry = unit.vocabulary.names.get(type)
    return entry.target.encode() if entry and entry.target else type


def _differs_for_complex(unit: Unit, operator: _Operator) -> bool:
    vector = _vectors_by_name(unit).get
    if vector(operator.left) in _PAIRS and operator.right in _NUMBERS:
        return operator.sign in (b"+", b"-", b"+=", b"-=")
    return (
        vector(operator.right) in _PAIRS and operator.left in _NUMBERS and operator.sign in (b"+", b"-", b"/")
    )


def _body_of(unit: Unit, keyword: int) -> range:
    opener = (unit.brackets.partner(keyword + 2) or keyword) + 1
    opener += unit.tokens.text(opener) == b"noexcept"
    closer = unit.brackets.partner(opener) if unit.tokens.text(opener) == b"{" else None
    return range(opener, closer + 1) if closer else range(0)


def _treats_members_alike(unit: Unit, body: range) -> bool:
    """Whether it does to `y` what it does to `x`, as HIP's operator does."""
    words = b" ".join(unit.tokens.words(body[1:-1])).removeprefix(b"return ")
    inner = words.partition(b"(")[2].rpartition(b")")[0].split(b",")
    first, second, *_ = (*(inner if len(inner) == 2 else words.split(b";")), b"")
    return first.strip().replace(b". x", b". y") == second.strip()
