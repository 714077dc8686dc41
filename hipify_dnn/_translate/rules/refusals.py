"""Arguments that the bridge refuses at run time, found early where the source shows them."""

from collections.abc import Iterator

from hipify_dnn._core.findings import Finding
from hipify_dnn._core.shared_kinds import UNSUPPORTED_ARGUMENT
from hipify_dnn._syntax.calls import Call, literal
from hipify_dnn._syntax.tokens import Tokens
from hipify_dnn._tables import CUDNN, Condition, Entry
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_uses
from hipify_dnn._translate.rules.fixed_values import is_always
from hipify_dnn._translate.rules.frontend_use import uses_frontend
from hipify_dnn._translate.unit import Unit, Use, per_unit

_TESTS = (b"case", b"==", b"!=")
_GRAPH_PREFIXES = ("cudnnBackend", "CUDNN_BACKEND_", "CUDNN_ATTR_")
_COUNTS = ("CUDNN_ATTR_TENSOR_VECTOR_COUNT", "CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT")


@on_uses(Phase.CHECK, lambda entry: entry.refused and not entry.unsupported, Only.BRIDGE)
def refused_constant(unit: Unit, use: Use) -> Changes:
    text, (token, entry) = unit.tokens.text, use
    first = token
    while text(first - 1) == b"::":
        first -= 2 if unit.declarations.is_qualified(first) else 1
    if text(first - 1) in _TESTS or text(token + 1) in _TESTS[1:]:
        return
    name = unit.calls.callee_of(first, token)
    callee = None if name is None else unit.entry_at(name)
    if callee is not None and callee.name == "cudnnBackendGetAttribute":
        return
    if name is not None and entry.name in _COUNTS and _sets_to_one(unit, name, token):
        return
    is_passed = callee is not None and callee.library == CUDNN and callee.category == "function"
    # The graph API takes its values by address, so they reach it through a variable or a helper.
    is_passed = is_passed or ((name is not None or text(first - 1) == b"=") and _builds_graphs(unit))
    message = f"{entry.name} is refused at run time. {entry.refused}"
    yield unit.finding(token, UNSUPPORTED_ARGUMENT, message, entry.instead, None if is_passed else "warning")


def _sets_to_one(unit: Unit, callee: int, attribute: int) -> bool:
    """A helper may take the value and the number of elements in any order, so both must be 1."""
    call = unit.calls.split(callee)
    arguments = call.arguments if call else ()
    values = [it for it in arguments if it.start > attribute and not unit.entry_at(it.stop - 1)]
    return bool(values) and all(is_always(unit, value, b"1") for value in values)


@per_unit
def _builds_graphs(unit: Unit) -> bool:
    return uses_frontend(unit) or any(entry.name.startswith(_GRAPH_PREFIXES) for entry in unit.entries)


def refused_call(unit: Unit, use: Use) -> Iterator[Finding]:
    token, entry = use
    call = unit.calls.split(token, entry.argument_counts)
    if call and len(call.arguments) == len(entry.param_names):
        for condition, reason, instead in entry.refuses:
            if holds(unit.tokens, condition, entry, call):
                message = f"This call of {entry.name} is refused at run time. {reason}"
                yield unit.finding(token, UNSUPPORTED_ARGUMENT, message, instead)


def holds(tokens: Tokens, condition: Condition, entry: Entry, call: Call) -> bool:
    """Whether the call's literal arguments meet a condition from the tables."""
    arguments = dict(zip(entry.param_names, call.arguments, strict=False)) if condition else {}
    return all(literal(tokens, arguments.get(name, range(0))) in values for name, values in condition.items())
