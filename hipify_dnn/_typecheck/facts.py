"""What is asked of the AST pass, and what it says about one file."""

from typing import NamedTuple


class Request(NamedTuple):
    file: str
    arguments: tuple[str, ...]
    """For clang."""
    mappings: tuple[str, ...]
    scanned: frozenset[str]
    """The real paths of the files that facts are wanted for."""
    stand_ins: str
    """The folder of our headers in place of NVIDIA's."""


class Constant(NamedTuple):
    enumerator: str
    is_fixed: bool
    """No build option can give it another value."""


class TypedFacts:
    """Keys are byte offsets."""

    def __init__(self, parse_failure: str = "") -> None:
        self.constants: dict[int, Constant | None] = {}
        """Uses of constants that hold an enumerator. None where two builds disagree."""
        self.pasted: dict[int, set[str]] = {}
        """Unsupported names that the macro at an offset pastes."""
        self.own_uses: dict[int, str] = {}
        """Names in cuDNN's style that mean something of the project's own."""
        self.prototypes: dict[int, str] = {}
        """Functions of cuDNN's that the project declares itself."""
        self.numbers: dict[int, str] = {}
        """Expressions that depend on the numbers of an enum, with its name."""
        self.parse_failure = parse_failure

    def add_constant(self, offset: int, constant: Constant | None) -> None:
        if self.constants.setdefault(offset, constant) != constant:
            self.constants[offset] = None

    def add(self, other: "TypedFacts") -> None:
        for offset, constant in other.constants.items():
            self.add_constant(offset, constant)
        for offset, names in other.pasted.items():
            self.pasted.setdefault(offset, set()).update(names)
        self.own_uses |= other.own_uses
        self.prototypes |= other.prototypes
        self.numbers |= other.numbers
        self.parse_failure = self.parse_failure or other.parse_failure
