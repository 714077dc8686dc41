"""Picks a function's twin by the arguments of the call, where CUDA has one name and HIP has several."""

from hipify_dnn._syntax.calls import Call, literal
from hipify_dnn._tables import Entry
from hipify_dnn._translate.unit import Scan, Use


def choose_overloads(scan: Scan) -> None:
    for use in scan.special_uses:
        entry = use.entry
        if (entry.overloads or entry.converts) and (call := scan.calls.split(use.token)):
            use.entry = _by_count(entry, call) if entry.overloads else _by_literals(scan, use, call)


def _by_count(entry: Entry, call: Call) -> Entry:
    for overload in entry.overloads:
        if len(overload["params"]) == len(call.arguments):
            return entry.changed(target=overload["hip"], params=overload["params"])
    return entry


def _by_literals(scan: Scan, use: Use, call: Call) -> Entry:
    """A constant is converted here, so the call needs no helper. In C, no helper could tell its type."""
    entry, tokens = use.entry, scan.tokens
    arguments = dict(zip(entry.param_names, call.arguments, strict=False))
    values = {name: literal(tokens, arguments.get(name, [])) for name in entry.converts}
    if not all(value in scan.vocabulary.tables for value in values.values()):
        return entry
    for name, value in values.items():
        if twin := entry.converts[name].get(value or ""):
            first, last = arguments[name][0], arguments[name][-1]
            scan.replacements.append((tokens.start(first), tokens.end(last), twin.encode()))
            scan.claimed.update(arguments[name])
    return entry.changed(target=entry.plain or entry.target, needs="")
