"""CUDA converts between `uint3` and `dim3`, and HIP does not."""

from hipify_dnn._core.edits import Rewrite
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.cuda.vectors import sees_cudas_vectors
from hipify_dnn._translate.numbers.contexts import Role, cast_round, context_of
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

_MAKERS = {b"uint3": b"make_uint3", b"dim3": b"dim3"}
_AFTER_VALUES = (b";", b",", b")", b"}", b":", b">>", b">>>")


@on_file(Phase.EDIT, [b"uint3"], Only.CUDA)
def convert_indices(unit: Unit) -> Changes:
    """Where the file shows the types of both the variable and what it is given to."""
    text = unit.tokens.text
    if not (unit.tokens.has_any([b"uint3"]) and sees_cudas_vectors(unit)):
        return
    # The name follows the type, or `&`, `const &` or another name of the same declaration.
    declared = (unit.declarations.at(it + step) for it in unit.occurrences(_MAKERS) for step in (1, 2, 3))
    for mention in unit.occurrences({text(it.name) for it in declared if it}):
        variable, code = unit.declarations.shared(mention), unit.expressions.with_owner(mention)
        is_value = variable and variable.name != mention and b"*" not in variable.decorations
        if (
            variable
            and is_value
            and text(mention + 1) in _AFTER_VALUES
            and b"(" not in unit.tokens.words(code)
        ):
            given, wanted = _MAKERS.keys() & variable.type, _MAKERS.keys() & _wanted_type(unit, code)
            if given and wanted and given != wanted and text(variable.name + 1) != b"[":
                yield _member_by_member(unit, code, _MAKERS[wanted.pop()])


def _wanted_type(unit: Unit, code: range) -> tuple[bytes, ...]:
    before = b"".join(unit.tokens.words(range(code[0] - 4, code[0])))
    if before.endswith(b"<<<") or (b"<<<" in before and before.endswith(b",")):
        return (b"dim3",)
    if cast := cast_round(unit, code):
        return tuple(cast[1])
    if unit.expressions.neighbours(code) == (b"(", b")") and unit.tokens.text(code[0] - 2) in _MAKERS:
        return (unit.tokens.text(code[0] - 2),)
    context = context_of(unit, code)
    if context.role is not Role.GIVEN or context.receiver is None:
        return ()
    is_parameter = context.callee is not None and context.receiver.kind == "parameter"
    return () if is_parameter and _is_overloaded(unit, context.callee or 0) else context.receiver.type


def _is_overloaded(unit: Unit, function: int) -> bool:
    """Whether the file has overloads of it that differ in these types."""
    names = [it for it in unit.tokens.by_text[unit.tokens.text(function)] if unit.declarations.at(it)]
    forms = {
        frozenset(_MAKERS.keys() & unit.tokens.words(range(it, unit.calls.closer(it) or it))) for it in names
    }
    return len(forms) > 1


def _member_by_member(unit: Unit, code: range, maker: bytes) -> Rewrite:
    start, end = unit.tokens.starts[code[0]], unit.tokens.ends[code[-1]]
    value = b"".join(unit.tokens.words(code))
    rest = b".x, %s.y, %s.z)" % (value, value)
    return Rewrite(start, end, lambda translated: maker + b"(" + translated(start, end) + rest)
