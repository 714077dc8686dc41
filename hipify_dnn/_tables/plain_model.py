"""What an entry's `plain` key says. docs/mappings.md explains each field."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from hipify_dnn._core.findings import FindingKind, Severity

Claims = tuple[str, ...]
"""Conditions on a call, of which one must hold."""


class Form(NamedTuple):
    """Code that takes the place of a call."""

    call: str
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    when: Claims = ()

    @property
    def statements(self) -> tuple[str, ...]:
        return (*self.before, self.call, *self.after)


class Hazard(NamedTuple):
    """A way in which MIOpen's result may differ."""

    kind: FindingKind
    reason: str
    instead: str
    severity: Severity | None = None
    only_if: Claims = ()
    unless: Claims = ()


class Blend(NamedTuple):
    """The parameters of `output = alpha * result + beta * output`."""

    alpha: str
    beta: str
    descriptor: str
    output: str


class Search(NamedTuple):
    """The convolution that a call finds an algorithm for, or runs."""

    field: str
    problem: tuple[str, ...]
    into: str = ""
    bare: Claims = ()


@dataclass(frozen=True)
class PlainDetails:
    """All but the general form's `call`, which is the entry's `plain`."""

    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    forms: tuple[Form, ...] = ()
    instead: str = ""
    hazards: tuple[Hazard, ...] = ()
    takes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    unscaled: tuple[Blend, ...] = ()
    sets: str = ""
    implies: Mapping[str, str] = field(default_factory=dict)
    dims: tuple[str, ...] = ()
    strides: tuple[str, ...] = ()
    forgets: Mapping[str, str] = field(default_factory=dict)
    finds: Search | None = None
    runs: Search | None = None
    fields: Mapping[str, str] = field(default_factory=dict)
    is_choice: bool = False
    before_in_c: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        """False for an entry that has no such keys."""
        return any(vars(self).values())


NO_DETAILS = PlainDetails()


def terminated(statement: str) -> str:
    """With its semicolon, unless it is a comment or opens or closes a block."""
    is_comment = statement.startswith("/*") and statement.endswith("*/")
    return statement if is_comment or statement == "}" or statement.endswith("{") else f"{statement};"
