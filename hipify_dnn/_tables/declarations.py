"""C declarations of the tables' entries, with NVIDIA's names. `@` marks the name that is declared."""

from collections.abc import Iterable

from hipify_dnn._core.version import CudnnVersion
from hipify_dnn._tables import Entry, Tables

_LINE_LENGTH = 110


def macros_of(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.category == "constant" and not entry.enum]


def types_of(entries: Iterable[Entry]) -> list[Entry]:
    """Structs and function pointers name other types, so they come last."""
    types = (entry for entry in entries if entry.category == "type" and not entry.tag_of)
    return sorted(types, key=lambda entry: ("(" in entry.alias, bool(entry.fields)))


def declare_macro(entry: Entry, version: CudnnVersion) -> str:
    params = "" if entry.params is None else f"({', '.join(entry.params)})"
    return f"#define @{entry.name}{params} {version.fill(entry.value or '')}".rstrip()


def declare_type(entry: Entry, tables: Tables) -> str:
    if entry.members:
        members = ",\n".join(f"    {name} = {tables[name].value}" for name in entry.members)
        return f"typedef enum {{\n{members}\n}} {entry.name};"
    if entry.fields:
        fields = "".join(f"    {field};\n" for field in entry.fields)
        return f"typedef struct {entry.tag} {{\n{fields}}} {entry.name};"
    if entry.tag:
        return f"typedef struct {entry.tag}* {entry.name};"
    if "(*)" in entry.alias:
        return f"typedef {entry.alias.replace('(*)', f'(*{entry.name})')};"
    return f"typedef {entry.alias} {entry.name};"


def declare_function(entry: Entry) -> str:
    head = f"{entry.returns or 'cudnnStatus_t'} @{entry.name}("
    params = entry.params or ("void",)
    one_line = f"{head}{', '.join(params)});"
    return one_line if len(one_line) <= _LINE_LENGTH else head + "\n    " + ",\n    ".join(params) + ");"
