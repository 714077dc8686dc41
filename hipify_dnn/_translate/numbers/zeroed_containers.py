"""Containers that are filled with zeros of an enum whose 0 means something else on ROCm."""

from collections.abc import Iterator

from hipify_dnn._syntax.declarations import Declaration
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.numbers.checks import number_finding
from hipify_dnn._translate.numbers.values import CONTAINERS, Values, holds_many, keeps_zero, values_of
from hipify_dnn._translate.registry import Phase, on_file
from hipify_dnn._translate.unit import Unit


@on_file(Phase.CHECK)
def zeroed_elements(unit: Unit) -> Changes:
    values = values_of(unit)
    for type, enum in values.types.items():
        if not (keeps_zero(enum) or enum.plain_details.is_choice):
            zeroed = (it for it in unit.occurrences([type]) if makes_zeros(unit, values, it))
            yield from (number_finding(unit, token, enum) for token in zeroed)
    for holder, enum in values.holders.items():
        if not (keeps_zero(enum) or enum.plain_details.is_choice or CONTAINERS.isdisjoint(holder.type)):
            sizings = list(_sizings(unit, values, holder))
            if sizings and not _is_filled(unit, holder):
                yield from (number_finding(unit, token, enum) for token in sizings)


def makes_zeros(unit: Unit, values: Values, type: int) -> bool:
    """`vector<T>(n)`, `make_unique<T[]>(n)`, `new T[n]()` or `calloc(n, sizeof(T))`."""
    text = unit.tokens.text
    if text(type - 1) == b"new" and (closer := unit.brackets.partner(type + 1)) and text(type + 1) == b"[":
        return text(closer + 1) + text(closer + 2) in (b"()", b"{}")
    if text(type - 2) == b"sizeof":
        return text(unit.brackets.enclosing(type - 1) - 1) == b"calloc"
    arguments = unit.brackets.template_arguments(type - 1)
    is_maker = text(type - 2) in CONTAINERS or (text(type - 2), text(type + 1)) == (b"make_unique", b"[")
    return is_maker and arguments is not None and is_size_alone(unit, values, arguments.closer + 1)


def _sizings(unit: Unit, values: Values, container: Declaration) -> Iterator[int]:
    """`name(n)` in a declaration or a constructor, and `name.resize(n)`."""
    text, is_function = unit.tokens.text, container.kind == "function"
    if is_function and not unit.declarations.is_local(container):
        return
    for mention in _mentions(unit, container):
        opener = mention + 3 if text(mention + 2) == b"resize" else mention + 1
        if is_size_alone(unit, values, opener):
            yield mention


def is_size_alone(unit: Unit, values: Values, opener: int) -> bool:
    """Whether the brackets hold one argument, which is no container to copy."""
    call = unit.calls.split_list(opener) if unit.tokens.text(opener) == b"(" else None
    if call is None or len(call.arguments) != 1 or not call.arguments[0]:
        return False
    argument = call.arguments[0]
    copied = unit.declarations.shared(argument[-1]) if unit.tokens.is_identifier(argument[-1]) else None
    is_copy = copied in values.holders or (copied is not None and holds_many(unit, copied))
    return not (is_copy or {b"move", b"{"}.intersection(unit.tokens.words(argument)))


def _is_filled(unit: Unit, container: Declaration) -> bool:
    """Whether a loop sets its elements, with no condition."""
    text, brackets = unit.tokens.text, unit.brackets
    for mention in _mentions(unit, container):
        if text(mention - 2) in (b"fill", b"generate") or text(mention + 2) == b"assign":
            return True
        if text(mention + 1) == b"[" and text((brackets.partner(mention + 1) or mention) + 1) == b"=":
            closer = mention - 1 if text(mention - 1) == b")" else brackets.enclosing(mention) - 1
            is_statement = text(mention - 1) in (b")", b"{", b";", b"}")
            if is_statement and text((brackets.partner(closer) or 0) - 1) == b"for":
                return True
    return False


def _mentions(unit: Unit, container: Declaration) -> Iterator[int]:
    is_shared = unit.declarations.is_shared(container)
    for mention in unit.occurrences([unit.tokens.text(container.name)]):
        declaration = unit.declarations.of(mention)
        if declaration == container or (is_shared and declaration is None):
            yield mention
