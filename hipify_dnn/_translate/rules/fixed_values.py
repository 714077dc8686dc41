"""Arguments whose value the source shows."""

from hipify_dnn._translate.unit import Unit


def is_always(unit: Unit, argument: range, word: bytes) -> bool:
    """Whether it is this literal, or a variable that starts as it and cannot change, or its address."""
    text, last = unit.tokens.text, argument.stop - 1
    if unit.tokens.words(argument)[:-1] not in ([], [b"&"]):
        return False
    variable = unit.declarations.of(last) if unit.tokens.is_name(last) else None
    if variable is None:
        return text(last) == word
    name = variable.name
    starts_so = (
        text(name + 1) in (b"=", b"{") and text(name + 2) == word and text(name + 3) in (b";", b",", b"}")
    )
    is_constant = not {b"const", b"constexpr"}.isdisjoint(variable.type)
    others = (it for it in unit.tokens.by_text[text(name)] if it not in (name, last))
    is_used_once = unit.declarations.is_local(variable) and variable not in map(unit.declarations.of, others)
    return variable.kind == "variable" and starts_so and (is_constant or is_used_once)
