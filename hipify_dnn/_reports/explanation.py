"""What becomes of a symbol, or what a finding's code means, as lines for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

from hipify_dnn._core.errors import HipifyError, with_suggestion
from hipify_dnn._core.findings import all_kinds
from hipify_dnn._core.settings import StrPath
from hipify_dnn._reports.text import bold, printable
from hipify_dnn._tables import CUDNN, Entry, load_tables
from hipify_dnn._tables.lookup import describe

_KINDS = {
    "rename": "rename: ROCm's name takes its place",
    "rewrite": "rewrite: a call becomes ROCm's, with other arguments",
    "bridge": "bridge: the bridge's name takes its place, with the same arguments and numbers",
    "unsupported": "unsupported: each use is reported as an error",
}
_LABEL_WIDTH = 12
_LINE_WIDTH = 100


def explanation(word: str, mappings: Iterable[StrPath]) -> list[str]:
    tables = load_tables(map(Path, mappings))
    rules = {key: rule for rule in all_kinds() for key in (rule.code, rule.name)}
    by_bridge_name = {entry.bridge_name: entry for entry in tables.of_library(CUDNN)}
    if entry := tables.get(word) or by_bridge_name.get(word):
        heading, rows = f"{entry.name} ({entry.category}; {entry.family})", list(_rows(entry))
    elif rule := rules.get(word) or rules.get(word.upper()):
        heading, rows = (
            f"{rule.code} {rule.name}",
            [("Severity", rule.severity), ("Meaning", rule.explanation)],
        )
    else:
        raise HipifyError(
            with_suggestion(f"{word!r} is neither a symbol nor a code", word, [*tables, *rules])
        )
    lines = [_wrapped(label, text) for label, text in rows if text]
    return [bold(printable(heading)), *lines]


def _rows(entry: Entry) -> Iterator[tuple[str, str]]:
    symbol, is_cudnn = describe(entry), entry.library == CUDNN
    yield "Mapping", _KINDS[symbol.kind]
    yield "cuDNN" if is_cudnn else "CUDA", symbol.signature
    yield "MIOpen" if is_cudnn else "ROCm", symbol.twin or "no equivalent"
    if entry.exact_when:
        conditions = (f"{name} is {' or '.join(values)}" for name, values in entry.exact_when.items())
        yield "Exact when", "; ".join(conditions)
    yield "Bridge", symbol.bridge
    yield "Differences", symbol.differences
    yield from (("Limit", limit) for limit in symbol.limits)
    if not entry.unsupported and (is_cudnn or entry.plain):
        yield from _plain_rows(entry, symbol.plain)
    if is_cudnn:
        yield "Versions", "cuDNN " + ", ".join(map(str, entry.versions))


def _plain_rows(entry: Entry, form: str) -> Iterator[tuple[str, str]]:
    details = entry.plain_details
    yield (
        "--plain",
        form or ("no equivalent; in a test, or for a setting, a number" if entry.enum else "no form"),
    )
    for special in details.forms:
        if special.when and not special.before:
            yield "  or", f"{special.call}, if {' or '.join(special.when)}"
    yield "  else" if form else "  instead", details.instead
    if details.unscaled:
        yield "  reports", "An alpha that may not be 1, or a beta that may not be 0."
    if limits := [" or ".join(values) for key, values in details.takes.items() if key != "nbDims"]:
        yield "  reports", f"Tensors other than {', '.join(limits)}."
    yield from (("  reports", hazard.reason) for hazard in details.hazards)


def _wrapped(label: str, text: str) -> str:
    first, rest = f"  {label:<{_LABEL_WIDTH}} ", " " * (_LABEL_WIDTH + 3)
    return textwrap.fill(
        printable(text), _LINE_WIDTH, initial_indent=first, subsequent_indent=rest, break_long_words=False
    )
