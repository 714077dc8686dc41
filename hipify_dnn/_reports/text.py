"""Findings for people."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

import click

from hipify_dnn._core.findings import Finding

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
# Control and direction characters would act on the terminal; a file name's stray bytes cannot be encoded.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_TAB = "    "


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


@lru_cache(maxsize=1024)
def bold(text: str, colour: str | None = None) -> str:
    return click.style(text, fg=colour, bold=True)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def concise(findings: Sequence[Finding]) -> Iterator[str]:
    for finding in findings:
        yield f"{_place(finding)}: {_heading(finding)}"


def full(findings: Sequence[Finding]) -> Iterator[str]:
    for finding in findings:
        yield f"{_place(finding)}: {_heading(finding)}"
        gutter = " " * len(str(finding.line))
        if finding.excerpt.strip():
            before, marked, _ = split_excerpt(finding)
            caret = "^" * max(_width(_shown(marked)), 1)
            indent = " " * _width(_shown(before))
            yield f" {finding.line} | {_shown(finding.excerpt)}"
            yield f" {gutter} | {indent}{bold(caret, _COLOURS[finding.severity])}"
        if finding.help:
            yield f" {gutter} = help: {printable(finding.help)}"
        yield ""


def statistics(findings: Sequence[Finding]) -> Iterator[str]:
    counts = Counter((finding.code, finding.name, finding.severity) for finding in findings)
    for (code, name, severity), count in counts.most_common():
        yield f"{count:>6}  {code:<8} {severity:<8} {name}"


def tally(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    parts = [
        counted(counts[severity], severity) for severity in ("error", "warning", "note") if counts[severity]
    ]
    return ", ".join(parts) or "no findings"


def split_excerpt(finding: Finding) -> tuple[str, str, str]:
    """What stands before the finding's own text, that text, and the rest."""
    first, stop = (column - finding.excerpt_column for column in (finding.column, finding.end_column))
    return finding.excerpt[:first], finding.excerpt[first:stop], finding.excerpt[stop:]


def _place(finding: Finding) -> str:
    return f"{bold(printable(finding.path))}:{finding.line}:{finding.column}"


def _heading(finding: Finding) -> str:
    label = bold(f"{finding.severity} {finding.code}", _COLOURS[finding.severity])
    return f"{label} [{finding.name}] {printable(finding.message)}"


def _shown(source: str) -> str:
    return printable(source.replace("\t", _TAB))


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    visible = (character for character in text if not unicodedata.combining(character))
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in visible)
