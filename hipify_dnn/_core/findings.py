"""Findings, and the catalogue of their kinds."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal, NamedTuple

from hipify_dnn._core.errors import HipifyError, with_suggestion

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True, slots=True)
class Finding:
    """Something that a person should know or do. Lines and columns start at 1; columns count characters."""

    path: str
    line: int
    column: int
    end_column: int
    code: str
    name: str
    severity: Severity
    symbol: str
    message: str
    help: str
    excerpt: str
    """The source line, or of a long line the part round the finding."""
    excerpt_column: int
    """The column of the excerpt's first character."""


_KINDS: dict[str, "FindingKind"] = {}


@dataclass(frozen=True)
class FindingKind:
    """Making one adds it to `explain`, `--select` and the page of codes. A code never changes its meaning."""

    code: str
    name: str
    severity: Severity
    explanation: str

    def __post_init__(self) -> None:
        if _KINDS.setdefault(self.code, self) != self:
            raise AssertionError(f"{self.code} is taken by {_KINDS[self.code].name}")


def all_kinds() -> list[FindingKind]:
    return [_KINDS[code] for code in sorted(_KINDS)]


def codes_selected_by(selectors: Iterable[str]) -> frozenset[str]:
    """A selector is a code, the start of one, a name, or ALL."""
    codes: set[str] = set()
    kinds = all_kinds()
    for selector in selectors:
        matching = {
            kind.code for kind in kinds if selector in ("ALL", kind.name) or kind.code.startswith(selector)
        }
        if not matching or not selector:
            known = (word for kind in kinds for word in (kind.code, kind.name))
            raise HipifyError(with_suggestion(f"unknown code {selector!r}", selector, known))
        codes |= matching
    return frozenset(codes)


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """Those of one file, by position and without repeats."""
    return sorted(dict.fromkeys(findings), key=attrgetter("line", "column", "code"))


class TypeCheck(NamedTuple):
    """What clang's AST tells about one file."""

    findings: tuple[Finding, ...] = ()
    own_names: frozenset[str] = frozenset()
    """Names in NVIDIA's style that the project itself declares."""
