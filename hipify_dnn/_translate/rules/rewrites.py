"""Rewrites a call whose twin takes other arguments, wherever that is provably right."""

from hipify_dnn._core.edits import Replacement, pop_before
from hipify_dnn._syntax.calls import Call, follows_type, has_whole_arguments, is_qualified, may_have_effects
from hipify_dnn._syntax.tokens import COMMENT, Tokens
from hipify_dnn._tables import Entry
from hipify_dnn._translate.rules.flat_calls import rewrite_flat_call
from hipify_dnn._translate.rules.refusals import holds
from hipify_dnn._translate.templates import Argument, Template, parse_template, read_arguments
from hipify_dnn._translate.unit import Scan, Use

_TAG_WORDS = (b"struct", b"class", b"union")


def rewrite_call(scan: Scan, use: Use, made: list[Replacement]) -> bool:
    """`made` holds the replacements after this use, last first. Those in the call join its own."""
    entry = use.entry
    template = parse_template(entry.target or "", entry.param_names)
    if _may_be_users_own(scan, use):
        return False
    is_typed = _may_be_definition(scan.tokens, use.token)
    if not is_typed and rewrite_flat_call(scan, use, template, made):
        return True
    call = scan.calls.split(use.token)
    if (
        call is None
        or not _has_all_arguments(scan, entry, call)
        or not _is_exact(scan, entry, call, template)
    ):
        return False
    if is_typed and scan.tokens.text(scan.tokens.after(call.delimiters[-1])) == b"{":
        return False
    twins = _enum_twins(scan, entry, call, template)
    if twins is None:
        return False

    end = scan.tokens.end(call.delimiters[-1])
    inner = pop_before(made, end)
    if twins:
        inner = [edit for edit in inner if not any(start <= edit[0] < stop for start, stop, _ in twins)]
        inner = sorted(inner + twins)
    arguments, closing = read_arguments(scan.tokens, call, inner)
    missing = len(entry.param_names) - len(arguments)
    if missing:
        arguments += (Argument.of_text(value.encode()) for value in entry.param_defaults[-missing:])
    opening = scan.data[use.end : scan.tokens.end(call.delimiters[0])]
    text = template.render(arguments, opening, closing)
    for position, argument in enumerate(call.arguments):
        if scan.settings.plain and template.counts[position] == 0 and may_have_effects(scan.tokens, argument):
            text = b"((void)(%s), %s)" % (arguments[position].code, text)
    made.append((use.start, end, text))
    return True


def _may_be_users_own(scan: Scan, use: Use) -> bool:
    """A user's own overload or wrapper of that name, and its declaration, all get the bridge's name."""
    tokens, entry = scan.tokens, use.entry
    if tokens.text(tokens.before(use.token)) == b"define":
        return True
    return entry.has_bridge and (entry.name in scan.declared or is_qualified(tokens, use.token))


def _may_be_definition(tokens: Tokens, name: int) -> bool:
    """In `struct __align__(8) {`, the word before is no type."""
    return follows_type(tokens, name) and tokens.text(tokens.before(name)) not in _TAG_WORDS


def _has_all_arguments(scan: Scan, entry: Entry, call: Call) -> bool:
    missing = len(entry.param_names) - len(call.arguments)
    return 0 <= missing <= len(entry.param_defaults) and has_whole_arguments(scan.tokens, call)


def _is_exact(scan: Scan, entry: Entry, call: Call, template: Template) -> bool:
    tokens = scan.tokens
    if not holds(scan, entry.exact_when or {}, entry, call):
        return False
    for position, argument in enumerate(call.arguments):
        if (count := template.counts[position]) == 1:
            continue
        # With no bridge to take the call, a dropped argument is evaluated before it.
        if (count > 1 or (count == 0 and not scan.settings.plain)) and may_have_effects(tokens, argument):
            return False
        # The bridge keeps every argument, and so the comment on it.
        slot = tokens.kinds[call.delimiters[position] : call.delimiters[position + 1] + 2]
        if count == 0 and entry.has_bridge and COMMENT in slot:
            return False
    return True


def _enum_twins(scan: Scan, entry: Entry, call: Call, template: Template) -> list[Replacement] | None:
    """MIOpen's constants for the literal arguments. None if a value would arrive in the bridge's own type."""
    tokens, tables = scan.tokens, scan.vocabulary.tables
    twins = []
    for position, type_name in scan.vocabulary.bridge_types_of(entry):
        if position >= len(call.arguments) or template.counts[position] == 0:
            continue
        argument = call.arguments[position]
        value = tables.get(scan.value_of(argument) or "")
        if value is None or value.target is None or value.enum != type_name:
            return None
        twins.append((tokens.start(argument[0]), tokens.end(argument[-1]), value.target.encode()))
    return twins
