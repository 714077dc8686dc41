"""Code that tells apart two names that become one."""

from hipify_dnn._core.findings import Finding
from hipify_dnn._tables import CUDNN
from hipify_dnn._tables.plain_codes import MERGED_TWINS
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.plain.constants import is_compared, is_tested
from hipify_dnn._translate.plain.flow import MAX_STEPS
from hipify_dnn._translate.plain.knowledge import Knowledge, knowledge_of
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit, Use


@on_file(Phase.CHECK, only=Only.PLAIN)
def merged_names(unit: Unit) -> Changes:
    known, starts = knowledge_of(unit), unit.tokens.starts
    first_with_key: dict[object, Use] = {}
    for use in unit.uses(lambda it: it.library == CUDNN and it.target and it.category != "function"):
        token, entry = use
        key: object = None
        if not known.flow.is_live(token):
            continue
        if entry.enum and is_compared(unit, token):
            yield from _comparison(known, use)
        elif entry.enum and is_tested(unit, token):
            key, help = next(known.flow.blocks_round(token), None), "Keep one of the two labels."
        elif entry.category == "type":
            key, help = (
                _signature(known, token),
                "Keep one of the two definitions, or give them different names.",
            )
        first = use if key is None else first_with_key.setdefault((key, entry.target), use)
        if first.entry is not entry and not unit.branches.are_alternatives(
            starts[first.token], starts[token]
        ):
            message = f"{entry.name} and {first.entry.name} both become {entry.target}."
            yield unit.finding(token, MERGED_TWINS, message, help)


def _comparison(known: Knowledge, use: Use) -> list[Finding]:
    unit, (token, entry) = known.unit, use
    enum = unit.vocabulary.tables[entry.enum]
    # A member with a hazard is reported where it is used as a value.
    members = (unit.vocabulary.tables[name] for name in enum.members)
    usual = next((it for it in members if it.target == entry.target and not it.plain_details), entry)
    if usual is entry or enum.plain_details.is_choice:
        return []
    statement = range(known.flow.statement_start(token), known.variables.expression(token).stop)
    if usual.name.encode() in unit.tokens.words(statement[-MAX_STEPS * 4 :]):
        return []
    message = f"{entry.name} becomes {entry.target}, so this test cannot tell it from {usual.name}."
    return [unit.finding(token, MERGED_TWINS, message, "Keep the difference in a flag of your own.")]


def _signature(known: Knowledge, type: int) -> tuple[object, ...] | None:
    """What a definition's head will be, if the type is among its parameters or template arguments."""
    unit, text = known.unit, known.unit.tokens.text
    opener = unit.brackets.enclosing(type)
    is_parameter = text(opener) == b"("
    if (not is_parameter and text(type - 1) not in (b"<", b",")) or unit.declarations.at(type):
        return None
    rest = unit.brackets.outermost(
        opener if is_parameter else type, min(type + MAX_STEPS * 4, len(unit.tokens))
    )
    body = next((it for it in rest if text(it) in (b"{", b";", b"=")), None)
    closer = unit.brackets.partner(opener) if is_parameter else body
    if body is None or closer is None or text(body) != b"{" or known.flow.function(type) >= 0:
        return None
    if is_parameter:
        head = range(opener - 3 if text(opener - 2) == b"::" else opener - 1, closer)
    else:
        head = range(known.flow.statement_start(type), closer)
    if len(head) > MAX_STEPS * 4:
        return None
    kept = [it for it in head if text(it) != b"const" and not (it > opener and unit.declarations.at(it))]
    words = [entry.target if (entry := unit.entry_at(it)) else text(it) for it in kept]
    scope = next(known.flow.blocks_round(type), -1)
    return scope if known.flow.is_class(scope) else None, kept.index(type), *words
