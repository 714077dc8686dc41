"""`--annotate`: leaves each error as a comment above its line."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator

from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.findings import Finding
from hipify_dnn._core.shared_kinds import UNKNOWN_NAME
from hipify_dnn._syntax.branches import Liveness
from hipify_dnn._translate.plain.masks import MASKS_ROWS
from hipify_dnn._translate.unit import Unit

_INDENT = re.compile(rb"[ \t]*")
_LONGEST_TEXT = 160
# A rewrite moves arguments between lines, so a second run looks this far back for the first one's comment.
_MAX_DISTANCE = 4000


def annotations(unit: Unit, findings: Iterable[Finding], edits: list[Replacement]) -> Iterator[Replacement]:
    """The findings and the edits are in order."""
    liveness = Liveness(unit.vocabulary.macros)
    places: dict[int, int] = {}
    written: set[tuple[int, bytes]] = set()
    for finding in findings:
        line = unit.text.line_start(finding.line)
        depends_on_others = finding.code == UNKNOWN_NAME.code or finding.symbol == MASKS_ROWS.symbol
        is_certain = finding.severity == "error" and not depends_on_others
        if not is_certain or liveness.is_dead(unit.branches.at(line)):
            continue
        if line not in places:
            places[line] = _free_line(unit, edits, line)
        offset, comment = places[line], _comment(finding.code, finding.message)
        if (offset, comment) not in written and unit.data.find(
            comment, max(0, offset - _MAX_DISTANCE), line
        ) < 0:
            written.add((offset, comment))
            yield Replacement.insertion(offset, _as_line(unit, offset, comment))


def _free_line(unit: Unit, edits: list[Replacement], offset: int) -> int:
    """The nearest line start, from this one up, that is in no token, comment or replaced call."""
    while offset:
        edit = bisect_left(edits, (offset,)) - 1
        if edit >= 0 and edits[edit].end > offset:
            inside = edits[edit].start
        elif unit.tokens.end_of_text_at(offset - 1) > offset:
            inside = offset - 1
        else:
            break
        offset = unit.text.line_start(unit.text.line_of(inside))
    return offset


def _comment(code: str, message: str) -> bytes:
    """In ASCII, which suits any file's encoding."""
    text = " ".join(message.replace("*/", "* /").replace("/*", "/ *").split())
    text = text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT].rpartition(' ')[0]} ..."
    return f"/* TODO({code}): {text} */".encode("ascii", "replace")


def _as_line(unit: Unit, offset: int, comment: bytes) -> bytes:
    directive, indent = unit.directives.at(unit.tokens.at(offset - 1)), _INDENT.match(unit.data, offset)
    splice = b" \\" if directive and offset <= directive.end else b""
    return (indent[0] if indent else b"") + comment + splice + unit.text.newline_at(offset)
