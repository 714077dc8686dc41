"""Chooses among the forms of an entry, and fills in what the descriptors were set to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._syntax.calls import literal
from hipify_dnn._tables.plain_codes import LOST_SETTING
from hipify_dnn._translate.plain.claims import is_certain
from hipify_dnn._translate.plain.constants import spell_value
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.plain.sites import Site

_ATTRIBUTE = re.compile(r"(?<![\w$])([A-Za-z]\w*Desc)\.(\w+)")
NULLS = ("NULL", "nullptr", "0")


@dataclass
class Form:
    before: list[str]
    call: str
    after: list[str]

    @property
    def is_rename(self) -> bool:
        return is_function(self.call) and not self.before and not self.after


def is_function(target: str) -> bool:
    return target.isidentifier() and target != "miopenStatusSuccess"


def choose_form(known: Knowledge, site: Site) -> Form | None:
    """The first of the entry's forms that the source allows."""
    default = [{**site.entry.plain_details, "call": site.entry.target}] if site.entry.target else []
    for form in (*site.detail("forms"), *default):
        if "when" in form and not is_certain(known, site, form["when"]):
            continue
        parts = [form.get("before", ()), [form["call"]], form.get("after", ())]
        settings = {term[0]: _setting(known, site, *term.groups()) for term in _attributes(parts)}
        if all(settings.values()):
            before, (call,), after = ([_with_settings(known, it, settings) for it in part] for part in parts)
            return Form([*before, *_forgotten(known, site)], call, after)
    return None


def _attributes(parts: list[list[str]]) -> Iterator[re.Match[str]]:
    return (term for part in parts for statement in part for term in _ATTRIBUTE.finditer(statement))


def _with_settings(known: Knowledge, statement: str, settings: dict[str, str | None]) -> str:
    return known.scan.vocabulary.version.fill(_ATTRIBUTE.sub(lambda term: settings[term[0]] or "", statement))


def _setting(known: Knowledge, site: Site, descriptor: str, attribute: str) -> str | None:
    value, *others = known.descriptors.attribute(site, descriptor, attribute)
    if value is None and not others:
        return _lasting_variable(known, site, descriptor, attribute)
    return None if others else spell_value(known.scan, value)


def _lasting_variable(known: Knowledge, site: Site, descriptor: str, attribute: str) -> str | None:
    """The variable that the setter was given, if it is still in sight and still has that value."""
    setter, *others = known.descriptors.setters(site, descriptor, attribute)
    code = setter.argument(attribute) if setter and not others else []
    variable = known.variables.at(code[0]) if len(code) == 1 else None
    if setter is None or variable is None or not known.outline.dominates(setter.token, site.token):
        return None
    name = known.outline.words[variable.token]
    is_unchanged = set(known.writes.of(variable) or [None]) == {variable.token}
    is_hidden = any(setter.token < it.token < site.token for it in known.variables.declared_as(name))
    is_misread = not name.isascii() or name.decode() in site.entry.param_names
    return name.decode() if is_unchanged and not is_hidden and not is_misread else None


def _forgotten(known: Knowledge, site: Site) -> Iterator[str]:
    """A getter gives what MIOpen does not keep, if the source shows what was set."""
    for param, default in site.detail("forgets", {}).items():
        setting = _setting(known, site, site.params_of_type("Descriptor_t")[0], param)
        if setting is None and _is_read(known, site.argument(param)):
            message = f"MIOpen does not keep {param}, so this always gives {default}."
            known.scan.report(site.token, LOST_SETTING, message, "Keep the value beside the descriptor.")
        yield f"*{param} = {setting or default}"


def _is_read(known: Knowledge, output: list[int]) -> bool:
    variable = known.variables.at(output[-1]) if known.outline.words[output[0]] == b"&" else None
    if variable:
        return known.writes.is_read_after(variable, output[-1])
    return literal(known.scan.tokens, output) not in NULLS
