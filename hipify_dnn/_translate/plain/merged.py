"""Code that tells apart two names that have one twin."""

from hipify_dnn._syntax.tokens import IDENTIFIER
from hipify_dnn._tables import CUDNN
from hipify_dnn._tables.plain_codes import MERGED_TWINS
from hipify_dnn._translate.plain.constants import is_tested, scope_start
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.unit import Use

_MAX_SIGNATURE = 200


def report_merged_twins(known: Knowledge) -> None:
    first_with_key: dict[object, Use] = {}
    for use in known.scan.uses:
        entry = use.entry
        if entry.library != CUDNN or not entry.target or not known.outline.is_live(use.token):
            continue
        key: object
        if entry.enum and is_tested(known.scan, use.token):
            key, help = _label(known, use), "Keep one of the two labels."
        else:
            key = _signature(known, use) if entry.category == "type" else None
            help = "Keep one of the two definitions, or give them different names."
        first = first_with_key.setdefault((key, entry.target), use) if key is not None else use
        if first.entry.name != entry.name and not known.scan.branches.are_alternatives(
            first.start, use.start
        ):
            message = f"{entry.name} and {first.entry.name} both become {entry.target}."
            known.scan.report(use.token, MERGED_TWINS, message, help)


def _label(known: Knowledge, use: Use) -> int | None:
    """The body of the label's `switch`. A comparison is reported at once."""
    outline = known.outline
    if not {b"==", b"!="} & {outline.before(scope_start(known.scan, use.token)), outline.after(use.token)}:
        return next((it for it in outline.brackets_round(use.token) if outline.word(it) == b"{"), None)
    tables, entry = known.scan.vocabulary.tables, use.entry
    enum = tables[entry.enum]
    # A member with a hazard is reported where it is used as a value.
    alike = (name for name in enum.members if tables[name].target == entry.target)
    usual = next((name for name in alike if not tables[name].plain_details), entry.name)
    statement = outline.expression(outline.statement[use.token])
    is_paired = any(outline.words[token] == usual.encode() for token in statement)
    if usual != entry.name and not is_paired and not enum.plain_details.get("is_choice"):
        message = f"{entry.name} becomes {entry.target}, so this test cannot tell it from {usual}."
        known.scan.report(use.token, MERGED_TWINS, message, "Keep the difference in a flag of your own.")
    return None


def _signature(known: Knowledge, use: Use) -> tuple[object, ...] | None:
    """What a definition's head will be, if the type is among its parameters or template arguments."""
    outline, tokens = known.outline, known.scan.tokens
    bracket = outline.parent[use.token]
    is_parameter = outline.word(bracket) == b"("
    place = bracket if is_parameter else use.token
    if outline.function(place) >= 0 or _is_param_name(known, use.token):
        return None
    first = last = outline.statement[place]
    while last - first < _MAX_SIGNATURE and outline.word(last) not in (b"{", b";", b"=", b""):
        last += 1
    head = tokens.code(first, last)
    if outline.word(last) != b"{" or use.token not in head:
        return None
    if is_parameter and outline.end_of(bracket) > last:
        return None
    if is_parameter:
        name = tokens.before(bracket)
        head = tokens.code(name - 2 if outline.before(name) == b"::" else name, outline.end_of(bracket) + 1)
    elif outline.before(use.token) not in (b"<", b","):
        return None
    head = [it for it in head if outline.words[it] != b"const" and not _is_param_name(known, it)]
    words, position = [_twin(known, it) for it in head], head.index(use.token)
    return outline.parent[place] if outline.kind(outline.parent[place]) == "class" else None, position, *words


def _twin(known: Knowledge, token: int) -> bytes:
    entry = known.scan.vocabulary.entry(known.outline.words[token])
    return entry.target.encode() if entry and entry.target else known.outline.words[token]


def _is_param_name(known: Knowledge, token: int) -> bool:
    is_name = known.scan.tokens.kinds[token] == IDENTIFIER and known.outline.after(token) in (b",", b")")
    return is_name and known.variables.type_before(token) is not None
