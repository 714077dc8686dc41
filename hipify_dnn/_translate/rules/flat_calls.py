"""A short cut for `rewrites`: most calls have no brackets or comments inside, and need no tokens.

It writes what the long way would, in a quarter of the time, or leaves the call to that.
"""

import re
from functools import lru_cache

from hipify_dnn._core.edits import Replacement, pop_before
from hipify_dnn._syntax.calls import may_have_pack
from hipify_dnn._tables import Entry
from hipify_dnn._translate.templates import Argument, Template
from hipify_dnn._translate.unit import Scan, Use

# Names, numbers, subscripts and a few operators, with no space before a comma or the closing bracket.
_FLAT_ARGUMENTS = re.compile(rb"\(([\w.,&*+>-]*(?:(?:\[\w+\]|\s+(?![\s,)]))[\w.,&*+>-]*)*)\)")
_LONGEST_CALL = 1000
_PLACEHOLDER = re.compile(rb"\0(\d+)\0")


def rewrite_flat_call(scan: Scan, use: Use, template: Template, made: list[Replacement]) -> bool:
    if not template.passes_arguments_whole or scan.typed.constants:
        return False
    match = _FLAT_ARGUMENTS.match(scan.data, use.end, use.end + _LONGEST_CALL)
    if not match or may_have_pack(match[1]):
        return False
    pieces, end = match[1].split(b","), match.end()
    codes = [piece.lstrip() for piece in pieces]
    if len(codes) != len(template.counts) or not all(codes):
        return False
    if (line := scan.directive_at(use.start)) and line.end < end:
        return False
    written = _written_arguments(scan, use.entry, template, codes)
    if written is None:
        return False
    inner = pop_before(made, end)
    kept = b",".join([code for code, new in zip(codes, written, strict=True) if new is code])
    if any(scan.data[first:stop] in kept for first, stop, _ in inner):
        made.extend(reversed(inner))
        return False
    leads = tuple([piece[: -len(code)] for piece, code in zip(pieces, codes, strict=True)])
    layout, order = _layout(template, leads)
    made.append((use.start, end, layout % tuple([written[position] for position in order])))
    return True


def _written_arguments(
    scan: Scan, entry: Entry, template: Template, codes: list[bytes]
) -> list[bytes] | None:
    """Each as it is, or MIOpen's constant for it, or empty if it is dropped."""
    written = codes.copy()
    for position, enum in scan.vocabulary.bridge_types_of(entry):
        value = scan.vocabulary.entry(codes[position])
        if template.counts[position] and not (value and value.target and value.enum == enum):
            return None
        written[position] = (value.target or "").encode() if value else b""
    for name, values in (entry.exact_when or {}).items():
        if codes[entry.param_names.index(name)].decode() not in values:
            return None
    # Only a name from the tables is sure to have no effect when it is dropped or repeated.
    for position, count in enumerate(template.counts):
        if count != 1 and not scan.vocabulary.entry(codes[position]):
            return None
    return written


@lru_cache(maxsize=256)
def _layout(template: Template, leads: tuple[bytes, ...]) -> tuple[bytes, tuple[int, ...]]:
    """The rewritten call with `%s` for each argument, and the positions of those."""
    arguments = [Argument(lead, b"", b"\0%d\0" % position, b"", b"") for position, lead in enumerate(leads)]
    text = template.render(arguments, b"(", b")").replace(b"%", b"%%")
    return _PLACEHOLDER.sub(b"%s", text), tuple(map(int, _PLACEHOLDER.findall(text)))
