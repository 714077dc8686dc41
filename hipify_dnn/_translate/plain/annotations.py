"""`--annotate`: leaves each error as a comment above its line."""

import re
from bisect import bisect_right
from collections.abc import Callable

from hipify_dnn._syntax.branches import Liveness
from hipify_dnn._syntax.tokens import NEWLINE
from hipify_dnn._translate.unit import Scan

_INDENT = re.compile(rb"[ \t]*")
_LONGEST_TEXT = 160
# A rewrite moves arguments between lines, so a second run looks this far back for the first one's comment.
_MAX_DISTANCE = 4000


def annotate(scan: Scan, is_reported: Callable[[str], bool]) -> None:
    data, liveness = scan.data, Liveness(scan.vocabulary.macros)
    line_starts = [0, *(match.end() for match in NEWLINE.finditer(data))]
    edits = sorted((start, end) for start, end, _ in scan.replacements if end > start)
    places: dict[int, int] = {}
    written: set[tuple[int, bytes]] = set()
    for problem in sorted(scan.problems, key=lambda problem: (problem.start, problem.rule.code)):
        is_error = (problem.severity or problem.rule.severity) == "error" and not problem.unless_declared
        if (
            not is_error
            or not is_reported(problem.rule.code)
            or liveness.is_dead(scan.branches.at(problem.start))
        ):
            continue
        line = line_starts[bisect_right(line_starts, problem.start) - 1]
        if line not in places:
            places[line] = _free_line(scan, line_starts, edits, line)
        offset, comment = places[line], _comment(problem.rule.code, problem.message)
        if (offset, comment) not in written and data.find(comment, max(0, offset - _MAX_DISTANCE), line) < 0:
            written.add((offset, comment))
            scan.replacements.append((offset, offset, _as_line(scan, line_starts, offset, comment)))


def _free_line(scan: Scan, line_starts: list[int], edits: list[tuple[int, int]], offset: int) -> int:
    """The nearest line start, from this one up, that is neither in a token nor in a replaced call."""
    tokens = scan.tokens
    while offset:
        token, edit = tokens.at(offset - 1), bisect_right(edits, (offset, 0)) - 1
        spans = [*([(tokens.start(token), tokens.end(token))] if token >= 0 else []), *edits[edit : edit + 1]]
        start = min((start for start, end in spans if start < offset < end), default=None)
        if start is None:
            break
        offset = line_starts[bisect_right(line_starts, start) - 1]
    return offset


def _comment(code: str, message: str) -> bytes:
    """In ASCII, which suits any file's encoding."""
    text = " ".join(message.replace("*/", "* /").replace("/*", "/ *").split())
    text = text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT].rpartition(' ')[0]} ..."
    return f"/* TODO({code}): {text} */".encode("ascii", "replace")


def _as_line(scan: Scan, line_starts: list[int], offset: int, comment: bytes) -> bytes:
    data = scan.data
    some_line_end = offset or (line_starts[1] if len(line_starts) > 1 else 0)
    newline = (
        b"\r\n"
        if data.endswith(b"\r\n", 0, some_line_end)
        else data[some_line_end - 1 : some_line_end] or b"\n"
    )
    directive, indent = scan.directive_at(offset), _INDENT.match(data, offset)
    splice = b" \\" if directive and directive.start < offset else b""
    return (indent[0] if indent else b"") + comment + splice + newline
