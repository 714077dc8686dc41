"""Enums whose MIOpen twins have other numbers, where they meet integers."""

from collections.abc import Iterator

from hipify_dnn._syntax.calls import follows_type
from hipify_dnn._syntax.tokens import IDENTIFIER, LITERAL
from hipify_dnn._tables import CUDNN, STATUS_TYPE, Entry
from hipify_dnn._tables.plain_codes import ENUM_NUMBER
from hipify_dnn._translate.cuda.enum_numbers import cast_operand
from hipify_dnn._translate.plain.constants import scope_start
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.plain.outline import FILE
from hipify_dnn._translate.plain.variables import INTEGER_TYPES, Variable
from hipify_dnn._translate.unit import Use

_ARITHMETIC = frozenset(b"+ - / % < <= >= ++ -- += -= | ^".split())
_EQUALITY = (b"==", b"!=")
_HELP = "Choose among the named members, with a `switch` where a number is read or written."
_MAX_LABELS = 2000


def report_enum_numbers(known: Knowledge) -> None:
    found: dict[int, Entry] = {}
    tables = known.scan.vocabulary.tables
    for use in known.scan.uses:
        entry = use.entry
        if entry.library != CUDNN or entry.unsupported:
            continue
        if entry.category == "function":
            found.update(_integer_arguments(known, use))
        elif entry.renumbered:
            found.update((token, entry) for token in _numbers_of_type(known, use))
        elif entry.enum == STATUS_TYPE:
            _report_status_test(known, use)
        elif entry.enum and tables[entry.enum].renumbered and entry.target and not entry.target.isdigit():
            enum = tables[entry.enum]
            if _meets_integer(known, scope_start(known.scan, use.token), use.token, enum):
                found[use.token] = enum
    for token, enum in found.items():
        message = f"This depends on the numbers of {enum.name}, and {enum.target} has other ones."
        known.scan.report(token, ENUM_NUMBER, message, _HELP)


def _report_status_test(known: Knowledge, use: Use) -> None:
    outline = known.outline
    is_compared = (
        outline.before(scope_start(known.scan, use.token)) in _EQUALITY
        or outline.after(use.token) in _EQUALITY
    )
    if is_compared and use.entry.value != "0":
        message = f"MIOpen may give another status where cuDNN gives {use.entry.name}."
        known.scan.report(use.token, ENUM_NUMBER, message, "Test for any status but miopenStatusSuccess.")


def _integer_arguments(known: Knowledge, use: Use) -> Iterator[tuple[int, Entry]]:
    """C passes an integer for an enum with no cast."""
    site, tables = known.sites[use.token], known.scan.vocabulary.tables
    for declaration, param in zip(use.entry.params or (), use.entry.param_names, strict=True):
        enum, code = tables.get(declaration.rpartition(" ")[0]), site.argument(param)
        if enum and enum.renumbered and len(code) == 1:
            variable = known.variables.at(code[0])
            is_integer = variable and INTEGER_TYPES.intersection(variable.type)
            values = known.values.of(code)
            is_number = variable is None and any(isinstance(value, int) for value in values)
            if is_number or (is_integer and not all(isinstance(value, str) for value in values)):
                yield code[0], enum


def _numbers_of_type(known: Knowledge, use: Use) -> Iterator[int]:
    """Casts to the enum, and what is done with the variables that this use declares."""
    scan, outline, enum = known.scan, known.outline, use.entry
    operand = cast_operand(scan, use.token)
    if operand is not None:
        values = known.values.of(outline.expression(operand)[:1])
        variable = known.variables.at(operand)
        is_own_kind = variable is not None and enum.name.encode() in variable.type
        is_field = outline.spelling(outline.expression(operand)[-2:]) == b". algo"
        if not (is_own_kind or is_field or all(isinstance(value, str) for value in values)):
            yield use.token
    for variable in _declared_by(known, use.token):
        for token in variable.mentions:
            if _is_given_a_number(known, token) or (
                token != variable.token and _meets_integer(known, token, token, enum)
            ):
                yield token


def _declared_by(known: Knowledge, type_name: int) -> Iterator[Variable]:
    outline, tokens = known.outline, known.scan.tokens
    token = tokens.after(type_name)
    while outline.word(token) in (b"const", b"&"):
        token = tokens.after(token)
    while (variable := known.variables.at(token)) and variable.token == token:
        if outline.words[type_name] not in variable.type:
            return
        if outline.after(token) != b"[":
            yield variable
        declarator = outline.expression(token)
        if not declarator or outline.after(declarator[-1]) != b",":
            return
        token = tokens.after(tokens.after(declarator[-1]))


def _is_given_a_number(known: Knowledge, token: int) -> bool:
    outline, tokens = known.outline, known.scan.tokens
    words = [outline.word(it) for it in tokens.code(token + 1, min(token + 4, len(tokens)))]
    is_zeroed = words[:2] == [b"{", b"}"] or words == [b"=", b"{", b"}"]
    return is_zeroed or (words[:1] == [b"="] and words[1:2] != [] and words[1][:1].isdigit())


def _is_compared_with_number(known: Knowledge, first: int, last: int) -> bool:
    outline, tokens = known.outline, known.scan.tokens
    sides = ((tokens.before(first), tokens.before), (tokens.after(last), tokens.after))
    others = [step(operator) for operator, step in sides if outline.word(operator) in (*_EQUALITY, b">")]
    return any(outline.word(other)[:1].isdigit() for other in others)


def _meets_integer(known: Knowledge, first: int, last: int, enum: Entry) -> bool:
    outline, tokens = known.outline, known.scan.tokens
    previous, following = outline.before(first), outline.after(last)
    if (
        previous == b"<"
        and following in (b">", b",")
        and tokens.kinds[tokens.before(tokens.before(first))] == IDENTIFIER
    ):
        return False
    if following == b"<" and follows_type(tokens, first):
        return False
    if previous in _ARITHMETIC or following in _ARITHMETIC or (previous, following) == (b"[", b"]"):
        return not _indexes_map(known, first)
    if _is_compared_with_number(known, first, last):
        return True
    opener = tokens.before(first)
    if previous == b"(" and following == b")" and outline.before(opener) == b"switch":
        return _has_number_label(known, tokens.after(tokens.after(last)))
    # Which algorithm a search picks is not fixed in cuDNN either, so its number may be printed or kept.
    return not enum.plain_details.get("is_choice") and _becomes_integer(known, first, last)


def _indexes_map(known: Knowledge, index: int) -> bool:
    tokens = known.scan.tokens
    variable = (
        known.variables.at(tokens.before(tokens.before(index)))
        if known.outline.before(index) == b"["
        else None
    )
    return variable is not None and any(word.endswith(b"map") for word in variable.type)


def _has_number_label(known: Knowledge, body: int) -> bool:
    outline, tokens = known.outline, known.scan.tokens
    inside = range(body, min(outline.end_of(body), body + _MAX_LABELS) - 1)
    return any(outline.words[it] == b"case" and tokens.kinds[it + 1] == LITERAL for it in inside)


def _becomes_integer(known: Knowledge, first: int, last: int) -> bool:
    """By a cast, by being printed, or in an integer that does not go straight back to cuDNN."""
    outline, tokens = known.outline, known.scan.tokens
    previous = tokens.before(first)
    if outline.after(last) in (*_EQUALITY, b"?"):
        return False
    if outline.word(previous) == b"(" and outline.before(previous) == b">":
        previous = tokens.before(previous)
    if outline.word(previous) in (b")", b">", b"(") and outline.before(previous) in INTEGER_TYPES:
        return True
    callee = outline.callee(last)
    if outline.word(previous) == b"<<" or (callee and outline.words[callee[0]].endswith(b"printf")):
        return outline.word(previous) in (b"<<", b",")
    if _is_taken_as_integer(known, first, last):
        return True
    target = known.variables.at(tokens.before(previous)) if outline.word(previous) == b"=" else None
    if target is None or not INTEGER_TYPES.intersection(target.type):
        return False
    reads = [it for it in target.mentions[:_MAX_LABELS] if outline.after(it) != b"=" and it != target.token]
    return target.kind != "local" or not all(known.descriptors.site_round(it) for it in reads)


def _is_taken_as_integer(known: Knowledge, first: int, last: int) -> bool:
    """As a function's result or argument, or in a list, where the file declares those as integers."""
    outline, tokens, variables = known.outline, known.scan.tokens, known.variables
    previous, bracket = outline.before(first), outline.parent[last]
    if previous == b"return" and outline.after(last) == b";":
        head = outline.head(outline.function(last)) if outline.function(last) != FILE else []
        return (
            b"(" in head
            and b"template" not in head
            and bool(INTEGER_TYPES.intersection(head[: head.index(b"(")]))
        )
    if previous not in (b"(", b"{", b",") or outline.after(last) not in (b")", b"}", b","):
        return False
    if outline.word(bracket) == b"{":
        name = tokens.before(bracket)
        name = tokens.before(name) if outline.word(name) == b"=" else name
        name = tokens.before(outline.partner.get(name, name)) if outline.word(name) == b"]" else name
        variable = variables.at(name)
        return (
            variable is not None
            and b"," not in variable.type
            and bool(INTEGER_TYPES.intersection(variable.type))
        )
    callee = outline.callee(last)
    if callee is None or not known.writes.is_defined_here(outline.words[callee[0]]):
        return False
    definition = known.scan.calls.split(outline.mentions[outline.words[callee[0]]][0])
    params = definition.arguments[callee[1] : callee[1] + 1] if definition else []
    return any(outline.words[token] in INTEGER_TYPES for param in params for token in param)
