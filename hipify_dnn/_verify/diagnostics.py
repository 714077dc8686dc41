"""Reads the errors in what gcc, clang and their linkers print."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_PLACE = r"(?P<path>[^\s:][^:]*):(?P<line>\d+)(?::(?P<column>\d+))?"
_MESSAGE = rf"{_PLACE}: +(?:(?P<level>(?:fatal )?error|warning|note): )?(?P<text>.*)"
_INCLUDED = rf"(?:In file included|\s+) from {_PLACE}[:,]"
_WITHOUT_PLACE = r"(?:\S+: )?(?:fatal )?error: (?P<text>.*)"
_REFERENCE = r">>> (?:referenced by|defined at) (?P<path>[^:(]+):(?P<line>\d+)(?: \((?P<full>.*):\d+\))?"
_GNU_LINKER = (
    r"(?:\S*ld(?:\.\w+)?: )?(?:(?P<path>[^:]+):(?P<line>\d+)?[^ ]*:? )?"
    r"(?P<text>undefined reference to `.*'|multiple definition of `[^']*'|cannot find [^:]*)"
)
_AFTERMATH = r"too many errors|(linker|amdgcn-link) command failed|ld returned \d+ exit"


class Place(NamedTuple):
    path: str
    line: int
    column: int = 0


class Diagnostic(NamedTuple):
    message: str
    places: list[Place]
    """Its own, and then those of the macros and templates that led there."""
    includes: list[Place]
    """The innermost first."""

    @property
    def is_the_linkers(self) -> bool:
        starts = (
            r"undefined (\w+ )?(symbol|reference)|duplicate sym|multiple def|cannot find|unable to find lib"
        )
        return bool(re.match(starts, self.message))

    @property
    def symbol(self) -> str:
        """The first name that the message gives, without its parameters."""
        named = re.search(r"symbol: (.+)|(?:library|find) (-l\S+)|['`]([^']+)'", self.message)
        return named[named.lastindex or 0].partition("(")[0] if named else ""


def errors_in(printed: str) -> list[Diagnostic]:
    return [error for error in _errors(printed) if not re.search(_AFTERMATH, error.message)]


def _errors(printed: str) -> list[Diagnostic]:
    errors: list[Diagnostic] = []
    includes: list[Place] = []
    # gcc names the uses of a template before the error, and clang after it.
    uses: list[Place] = []
    is_open, is_expanding, depth = False, False, 0
    for line in printed.splitlines():
        if included := re.fullmatch(_INCLUDED, line):
            # gcc lists them from the inside, and leaves out the outer ones that it has listed before.
            depth = depth + 1 if line[0] == " " else 0
            includes = [*includes[:depth], _place(included), *includes[depth:]]
        elif reference := re.match(_REFERENCE, line):
            if errors:
                errors[-1].places.append(
                    Place(reference["full"] or reference["path"], int(reference["line"]))
                )
        elif linker := re.match(_GNU_LINKER, line):
            places = [Place(linker["path"], int(linker["line"]))] if linker["line"] else []
            errors.append(Diagnostic(linker["text"], places, []))
        elif message := re.fullmatch(_MESSAGE, line):
            if message["level"] is None:
                uses.append(_place(message))
            elif message["level"] != "note":
                if is_open := message["level"] != "warning":
                    errors.append(Diagnostic(message["text"], [_place(message), *uses], includes))
                uses, is_expanding = [], True
            elif is_open:
                # gcc starts at a macro's definition, and clang at its use. Later notes are about other code.
                is_expanding = is_expanding and message["text"].startswith("in expansion of macro")
                errors[-1].places.insert(0 if is_expanding else len(errors[-1].places), _place(message))
        elif bare := re.fullmatch(_WITHOUT_PLACE, line):
            errors.append(Diagnostic(bare["text"], [], []))
            is_open = True
    return errors


def root_causes(errors: list[Diagnostic], lines: list[str]) -> Iterator[int]:
    """The indices of those that no earlier error of the same compilation explains.

    `lines` holds the line of code of each.
    """
    symbols: set[str] = set()
    broken_words: set[str] = set()
    for index, (error, line) in enumerate(zip(errors, lines, strict=True)):
        is_undeclared = bool(
            re.search(r"undeclared|not declared|unknown type|no member|no type", error.message)
        )
        is_consequence = is_undeclared and (error.symbol in symbols or error.symbol in broken_words)
        if not is_consequence and not (index and re.match("expected |extraneous ", error.message)):
            yield index
        symbols.add(error.symbol)
        # A declaration that fails leaves its name undeclared.
        broken_words.update(re.findall(r"[\w>*&][\s*&]+(\w+)\s*[;=,(\[{]", line))


def _place(match: re.Match[str]) -> Place:
    return Place(match["path"], int(match["line"]), int(match["column"] or 0))
