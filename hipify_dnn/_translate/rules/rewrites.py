"""Rewrites a call whose target takes other arguments, wherever that is provably right."""

from functools import cache

from hipify_dnn._core.edits import Rewrite, Translated
from hipify_dnn._syntax.calls import Call, has_whole_arguments, literal, may_have_effects
from hipify_dnn._tables import Entry
from hipify_dnn._translate.rules.own_names import defined_names
from hipify_dnn._translate.rules.refusals import holds
from hipify_dnn._translate.templates import Argument, Template, parse_template, read_arguments
from hipify_dnn._translate.unit import Unit, Use


def rewrite_call(unit: Unit, use: Use) -> Rewrite | None:
    (token, entry), tokens = use, unit.tokens
    call = unit.calls.split(token, entry.argument_counts)
    if (
        call is None
        or len(call.arguments) not in entry.argument_counts
        or not has_whole_arguments(tokens, call)
    ):
        return None
    template = parse_template(entry.target or "", entry.param_names)
    if not _is_exact(unit, entry, call, template) or _may_be_users_own(unit, use):
        return None
    constants = _miopen_constants(unit, entry, call, template)
    if constants is None:
        return None

    def write(translated: Translated) -> bytes:
        arguments, closing = read_arguments(tokens, call, translated)
        for position, constant in constants.items():
            code = unit.replace(call.arguments[position], constant).text
            arguments[position] = arguments[position]._replace(code=code, is_atom=True)
        if missing := len(entry.param_names) - len(arguments):
            arguments += (Argument.of_text(value.encode()) for value in entry.param_defaults[-missing:])
        text = template.render(arguments, unit.data[tokens.ends[token] : tokens.ends[token + 1]], closing)
        for position, argument in enumerate(call.arguments):
            if template.counts[position] == 0 and may_have_effects(tokens, argument):
                text = b"((void)(%s), %s)" % (arguments[position].code, text)
        return text

    return Rewrite(tokens.starts[token], tokens.ends[call.delimiters[-1]], write)


def _may_be_users_own(unit: Unit, use: Use) -> bool:
    """A user's own overload or wrapper of that name, and its declaration, all get the bridge's name."""
    (token, entry), declarations = use, unit.declarations
    declaration = declarations.at(token)
    if declaration and (declaration.kind == "macro" or declarations.has_body(token)):
        return True
    return entry.has_bridge and (entry.name in defined_names(unit) or declarations.is_qualified(token))


def _is_exact(unit: Unit, entry: Entry, call: Call, template: Template) -> bool:
    # With no bridge to take the call, a dropped argument is evaluated before it.
    harmless_counts = (0, 1) if unit.settings.plain else (1,)
    return holds(unit.tokens, entry.exact_when or {}, entry, call) and not any(
        count not in harmless_counts and may_have_effects(unit.tokens, argument)
        for argument, count in zip(call.arguments, template.counts, strict=False)
    )


def _miopen_constants(unit: Unit, entry: Entry, call: Call, template: Template) -> dict[int, str] | None:
    """For the literal arguments, by position. None if a value would arrive in the bridge's own type."""
    tables, constants = unit.vocabulary.tables, {}
    for position, (name, argument) in enumerate(
        zip(_types(entry.params or ()), call.arguments, strict=False)
    ):
        type = tables.get(name)
        if type and type.kind == "bridge" and template.counts[position]:
            value = tables.get(literal(unit.tokens, argument) or "")
            if value is None or value.target is None or value.enum != type.name:
                return None
            constants[position] = value.target
    return constants


@cache
def _types(params: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(param.removeprefix("const ").split()[0].rstrip("*") for param in params)
