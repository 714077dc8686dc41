"""What a rule can yield."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from hipify_dnn._core.edits import Replacement, Rewrite
from hipify_dnn._core.findings import Finding
from hipify_dnn._tables.model import Kind


class Claim(NamedTuple):
    """The rules of later phases pass these tokens over."""

    tokens: Collection[int]


class Include(NamedTuple):
    """The header is included once, above every offset that needs it."""

    header: str
    needed_at: int


class Count(NamedTuple):
    """One use of a symbol and what became of it, for the statistics."""

    symbol: str
    outcome: Kind


class Declare(NamedTuple):
    """The project declares this name itself, so no file reports it as unknown or unsupported."""

    name: str


class Confirm(NamedTuple):
    """Findings of a kind that needs it stand only for the symbols that some file confirms."""

    code: str
    symbol: str


Change = Replacement | Rewrite | Finding | Claim | Include | Count | Declare | Confirm
Changes = Iterator[Change]
