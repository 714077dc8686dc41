"""cuDNN's constants: MIOpen's names for them, or their numbers where no name is needed."""

from hipify_dnn._syntax.branches import CONDITIONALS
from hipify_dnn._tables import CUDNN, STATUS_TYPE, Entry
from hipify_dnn._translate.changes import Changes, Claim, Count
from hipify_dnn._translate.plain.hazards import constant_hazards, no_equivalent
from hipify_dnn._translate.plain.knowledge import knowledge_of
from hipify_dnn._translate.plain.spelling import number_with_remark, spell_constant
from hipify_dnn._translate.plain.variables import INTEGER_TYPES
from hipify_dnn._translate.registry import Only, Phase, on_uses
from hipify_dnn._translate.rules.names import is_tested_for_definition, translate_use
from hipify_dnn._translate.rules.statuses import label_macros, needs_cast
from hipify_dnn._translate.unit import Unit, Use

# No enum of MIOpen's has a member this large, so a test for it compiles and never holds.
_SPARE_NUMBERS = 1000
_EQUALITY = (b"==", b"!=")


def _is_constant(entry: Entry) -> bool:
    return entry.library == CUDNN and entry.category == "constant" and not entry.unsupported


@on_uses(Phase.CLAIM, _is_constant, Only.PLAIN)
def translate_constant(unit: Unit, use: Use) -> Changes:
    token, entry = use
    if _stays(unit, use):
        return
    if entry.defined and is_tested_for_definition(unit.tokens, token):
        yield from translate_use(unit, use)
        return
    first = scope_start(unit, token)
    text = "" if entry.value == "" else _spelling_at(unit, first, use)
    if text is None:
        yield from no_equivalent(unit, use)
        return
    if text == entry.target:
        yield unit.rename(token, text)
    else:
        # A number has no scope.
        yield unit.replace(range(first, token + 1), text)
        yield Claim(range(first, token))
    yield Count(entry.name, "rename")
    if not is_tested(unit, token):
        yield from constant_hazards(knowledge_of(unit), use)


def _stays(unit: Unit, use: Use) -> bool:
    (token, entry), tokens = use, unit.tokens
    # No valid code has these after a constant, and after its number they would mean something else.
    if entry.value != "" and (
        tokens.text(token + 1) == b"::" or unit.data.startswith(b"'", tokens.ends[token])
    ):
        return True
    directive = unit.directives.at(token)
    if directive is None or entry.target:
        return False
    is_named = directive.name in (b"define", b"undef") and token == directive.operands.start
    # In a condition, a name that is no macro means 0 before and after.
    return is_named or (directive.name in CONDITIONALS and not entry.defined)


def _spelling_at(unit: Unit, first: int, use: Use) -> str | None:
    (token, entry), text = use, spell_constant(unit, use.entry)
    enum = unit.vocabulary.tables[entry.enum].target if entry.enum else None
    if text is None and entry.enum == STATUS_TYPE:
        cast = f"({enum})" if needs_cast(unit, first, token) else ""
        return number_with_remark(f"{cast}{entry.value}", entry)
    if text is None and enum and is_tested(unit, token):
        return number_with_remark(str(_SPARE_NUMBERS + int(entry.value or "0", 0)), entry)
    if text and (entry.target or "").isdigit() and _is_stored_as_enum(unit, first):
        return f"({enum}){text}"
    return text


def _is_stored_as_enum(unit: Unit, token: int) -> bool:
    """An enum's count also serves as the value for "none yet", and C++ wants that cast."""
    text = unit.tokens.text
    if text(token + 1) not in (b";", b",", b"}") or text(token - 1) not in (b"=", b"return"):
        return False
    declaration = unit.declarations.of(token - 2)
    return declaration is None or INTEGER_TYPES.isdisjoint(declaration.type)


def scope_start(unit: Unit, token: int) -> int:
    """The first token of `Enum::MEMBER`, or the member if it stands alone."""
    if unit.tokens.text(token - 1) != b"::":
        return token
    return token - 2 if unit.entry_at(token - 2) else token - 1


def is_compared(unit: Unit, token: int) -> bool:
    text = unit.tokens.text
    return text(scope_start(unit, token) - 1) in _EQUALITY or text(token + 1) in _EQUALITY


def is_tested(unit: Unit, token: int) -> bool:
    """Whether the constant is a `case` label or a side of an equality."""
    text, previous = unit.tokens.text, scope_start(unit, token) - 1
    label = text(previous - 1) if text(previous) == b"(" else text(previous)
    return (
        label == b"case"
        or (text(previous) == b"(" and label in label_macros(unit))
        or is_compared(unit, token)
    )
