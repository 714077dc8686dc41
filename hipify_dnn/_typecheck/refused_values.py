"""Constants that hold a value which the bridge refuses at run time, where they are passed to cuDNN."""

from collections.abc import Iterator

from clang.cindex import Cursor, CursorKind

from hipify_dnn._core.findings import Finding
from hipify_dnn._core.shared_kinds import UNSUPPORTED_ARGUMENT
from hipify_dnn._tables import CUDNN
from hipify_dnn._typecheck.cursors import bare, function_of, kind_of, place_of
from hipify_dnn._typecheck.tree import Tree

_MAX_STEPS = 16


def report_refused_values(tree: Tree) -> Iterator[Finding]:
    for call in tree.cursors(CursorKind.CALL_EXPR):
        function = function_of(call)
        entry = tree.entry(function.spelling) if function else None
        if not entry or entry.library != CUDNN or tree.is_own(function):
            continue
        arguments = [bare(argument) for argument in call.get_arguments()]
        values = [_enumerator_in(argument) for argument in arguments]
        for argument, value in zip(arguments, values, strict=True):
            held = tree.entry(value)
            if held and held.refused and argument.spelling != value:
                message = f"This is {value}, which is refused at run time. {held.refused}"
                place = place_of(argument.location)
                yield from tree.report(place, UNSUPPORTED_ARGUMENT, argument.spelling, message, held.instead)
        passed = dict(zip(entry.param_names, values, strict=False))
        for refusal in entry.refuses:
            if all(passed.get(name) in refused for name, refused in refusal.when.items()):
                message = f"This call of {entry.name} is refused at run time. {refusal.reason}"
                place = place_of(call.location)
                yield from tree.report(place, UNSUPPORTED_ARGUMENT, entry.name, message, refusal.instead)


def _enumerator_in(expression: Cursor) -> str:
    """The one that the expression is, or holds through constants. Empty if there is none."""
    for _ in range(_MAX_STEPS):
        declaration = expression.referenced if kind_of(expression) == CursorKind.DECL_REF_EXPR else None
        if declaration and kind_of(declaration) == CursorKind.ENUM_CONSTANT_DECL:
            return str(declaration.spelling)
        initializer = _initializer_of_constant(declaration) if declaration else None
        if initializer is None:
            break
        expression = bare(initializer)
    return ""


def _initializer_of_constant(declaration: Cursor) -> Cursor | None:
    if (
        kind_of(declaration) != CursorKind.VAR_DECL
        or not declaration.type.get_canonical().is_const_qualified()
    ):
        return None
    children = list((declaration.get_definition() or declaration).get_children())
    return children[-1] if children else None
