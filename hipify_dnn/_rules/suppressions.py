"""Comments that silence a code on a line, or switch translation off and on."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

from hipify_dnn._changes import Problem, Rule
from hipify_dnn._scan import Scan
from hipify_dnn._syntax.tokens import COMMENT

UNUSED_SUPPRESSION = Rule(
    "SUP001",
    "unused-suppression",
    "warning",
    "A `hipify-dnn:` comment has no effect: nothing on its line has that code, its region holds nothing to "
    "translate, or it is misspelt. Left in place, it would hide a later problem.",
)

MARK = b"hipify-dnn:"
SUPPRESSION = re.compile(MARK + rb"[ \t]*(?:(off|on)\b|ignore\[([^\]\r\n]{1,200})\])?")
_OPENS_COMMENT = re.compile(rb"(?://|/\*)[/*!\s]*")
_LINE_BREAK = re.compile(rb"\r\n?|\n")
COMMENT_FORMS = "Write `hipify-dnn: ignore[CODE]`, `hipify-dnn: off` or `hipify-dnn: on`."


@dataclass
class Suppressions:
    ignores: dict[tuple[int, str], re.Match[bytes]] = field(default_factory=dict)
    """By the line that they apply to, and the code or name."""
    regions: list[tuple[int, int]] = field(default_factory=list)
    line_starts: list[int] = field(default_factory=list)

    def line_of(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)


def read_suppressions(scan: Scan, candidates: Sequence[int]) -> Suppressions:
    found = Suppressions()
    if MARK not in scan.data:
        return found
    found.line_starts = [0, *(match.end() for match in _LINE_BREAK.finditer(scan.data))]
    tokens = scan.tokens
    offsets = [offset for offset in candidates if tokens.kinds[tokens.at(offset)] != COMMENT]
    switched_off: re.Match[bytes] | None = None

    def end_region(off: re.Match[bytes], end: int) -> None:
        is_whole_file = end == len(scan.data) and tokens.before(tokens.at(off.start())) < 0
        found.regions.append((0 if is_whole_file else off.start(), end))
        if bisect_right(offsets, off.start()) == bisect_right(offsets, end):
            _report(scan, off, "Nothing in this region would be translated.", "Remove the comments round it.")

    following = -1
    for match in SUPPRESSION.finditer(scan.data):
        token = tokens.at(match.start())
        if tokens.kinds[token] != COMMENT:
            continue
        if match[2]:
            following = following if following > token else tokens.after(token)
            line = _line_meant(scan, found, token, following)
            found.ignores |= {(line, code.strip()): match for code in match[2].decode("latin-1").split(",")}
        elif match[1] == b"off" and not switched_off:
            switched_off = match
        elif match[1] == b"on" and switched_off:
            end_region(switched_off, match.start())
            switched_off = None
        elif match[1]:
            _report(scan, match, f"Translation is already {match[1].decode()} here.", "Remove the comment.")
        elif _OPENS_COMMENT.fullmatch(scan.data, tokens.start(token), match.start()):
            _report(scan, match, "This comment is not understood.", COMMENT_FORMS)
    if switched_off:
        end_region(switched_off, len(scan.data))
    return found


def _line_meant(scan: Scan, found: Suppressions, comment: int, following: int) -> int:
    """A comment on a line of its own applies to the next line of code."""
    tokens = scan.tokens
    line, previous = found.line_of(tokens.start(comment)), comment - 1
    follows_code = previous >= 0 and found.line_of(tokens.end(previous) - 1) == line
    return line if follows_code or following >= len(tokens) else found.line_of(tokens.start(following))


def apply_suppressions(scan: Scan, found: Suppressions) -> None:
    if not found.ignores:
        return
    unused = dict(found.ignores)
    kept = []
    for problem in scan.problems:
        line = found.line_of(problem.start)
        keys = [key for key in ((line, problem.rule.code), (line, problem.rule.name)) if key in found.ignores]
        for key in keys:
            unused.pop(key, None)
        if not keys:
            kept.append(problem)
    scan.problems = kept
    for (_, code), match in unused.items():
        _report(scan, match, f"Nothing on this line is reported as {code}.", "Remove the code.", code)


def _report(scan: Scan, match: re.Match[bytes], message: str, help: str, symbol: str = "") -> None:
    scan.problems.append(Problem(*match.span(), UNUSED_SUPPRESSION, symbol, message, help))
