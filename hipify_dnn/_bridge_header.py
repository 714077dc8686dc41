"""The declarations in the bridge's header, derived from the tables."""

import re
from collections.abc import Iterator
from itertools import groupby

from hipify_dnn._tables import CUDNN, Entry, Tables
from hipify_dnn._version import CudnnVersion

_LINE_LENGTH = 110


def declarations(tables: Tables, version: CudnnVersion) -> str:
    entries = [entry for entry in tables.of_library(CUDNN) if entry.has_bridge]
    macros = [_macro(entry, version) for entry in entries if entry.category == "constant" and not entry.enum]
    # Structs and function pointers name other types, so they come last.
    types = sorted(
        (entry for entry in entries if entry.category == "type" and not entry.tag_of),
        key=lambda entry: ("(" in entry.alias, bool(entry.fields)),
    )
    blocks = ["\n".join(macros), *("\n".join(_type(entry, tables)) for entry in types)]
    functions = (entry for entry in entries if entry.category == "function")
    for family, members in groupby(functions, key=lambda entry: entry.family):
        blocks.append("\n".join([f"/* {family} */", *map(_function, members)]))
    return _respell("\n\n".join(blocks), tables)


def _respell(text: str, tables: Tables) -> str:
    """The text is written with NVIDIA's names. `@name` asks for the bridge's even if MIOpen has one."""

    def spelling(match: re.Match[str]) -> str:
        entry = tables.get(match[2])
        if entry is None:
            return match[2]
        use_twin = entry.kind == "rename" and not match[1]
        return (entry.target if use_twin else entry.bridge_name) or entry.name

    return re.sub(r"(@?)\b((?:cud|CUDNN|libraryPropertyType)\w*)", spelling, text)


def _macro(entry: Entry, version: CudnnVersion) -> str:
    params = "" if entry.params is None else f"({', '.join(entry.params)})"
    return f"#define @{entry.name}{params} {version.fill(entry.value or '')}".rstrip()


def _type(entry: Entry, tables: Tables) -> Iterator[str]:
    members = [tables[name] for name in entry.members]
    if entry.kind == "rename":
        yield f"typedef {entry.target} @{entry.name};"
        if entry.tag:
            yield f"#define @{entry.tag} {entry.tag}"
        # Plain integers, since clang rejects a `case` label that is cast to an enum too small for it.
        yield from (f"#define @{member.name} {member.target or member.value}" for member in members)
    elif members:
        yield "typedef enum {"
        yield ",\n".join(f"    {member.name} = {member.value}" for member in members)
        yield f"}} {entry.name};"
    elif entry.fields:
        yield f"typedef struct {entry.tag} {{"
        yield from (f"    {field};" for field in entry.fields)
        yield f"}} {entry.name};"
    elif entry.tag:
        yield f"typedef struct {entry.tag}* {entry.name};"
    elif "(*)" in entry.alias:
        yield f"typedef {entry.alias.replace('(*)', f'(*{entry.name})')};"
    else:
        yield f"typedef {entry.alias} {entry.name};"


def _function(entry: Entry) -> str:
    head = f"{entry.returns or 'cudnnStatus_t'} @{entry.name}("
    params = entry.params or ("void",)
    one_line = f"{head}{', '.join(params)});"
    return one_line if len(one_line) <= _LINE_LENGTH else head + "\n    " + ",\n    ".join(params) + ");"
