"""What `hipify-dnn:` comments mean, in any language. Callers find the comments."""

import re
from collections.abc import Iterable

from hipify_dnn._core.findings import Finding, FindingKind
from hipify_dnn._core.spans import Span
from hipify_dnn._core.text import Text
from hipify_dnn._core.verification_kinds import CODES_AND_NAMES as VERIFY_WORDS

UNUSED_SUPPRESSION = FindingKind(
    "SUP001",
    "unused-suppression",
    "warning",
    "A `hipify-dnn:` comment has no effect: nothing on its line has that code, its region holds nothing to "
    "translate, or it is misspelt. Left in place, it would hide a later problem.",
)

MARKER = b"hipify-dnn:"
SUPPRESSION = re.compile(MARKER + rb"[ \t]*(?:(off|on)\b|ignore\[([^\]\r\n]{1,200})\])?")
_REMOVE_COMMENT = "Remove the comment."
_FORMS = "Write `hipify-dnn: ignore[CODE]`, `hipify-dnn: off` or `hipify-dnn: on`."


class Suppressions:
    def __init__(self, text: Text) -> None:
        self._text = text
        self._ignores: dict[tuple[int, str], Span] = {}
        """By the line that they apply to, and the code or name."""
        self._faults: list[Finding] = []
        self._is_off = False
        self.regions: list[Span] = []
        """From each `off` to its `on`."""

    def read(self, match: re.Match[bytes], line: int, opens_comment: bool) -> None:
        """`line` is the one that an `ignore` applies to."""
        if match[2]:
            for code in match[2].decode("latin-1").split(","):
                self._ignores[line, code.strip()] = match.span()
        elif match[1] == b"off" and not self._is_off:
            self.regions.append((match.start(), len(self._text.data)))
            self._is_off = True
        elif match[1] == b"on" and self._is_off:
            self.regions[-1] = (self.regions[-1][0], match.start())
            self._is_off = False
        elif match[1]:
            self._faults.append(
                self._unused(match.span(), f"Translation is already {match[1].decode()} here.")
            )
        elif opens_comment:
            self._faults.append(self._unused(match.span(), "This comment is not understood.", _FORMS))

    def kept(self, findings: Iterable[Finding]) -> list[Finding]:
        """Those that no comment silences, and the comments that are wrong."""
        found = [*findings, *self._faults]
        return [it for it in found if self._ignores.keys().isdisjoint(_keys(it))] if self._ignores else found

    def unused(self, findings: Iterable[Finding], empty_regions: Iterable[Span]) -> list[Finding]:
        """One for each code that silences no finding, and for each region that held nothing back."""
        used = (
            {key for finding in (*findings, *self._faults) for key in _keys(finding)} if self._ignores else ()
        )
        codes = [
            self._unused(span, f"Nothing on this line is reported as {code}.", "Remove the code.", code)
            for (line, code), span in self._ignores.items()
            if (line, code) not in used and code not in VERIFY_WORDS
        ]
        message = "Nothing in this region would be translated."
        return codes + [self._unused((start, start + len(MARKER)), message) for start, _ in empty_regions]

    def _unused(self, span: Span, message: str, help: str = _REMOVE_COMMENT, symbol: str = "") -> Finding:
        return self._text.finding(*span, UNUSED_SUPPRESSION, symbol, message, help)


def _keys(finding: Finding) -> tuple[tuple[int, str], tuple[int, str]]:
    return (finding.line, finding.code), (finding.line, finding.name)
