"""Expressions that depend on the numbers of an enum whose twin has other ones."""

from collections.abc import Collection, Iterator
from typing import Any

from clang.cindex import CursorKind

from hipify_dnn._typecheck.cursors import bare, integer_value, kind_of

_CASTS = (CursorKind.CSTYLE_CAST_EXPR, CursorKind.CXX_STATIC_CAST_EXPR, CursorKind.CXX_FUNCTIONAL_CAST_EXPR)
_MAX_TYPEDEFS = 16


def numeric_uses(cursor: Any, enums: Collection[str]) -> Iterator[tuple[Any, str]]:
    """Each expression at fault, with its enum. Zero is success on both sides."""
    kind = kind_of(cursor)
    if kind == CursorKind.BINARY_OPERATOR:
        left, right = cursor.get_children()
        for value, other in ((left, right), (right, left)):
            if _is_nonzero_number(other) and (enum := _enum_of(_uncast(value), enums)):
                yield other, enum
    elif kind == CursorKind.ARRAY_SUBSCRIPT_EXPR:
        _, index = cursor.get_children()
        if enum := _enum_of(_uncast(index), enums):
            yield index, enum
    elif kind in _CASTS:
        operands = list(cursor.get_children())
        if operands and _is_nonzero_number(operands[-1]) and (enum := _enum_of(cursor, enums)):
            yield operands[-1], enum
    elif kind == CursorKind.SWITCH_STMT:
        *_, subject, body = cursor.get_children()
        if enum := _enum_of(_uncast(subject), enums):
            yield from ((label, enum) for label in _labels(body) if _is_nonzero_number(label))


def _labels(body: Any) -> Iterator[Any]:
    pending = [body]
    while pending:
        statement = pending.pop()
        children = list(statement.get_children())
        if kind_of(statement) == CursorKind.CASE_STMT:
            yield children[0]
        if kind_of(statement) != CursorKind.SWITCH_STMT:
            pending += children


def _uncast(expression: Any) -> Any:
    expression = bare(expression)
    while kind_of(expression) in _CASTS and (operands := list(expression.get_children())):
        expression = bare(operands[-1])
    return expression


def _is_nonzero_number(expression: Any) -> bool:
    expression = bare(expression)
    return kind_of(expression) == CursorKind.INTEGER_LITERAL and integer_value(expression) != 0


def _enum_of(expression: Any, enums: Collection[str]) -> str | None:
    named = expression.type.get_declaration()
    for _ in range(_MAX_TYPEDEFS):
        if named.spelling in enums:
            return str(named.spelling)
        if kind_of(named) not in (CursorKind.TYPEDEF_DECL, CursorKind.TYPE_ALIAS_DECL):
            break
        named = named.underlying_typedef_type.get_declaration()
    canonical = expression.type.get_canonical().spelling.removeprefix("const ")
    return canonical if canonical in enums else None
