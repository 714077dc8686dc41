"""Writes a form's statements as one expression, in which each argument is evaluated once."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from hipify_dnn._core.edits import Translated
from hipify_dnn._syntax.calls import literal, may_have_effects
from hipify_dnn._tables.plain_model import Form, terminated
from hipify_dnn._translate.plain.forms import NULLS, is_function
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.plain.sites import Site
from hipify_dnn._translate.templates import Argument, parse_template, read_arguments

_CHOICE = re.compile(r"\(([^?]*) \? (miopen.*\)) : (miopen.*\))\)")
_CAST = re.compile(r"\((int|size_t|const void\*)\)(\w+)")
_LOCAL = re.compile(r"\$(\w+)")
_STORE = re.compile(r"\*(\w+) = (.*)|for .*\) (\w+)\[\$i\] = .*")
_WORD = re.compile(r"(?<![\w.$])\w+")
_INDENT = re.compile(rb"[ \t]*")
_MAX_INDENT = 200
_LONGEST_ONE_LINER = 60


def write_expression(known: Knowledge, name: int, form: Form, translated: Translated) -> bytes:
    site, tokens = known.site_at(name), known.unit.tokens
    assert site and site.call
    params = site.entry.param_names
    arguments, closing = read_arguments(tokens, site.call, translated)
    ends = tokens.data[tokens.ends[name] : tokens.ends[name + 1]], closing
    call = _tidied(known, site, f"{form.call}({', '.join(params)})" if is_function(form.call) else form.call)
    before, after = (
        [_tidied(known, site, text) for text in _stores(known, site, part)]
        for part in (form.before, form.after)
    )
    dropped, repeated = _arguments_with_effects(known, site, [*before, call, *after])
    names = _local_names(known, [*before, call, *after, "$status", *(f"${param}" for param in repeated)])
    bindings = {}
    for param in repeated:
        position = params.index(param)
        bindings[f"{_type_of(known, site, param)} {names[param]}".encode()] = arguments[position].code
        arguments[position] = arguments[position]._replace(code=names[param].encode(), is_atom=True)

    steps = [
        _render(text, names, params, arguments) for text in (*(f"(void){it}" for it in dropped), *before)
    ]
    result = parse_template(_named(call, names), params).render(arguments, *ends)
    if after:
        steps.append(b"miopenStatus_t %s = %s" % (names["status"].encode(), result))
        steps += (_render(text, names, params, arguments) for text in after)
        result = names["status"].encode()
    if not (bindings or after or any("$" in text or text.startswith(("if ", "for ")) for text in before)):
        return b"(%s)" % b", ".join([*steps, result]) if steps else result
    # An argument may point into a temporary, which lives through a lambda's call but not past a declaration.
    if bindings and known.is_cpp:
        block = _block(known, site, steps, b"return " + result)
        return b"([&](%s) %s(%s))" % (b", ".join(bindings), block, b", ".join(bindings.values()))
    declarations = [b"%s = %s" % binding for binding in bindings.items()]
    return b"__extension__(%s)" % _block(known, site, [*declarations, *steps], result)


def _block(known: Knowledge, site: Site, steps: list[bytes], last: bytes) -> bytes:
    if sum(map(len, steps)) <= _LONGEST_ONE_LINER:
        return b"{ %s; }" % b"; ".join([*steps, last])
    line_break, lines, depth = _line_break(known, site), [], 1
    for step in (*steps, last):
        depth -= step == b"}"
        lines.append(line_break + b"    " * depth + terminated(step.decode("latin-1")).encode("latin-1"))
        depth += step.endswith(b"{")
    return b"{%s%s}" % (b"".join(lines), line_break)


def _tidied(known: Knowledge, site: Site, statement: str) -> str:
    """A number needs no cast to an integer, and an address none to a pointer, as an object would."""
    tokens = known.unit.tokens

    def uncast(cast: re.Match[str]) -> str:
        code = site.argument(cast[2])
        if cast[1] == "const void*" and code:
            variable = known.variables.at(code[0]) if len(code) == 1 else None
            is_pointer = tokens.text(code[0]) == b"&" or (
                variable and b"*" in variable.declaration.decorations
            )
            return cast[2] if is_pointer else cast[0]
        return cast[2] if (literal(tokens, code) or cast[2]).isdigit() else cast[0]

    return _CAST.sub(uncast, statement)


def _stores(known: Knowledge, site: Site, statements: tuple[str, ...]) -> Iterator[str]:
    """An output that the caller does not want may be null."""
    tokens = known.unit.tokens
    for statement in statements:
        store = _STORE.fullmatch(statement)
        output = site.argument(store[1] or store[3]) if store else None
        if not store or not output:
            yield statement
        elif literal(tokens, output) not in NULLS:
            is_checked = store[3] or tokens.text(output[0]) == b"&"
            if store[1] and len(output) == 2 and is_checked and _is_free(site, tokens.text(output[1])):
                statement = f"{tokens.text(output[1]).decode()} = {store[2]}"
            yield statement if is_checked else f"if ({store[1]}) {statement}"


def _is_free(site: Site, name: bytes) -> bool:
    """Whether a template can hold the name, and not take it for a parameter."""
    return name.isascii() and name.isalnum() and name.decode() not in site.entry.param_names


def _arguments_with_effects(
    known: Knowledge, site: Site, statements: list[str]
) -> tuple[list[str], list[str]]:
    """The parameters of those that the statements never evaluate, and of those that they may repeat."""
    unit, counts = known.unit, sum(map(_evaluations, statements), Counter[str]())
    # A macro's parameter may stand for anything.
    in_macro = unit.directives.at(site.token) is not None
    uneven = [param for param in site.entry.param_names if counts[param] != 1]
    effects = {param: may_have_effects(unit.tokens, site.argument(param)) for param in uneven}
    return (
        [param for param, has_effects in effects.items() if counts[param] == 0 and has_effects],
        [param for param, has_effects in effects.items() if counts[param] > 1 and (has_effects or in_macro)],
    )


@lru_cache(maxsize=1024)
def _evaluations(statement: str) -> Counter[str]:
    if choice := _CHOICE.fullmatch(statement):
        return _evaluations(choice[1]) + (_evaluations(choice[2]) | _evaluations(choice[3]))
    return Counter(_WORD.findall(statement) * (2 if statement.startswith("for ") else 1))


def _type_of(known: Knowledge, site: Site, param: str) -> str:
    tables = known.unit.vocabulary.tables
    declaration = site.type_of(param)
    targets = {name: tables[name].target for name in _WORD.findall(declaration) if name in tables}
    return _WORD.sub(lambda word: targets.get(word[0]) or word[0], declaration)


def _local_names(known: Knowledge, statements: list[str]) -> dict[str, str]:
    """Names that hide nothing of the file's."""
    names = {}
    for stem in {name for text in statements for name in _LOCAL.findall(text)}:
        spellings = (f"{stem}_{number or ''}" for number in range(len(known.unit.tokens.by_text) + 1))
        names[stem] = next(name for name in spellings if name.encode() not in known.unit.tokens.by_text)
    return names


def _named(text: str, names: dict[str, str]) -> str:
    return _LOCAL.sub(lambda local: names[local[1]], text)


def _render(text: str, names: dict[str, str], params: tuple[str, ...], arguments: list[Argument]) -> bytes:
    return parse_template(_named(text, names), params).fill(arguments)


def _line_break(known: Knowledge, site: Site) -> bytes:
    """With the indentation of the call's line."""
    unit, start = known.unit, known.unit.tokens.starts[site.token]
    line_start = unit.text.line_start(unit.text.line_of(start))
    indent = _INDENT.match(unit.data, line_start, line_start + _MAX_INDENT)
    splice = b" \\" if unit.directives.at(site.token) else b""
    return splice + unit.text.newline_at(start) + (indent[0] if indent else b"")
