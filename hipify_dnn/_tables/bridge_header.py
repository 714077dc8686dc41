"""The declarations in the bridge's header, derived from the tables."""

import json
import re
from functools import cache
from itertools import groupby

from hipify_dnn._core.version import CudnnVersion
from hipify_dnn._tables import VERSION_MACROS, Entry, Tables, bridge_spelling
from hipify_dnn._tables.declarations import declare_function, declare_macro, declare_type, macros_of, types_of

_NAME = re.compile(r"([@cCl](?<!\w.)(?:(?<=@)|ud|UDNN|ibraryPropertyType)\w*)")


def declarations(tables: Tables, version: CudnnVersion) -> str:
    entries = [entry for entry in tables.values() if entry.has_bridge]
    blocks = ["\n".join(declare_macro(entry, version) for entry in macros_of(entries))]
    for entry in types_of(entries):
        blocks.append((_declare_as_miopens if entry.kind == "rename" else declare_type)(entry, tables))
    functions = (entry for entry in entries if entry.category == "function")
    for family, members in groupby(functions, key=lambda entry: entry.family):
        blocks.append("\n".join([f"/* {family} */", *map(declare_function, members)]))
    originals = (f"#ifndef {name}\n#define {name} {bridge_spelling(name)}\n#endif" for name in VERSION_MACROS)
    for_others = "\n".join(["/* For the version tests of headers that are not translated. */", *originals])
    return "\n\n".join([_respell("\n\n".join(blocks), tables), _refusals(entries, tables), for_others])


def _refusals(entries: list[Entry], tables: Tables) -> str:
    """A list from which the bridge defines the functions that only refuse."""
    lines = [
        "/* These return NOT_SUPPORTED and print the reason. */\n#define HIPIFY_DNN_REFUSED_FUNCTIONS(X)"
    ]
    for entry in entries:
        if entry.category == "function" and entry.unsupported:
            signature = _respell(f"{entry.name}, ({', '.join(entry.params or ())})", tables)
            lines.append(f"    X({signature}, {json.dumps(f'{entry.unsupported} {entry.instead}')})")
    return " \\\n".join(lines)


def _respell(text: str, tables: Tables) -> str:
    """The text is written with NVIDIA's names. `@name` asks for the bridge's even if MIOpen has one."""

    @cache
    def spelling(word: str) -> str:
        name = word.removeprefix("@")
        entry = tables.get(name)
        if entry is None:
            return name
        is_miopens = entry.kind == "rename" and name == word
        return (entry.target if is_miopens else entry.bridge_name) or name

    pieces = _NAME.split(text)
    pieces[1::2] = map(spelling, pieces[1::2])
    return "".join(pieces)


def _declare_as_miopens(entry: Entry, tables: Tables) -> str:
    lines = [f"typedef {entry.target} @{entry.name};"]
    if entry.tag:
        lines.append(f"#define @{entry.tag} {entry.tag}")
    # Plain integers, since clang rejects a `case` label that is cast to an enum too small for it.
    lines += (f"#define @{name} {tables[name].target or tables[name].value}" for name in entry.members)
    return "\n".join(lines)
