"""Names made with `##`. Only the first piece changes, which works because twins differ in their prefix."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from hipify_dnn._core.findings import FindingKind, Severity
from hipify_dnn._syntax.directives import Macro, read_macro
from hipify_dnn._tables import CUDNN, Entry
from hipify_dnn._translate.rules.names import unsupported_texts
from hipify_dnn._translate.search import finder_of
from hipify_dnn._translate.unit import Scan
from hipify_dnn._translate.vocabulary import PASTE

PASTED_NAME = FindingKind(
    "DNN004",
    "pasted-name",
    "error",
    "A macro pastes an API name with `##`, and no change of its first piece gives the twin. It is an "
    "error where a use in the same file makes such a name, and a warning where a use elsewhere could.",
)

_SPELL_OUT = "Write the whole name where the macro is used."
_LIBRARY_ARGUMENT = re.compile(rb"[(,][\s\\]*(?:cu|CU|nccl|NCCL)")
_SHORTEST_PREFIX = 4
_NAMES_MACRO = (b"define", b"undef", b"ifdef", b"ifndef")
_MAX_PIECES = 16
_SEARCHED_BYTES = 8
# Pastes times uses could be quadratic, so past this many, macros are judged without their uses.
_MAX_EXPANSIONS = 200_000


class _Paste(NamedTuple):
    """One name that a macro's use makes."""

    name: str
    first: int
    """The token that its first piece comes from."""
    place: int


def translate_pastes(scan: Scan) -> None:
    if PASTE not in scan.hits:
        return
    lines = (
        line
        for line in scan.directives
        if line.name == b"define" and b"##" in scan.data[line.start : line.end]
    )
    macros = filter(None, (read_macro(scan.tokens, line) for line in lines))
    chains = [(macro, chain) for macro in macros for chain in _chains(scan, macro)]
    for _, chain in chains:
        # `own_##cudnnCreate` is the user's name, and is spelt out elsewhere.
        scan.claimed.update(chain)
    chains = _may_paste_api_names(scan, chains)
    uses = _uses_of(scan, {macro.name for macro, _ in chains})
    made: dict[int, list[_Paste]] = {}
    budget = _MAX_EXPANSIONS
    for macro, chain in chains:
        budget -= len(uses[macro.name])
        pastes = list(_expansions(scan, macro, chain, uses[macro.name])) if budget > 0 else []
        if (not pastes or None in pastes) and _translate_prefix(scan, macro, chain):
            for paste in filter(None, pastes):
                _report_if_unsupported(scan, paste)
            continue
        for paste in filter(None, pastes):
            made.setdefault(paste.first, []).append(paste)
    for first, known in made.items():
        _translate_known(scan, first, known)


def _chains(scan: Scan, macro: Macro) -> Iterator[list[int]]:
    text, body = scan.tokens.text, macro.body
    chain: list[int] = []
    for position, token in enumerate(body):
        if text(token) != b"##":
            chain.append(token)
            if position + 1 == len(body) or text(body[position + 1]) != b"##":
                is_name = scan.tokens.is_name(chain[0]) and 1 < len(chain) <= _MAX_PIECES
                if is_name and scan.tokens.start(chain[0]) not in scan.untouched:
                    yield chain
                chain = []


def _may_paste_api_names(scan: Scan, chains: list[tuple[Macro, list[int]]]) -> list[tuple[Macro, list[int]]]:
    has_library_argument = bool(chains) and _LIBRARY_ARGUMENT.search(scan.data) is not None

    def may_paste(macro: Macro, first: bytes) -> bool:
        if first in (macro.params or ()):
            return has_library_argument
        return len(first) > 1 and scan.vocabulary.may_start_name(first)

    return [(macro, chain) for macro, chain in chains if may_paste(macro, scan.tokens.text(chain[0]))]


def _uses_of(scan: Scan, names: set[bytes]) -> dict[bytes, list[int]]:
    tokens = scan.tokens
    uses: dict[bytes, list[int]] = {name: [] for name in names}
    found = finder_of({name[:_SEARCHED_BYTES] for name in names})(scan.data) if names else ()
    for token in dict.fromkeys(tokens.at(start) for start in found if start not in scan.untouched):
        if tokens.text(token) in uses and tokens.text(tokens.before(token)) not in _NAMES_MACRO:
            uses[tokens.text(token)].append(token)
    return uses


def _expansions(scan: Scan, macro: Macro, chain: list[int], uses: list[int]) -> Iterator[_Paste | None]:
    """What each use of the macro pastes. None where another macro's parameter hides it."""
    tokens = scan.tokens
    for token in uses:
        call = scan.calls.split(token)
        values = dict(zip(macro.params or (), call.arguments if call else (), strict=False))
        pieces = [values.get(tokens.text(piece), [piece]) for piece in chain]
        in_macro = scan.directive_at(tokens.start(token)) is not None
        if (call is None and macro.params) or any(len(piece) > 1 for piece in pieces) or not any(pieces):
            yield None
            continue
        flat = [token for piece in pieces for token in piece]
        name = b"".join(map(tokens.text, flat))
        is_hidden = in_macro and not scan.vocabulary.entry(name)
        yield None if is_hidden else _Paste(name.decode("utf-8", "replace"), flat[0], token)


def _new_prefix(prefix: str, entry: Entry) -> str | None:
    twin = entry.bridge_name or (entry.target if entry.kind == "rename" else None)
    rest = entry.name[len(prefix) :]
    return twin[: len(twin) - len(rest)] if twin and not entry.unsupported and twin.endswith(rest) else None


def _translate_known(scan: Scan, first: int, pastes: list[_Paste]) -> None:
    prefix = scan.tokens.text(first).decode("utf-8", "replace")
    entries = {paste.name: scan.vocabulary.entry(paste.name.encode()) for paste in pastes}
    wanted = {name: _new_prefix(prefix, entry) if entry else prefix for name, entry in entries.items()}
    if not any(entries.values()):
        return
    chosen = next(filter(None, (wanted[name] for name, entry in entries.items() if entry)), prefix)
    _replace_prefix(scan, first, prefix, chosen, [entry for entry in entries.values() if entry])
    for paste in pastes:
        if _report_if_unsupported(scan, paste):
            continue
        entry = entries[paste.name]
        if (
            wanted[paste.name] != chosen
            and entry
            and _is_constant_of_another_library(entry)
            and chosen != prefix
        ):
            _define_twin(scan, first, chosen + entry.name[len(prefix) :], entry)
        elif wanted[paste.name] != chosen:
            message = (
                f"This pastes {paste.name}, which no change to the macro translates with its other uses."
            )
            scan.report(paste.place, PASTED_NAME, message, _SPELL_OUT)
        elif entry:
            scan.count(entry, "bridge" if entry.has_bridge else "rename")


def _is_constant_of_another_library(entry: Entry) -> bool:
    return entry.category == "constant" and entry.kind == "rename" and entry.library != CUDNN


def _define_twin(scan: Scan, first: int, name: str, entry: Entry) -> None:
    """A constant whose twin is spelt otherwise is defined above the macro, under the name that it pastes."""
    offset = scan.tokens.start(first)
    directive = scan.directive_at(offset)
    start = directive.start if directive else scan.data.rfind(b"\n", 0, offset) + 1
    newline = b"\r\n" if directive and scan.data.startswith(b"\r\n", directive.end) else b"\n"
    scan.replacements.append((start, start, f"#define {name} ({entry.target})".encode() + newline))
    scan.count(entry, "rewrite")


def _report_if_unsupported(scan: Scan, paste: _Paste) -> bool:
    entry = scan.vocabulary.entry(paste.name.encode())
    if entry is None or not entry.unsupported:
        return False
    scan.report(paste.place, PASTED_NAME, *unsupported_texts(entry))
    scan.count(entry, "unsupported")
    return True


def _translate_prefix(scan: Scan, macro: Macro, chain: list[int]) -> bool:
    """For uses that are out of sight: judges by all the names that the macro could make."""
    prefix, *others = map(scan.tokens.text, chain)
    if len(prefix) < _SHORTEST_PREFIX or prefix in (macro.params or ()):
        return False
    pieces = [None if piece in (macro.params or ()) else piece for piece in others]
    # A name all in lower case is a namespace, which nobody pastes; `cudnn_##name` is the user's.
    named = (entry for entry in scan.vocabulary.starting_with(prefix) if not entry.name.islower())
    entries = [entry for entry in named if _fits(entry.name.encode(), prefix, pieces)]
    old = prefix.decode("utf-8", "replace")
    wanted = {entry.name: _new_prefix(old, entry) for entry in entries}
    if not wanted:
        return False
    chosen = next((new for new, _ in Counter(wanted.values()).most_common() if new), old)
    _replace_prefix(scan, chain[0], old, chosen, entries)
    if misfits := sorted(name for name, new in wanted.items() if new != chosen):
        message = f"This can paste names that have no such twin, for example {misfits[0]}."
        severity: Severity | None = None if len(misfits) == len(wanted) or scan.settings.plain else "warning"
        scan.report(chain[0], PASTED_NAME, message, "Check which names the macro's uses make.", severity)
    return True


def _fits(name: bytes, prefix: bytes, pieces: list[bytes | None]) -> bool:
    """None stands for a parameter, which may be any text."""
    position = len(prefix)
    for piece in filter(None, pieces):
        position = name.find(piece, position)
        if position < 0:
            return False
        position += len(piece)
    return pieces[-1] is None or name.endswith(pieces[-1])


def _replace_prefix(scan: Scan, token: int, old: str, new: str, entries: list[Entry]) -> None:
    scan.claimed.add(token)
    if new != old:
        scan.replace(token, new)
        for header in sorted({entry.needs for entry in entries if entry.needs}):
            scan.need(header, scan.tokens.start(token))
