"""Writes docs/reference/support-matrix.md and docs/reference/codes.md from the tables and the rules.

Run `python -m tools.reference_pages` after changing either.
"""

import csv
import re
from collections import Counter
from itertools import groupby
from pathlib import Path

from hipify_dnn._core.findings import all_kinds
from hipify_dnn._tables import CUDNN, Entry, load_tables
from hipify_dnn._tables.lookup import describe

DOCS = Path(__file__).parent.parent / "docs/reference"
_USES = Path(__file__).with_name("cudnn_function_uses.csv")
_NOTICE = "<!-- Written by `python -m tools.reference_pages`. -->"
_MIOPEN_CALL = re.compile(r"miopen(?!Status)[A-Z]\w+(\(|$)")
_KINDS = ("rename", "rewrite", "bridge", "unsupported")


def _table(*rows: tuple[object, ...]) -> str:
    lines = ["| " + " | ".join(str(cell).replace("|", "\\|") for cell in row) + " |" for row in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])


def _code(text: str) -> str:
    return f"`{text}`" if text else ""


def _totals(functions: list[Entry]) -> str:
    with _USES.open() as file:
        uses = {row["function"]: int(row["uses"]) for row in csv.DictReader(file)}
    rows = []
    for label, kinds in [*((kind, [kind]) for kind in _KINDS), ("**ported**", _KINDS[:-1])]:
        names = [entry.name for entry in functions if entry.kind in kinds]
        share = sum(uses.get(name, 0) for name in names) / sum(uses.values())
        rows.append((label, len(names), f"{share:.1%}"))
    return (
        f"cuDNN 7.6, 8.9 and 9.20 declare {len(functions)} functions. Uses were counted in 35 public "
        f"projects, {sum(uses.values()):,} in all, over every `#if` branch.\n\n"
        + _table(("Kind", "Functions", "Uses"), *rows)
    )


def _plain_totals(functions: list[Entry]) -> str:
    forms = [describe(entry).plain for entry in functions if not entry.plain_details.instead]
    calls = sum(bool(_MIOPEN_CALL.search(form)) for form in forms)
    return (
        f"With [`--plain`](../plain.md), {calls} functions become MIOpen calls, and "
        f"{sum(map(bool, forms)) - calls} more need no call."
    )


def _family(title: str, entries: list[Entry]) -> str:
    parts = [f"## {title}"]
    ported = [describe(entry) for entry in entries if entry.category == "function" and not entry.unsupported]
    rows = [
        (
            _code(it.name),
            it.kind,
            _code(it.twin.partition("(")[0]),
            " ".join([it.differences, *it.limits]).strip(),
        )
        for it in ported
    ]
    if rows:
        parts.append(_table(("Function", "Kind", "In MIOpen", "Differences and limits"), *rows))
    left_out: dict[str, list[str]] = {}
    for entry in entries:
        if entry.refused or (entry.unsupported and entry.category == "function"):
            left_out.setdefault(describe(entry).limits[0], []).append(_code(entry.name))
    parts += (f"**Unsupported:** {', '.join(names)}. {reason}" for reason, names in left_out.items())
    return "\n\n".join(parts)


def _other_libraries(entries: list[Entry]) -> str:
    counts = Counter((entry.family, bool(entry.unsupported)) for entry in entries)
    rows = (
        (name, counts[name, False], counts[name, True])
        for name in sorted({entry.family for entry in entries})
    )
    return "## The rest of CUDA\n\n" + _table(("Library", "Names ported", "Names reported"), *rows)


def support_matrix() -> str:
    tables = load_tables()
    cudnn = sorted(tables.of_library(CUDNN), key=lambda entry: entry.family)
    functions = [entry for entry in cudnn if entry.category == "function"]
    return "\n\n".join(
        (
            f"# Support matrix\n\n{_NOTICE}",
            "`hipify-dnn explain NAME` shows any one entry, types and constants too. "
            "[Mapping tables](../mappings.md) explains the kinds.",
            _totals(functions),
            _plain_totals(functions),
            *(_family(title, list(entries)) for title, entries in groupby(cudnn, lambda entry: entry.family)),
            _other_libraries(tables.of_library("cuda")),
        )
    )


def codes() -> str:
    rows = ((rule.code, rule.name, rule.severity, rule.explanation) for rule in all_kinds())
    introduction = "A finding in a branch that is not built is a note, whatever its code."
    return f"# Codes\n\n{_NOTICE}\n\n{introduction}\n\n" + _table(
        ("Code", "Name", "Severity", "Meaning"), *rows
    )


def pages() -> dict[Path, str]:
    return {DOCS / "support-matrix.md": support_matrix() + "\n", DOCS / "codes.md": codes() + "\n"}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text)
