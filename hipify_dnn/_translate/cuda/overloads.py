"""Arguments for which CUDA takes two types and HIP one, converted where the call gives a constant."""

from hipify_dnn._syntax.calls import literal
from hipify_dnn._translate.changes import Changes, Claim
from hipify_dnn._translate.registry import Phase, on_uses
from hipify_dnn._translate.rules.names import translate_use
from hipify_dnn._translate.unit import Unit, Use


@on_uses(Phase.CLAIM, lambda entry: entry.converts)
def convert_constants(unit: Unit, use: Use) -> Changes:
    """Then the call needs no helper. In C, no helper could tell a constant's type."""
    token, entry = use
    call = unit.calls.split(token, entry.argument_counts)
    arguments = dict(zip(entry.param_names, call.arguments if call else (), strict=False))
    values = {name: literal(unit.tokens, arguments.get(name, range(0))) or "" for name in entry.converts}
    if not all(value in unit.vocabulary.tables for value in values.values()):
        return
    for name, value in values.items():
        if converted := entry.converts[name].get(value):
            yield from (unit.replace(arguments[name], converted), Claim(arguments[name]))
    yield Claim([token])
    yield from translate_use(unit, Use(token, entry._replace(target=entry.plain or entry.target, needs="")))
