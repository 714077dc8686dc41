"""The values that an expression can have, where the file shows them."""

import operator
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product

from hipify_dnn._syntax.directives import Macro
from hipify_dnn._syntax.tokens import LITERAL
from hipify_dnn._translate.plain.outline import FILE, Outline
from hipify_dnn._translate.plain.variables import Variable, Variables
from hipify_dnn._translate.plain.writes import Write, Writes

Value = int | float | str | None
"""A number, the name of an enumerator, or None for one that the source does not show."""
Possible = frozenset[Value]
Code = list[int]
Product = Counter[bytes | int]
"""Factors with their powers: names as they are spelt, and numbers."""

UNKNOWN: Possible = frozenset([None])

_NOT_NULL: Possible = frozenset([1])
_MAX_STEPS = 400
_MAX_DEPTH = 40
_MAX_POSSIBLE = 16
_WORDS = {b"NULL": 0, b"nullptr": 0, b"false": 0, b"true": 1}
_INTEGER = re.compile(rb"(0|[1-9]\d{0,18}|0[xX][0-9a-fA-F]{1,16})[uUlL]*")
_REAL = re.compile(rb"((?:\d+\.\d*|\.\d+|\d+(?=[eE]))(?:[eE][-+]?\d+)?)[fFlL]?")
_CASTS = (b"static_cast", b"reinterpret_cast", b"const_cast")
_NUMBER_TYPE = re.compile(rb"float|double|int|unsigned|T|Dtype|[rR]eal|(?!get)\w+(?:_t|_type|Type)")
_ARITHMETIC: tuple[dict[bytes, Callable[[int, int], int | None]], ...] = (
    {b"+": operator.add, b"-": operator.sub},
    {b"*": operator.mul, b"/": lambda left, right: left // right if left >= 0 and right > 0 else None},
)


class Values:
    """Each question has a budget of steps, so that circular or huge definitions end as unknown."""

    def __init__(self, outline: Outline, variables: Variables, writes: Writes) -> None:
        self._outline = outline
        self._variables = variables
        self._writes = writes
        self._words = outline.words
        self._steps = 0

    def of(self, code: Code) -> Possible:
        self._steps = _MAX_STEPS
        named = self._outline.scan.value_of(code) if self._outline.scan.typed.constants else None
        entry = self._outline.scan.vocabulary.tables.get(named or "")
        return frozenset([entry.name]) if entry and entry.enum else self._value(code, 0)

    def behind(self, code: Code) -> Possible:
        """Of the number that a pointer points to, or of an array's elements."""
        self._steps = _MAX_STEPS
        return self._pointee(code, 0)

    def elements(self, code: Code) -> list[Code] | None:
        """The expressions that an array holds."""
        code = self.bare(code)
        words = [self._words[token] for token in code[:6]]
        if words[1:] == [b".", b"data", b"(", b")"] or (
            words[0::2] == [b"&", b"[", b"]"] and words[3] == b"0"
        ):
            code = [code[words[0] == b"&"]]
        variable = self._variable(code)
        subscripts = self._writes.subscripts(variable) if variable else None
        if variable is None or subscripts is None or not all(it.isdigit() for it in subscripts):
            return None
        elements: list[Code] = []
        while len(elements) <= _MAX_POSSIBLE * 4:
            writes = self._writes.reaching(variable, code[0], b"%d" % len(elements)) or []
            held = [self._element_of(write, len(elements)) for write in writes]
            if len(held) != 1 or not held[0]:
                # An array ends where no write gives an element, and is unknown if one may.
                return elements if elements and not any(it or it is None for it in held) else None
            elements.append(held[0])
        return None

    def _element_of(self, write: Write, index: int) -> Code | None:
        """Empty if the write is a list that ends before the element."""
        if write.value is None or write.subscript:
            return write.value
        is_list = self._words[write.value[0]] == b"{"
        return next(iter(self._split(write.value[1:-1], b",")[index:]), []) if is_list else None

    def product(self, code: Code) -> Product:
        self._steps = _MAX_STEPS
        return self._product(code, 0)

    def bare(self, code: Code) -> Code:
        """Without the brackets and casts round it."""
        words, partner = self._words, self._outline.partner
        for _ in range(_MAX_DEPTH):
            first = words[code[0]] if code else b""
            closer = partner.get(code[0], -1) if code else -1
            opener = partner.get(code[-1], -1) if code else -1
            if first == b"(" and closer == code[-1]:
                code = code[1:-1]
            elif first == b"(" and closer in code and self._is_cast(code, code.index(closer)):
                code = code[code.index(closer) + 1 :]
            elif opener in code and words[opener] == b"(" and self._converts(code, code.index(opener)):
                code = code[code.index(opener) :]
            else:
                break
        return code

    def _is_cast(self, code: Code, closer: int) -> bool:
        tokens, inside = self._outline.tokens, code[1:closer]
        is_type = all(tokens.is_name(token) or self._words[token] in (b"*", b"::") for token in inside)
        has_operand = self._words[code[closer + 1]] not in (b"*", b"+", b"-", b"/", b"?", b".", b"->", b"[")
        return bool(inside) and is_type and has_operand and self._variables.at(inside[0]) is None

    def _converts(self, code: Code, opener: int) -> bool:
        name = self._words[code[0]]
        if name in _CASTS:
            return all(self._words[token] != b"(" for token in code[:opener])
        return opener == 1 and bool(_NUMBER_TYPE.fullmatch(name))

    def _split(self, code: Code, separator: bytes) -> list[Code]:
        parts: list[Code] = [[]]
        for token in code:
            if self._words[token] == separator and self._is_outermost(token, code):
                parts.append([])
            else:
                parts[-1].append(token)
        return parts

    def _is_outermost(self, token: int, code: Code) -> bool:
        return self._outline.parent[token] < code[0]

    def _arms(self, code: Code) -> list[Code] | None:
        """Of a conditional expression."""
        _, *rest = self._split(code, b"?")
        arms = [self._split(part, b":") for part in rest]
        if not arms or any(len(arm) != 2 for arm in arms):
            return None
        return [*(arm[0] for arm in arms), arms[-1][1]]

    def _variable(self, code: Code) -> Variable | None:
        return self._variables.at(code[0]) if len(code) == 1 else None

    @cached_property
    def _macros(self) -> dict[bytes, list[Macro]]:
        macros: dict[bytes, list[Macro]] = {}
        for macro in self._outline.scan.macros:
            if macro.params is None and self._outline.is_live(macro.token):
                macros.setdefault(macro.name, []).append(macro)
        return macros

    def _definitions(self, code: Code) -> Iterator[Code | Possible]:
        """What a name stands for."""
        for macro in self._macros.get(self._words[code[0]], ()):
            branch = self._outline.scan.branches.at(self._outline.tokens.start(macro.token))
            # `#ifndef NAME` round it lets the build give another value.
            yield UNKNOWN if branch and macro.name in branch.condition else macro.body
        if enumerators := self._own_enumerators(code[0]):
            yield from enumerators
        elif self._words[code[0]] not in self._macros:
            variable = self._variable(code)
            writes = self._writes.reaching(variable, code[0]) if variable else None
            for write in writes or [Write(code[0], None)]:
                if variable and variable.kind == "parameter" and write.token == variable.token:
                    yield from self._writes.passed_for(variable) or (UNKNOWN,)
                elif write.is_allocation or (variable and self._is_pointer_from_function(variable, write)):
                    yield _NOT_NULL
                elif write.value is None or write.subscript is not None:
                    yield UNKNOWN
                else:
                    yield write.value[1:-1] if self._words[write.value[0]] == b"{" else write.value

    def _own_enumerators(self, token: int) -> list[Code]:
        """The values that the file's own enums give to the name."""
        outline = self._outline
        mentions = outline.mentions.get(self._words[token], [])[:1] if not self._variables.at(token) else []
        defining = (it for it in mentions if outline.after(it) == b"=" and outline.parent[it] != FILE)
        return [
            outline.expression(outline.tokens.after(outline.tokens.after(it)))
            for it in defining
            if b"enum" in outline.head(outline.parent[it])
        ]

    def _is_pointer_from_function(self, variable: Variable, write: Write) -> bool:
        """Such a function allocates. A method may be an accessor of something optional."""
        value = self.bare(write.value or [])
        is_call = (
            len(value) > 2
            and self._outline.partner.get(value[1]) == value[-1]
            and self._words[value[1]] == b"("
        )
        return is_call and b"*" in variable.type

    def _value(self, code: Code, depth: int) -> Possible:
        self._steps -= 1
        code = self.bare(code)
        if not code or self._steps < 0 or depth > _MAX_DEPTH:
            return UNKNOWN
        if arms := self._arms(code):
            return _union(self._value(arm, depth + 1) for arm in arms)
        word = self._words[code[-1]]
        entry = self._outline.scan.vocabulary.entry(word)
        if entry and (len(code) == 1 or (len(code) <= 3 and self._words[code[-2]] == b"::")):
            return frozenset([entry.name if entry.enum else _number((entry.value or "").encode())])
        if len(code) > 1:
            return self._element(code, depth) or self._arithmetic(code, depth)
        if word in _WORDS or self._outline.tokens.kinds[code[0]] == LITERAL:
            return frozenset([_WORDS.get(word, _number(word))])
        definitions = list(self._definitions(code))
        if _NOT_NULL in definitions and len(definitions) > 1:
            return UNKNOWN
        return _union(it if isinstance(it, frozenset) else self._value(it, depth + 1) for it in definitions)

    def _subscript(self, code: Code, depth: int) -> list[Code] | None:
        """The elements that `array[index]` may be."""
        is_subscript = len(code) > 3 and self._outline.partner.get(code[1]) == code[-1]
        if not is_subscript or self._words[code[1]] != b"[" or self._steps < 0:
            return None
        self._steps -= _MAX_POSSIBLE
        elements = self.elements(code[:1])
        index, *others = self._value(code[2:-1], depth + 1)
        if elements and not others and isinstance(index, int) and 0 <= index < len(elements):
            return [elements[index]]
        return elements

    def _element(self, code: Code, depth: int) -> Possible | None:
        elements = self._subscript(code, depth)
        return _union(self._value(element, depth + 1) for element in elements) if elements else None

    def _arithmetic(self, code: Code, depth: int) -> Possible:
        for level in _ARITHMETIC:
            for position in range(len(code) - 1, -1, -1):
                apply = level.get(self._words[code[position]])
                if apply and self._is_outermost(code[position], code):
                    is_negation = position == 0 and self._words[code[0]] == b"-"
                    left = frozenset([0]) if is_negation else self._value(code[:position], depth + 1)
                    right = self._value(code[position + 1 :], depth + 1)
                    return _union(frozenset([_apply(apply, a, b)]) for a, b in product(left, right))
        return UNKNOWN

    def _pointee(self, code: Code, depth: int) -> Possible:
        self._steps -= 1
        code = self.bare(code)
        if not code or self._steps < 0 or depth > _MAX_DEPTH:
            return UNKNOWN
        if arms := self._arms(code):
            return _union(self._pointee(arm, depth + 1) for arm in arms)
        if elements := self.elements(code):
            return _union(self._value(element, depth + 1) for element in elements)
        if self._words[code[0]] == b"&":
            target = self._variable(code[1:])
            # Through a pointer that was taken earlier, a later value is read.
            is_stale = depth > 0 and target and len(self._writes.of(target) or ()) > 1
            return UNKNOWN if is_stale else self._value(code[1:], depth + 1)
        if len(code) > 1:
            return UNKNOWN
        definitions = self._definitions(code)
        return _union(
            UNKNOWN if isinstance(it, frozenset) else self._pointee(it, depth + 1) for it in definitions
        )

    def _product(self, code: Code, depth: int) -> Product:
        self._steps -= 1
        code = self.bare(code)
        if self._steps < 0 or depth > _MAX_DEPTH or not code:
            return Counter([self._outline.spelling(code)])
        factors = self._split(code, b"*")
        is_product = all(factors) and not any(
            self._words[token] in (b"+", b"-", b"/", b"%", b"?", b"<<", b">>")
            and self._is_outermost(token, code)
            for token in code
        )
        if is_product and len(factors) > 1:
            return sum((self._product(factor, depth + 1) for factor in factors), Counter())
        number, *others = self._value(code, depth)
        if isinstance(number, int) and not others:
            return Counter([number])
        meanings = list(self._definitions(code)) if len(code) == 1 else self._subscript(code, depth) or []
        if len(meanings) == 1 and isinstance(meanings[0], list):
            return self._product(meanings[0], depth + 1)
        return Counter([self._outline.spelling(code)])


def _number(word: bytes) -> Value:
    if integer := _INTEGER.fullmatch(word):
        return int(integer[1], 0)
    real = _REAL.fullmatch(word)
    return float(real[1]) if real else None


def _apply(apply: Callable[[int, int], int | None], left: Value, right: Value) -> Value:
    if isinstance(left, int) and isinstance(right, int):
        return apply(left, right) if max(abs(left), abs(right)) < 1 << 62 else None
    return -right if apply is operator.sub and left == 0 and isinstance(right, float) else None


def _union(sets: Iterator[Possible]) -> Possible:
    union: Possible = frozenset().union(*sets)
    return union if 0 < len(union) <= _MAX_POSSIBLE else UNKNOWN
