"""Enums that have other numbers in MIOpen, where they meet integers."""

from collections.abc import Iterator

from hipify_dnn._core.findings import Finding
from hipify_dnn._syntax.tokens import Tokens
from hipify_dnn._tables import CUDNN, STATUS_TYPE, Entry
from hipify_dnn._tables.plain_codes import ENUM_NUMBER
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.plain.constants import is_compared, scope_start
from hipify_dnn._translate.plain.flow import between
from hipify_dnn._translate.plain.knowledge import Knowledge, knowledge_of
from hipify_dnn._translate.plain.variables import INTEGER_TYPES, Variable
from hipify_dnn._translate.registry import Only, Phase, on_uses
from hipify_dnn._translate.unit import Unit, Use

_ARITHMETIC = frozenset(b"+ - / % < <= >= ++ -- += -= | ^".split())
_EQUALITY = (b"==", b"!=")
_HELP = "Choose among the named members, with a `switch` where a number is read or written."


def _finding(unit: Unit, token: int, enum: Entry) -> Finding:
    message = f"This depends on the numbers of {enum.name}, and {enum.target} has other ones."
    return unit.finding(token, ENUM_NUMBER, message, _HELP)


@on_uses(Phase.CHECK, lambda it: it.enum == STATUS_TYPE and it.value != "0", Only.PLAIN)
def status_test(unit: Unit, use: Use) -> Changes:
    if is_compared(unit, use.token):
        message = f"MIOpen may give another status where cuDNN gives {use.entry.name}."
        yield unit.finding(use.token, ENUM_NUMBER, message, "Test for any status but miopenStatusSuccess.")


@on_uses(Phase.CHECK, lambda it: it.library == CUDNN and it.enum not in ("", STATUS_TYPE), Only.PLAIN)
def member_as_number(unit: Unit, use: Use) -> Changes:
    token, entry = use
    enum = unit.vocabulary.tables[entry.enum]
    is_renumbered = enum.renumbered and entry.target and not entry.target.isdigit()
    if is_renumbered and _meets_integer(knowledge_of(unit), scope_start(unit, token), token, enum):
        yield _finding(unit, token, enum)


def _may_take_enum(entry: Entry) -> bool:
    types = (param.rpartition(" ")[0] for param in entry.params or ())
    has_enum = any(it.endswith("_t") and not it.endswith(("Descriptor_t", "Handle_t")) for it in types)
    return entry.library == CUDNN and not entry.unsupported and has_enum


@on_uses(Phase.CHECK, _may_take_enum, Only.PLAIN)
def integer_argument(unit: Unit, use: Use) -> Changes:
    """C passes an integer for an enum with no cast."""
    known = knowledge_of(unit)
    site = known.site_at(use.token)
    for param, code in zip(
        use.entry.params or (), site.call.arguments if site and site.call else (), strict=False
    ):
        enum = unit.vocabulary.tables.get(param.rpartition(" ")[0])
        if enum and enum.renumbered and len(code) == 1 and not unit.entry_at(code[0]):
            variable, values = known.variables.at(code[0]), known.values.of(code)
            is_number = variable is None and any(isinstance(value, int) for value in values)
            if is_number or (_is_integer(variable) and not all(isinstance(value, str) for value in values)):
                yield _finding(unit, code[0], enum)


@on_uses(Phase.CHECK, lambda it: it.library == CUDNN and it.renumbered and not it.unsupported, Only.PLAIN)
def type_as_number(unit: Unit, use: Use) -> Changes:
    """Casts to the enum, and what is done with the variables that this use declares."""
    known, (type, enum) = knowledge_of(unit), use
    if (operand := _cast_operand(unit.tokens, type)) is not None:
        variable, code = known.variables.at(operand), known.variables.expression(operand)
        is_own_kind = variable is not None and enum.name.encode() in variable.declaration.type
        is_field = unit.tokens.words(code[-2:]) == [b".", b"algo"]
        if not (is_own_kind or is_field or all(isinstance(it, str) for it in known.values.of(code[:1]))):
            yield _finding(unit, type, enum)
    for variable in _declared_by(known, type):
        for token in known.variables.mentions_of(variable):
            if token > variable.name and unit.declarations.at(token):
                break
            if _is_given_a_number(unit, token) or (
                token > variable.name and _meets_integer(known, token, token, enum)
            ):
                yield _finding(unit, token, enum)


def _is_integer(variable: Variable | None) -> bool:
    return variable is not None and not INTEGER_TYPES.isdisjoint(variable.declaration.type)


def _declared_by(known: Knowledge, type: int) -> Iterator[Variable]:
    text, token = known.unit.tokens.text, type + 1
    while text(token) in (b"const", b"&"):
        token += 1
    while (variable := known.variables.at(token)) and variable.name == token:
        if text(type) not in variable.declaration.type:
            return
        if not variable.is_array:
            yield variable
        token = known.variables.expression(token).stop + 1
        if text(token - 1) != b",":
            return


def _is_given_a_number(unit: Unit, token: int) -> bool:
    words = unit.tokens.words(range(token + 1, token + 4))
    is_zeroed = words[:2] == [b"{", b"}"] or words == [b"=", b"{", b"}"]
    return is_zeroed or (words[:1] == [b"="] and unit.tokens.text(token + 2)[:1].isdigit())


def _meets_integer(known: Knowledge, first: int, last: int, enum: Entry) -> bool:
    unit, text = known.unit, known.unit.tokens.text
    previous, following = text(first - 1), text(last + 1)
    if previous == b"<" and following in (b">", b",") and unit.tokens.is_identifier(first - 2):
        return False
    if previous in _ARITHMETIC or following in _ARITHMETIC or (previous, following) == (b"[", b"]"):
        table = unit.declarations.of(first - 2) if previous == b"[" else None
        return table is None or not any(word.endswith(b"map") for word in table.type)
    sides = ((previous, first - 2), (following, last + 2))
    if any(operator in (*_EQUALITY, b">") and text(other)[:1].isdigit() for operator, other in sides):
        return True
    if (text(first - 2), previous, following) == (b"switch", b"(", b")"):
        labels = between(unit.tokens.by_text.get(b"case", ()), last, unit.brackets.partner(last + 2) or last)
        return any(unit.tokens.is_literal(label + 1) for label in labels)
    # Which algorithm a search picks is not fixed in cuDNN either, so its number may be printed or kept.
    return not enum.plain_details.is_choice and _becomes_integer(known, first, last)


def _becomes_integer(known: Knowledge, first: int, last: int) -> bool:
    """By a cast, by being printed, or in an integer that does not go straight back to cuDNN."""
    text, previous = known.unit.tokens.text, first - 1
    if text(last + 1) in (*_EQUALITY, b"?"):
        return False
    previous -= text(previous) == b"(" and text(previous - 1) == b">"
    if text(previous) in (b")", b">", b"(") and text(previous - 1) in INTEGER_TYPES:
        return True
    if text(previous) == b"<<" or text(known.variables.callee(last) or -1).endswith(b"printf"):
        return text(previous) in (b"<<", b",")
    if text(previous) != b"=":
        return _is_taken_as_integer(known, first, last)
    target = known.variables.at(previous - 1)
    if target is None or not _is_integer(target):
        return False
    return not target.is_own or not known.variables.has_only(target, known.variables.stays_with_cudnn)


def _is_taken_as_integer(known: Knowledge, first: int, last: int) -> bool:
    """As a function's result or argument, or in a list, where the file declares those as integers."""
    unit, text = known.unit, known.unit.tokens.text
    if text(first - 1) == b"return" and text(last + 1) == b";":
        head = known.flow.head_words(max(known.flow.function(last), 0))
        return (
            b")" in head
            and b"template" not in head
            and not INTEGER_TYPES.isdisjoint(head[: head.index(b")")])
        )
    if text(first - 1) not in (b"(", b"{", b",") or text(last + 1) not in (b")", b"}", b","):
        return False
    if target := known.variables.target(first):
        words = known.variables.type_words(target.name)
        return b"," not in words and not INTEGER_TYPES.isdisjoint(words)
    callee = unit.calls.callee_of(first, last)
    function = None if callee is None else unit.declarations.of(callee)
    if callee is None or function is None or function.kind != "function":
        return False
    call, params = unit.calls.split(callee), unit.calls.split(function.name)
    pairs = zip(call.arguments, params.arguments, strict=False) if call and params else ()
    return any(first in code and not INTEGER_TYPES.isdisjoint(unit.tokens.words(it)) for code, it in pairs)


def _cast_operand(tokens: Tokens, type_name: int) -> int | None:
    """The first name or number of `x` in `(T)x`, `T(x)` or `static_cast<T>(x)`."""
    around, lead = (tokens.text(type_name - 1), tokens.text(type_name + 1)), type_name - 2
    is_c_cast = around == (b"(", b")") and (not tokens.is_name(lead) or tokens.text(lead) == b"return")
    is_named_cast = around == (b"<", b">") and tokens.text(lead) == b"static_cast"
    if not (is_c_cast or is_named_cast or around[1] == b"("):
        return None
    operand = type_name + 2
    while tokens.text(operand) in (b"(", b"-", b"!"):
        operand += 1
    return operand if tokens.is_name(operand) or tokens.text(operand)[:1].isdigit() else None
