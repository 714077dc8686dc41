"""The errors of CUDA's runtime keep their numbers in HIP, but for two that concern textures."""

from hipify_dnn._core.shared_kinds import ENUM_AS_NUMBER
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.numbers.contexts import Role, cast_round, context_of
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

_RENUMBERED = {b"18": "cudaErrorInvalidTexture", b"20": "cudaErrorInvalidChannelDescriptor"}
_TYPES = frozenset((b"cudaError_t", b"cudaError"))
_MAX_NUMBERS = 1000


@on_file(Phase.CHECK, only=Only.CUDA)
def renumbered_runtime_error(unit: Unit) -> Changes:
    if not any(entry.name.startswith("cuda") for entry in unit.entries):
        return
    literals = unit.occurrences(number + suffix for number in _RENUMBERED for suffix in (b"", b"u", b"U"))
    for literal in literals[:_MAX_NUMBERS]:
        for token in _spellings(unit, literal):
            if _meets_error(unit, range(token, token + 1)):
                name = _RENUMBERED[unit.tokens.text(literal)[:2]]
                message = f"This is the number of {name}, and HIP's has another."
                yield unit.finding(token, ENUM_AS_NUMBER, message, f"Write {name}.", symbol="cudaError_t")


def _spellings(unit: Unit, literal: int) -> list[int]:
    """The literal, or the mentions of the name that it defines."""
    constant = unit.declarations.at(literal - 1 - (unit.tokens.text(literal - 1) == b"="))
    if constant is None:
        return [literal]
    mentions = unit.occurrences([unit.tokens.text(constant.name)])[:_MAX_NUMBERS]
    return [it for it in mentions if it != constant.name and unit.declarations.of(it) == constant]


def _meets_error(unit: Unit, code: range) -> bool:
    if (cast := cast_round(unit, code)) and not _TYPES.isdisjoint(cast[1]):
        return True
    role, other, *_ = context_of(unit, code)
    if role is Role.LABEL:
        closer = unit.brackets.enclosing(code[0]) - 1
        other = range((unit.brackets.partner(closer) or closer) + 1, closer)
    return role in (Role.COMPARED, Role.LABEL) and _is_error(unit, unit.expressions.bare(other))


def _is_error(unit: Unit, code: range) -> bool:
    """A call of the runtime, or a variable or function that has the type or is given such a call's result."""
    text = unit.tokens.text
    while (
        code and text(code[-1]) in (b")", b"]") and (opener := unit.brackets.partner(code[-1]) or -1) in code
    ):
        is_cast = text(opener - 1) in (b">", b"int")
        code = range(opener + 1, code[-1]) if is_cast else range(code[0], opener)
    if not code or _is_runtime_call(unit, code[-1]):
        return bool(code)
    holder = unit.declarations.shared(code[-1]) if unit.tokens.is_identifier(code[-1]) else None
    if holder is None or not _TYPES.isdisjoint(holder.type):
        return holder is not None
    mentions = unit.tokens.by_text[text(holder.name)][:_MAX_NUMBERS]
    writes = (it for it in mentions if text(it + 1) == b"=" and unit.declarations.shared(it) == holder)
    return any(_is_runtime_call(unit, it + 2) for it in writes)


def _is_runtime_call(unit: Unit, name: int) -> bool:
    entry = unit.entry_at(name)
    return entry is not None and entry.category == "function" and entry.name.startswith("cuda")
