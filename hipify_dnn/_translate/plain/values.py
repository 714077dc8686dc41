"""The values that an expression can have, where the file shows them."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise, product
from math import prod

from hipify_dnn._syntax.calls import ASSIGNMENTS
from hipify_dnn._translate.plain.flow import MAX_STEPS, Flow
from hipify_dnn._translate.plain.sites import NO_CODE
from hipify_dnn._translate.plain.variables import CASTS, INTEGER_TYPES, REAL_TYPES, Variable, Variables
from hipify_dnn._translate.unit import Unit

Value = int | float | str | None
"""A number, the name of an enumerator, or None for one that the source does not show."""
Possible = frozenset[Value]
Product = Counter[object]
"""Factors with their powers: numbers, variables, and names as they are spelt."""

UNKNOWN: Possible = frozenset([None])
NOT_NULL: Possible = frozenset([1])

_MAX_POSSIBLE = 16
_MAX_EVALUATIONS = 200
_WORDS = {b"NULL": 0, b"nullptr": 0, b"false": 0, b"true": 1}
_INTEGER = re.compile(rb"(0|[1-9]\d{0,8}|0[xX][0-9a-fA-F]{1,7})[uUlL]*")
_REAL = re.compile(rb"((?:\d+\.\d*|\.\d+|\d+(?=[eE]))(?:[eE][-+]?\d{1,2})?)[fFlL]?")
_NUMBER_TYPES = INTEGER_TYPES | REAL_TYPES


class Values:
    """Literals, enumerators, fixed variables and macros, under casts, `?:`, `-` and `*` of integers.

    Each question has a budget, so that circular or huge definitions end as unknown.
    """

    def __init__(self, unit: Unit, flow: Flow, variables: Variables) -> None:
        self._unit, self._text, self._flow, self._variables = unit, unit.tokens.text, flow, variables
        self._budget = 0
        self._names: dict[int, Possible] = {}
        self._is_single = cache(self._has_one_definition)

    def of(self, code: range) -> Possible:
        self._budget = _MAX_EVALUATIONS
        return self._single(code[0]) if len(code) == 1 else self._value(code)

    def behind(self, code: range) -> Possible:
        """Of the number that a pointer points to, or of any element of an array."""
        self._budget = _MAX_EVALUATIONS
        return self._pointee(code)

    def product(self, code: range, *, is_argument: bool) -> Product:
        """The arguments of one call are evaluated together, so there equal names have equal values."""
        self._budget = _MAX_EVALUATIONS
        return self._product(code, is_argument)

    def elements(self, code: range) -> list[range] | None:
        """The expressions that a fixed array was filled with, if they fill it."""
        code = self.bare(code)
        words = self._unit.tokens.words(code[:6])
        if words[1:] == [b".", b"data", b"(", b")"]:
            code = code[:1]
        elif words[:1] + words[2:] == [b"&", b"[", b"0", b"]"]:
            code = code[1:2]
        variable = self._variables.fixed(code[0]) if len(code) == 1 else None
        if variable is None or not variable.is_array or not self._is_enclosed(variable.initializer, b"{"):
            return None
        elements = [it for it in self._split(variable.initializer[1:-1], b",") if it]
        bound = range(variable.name + 2, self._variables.past_subscript(variable.name))
        is_short = bound and self._value(bound) != {len(elements)}
        return None if is_short or not self._holds_numbers(variable) else elements

    def bare(self, code: range) -> range:
        """Without the brackets and the casts that it starts with."""
        text, brackets = self._text, self._unit.brackets
        for _ in range(MAX_STEPS):
            closer = brackets.partner(code[0]) if code and text(code[0]) == b"(" else None
            opener = brackets.partner(code[-1]) if code and text(code[-1]) == b")" else None
            if closer and closer == code[-1]:
                code = code[1:-1]
            elif closer and closer in code and self._is_cast(range(code[1], closer)):
                code = range(closer + 1, code.stop)
            elif opener and opener in code and self._converts(range(code[0], opener)):
                code = range(opener, code.stop)
            else:
                break
        return code

    def _is_cast(self, type: range) -> bool:
        tokens, operand = self._unit.tokens, type.stop + 1
        words = tokens.words(type)
        is_evident = bool(words) and (words[-1] == b"*" or words[-1] in _NUMBER_TYPES)
        is_type = all(tokens.is_name(it) or self._text(it) in (b"*", b"::") for it in type)
        return is_type and (is_evident or tokens.is_name(operand) or tokens.is_literal(operand))

    def _converts(self, callee: range) -> bool:
        if self._text(callee.start) in CASTS:
            return self._unit.brackets.template_opener(callee.stop - 1) == callee.start + 1
        declaration = self._unit.declarations.of(callee.start)
        is_type_parameter = declaration is not None and declaration.type in ((b"typename",), (b"class",))
        return len(callee) == 1 and (is_type_parameter or self._text(callee.start) in _NUMBER_TYPES)

    def _is_enclosed(self, code: range, opener: bytes) -> bool:
        return (
            bool(code) and self._text(code[0]) == opener and self._unit.brackets.partner(code[0]) == code[-1]
        )

    def _split(self, code: range, separator: bytes) -> list[range]:
        cuts = [
            it for it in self._unit.brackets.outermost(code.start, code.stop) if self._text(it) == separator
        ]
        return [range(left + 1, right) for left, right in pairwise([code.start - 1, *cuts, code.stop])]

    def _arms(self, code: range) -> list[range]:
        """Of `a ? b : c`. None of them is known if a comma or an assignment may give the value."""
        _, *rest = self._split(code, b"?")
        arms = self._split(rest[0], b":") if len(rest) == 1 else []
        outermost = self._unit.brackets.outermost(code.start, code.stop)
        is_plain = len(arms) == 2 and not {b",", *ASSIGNMENTS}.intersection(map(self._text, outermost))
        return arms if is_plain else [NO_CODE] * bool(rest)

    def _holds_numbers(self, variable: Variable) -> bool:
        """A class's constructor may store anything."""
        type = variable.declaration.type
        mentions = self._unit.tokens.by_text.get(type[-1], ())[:2] if type else ()
        declarations = filter(None, map(self._unit.declarations.at, mentions))
        return not any(it.kind == "type" and self._text(it.name + 1) in (b"{", b":") for it in declarations)

    def _definition(self, name: int) -> range:
        """The code that a name stands for."""
        unit, declaration = self._unit, self._unit.declarations.of(name)
        if declaration and declaration.kind in ("macro", "enumerator"):
            line = unit.directives.at(declaration.name)
            if not self._is_single(self._text(name)) or not self._flow.is_built_with(declaration.name, name):
                return NO_CODE
            if line:
                macro = unit.directives.macros[line]
                return macro.body if len(macro.body) == 1 or self._is_enclosed(macro.body, b"(") else NO_CODE
            has_value = self._text(declaration.name + 1) == b"="
            return self._variables.expression(declaration.name + 2) if has_value else NO_CODE
        variable = self._variables.fixed(name)
        if variable is None or variable.is_array or not self._holds_numbers(variable):
            return NO_CODE
        code = variable.initializer
        return code[1:-1] if self._is_enclosed(code, b"{") and len(code) > 2 else code

    def _has_one_definition(self, word: bytes) -> bool:
        """`#ifndef NAME`, `#undef NAME` or a second declaration lets it have another value."""
        unit, mentions = self._unit, self._unit.tokens.by_text[word]
        lines = filter(None, map(unit.directives.at, mentions))
        is_optional = any(line.name != b"define" for line in lines)
        return not is_optional and sum(unit.declarations.at(it) is not None for it in mentions) == 1

    def _value(self, code: range) -> Possible:
        self._budget -= 1
        if not code or self._budget < 0 or len(code) > MAX_STEPS * 4:
            return UNKNOWN
        if len(code) == 1:
            return self._single(code[0])
        if arms := self._arms(code):
            return _union(map(self._value, arms))
        if len(inner := self.bare(code)) < len(code):
            return _converted(self._value(inner), self._unit.tokens.words(range(code.start, inner.start)))
        is_scoped = len(code) <= 3 and self._text(code[-2]) == b"::" and self._unit.entry_at(code[-1])
        return self._single(code[-1]) if is_scoped else self._compound(code)

    def _single(self, token: int) -> Possible:
        word = self._text(token)
        if entry := self._unit.entry_at(token):
            return frozenset([entry.name if entry.enum else _number((entry.value or "").encode())])
        if word in _WORDS or self._unit.tokens.is_literal(token):
            return frozenset([_WORDS.get(word, _number(word))])
        if token not in self._names:
            # It stays unknown while it is worked out, which ends a circular definition.
            self._names[token] = UNKNOWN
            declaration = self._unit.declarations.of(token)
            value = self._value(self._definition(token))
            self._names[token] = _converted(value, declaration.type if declaration else ())
        return self._names[token]

    def _compound(self, code: range) -> Possible:
        first, factors = self._text(code[0]), self._split(code, b"*")
        if first == b"{" and len(code) == 2:
            return frozenset([0])
        if len(factors) > 1:
            choices = [self._value(factor) for factor in factors]
            is_whole = all(len(it) == 1 for it in choices)
            return frozenset(map(_multiplied, product(*choices))) if is_whole else UNKNOWN
        if first == b"-":
            return frozenset(-it if isinstance(it, int | float) else None for it in self._value(code[1:]))
        if first == b"&" and len(code) == 2:
            return NOT_NULL
        return self._value(self._element(code)) if self._element(code) else UNKNOWN

    def _element(self, code: range) -> range:
        """What `array[2]` stands for."""
        is_subscript = len(code) == 4 and self._variables.past_subscript(code[0]) == code[-1]
        index = _number(self._text(code[2])) if is_subscript else None
        elements = self.elements(code[:1]) if isinstance(index, int) else None
        return elements[index] if isinstance(index, int) and elements and index < len(elements) else NO_CODE

    def _pointee(self, code: range) -> Possible:
        self._budget -= 1
        if not code or self._budget < 0 or len(code) > MAX_STEPS * 4:
            return UNKNOWN
        if arms := self._arms(code):
            return _union(map(self._pointee, arms))
        if len(inner := self.bare(code)) < len(code):
            return self._pointee(inner)
        if elements := self.elements(code):
            return _union(map(self._value, elements))
        if self._text(code[0]) == b"&":
            return self._value(code[1:])
        return self._pointee(self._definition(code[0])) if len(code) == 1 else UNKNOWN

    def _product(self, code: range, is_argument: bool) -> Product:
        """What is not understood is a factor that equals no other."""
        code = self.bare(code)
        number, *others = self._value(code)
        if isinstance(number, int) and not others:
            return Counter([number])
        factors, words = self._split(code, b"*"), self._unit.tokens.words(code)
        if self._budget < 0 or not all(factors):
            return Counter([object()])
        if len(factors) > 1 and all(map(self._is_operand, factors)):
            return sum((self._product(factor, is_argument) for factor in factors), Counter())
        if element := self._element(code):
            return self._product(element, is_argument=False)
        if len(code) == 1 and (variable := self._variables.fixed(code[0])):
            meaning = self._product(self._definition(code[0]), is_argument=False)
            return meaning if all(isinstance(it, int | Variable) for it in meaning) else Counter([variable])
        return Counter([tuple(words) if is_argument and self.is_path(code) else object()])

    def _is_operand(self, code: range) -> bool:
        return len(code) == 1 or self._is_enclosed(code, b"(") or self.is_path(self.bare(code))

    def is_path(self, code: range) -> bool:
        """Whether it only names something, as `a.b->c[0]` does."""
        tokens = self._unit.tokens
        joints = (b".", b"->", b"[", b"]")
        return 0 < len(code) < MAX_STEPS and all(
            tokens.is_name(it) or tokens.is_literal(it) or self._text(it) in joints for it in code
        )


def _number(word: bytes) -> Value:
    if integer := _INTEGER.fullmatch(word):
        return int(integer[1], 0)
    real = _REAL.fullmatch(word)
    return float(real[1]) if real else None


def _converted(values: Possible, type: Iterable[bytes]) -> Possible:
    """An integer type would change a fraction, and bool any number but 0 and 1."""
    words = set(type)
    if b"bool" in words:
        return frozenset(it if it in (0, 1) else None for it in values)
    if words & INTEGER_TYPES and not words & REAL_TYPES:
        return frozenset(None if isinstance(it, float) else it for it in values)
    return values


def _multiplied(factors: tuple[Value, ...]) -> Value:
    numbers = [it for it in factors if isinstance(it, int)]
    return prod(numbers) if len(numbers) == len(factors) and abs(prod(numbers)) < 1 << 31 else None


def _union(sets: Iterable[Possible]) -> Possible:
    union: Possible = frozenset().union(*sets)
    return union if 0 < len(union) <= _MAX_POSSIBLE else UNKNOWN
