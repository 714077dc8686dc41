"""Names made with `##`. Only the first piece changes, since old and new names differ in their prefix."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.findings import Severity
from hipify_dnn._core.shared_kinds import PASTED_NAME
from hipify_dnn._syntax.calls import Call
from hipify_dnn._syntax.directives import Macro
from hipify_dnn._tables import CUDNN, Entry, unsupported_texts
from hipify_dnn._translate.changes import Changes, Claim, Count, Include
from hipify_dnn._translate.registry import Phase, on_file
from hipify_dnn._translate.unit import Unit, per_unit

_SPELL_OUT = "Write the whole name where the macro is used."
_SHORTEST_PREFIX = 4
_NAMES_MACRO = (b"define", b"undef", b"ifdef", b"ifndef")
_MAX_PIECES = 16
# Pastes times uses could be quadratic, so past this many, macros are judged without their uses.
_MAX_EXPANSIONS = 200_000


class _Paste(NamedTuple):
    """One name that a macro's use makes."""

    name: str
    first: int
    """The token that its first piece comes from."""
    place: int


@on_file(Phase.FIND)
def translate_pastes(unit: Unit) -> Changes:
    made: dict[int, list[_Paste]] = {}
    budget = _MAX_EXPANSIONS
    for macro, chain in _chains(unit):
        # `own_##cudnnCreate` is the user's name, and is spelt out elsewhere.
        yield Claim(chain)
        if not _may_paste_api_name(unit, macro, unit.tokens.text(chain[0])):
            continue
        budget -= len(unit.tokens.by_text[macro.name])
        pastes = list(_expansions(unit, macro, chain)) if budget > 0 else []
        if (not pastes or None in pastes) and (entries := _possible_names(unit, macro, chain)):
            yield from _translate_prefix(unit, chain[0], entries)
            for paste in filter(None, pastes):
                yield from _report_unsupported(unit, paste)
            continue
        for paste in filter(None, pastes):
            made.setdefault(paste.first, []).append(paste)
    for first, known in made.items():
        yield from _translate_known(unit, first, known)


def _chains(unit: Unit) -> Iterator[tuple[Macro, range]]:
    """The pieces of each name that a macro pastes."""
    text = unit.tokens.text
    for operator in unit.occurrences([b"##"]):
        directive, last = unit.directives.at(operator), operator + 1
        macro = unit.directives.macros.get(directive) if directive else None
        if macro and text(operator - 2) != b"##" and unit.tokens.is_name(operator - 1):
            while text(last + 1) == b"##":
                last += 2
            chain = range(operator - 1, last + 1, 2)
            if chain[0] in macro.body and last in macro.body and len(chain) <= _MAX_PIECES:
                yield macro, chain


def _may_paste_api_name(unit: Unit, macro: Macro, first: bytes) -> bool:
    """`make_##type` is left alone in a file that shows no sign of CUDA."""
    if first in (macro.params or ()):
        return _shows_cuda(unit)
    if _shows_cuda(unit):
        return len(first) > 1 and any(unit.vocabulary.starting_with(first))
    return unit.vocabulary.starts_library_name(first)


@per_unit
def _shows_cuda(unit: Unit) -> bool:
    has_word = not unit.vocabulary.words.isdisjoint(unit.tokens.by_text)
    return (
        has_word
        or unit.has_device_code
        or any(word.startswith((b"cudnn", b"CUDNN")) for word in unit.tokens.by_text)
    )


def _expansions(unit: Unit, macro: Macro, chain: range) -> Iterator[_Paste | None]:
    """What each use of the macro pastes. None where another macro's parameter hides it."""
    tokens = unit.tokens
    for use, call in _calls_of(unit)(macro):
        values = dict(zip(macro.params or (), call.arguments if call else (), strict=False))
        pieces = [values.get(tokens.text(piece), range(piece, piece + 1)) for piece in chain]
        if (call is None and macro.params) or any(len(piece) > 1 for piece in pieces) or not any(pieces):
            yield None
            continue
        flat = [token for piece in pieces for token in piece]
        name = b"".join(map(tokens.text, flat))
        is_hidden = unit.directives.at(use) is not None and name not in unit.vocabulary.names
        yield None if is_hidden else _Paste(name.decode("utf-8", "replace"), flat[0], use)


@per_unit
def _calls_of(unit: Unit) -> Callable[[Macro], list[tuple[int, Call | None]]]:
    """A macro may paste many names, and its uses are split once."""
    return cache(lambda macro: [(use, unit.calls.split(use)) for use in _uses(unit, macro)])


def _uses(unit: Unit, macro: Macro) -> list[int]:
    """Those that no `#undef` parts from the definition. One in another macro may be expanded anywhere."""
    text, mentions = unit.tokens.text, unit.occurrences([macro.name])
    ends = [token for token in mentions if text(token - 1) == b"undef"]
    uses = (token for token in mentions if text(token - 1) not in _NAMES_MACRO)
    return [it for it in uses if bisect(ends, it) == bisect(ends, macro.token) or unit.directives.at(it)]


def _new_prefix(prefix: str, entry: Entry) -> str | None:
    name = entry.bridge_name or (entry.target if entry.kind == "rename" else None)
    rest = entry.name[len(prefix) :]
    return name[: len(name) - len(rest)] if name and name.endswith(rest) else None


def _translate_known(unit: Unit, first: int, pastes: list[_Paste]) -> Changes:
    prefix = unit.tokens.text(first).decode("utf-8", "replace")
    entries = {paste.name: unit.vocabulary.names.get(paste.name.encode()) for paste in pastes}
    wanted = {name: _new_prefix(prefix, entry) if entry else prefix for name, entry in entries.items()}
    if not any(entries.values()):
        return
    chosen = next(filter(None, (wanted[name] for name, entry in entries.items() if entry)), prefix)
    yield from _replace_prefix(unit, first, chosen, filter(None, entries.values()))
    for paste in pastes:
        entry = entries[paste.name]
        if entry and entry.unsupported:
            yield from _report_unsupported(unit, paste)
        elif wanted[paste.name] == chosen:
            if entry:
                yield Count(entry.name, "bridge" if entry.has_bridge else "rename")
        elif entry and _is_constant_of_another_library(entry) and chosen != prefix:
            yield from _define_constant(unit, first, chosen + entry.name[len(prefix) :], entry)
        else:
            message = (
                f"This pastes {paste.name}, which no change to the macro translates with its other uses."
            )
            yield unit.finding(paste.place, PASTED_NAME, message, _SPELL_OUT)


def _is_constant_of_another_library(entry: Entry) -> bool:
    return entry.category == "constant" and entry.kind == "rename" and entry.library != CUDNN


def _define_constant(unit: Unit, first: int, name: str, entry: Entry) -> Changes:
    """A constant that ROCm spells otherwise is defined above the macro, under the name that it pastes."""
    directive, text = unit.directives.at(first), unit.text
    start = directive.start if directive else text.line_start(text.line_of(unit.tokens.starts[first]))
    yield Replacement.insertion(start, f"#define {name} ({entry.target})".encode() + text.newline_at(start))
    yield Count(entry.name, "rewrite")


def _report_unsupported(unit: Unit, paste: _Paste) -> Changes:
    entry = unit.vocabulary.names.get(paste.name.encode())
    if entry and entry.unsupported:
        yield unit.finding(paste.place, PASTED_NAME, *unsupported_texts(entry))
        yield Count(entry.name, "unsupported")


def _possible_names(unit: Unit, macro: Macro, chain: range) -> list[Entry]:
    prefix, *others = map(unit.tokens.text, chain)
    if len(prefix) < _SHORTEST_PREFIX or prefix in (macro.params or ()):
        return []
    pieces = [None if piece in (macro.params or ()) else piece for piece in others]
    # A name all in lower case is a namespace, which nobody pastes; `cudnn_##name` is the user's.
    named = (entry for entry in unit.vocabulary.starting_with(prefix) if not entry.name.islower())
    return [entry for entry in named if _fits(entry.name.encode(), prefix, pieces)]


def _translate_prefix(unit: Unit, first: int, entries: list[Entry]) -> Changes:
    """For uses in other files: judges by all the names that the macro could make."""
    old = unit.tokens.text(first).decode("utf-8", "replace")
    wanted = {entry.name: _new_prefix(old, entry) for entry in entries}
    chosen = next((new for new, _ in Counter(wanted.values()).most_common() if new), old)
    yield from _replace_prefix(unit, first, chosen, entries)
    if misfits := sorted(it.name for it in entries if it.unsupported or wanted[it.name] != chosen):
        message = f"This can paste names that the new prefix does not port, for example {misfits[0]}."
        severity: Severity | None = None if len(misfits) == len(wanted) or unit.settings.plain else "warning"
        yield unit.finding(first, PASTED_NAME, message, "Check which names the macro's uses make.", severity)


def _fits(name: bytes, prefix: bytes, pieces: list[bytes | None]) -> bool:
    """None stands for a parameter, which may be any text."""
    position = len(prefix)
    for piece in filter(None, pieces):
        position = name.find(piece, position)
        if position < 0:
            return False
        position += len(piece)
    return pieces[-1] is None or name.endswith(pieces[-1])


def _replace_prefix(unit: Unit, token: int, new: str, entries: Iterable[Entry]) -> Changes:
    yield Claim([token])
    if new.encode() != unit.tokens.text(token):
        yield unit.rename(token, new)
        yield from (Include(entry.needs, unit.tokens.starts[token]) for entry in entries if entry.needs)
