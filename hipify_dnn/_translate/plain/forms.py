"""Chooses among the forms of an entry, and fills in what the descriptors were set to."""

import re
from collections.abc import Iterator

from hipify_dnn._core.findings import Finding
from hipify_dnn._syntax.calls import literal
from hipify_dnn._tables.plain_codes import LOST_SETTING
from hipify_dnn._tables.plain_model import Form
from hipify_dnn._translate.plain.claims import is_certain
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.plain.sites import NO_CODE, Site
from hipify_dnn._translate.plain.spelling import spell_value

_ATTRIBUTE = re.compile(r"(?<![\w$])([A-Za-z]\w*Desc)\.(\w+)")
NULLS = ("NULL", "nullptr", "0")


def is_function(target: str) -> bool:
    return target.isidentifier() and target != "miopenStatusSuccess"


def choose_form(known: Knowledge, site: Site) -> Form | None:
    """The first of the entry's forms that the source allows."""
    details, target = site.details, site.entry.target
    for form in (*details.forms, *([Form(target, details.before, details.after)] if target else [])):
        if form.when and not is_certain(known, site, form.when):
            continue
        terms = _ATTRIBUTE.finditer(" ".join(form.statements))
        settings = {term[0]: _setting(known, site, term[1], term[2]) for term in terms}
        if all(settings.values()):
            # A getter gives what MIOpen does not keep, if the source shows what was set.
            stores = (f"*{name} = {_kept(known, site, name) or it}" for name, it in details.forgets.items())
            before, (call,), after = (
                tuple(_filled(known, it, settings) for it in part)
                for part in ((*form.before, *stores), (form.call,), form.after)
            )
            return Form(call, before, after)
    return None


def _filled(known: Knowledge, statement: str, settings: dict[str, str | None]) -> str:
    return known.unit.vocabulary.version.fill(_ATTRIBUTE.sub(lambda term: settings[term[0]] or "", statement))


def _setting(known: Knowledge, site: Site, descriptor: str, attribute: str) -> str | None:
    value, *others = known.descriptors.attribute(site, descriptor, attribute)
    if value is None and not others:
        return _lasting_variable(known, site, descriptor, attribute)
    return None if others else spell_value(known.unit, value)


def _lasting_variable(known: Knowledge, site: Site, descriptor: str, attribute: str) -> str | None:
    """The variable that the setter was given, if its name still means it and it still has that value."""
    setter, *others = known.descriptors.setters(site, descriptor, attribute)
    code = setter.argument(attribute) if setter and not others else NO_CODE
    if len(code) != 1 or not known.variables.lasts(code[0], site.token):
        return None
    name = known.unit.tokens.text(code[0])
    return name.decode() if name.isascii() and name.decode() not in site.entry.param_names else None


def _kept(known: Knowledge, site: Site, param: str) -> str | None:
    descriptors = site.params_of_type("Descriptor_t")
    return _setting(known, site, descriptors[0], param) if descriptors else None


def forgotten_settings(known: Knowledge, site: Site) -> Iterator[Finding]:
    for param, default in site.details.forgets.items():
        if _kept(known, site, param) is None and _may_be_read(known, site.argument(param)):
            message = f"MIOpen does not keep {param}, so this always gives {default}."
            yield known.unit.finding(
                site.token, LOST_SETTING, message, "Keep the value beside the descriptor."
            )


def _may_be_read(known: Knowledge, output: range) -> bool:
    variables, tokens = known.variables, known.unit.tokens
    variable = variables.at(output[1]) if len(output) == 2 and tokens.text(output[0]) == b"&" else None
    if variable and variable.is_own:
        return not variables.has_only(variable, variables.is_output)
    return literal(tokens, output) not in NULLS
