"""Evaluates `#if` expressions of which only some macros are known. None stands for unknown."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

Words = tuple[bytes, ...]

# Real conditions are far smaller; past these limits the answer is unknown.
_MAX_WORDS = 4000
_MAX_DEPTH = 100

_INTEGER = re.compile(rb"(0[xX][0-9a-fA-F]{1,16}|0[bB][01]{1,64}|0[0-7]{0,22}|[1-9][0-9]{0,19})[uUlL]*")
_NAME = re.compile(rb"[A-Za-z_]\w*")


class Definition(NamedTuple):
    params: Words | None
    body: Words


Macros = Mapping[bytes, Definition | None]
"""None marks a macro that is known to be undefined."""


class _Undecidable(Exception):
    pass


def _quotient(left: int, right: int) -> int | None:
    if right == 0:
        return None
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


def _remainder(left: int, right: int) -> int | None:
    quotient = _quotient(left, right)
    return None if quotient is None else left - quotient * right


_LEVELS: tuple[dict[bytes, Callable[[int, int], int | None]], ...] = (
    {b"||": lambda left, right: bool(left or right)},
    {b"&&": lambda left, right: bool(left and right)},
    {b"|": operator.or_},
    {b"^": operator.xor},
    {b"&": operator.and_},
    {b"==": operator.eq, b"!=": operator.ne},
    {b"<": operator.lt, b">": operator.gt, b"<=": operator.le, b">=": operator.ge},
    {
        b"<<": lambda left, right: left << right if 0 <= right < 64 else None,
        b">>": lambda left, right: left >> right if 0 <= right < 64 else None,
    },
    {b"+": operator.add, b"-": operator.sub},
    {b"*": operator.mul, b"/": _quotient, b"%": _remainder},
)
_BINARY = {word: (level, apply) for level, row in enumerate(_LEVELS) for word, apply in row.items()}
_UNARY: dict[bytes, Callable[[int], int]] = {
    b"!": operator.not_,
    b"~": lambda value: -value - 1,
    b"-": operator.neg,
    b"+": operator.pos,
}
_SPELT_OUT = {b"and": b"&&", b"or": b"||", b"not": b"!"}
_UNKNOWN = b"unknown"


def evaluate(words: Sequence[bytes], macros: Macros) -> bool | None:
    try:
        parser = _Parser(list(_Expander(macros).expand(words, frozenset())))
        value = parser.expression(0)
    except _Undecidable:
        return None
    return None if value is None or parser.pending else bool(value)


class _Expander:
    def __init__(self, macros: Macros) -> None:
        self._macros = macros
        self._budget = _MAX_WORDS

    def expand(self, words: Sequence[bytes], active: frozenset[bytes]) -> Iterator[bytes]:
        self._budget -= len(words) + 1
        if self._budget < 0 or len(active) > _MAX_DEPTH:
            raise _Undecidable
        pending = list(reversed(words))
        while pending:
            word = pending.pop()
            if word in _SPELT_OUT or not _NAME.fullmatch(word):
                yield _SPELT_OUT.get(word, word)
                continue
            arguments = _take_arguments(pending) if pending[-1:] == [b"("] else None
            if word == b"defined":
                name = b"".join(arguments[0]) if arguments else pending.pop() if pending else b""
                yield _UNKNOWN if name not in self._macros else b"1" if self._macros[name] else b"0"
            elif word not in self._macros or word in active:
                yield _UNKNOWN
            elif definition := self._macros[word]:
                yield from self.expand(_substituted(definition, arguments), active | {word})
            else:
                yield b"0"


def _take_arguments(pending: list[bytes]) -> list[list[bytes]]:
    pending.pop()
    arguments: list[list[bytes]] = [[]]
    depth = 0
    while pending:
        word = pending.pop()
        if depth == 0 and word == b")":
            return arguments
        depth += (word == b"(") - (word == b")")
        if depth == 0 and word == b",":
            arguments.append([])
        else:
            arguments[-1].append(word)
    raise _Undecidable


def _substituted(definition: Definition, arguments: list[list[bytes]] | None) -> list[bytes]:
    if len(definition.params or ()) != len(arguments or ()):
        raise _Undecidable
    values = dict(zip(definition.params or (), arguments or (), strict=True))
    words: list[bytes] = []
    for word in definition.body:
        words += values.get(word, [word])
        if len(words) > _MAX_WORDS:
            raise _Undecidable
    return words


class _Parser:
    def __init__(self, words: list[bytes]) -> None:
        self.pending = words[::-1]

    def expression(self, depth: int) -> int | None:
        condition = self._binary(0, depth)
        if self.pending[-1:] != [b"?"]:
            return condition
        self.pending.pop()
        if_true = self.expression(depth + 1)
        self._expect(b":")
        if_false = self.expression(depth + 1)
        return None if condition is None else if_true if condition else if_false

    def _binary(self, lowest_level: int, depth: int) -> int | None:
        left = self._operand(depth)
        while self.pending and self.pending[-1] in _BINARY and _BINARY[self.pending[-1]][0] >= lowest_level:
            word = self.pending.pop()
            level, apply = _BINARY[word]
            right = self._binary(level + 1, depth + 1)
            if left is not None and right is not None:
                left = apply(left, right)
            elif word == b"&&" and 0 in (left, right):
                left = 0
            else:
                left = 1 if word == b"||" and (left or right) else None
        return left

    def _operand(self, depth: int) -> int | None:
        if not self.pending or depth > _MAX_DEPTH:
            raise _Undecidable
        word = self.pending.pop()
        if word == b"(":
            value = self.expression(depth + 1)
            self._expect(b")")
            return value
        if word in _UNARY:
            value = self._operand(depth + 1)
            return None if value is None else _UNARY[word](value)
        number = _INTEGER.fullmatch(word.replace(b"'", b""))
        if not number:
            return None
        return int(number[1], 8 if number[1].isdigit() and number[1].startswith(b"0") else 0)

    def _expect(self, word: bytes) -> None:
        if not self.pending or self.pending.pop() != word:
            raise _Undecidable


def words_of(text: str) -> Words:
    """Splits a table's value, which holds only names, integers and operators."""
    return tuple(re.findall(rb"[\w.]+|<<|>>|[<>=!]=|&&|\|\||\S", text.encode()))
