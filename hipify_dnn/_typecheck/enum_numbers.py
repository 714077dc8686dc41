"""Expressions that depend on the numbers of an enum that MIOpen or HIP numbers differently."""

from collections.abc import Collection, Iterator

from clang.cindex import Cursor, CursorKind

from hipify_dnn._core.findings import Finding
from hipify_dnn._core.shared_kinds import ENUM_AS_NUMBER
from hipify_dnn._tables import STATUS_TYPE
from hipify_dnn._typecheck.cursors import bare, integer_value, kind_of, place_of
from hipify_dnn._typecheck.tree import Tree

_CASTS = (CursorKind.CSTYLE_CAST_EXPR, CursorKind.CXX_STATIC_CAST_EXPR, CursorKind.CXX_FUNCTIONAL_CAST_EXPR)
_USES = (CursorKind.BINARY_OPERATOR, CursorKind.ARRAY_SUBSCRIPT_EXPR, CursorKind.SWITCH_STMT, *_CASTS)
_MAX_TYPEDEFS = 16
_HELP = "Compare with the named members, using == or !=."


def report_enum_numbers(tree: Tree) -> Iterator[Finding]:
    targets = _renumbered(tree)
    for cursor in tree.cursors(*_USES):
        for expression, enum in _numeric_uses(cursor, targets):
            message = f"This depends on the numbers of {enum}, and {targets[enum]} has other ones."
            yield from tree.report(place_of(expression.extent.start), ENUM_AS_NUMBER, enum, message, _HELP)


def _renumbered(tree: Tree) -> dict[str, str | None]:
    """Each with the type that it becomes. The bridge's enums keep cuDNN's numbers."""
    return {
        entry.name: (entry.plain if tree.settings.plain else None) or entry.target
        for entry in tree.tables.values()
        if (entry.renumbered or entry.name == STATUS_TYPE) and tree.entry(entry.name)
        if entry.kind != "bridge" or tree.settings.plain
    }


def _numeric_uses(cursor: Cursor, enums: Collection[str]) -> Iterator[tuple[Cursor, str]]:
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


def _labels(body: Cursor) -> Iterator[Cursor]:
    pending = [body]
    while pending:
        statement = pending.pop()
        children = list(statement.get_children())
        if kind_of(statement) == CursorKind.CASE_STMT:
            yield children[0]
        if kind_of(statement) != CursorKind.SWITCH_STMT:
            pending += children


def _uncast(expression: Cursor) -> Cursor:
    expression = bare(expression)
    while kind_of(expression) in _CASTS and (operands := list(expression.get_children())):
        expression = bare(operands[-1])
    return expression


def _is_nonzero_number(expression: Cursor) -> bool:
    expression = bare(expression)
    return kind_of(expression) == CursorKind.INTEGER_LITERAL and integer_value(expression) != 0


def _enum_of(expression: Cursor, enums: Collection[str]) -> str | None:
    named = expression.type.get_declaration()
    for _ in range(_MAX_TYPEDEFS):
        if named.spelling in enums:
            return str(named.spelling)
        if kind_of(named) not in (CursorKind.TYPEDEF_DECL, CursorKind.TYPE_ALIAS_DECL):
            break
        named = named.underlying_typedef_type.get_declaration()
    canonical = expression.type.get_canonical().spelling.removeprefix("const ")
    return canonical if canonical in enums else None
