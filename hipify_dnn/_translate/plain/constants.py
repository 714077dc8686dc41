"""cuDNN's constants: MIOpen's twins, or their numbers where no twin is needed."""

import re

from hipify_dnn._core.edits import Replacement
from hipify_dnn._tables import STATUS_TYPE, Entry
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.plain.values import Value
from hipify_dnn._translate.plain.variables import INTEGER_TYPES
from hipify_dnn._translate.rules.statuses import needs_cast
from hipify_dnn._translate.unit import Scan, Use

# No enum of MIOpen's has a member this large, so a test for it compiles and never holds.
_SPARE_NUMBERS = 1000
_NAME = re.compile(r"CUDNN_\w+")


def spell_value(scan: Scan, value: Value) -> str | None:
    if isinstance(value, str):
        entry = scan.vocabulary.tables.get(value)
        return _spell(scan, entry) if entry else None
    return None if value is None else repr(value)


def _spell(scan: Scan, entry: Entry) -> str | None:
    if entry.target and not entry.target.isdigit():
        return entry.target
    is_number = entry.target or not entry.enum or scan.vocabulary.tables[entry.enum].target == "int"
    number = _expanded(scan, entry) if is_number else None
    return number and _with_remark(number, entry)


def _expanded(scan: Scan, entry: Entry) -> str | None:
    if entry.value is None or entry.params is not None:
        return None
    tables, text = scan.vocabulary.tables, scan.vocabulary.version.fill(entry.value)
    return _NAME.sub(lambda name: _expanded(scan, tables[name[0]]) or "0", text)


def _with_remark(number: str, entry: Entry) -> str:
    return f"{number} /* cuDNN's {entry.name.removeprefix('CUDNN_')} */"


def replace_constant(known: Knowledge, use: Use) -> Replacement | None:
    """None if it has no spelling in this place."""
    scan, tokens, entry = known.scan, known.scan.tokens, use.entry
    first = scope_start(scan, use.token)
    text = _spell(scan, entry)
    if text is None and entry.enum == STATUS_TYPE:
        cast = f"({scan.vocabulary.tables[STATUS_TYPE].target})" if needs_cast(scan, first, use.token) else ""
        text = _with_remark(f"{cast}{entry.value}", entry)
    elif (
        text is None
        and entry.enum
        and scan.vocabulary.tables[entry.enum].target
        and is_tested(scan, use.token)
    ):
        text = _with_remark(str(_SPARE_NUMBERS + int(entry.value or "0", 0)), entry)
    elif text and (entry.target or "").isdigit() and _is_stored_as_enum(known, first):
        text = f"({scan.vocabulary.tables[entry.enum].target}){text}"
    if text is None:
        return None
    if text == entry.target:
        return use.start, use.end, text.encode()
    # A number has no scope.
    scan.claimed.update(range(first, use.token))
    return tokens.start(first), use.end, text.encode()


def _is_stored_as_enum(known: Knowledge, token: int) -> bool:
    """An enum's count also serves as the value for "none yet", and C++ wants that cast."""
    outline, tokens = known.outline, known.scan.tokens
    if outline.after(token) not in (b";", b",", b"}") or outline.before(token) not in (b"=", b"return"):
        return False
    variable = known.variables.at(tokens.before(tokens.before(token)))
    return variable is None or not INTEGER_TYPES.intersection(variable.type)


def scope_start(scan: Scan, token: int) -> int:
    """The first token of `Enum::MEMBER`, or the member if it stands alone."""
    tokens = scan.tokens
    colons = tokens.before(token)
    if tokens.text(colons) != b"::":
        return token
    return tokens.before(colons) if scan.vocabulary.entry(tokens.text(tokens.before(colons))) else colons


def is_tested(scan: Scan, token: int) -> bool:
    """Whether the constant is a `case` label or a side of an equality."""
    tokens = scan.tokens
    previous = tokens.before(scope_start(scan, token))
    if tokens.text(previous) == b"(":
        callee = tokens.text(tokens.before(previous))
        if callee == b"case" or callee in scan.label_macros:
            return True
    return tokens.text(previous) in (b"case", b"==", b"!=") or tokens.text(tokens.after(token)) in (
        b"==",
        b"!=",
    )
