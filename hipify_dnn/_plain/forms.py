"""Writes a call as the MIOpen calls of its entry, in one expression."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._plain.claims import is_certain
from hipify_dnn._plain.codes import LOST_SETTING
from hipify_dnn._plain.constants import spell_value
from hipify_dnn._plain.knowledge import Knowledge
from hipify_dnn._plain.sites import Site
from hipify_dnn._rules.templates import Argument, parse_template
from hipify_dnn._syntax.calls import literal, may_have_effects

_ATTRIBUTE = re.compile(r"(?<![\w$])([A-Za-z]\w*Desc)\.(\w+)")
_LOCAL = re.compile(r"\$(\w+)")
_STORE = re.compile(r"\*(\w+) = (.*)|for .*\) (\w+)\[\$i\] = .*")
_WORD = re.compile(r"(?<![\w.$])\w+")
_NULLS = ("NULL", "nullptr", "0")
_NEWLINE = re.compile(rb"\r\n?|\n")
_INDENT = re.compile(rb"[ \t]*")
_MAX_LOOK = 4000
_LONGEST_ONE_LINER = 60


@dataclass
class Form:
    before: list[str]
    call: str
    after: list[str]

    @property
    def statements(self) -> list[str]:
        return [*self.before, self.call, *self.after]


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
    return None if others else spell_value(known.scan, value)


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
        return known.variables.is_read_after(variable, output[-1])
    return literal(known.scan.tokens, output) not in _NULLS


def write_form(
    known: Knowledge, site: Site, form: Form, arguments: list[Argument], ends: tuple[bytes, bytes]
) -> bytes:
    """`ends` are the call's brackets, with the space and comments outside the arguments."""
    params = site.entry.param_names
    is_name = (
        form.call.startswith("miopen") and form.call.isidentifier() and form.call != "miopenStatusSuccess"
    )
    call = f"{form.call}({', '.join(params)})" if is_name else form.call
    before, after = (list(_stores(known, site, part)) for part in (form.before, form.after))
    numbers = "|".join(
        name for name in params if (literal(known.scan.tokens, site.argument(name)) or "").isdigit()
    )
    if numbers:
        cast = re.compile(rf"\((?:int|size_t)\)(?=(?:{numbers})\b)")
        before, (call,), after = ([cast.sub("", text) for text in part] for part in (before, [call], after))
    is_block = bool(after) or any("$" in text or text.startswith(("if ", "for ")) for text in before)
    if after:
        after.append("$status")

    prologue, bound = _evaluate_once(known, site, [*before, call, *after])
    names = _local_names(known, [*prologue, *before, call, *after])
    statements = [_render(text, names, params, arguments) for text in prologue]
    for position in (params.index(param) for param in bound):
        arguments[position] = arguments[position]._replace(code=names[params[position]].encode())
    statements += (_render(text, names, params, arguments) for text in before)
    main = parse_template(_named(call, names), params).render(arguments, *ends)
    statements.append(b"miopenStatus_t %s = %s" % (names["status"].encode(), main) if after else main)
    statements += (_render(text, names, params, arguments) for text in after)

    if not (is_block or bound):
        return b"(%s)" % b", ".join(statements) if len(statements) > 1 else main
    if sum(map(len, statements)) - len(main) <= _LONGEST_ONE_LINER and not after:
        return b"__extension__({ %s; })" % b"; ".join(statements)
    line_break = _line_break(known, site)
    return b"__extension__({%s%s})" % (
        b"".join(line_break + b"    " + it + b";" for it in statements),
        line_break,
    )


def _stores(known: Knowledge, site: Site, statements: list[str]) -> Iterator[str]:
    """An output that the caller does not want may be null."""
    tokens = known.scan.tokens
    for statement in statements:
        store = _STORE.fullmatch(statement)
        output = site.argument(store[1] or store[3]) if store else []
        if not store or not output:
            yield statement
        elif literal(tokens, output) not in _NULLS:
            is_checked = store[3] or tokens.text(output[0]) == b"&"
            yield statement if is_checked else f"if ({store[1]}) {statement}"


def _evaluate_once(known: Knowledge, site: Site, statements: list[str]) -> tuple[list[str], list[str]]:
    """Statements for the arguments with effects that the form would drop or repeat, and the ones repeated."""
    scan, tables = known.scan, known.scan.vocabulary.tables
    counts = Counter(
        word for text in statements for word in _WORD.findall(text) * (1 + text.startswith("for "))
    )
    in_macro = scan.directive_at(scan.tokens.start(site.token)) is not None
    prologue, bound = [], []
    for declaration, param in zip(site.entry.params or (), site.entry.param_names, strict=True):
        has_effects = may_have_effects(scan.tokens, site.argument(param))
        if counts[param] == 0 and has_effects:
            prologue.append(f"(void){param}")
        elif counts[param] > 1 and (has_effects or in_macro):
            type_ = declaration.rpartition(" ")[0]
            twin = re.sub(
                r"\w+", lambda word: (word[0] in tables and tables[word[0]].target) or word[0], type_
            )
            prologue.append(f"{twin} ${param} = {param}")
            bound.append(param)
    return prologue, bound


def _local_names(known: Knowledge, statements: list[str]) -> dict[str, str]:
    """Names that hide nothing of the file's."""
    names = {}
    for stem in {name for text in statements for name in _LOCAL.findall(text)}:
        spellings = (f"{stem}_{number or ''}" for number in range(len(known.outline.mentions) + 1))
        names[stem] = next(name for name in spellings if name.encode() not in known.outline.mentions)
    return names


def _named(text: str, names: dict[str, str]) -> str:
    return _LOCAL.sub(lambda local: names[local[1]], text)


def _render(text: str, names: dict[str, str], params: tuple[str, ...], arguments: list[Argument]) -> bytes:
    rendered = parse_template(_named(text, names), params).fill(arguments)
    return re.sub(rb"^\*\(&([\w.]+)\) =", rb"\1 =", rendered)


def _line_break(known: Knowledge, site: Site) -> bytes:
    """With the indentation of the call's line."""
    data, start = known.scan.data, known.scan.tokens.start(site.token)
    first = max(0, start - _MAX_LOOK)
    line_start = max(data.rfind(b"\n", first, start), data.rfind(b"\r", first, start), first - 1) + 1
    newline = _NEWLINE.search(data, max(0, line_start - 2), start + _MAX_LOOK)
    indent = _INDENT.match(data, line_start)
    splice = b" \\" if known.scan.directive_at(start) else b""
    return splice + (newline[0] if newline else b"\n") + (indent[0] if indent else b"")
