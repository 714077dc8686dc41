"""Finds the places where code that the file does not show may run."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from hipify_dnn._syntax.directives import INCLUDES
from hipify_dnn._syntax.tokens import IDENTIFIER
from hipify_dnn._translate.plain.flow import Flow, between
from hipify_dnn._translate.registry import NarrowFact, survey
from hipify_dnn._translate.unit import Unit

_BEFORE_STATEMENT = frozenset((b";", b"{", b"}", b")", b":", b"else", b"do"))
_STANDARD_NAMES = frozenset(
    b"NULL assert printf fprintf puts memset memcpy free exit abort __FILE__ __LINE__ __VA_ARGS__".split()
)
_STANDARD_HEADERS = frozenset(
    [
        "assert.h",
        "ctype.h",
        "errno.h",
        "float.h",
        "inttypes.h",
        "limits.h",
        "math.h",
        "stdarg.h",
        "stdbool.h",
        "stddef.h",
        "stdint.h",
        "stdio.h",
        "stdlib.h",
        "string.h",
        "time.h",
        "unistd.h",
        "sys/time.h",
    ]
)


@dataclass(frozen=True)
class _HeaderMacro(NarrowFact):
    """One whose name does not show it, and whose body names more than its parameters."""

    name: bytes


@survey(words=[b"define"])
def _macros_in_header(unit: Unit) -> Iterator[_HeaderMacro]:
    for macro in unit.directives.macros.values() if unit.settings.plain else ():
        names = {unit.tokens.text(it) for it in macro.body if unit.tokens.is_identifier(it)}
        if not macro.name.isupper() and names.difference(macro.params or ()):
            yield _HeaderMacro(macro.name)


class Sign(IntEnum):
    """Why a name that the file does not declare may be a macro, the clearest first."""

    ALONE = 1
    """`NAME;`, `NAME();` or an `#include`."""
    LIKELY = 2
    """`NAME(x)`, `name;` or `name();`. A header's macro counts as a name in capitals."""
    ANY = 3
    """`name(x);`, or `NAME` as an operand. These count only in a file that includes a project's header."""


class ForeignCode:
    """A header's macro or an `#include` can write a variable without a mention of it in this file."""

    def __init__(self, unit: Unit, flow: Flow) -> None:
        self._unit, self._text, self._flow = unit, unit.tokens.text, flow

    def is_library_call(self, name: int) -> bool:
        """CUDA's libraries have C interfaces, so they take no references."""
        entry = self._unit.entry_at(name)
        is_function = entry is not None and entry.category == "function" and entry.name.startswith("cu")
        return is_function and not self._unit.declarations.is_qualified(name)

    def is_status_check(self, name: int) -> bool:
        """Whether the file wraps library calls in it, as in `CHECK(cudnnCreate(&handle))`."""
        return self._text(name) in self._status_checks

    def has_macro(self, first: int, last: int, sign: Sign) -> bool:
        """Whether an unknown name between two tokens shows this sign of being a macro, or a clearer one."""
        weakest = sign if self._has_own_headers else min(sign, Sign.LIKELY)
        return any(between(self._macros[it], first, last) for it in Sign if it <= weakest)

    @cached_property
    def _status_checks(self) -> set[bytes]:
        calls = (it for it in self._unit.tokens.spelt([b"("]) if self.is_library_call(it + 1))
        return {self._text(it - 1) for it in calls if self._text(it + 2) == b"("}

    @cached_property
    def _header_macros(self) -> set[bytes]:
        return {it.name for it in self._unit.inherited(_HeaderMacro)}

    @cached_property
    def _has_own_headers(self) -> bool:
        headers = (header for _, header in self._unit.directives.includes)
        return any(
            it.text not in self._unit.vocabulary.tables
            and (it.is_quoted or ("." in it.text and it.text not in _STANDARD_HEADERS))
            for it in headers
        )

    @cached_property
    def _macros(self) -> dict[Sign, list[int]]:
        macros: dict[Sign, list[int]] = {sign: [] for sign in Sign}
        for name, kind in enumerate(self._unit.tokens.kinds):
            sign = self._sign(name) if kind == IDENTIFIER else None
            if sign and not self._is_known(name, macros):
                macros[sign].append(name)
        macros[Sign.ALONE] += (line.token for line in self._unit.directives.all if line.name in INCLUDES)
        macros[Sign.ALONE].sort()
        return macros

    def _sign(self, name: int) -> Sign | None:
        unit, is_upper = self._unit, self._text(name).isupper() or self._text(name) in self._header_macros
        rest = unit.tokens.words(range(name + 1, name + 4))
        is_statement = self._text(unit.directives.before(name)) in _BEFORE_STATEMENT
        if is_statement and (rest[:1] == [b";"] or rest == [b"(", b")", b";"]):
            return Sign.ALONE if is_upper else Sign.LIKELY
        if is_upper and (is_statement or rest[:1] == [b"("]):
            return Sign.LIKELY
        if is_upper:
            return None if self.is_library_call(unit.brackets.enclosing(name) - 1) else Sign.ANY
        return Sign.ANY if is_statement and rest[:1] == [b"("] else None

    def _is_known(self, name: int, macros: dict[Sign, list[int]]) -> bool:
        unit, word = self._unit, self._text(name)
        if word in _STANDARD_NAMES or unit.entry_at(name) or self.is_status_check(name):
            return True
        declaration, line = unit.declarations.of(name), unit.directives.at(name)
        if (
            unit.declarations.is_qualified(name)
            or (line and line.name != b"define")
            or not self._flow.is_live(name)
        ):
            return True
        own = declaration and declaration.kind == "macro" and unit.directives.at(declaration.name)
        if own and own != line:
            doubts = (unit.tokens.by_text.get(b"##", ()), macros[Sign.ALONE], macros[Sign.LIKELY])
            return not any(between(tokens, own.token, own.stop - 1) for tokens in doubts)
        return declaration is not None
