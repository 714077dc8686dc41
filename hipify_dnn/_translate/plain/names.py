"""Gives cuDNN's functions and types their plain forms, or says why they have none."""

from functools import partial

from hipify_dnn._core.edits import Rewrite
from hipify_dnn._syntax.calls import literal
from hipify_dnn._tables import CUDNN, Entry
from hipify_dnn._tables.plain_codes import RESULT_DIFFERS, UNREWRITABLE_USE
from hipify_dnn._translate.changes import Changes, Count
from hipify_dnn._translate.plain.expressions import write_expression
from hipify_dnn._translate.plain.forms import choose_form, forgotten_settings, is_function
from hipify_dnn._translate.plain.hazards import call_hazards, no_equivalent
from hipify_dnn._translate.plain.knowledge import Knowledge, knowledge_of
from hipify_dnn._translate.plain.sites import Site, is_own
from hipify_dnn._translate.registry import Only, Phase, on_uses
from hipify_dnn._translate.unit import Unit, Use


def _is_function_or_type(entry: Entry) -> bool:
    return entry.library == CUDNN and entry.category != "constant" and not entry.unsupported


@on_uses(Phase.EDIT, _is_function_or_type, Only.PLAIN)
def translate_plainly(unit: Unit, use: Use) -> Changes:
    (token, entry), known = use, knowledge_of(unit)
    is_rename = entry.category == "type" or (is_function(entry.target or "") and not entry.plain_details)
    site = None if is_rename and not unit.declarations.is_qualified(token) else known.site_at(token)
    if site and site.call:
        yield from _translate_call(known, use, site, site.call.delimiters[-1])
    elif entry.target is None:
        yield from no_equivalent(unit, use)
    elif site:
        yield from _translate_reference(known, site, entry.target)
    else:
        yield unit.rename(token, entry.target)
        yield Count(entry.name, "rename")


def _translate_call(known: Knowledge, use: Use, site: Site, closer: int) -> Changes:
    unit, form = known.unit, choose_form(known, site)
    if form is None:
        yield from no_equivalent(unit, use, site)
        return
    yield from call_hazards(known, site)
    yield from forgotten_settings(known, site)
    is_rename = is_function(form.call) and len(form.statements) == 1
    if is_rename:
        yield unit.rename(site.token, form.call)
    else:
        write = partial(write_expression, known, site.token, form)
        yield Rewrite(unit.tokens.starts[site.token], unit.tokens.ends[closer], write)
    yield Count(site.entry.name, "rename" if is_rename else "rewrite")


def _translate_reference(known: Knowledge, site: Site, target: str) -> Changes:
    """A use whose arguments cannot be read can only be renamed."""
    unit, entry, details = known.unit, site.entry, site.details
    is_same_call = is_function(target) and not (details.before or details.after or details.forms)
    if is_same_call and not is_own(unit, site.token):
        yield from call_hazards(known, site)
        yield unit.rename(site.token, target)
        yield Count(entry.name, "rename")
        return
    if is_own(unit, site.token):
        message = f"{entry.name} is the project's own here, so it cannot become {target.partition('(')[0]}."
        help = "Give the project's function another name, or call cuDNN's directly."
    else:
        message = f"The arguments of {entry.name} cannot be read here, so it cannot be rewritten."
        help = f"Write it as {target}, for the arguments ({', '.join(entry.param_names)})."
    yield unit.finding(site.token, UNREWRITABLE_USE, message, help.replace("$", ""))
    yield Count(entry.name, "unsupported")


@on_uses(Phase.CHECK, lambda entry: entry.converts, Only.PLAIN)
def unconverted_argument(unit: Unit, use: Use) -> Changes:
    """Without the bridge's header, only a constant is converted to the type that HIP's function takes."""
    call = unit.calls.split(use.token)
    arguments = dict(zip(use.entry.param_names, call.arguments if call else (), strict=False))
    for param, conversions in use.entry.converts.items():
        code = arguments.get(param, range(0))
        declaration = unit.declarations.of(code[0]) if len(code) == 1 else None
        is_converted = literal(unit.tokens, code) in unit.vocabulary.tables
        if not is_converted and not (declaration and any(b"ComputeType" in it for it in declaration.type)):
            old, new = next(iter(conversions.items()))
            message = f"HIP does not take a data type for {param}, as {use.entry.name} does."
            yield unit.finding(use.token, RESULT_DIFFERS, message, f"Pass {new} for {old}, and so on.")
