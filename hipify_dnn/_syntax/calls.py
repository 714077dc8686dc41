"""Splits calls into arguments."""

from collections.abc import Container, Iterator
from itertools import pairwise
from typing import NamedTuple

from hipify_dnn._syntax.brackets import ANGLE_CLOSERS, Brackets
from hipify_dnn._syntax.directives import Directives
from hipify_dnn._syntax.tokens import Tokens

MAX_CALL_TOKENS = 2000
"""A longer call is not split, which keeps the work on deeply nested calls linear."""
COMPARISONS = (b"==", b"!=", b"<", b">", b"<=", b">=")
ASSIGNMENTS = (b"=", b"+=", b"-=", b"*=", b"/=", b"%=", b"&=", b"|=", b"^=", b"<<=", b">>=")

_AFTER_TEMPLATE = (b"(", b"::", b"{", b"[", b".", b"+", b"/", b",", b")", b"}")
_PACKS = (b"...", b"__VA_ARGS__")
_EFFECTS = frozenset((*ASSIGNMENTS, b"++", b"--", b"new", b"delete", b"throw", b"{", b"##"))


class Call(NamedTuple):
    delimiters: list[int]
    """The opening bracket, the commas and the closing bracket."""
    arguments: list[range]


class Calls:
    def __init__(self, tokens: Tokens, directives: Directives, brackets: Brackets) -> None:
        self._tokens, self._directives, self._brackets = tokens, directives, brackets

    def closer(self, name: int) -> int | None:
        """None if the name is not called, or if a directive cuts the call."""
        closer = self._brackets.partner(name + 1) if is_called(self._tokens, name) else None
        return None if closer is None or self._directives.separate(name, closer) else closer

    def split(self, name: int, counts: Container[int] = ()) -> Call | None:
        """`counts` are the numbers of arguments that the function takes, if they are known."""
        return self.split_list(name + 1, counts) if self.closer(name) else None

    def split_list(self, opener: int, counts: Container[int] = ()) -> Call | None:
        """Any pair of brackets. `a < b, c > (d)` is one element, unless only two fit the counts."""
        closer, texts = self._brackets.partner(opener), self._tokens.texts
        if closer is None or closer - opener > MAX_CALL_TOKENS or self._directives.separate(opener, closer):
            return None
        outermost = list(self._brackets.outermost(opener + 1, closer))
        separators = commas = [token for token in outermost if texts[token] == b","]
        if angles := [token for token in outermost if texts[token] == b"<"]:
            separators = sorted(set(commas).difference(self._template_commas(angles)))
        if len(separators) + 1 not in counts and len(commas) + 1 in counts:
            separators = commas
        delimiters = [opener, *separators, closer]
        arguments = [range(left + 1, right) for left, right in pairwise(delimiters)]
        return Call(delimiters, arguments if outermost else [])

    def _template_commas(self, openers: list[int]) -> Iterator[int]:
        text = self._tokens.text
        for opener in openers:
            arguments = self._brackets.template_arguments(opener)
            following = text(arguments.closer + 1) if arguments else b""
            is_nested = following in ANGLE_CLOSERS
            if arguments and (following in _AFTER_TEMPLATE or is_nested or text(opener - 2) == b"::"):
                yield from arguments.commas

    def callee_of(self, first: int, last: int) -> int | None:
        """The name that is called with these tokens as one whole argument."""
        text, opener = self._tokens.text, self._brackets.enclosing(first)
        is_whole = text(first - 1) in (b"(", b",") and text(last + 1) in (b",", b")")
        name = (
            self._brackets.template_opener(opener - 1) or opener if text(opener - 1) == b">" else opener
        ) - 1
        return name if is_whole and text(opener) == b"(" and self._tokens.is_name(name) else None


def is_called(tokens: Tokens, name: int) -> bool:
    return tokens.text(name + 1) == b"("


def has_whole_arguments(tokens: Tokens, call: Call) -> bool:
    """None is empty, and none is a pack that may stand for several."""
    return all(argument and tokens.texts[argument[-1]] not in _PACKS for argument in call.arguments)


def literal(tokens: Tokens, argument: range) -> str | None:
    """The one name or number that an argument is, looking through brackets and `Enum::`."""
    while len(argument) > 2 and tokens.text(argument[0]) == b"(" and tokens.text(argument[-1]) == b")":
        argument = argument[1:-1]
    if len(argument) == 1 or (len(argument) in (2, 3) and tokens.text(argument[-2]) == b"::"):
        return tokens.text(argument[-1]).decode("latin-1")
    return None


def may_have_effects(tokens: Tokens, argument: range) -> bool:
    return any(
        tokens.texts[token] in _EFFECTS or (token > argument.start and _opens_call(tokens, token))
        for token in argument
    )


def _opens_call(tokens: Tokens, token: int) -> bool:
    previous = tokens.text(token - 1)
    follows_callee = tokens.is_name(token - 1) or previous in (b")", b"]", *ANGLE_CLOSERS)
    return tokens.texts[token] == b"(" and follows_callee and previous != b"sizeof"
