"""Finds where an expression starts and ends, and what stands round it."""

from itertools import islice, takewhile

from hipify_dnn._syntax.brackets import CLOSER_OF, CLOSERS, Brackets
from hipify_dnn._syntax.calls import ASSIGNMENTS, COMPARISONS
from hipify_dnn._syntax.directives import Directives
from hipify_dnn._syntax.tokens import Tokens

ARITHMETIC = frozenset(b"+ - * / % << >> & | ^ ~ ++ --".split())
_ENDS_VALUE = frozenset((b";", b",", b"", b"return", b"case", b"else", *ASSIGNMENTS))
_ENDS_OPERAND = _ENDS_VALUE | {b"&&", b"||", b"?", b":", *COMPARISONS}
_MAX_TOKENS = 60


class Expressions:
    def __init__(self, tokens: Tokens, directives: Directives, brackets: Brackets) -> None:
        self._tokens, self._directives, self._brackets = tokens, directives, brackets
        self._text = tokens.text

    def neighbours(self, code: range) -> tuple[bytes, bytes]:
        return self._text(self._directives.before(code[0])), self._text(self._directives.after(code[-1]))

    def with_owner(self, name: int) -> range:
        """The whole of `a.b[i]->name` or `A::name`."""
        first = name
        while self._text(first - 1) in (b".", b"->", b"::") and name - first < _MAX_TOKENS:
            token = first - 2
            while self._text(token) in (b")", b"]") and (opener := self._brackets.partner(token)) is not None:
                token = opener - 1
            first = token if self._tokens.is_identifier(token) or self._text(token) == b"this" else token + 1
        return range(first, name + 1)

    def ends_operand(self, token: int) -> bool:
        """Whether an operator after this token is a binary one."""
        return (
            self._tokens.is_identifier(token)
            or self._tokens.is_literal(token)
            or self._text(token) in (b")", b"]")
        )

    def operand_after(self, operator: int) -> range:
        """Up to the next comparison or looser operator."""
        return self._forward(operator, _ENDS_OPERAND)

    def operand_before(self, operator: int) -> range:
        return self._backward(operator, _ENDS_OPERAND)

    def value_after(self, operator: int) -> range:
        """Up to the next comma or the statement's end."""
        return self._forward(operator, _ENDS_VALUE)

    def conditional_round(self, branch: range) -> range | None:
        """The whole `a ? b : c` of which this is `b` or `c`."""
        previous, following = self.neighbours(branch)
        if previous not in (b"?", b":"):
            return None
        before = self._backward(branch[0], _ENDS_VALUE)
        is_last = previous == b":" and (following in _ENDS_VALUE or following in CLOSERS)
        if (previous, following) == (b"?", b":") or (is_last and b"?" in self._tokens.words(before)):
            return range(before.start, self._forward(branch[-1], _ENDS_VALUE).stop)
        return None

    def bare(self, code: range) -> range:
        """Without the round brackets about it."""
        while code and self._text(code[0]) == b"(" and self._brackets.partner(code[0]) == code[-1]:
            code = code[1:-1]
        return code

    def _forward(self, token: int, ends: frozenset[bytes]) -> range:
        stop = token + 1
        for later in islice(self._brackets.outermost(stop, len(self._tokens)), _MAX_TOKENS):
            if later < stop:
                continue
            if (
                self._text(later) in ends
                or self._text(later) in CLOSERS
                or self._directives.separate(token, later)
            ):
                break
            is_cast = self._text(later) == b"static_cast"
            arguments = self._brackets.template_arguments(later + 1) if is_cast else None
            stop = (arguments.closer if arguments else self._brackets.partner(later) or later) + 1
        return range(token + 1, stop)

    def _backward(self, token: int, ends: frozenset[bytes]) -> range:
        def is_part(earlier: int) -> bool:
            text = self._text(earlier)
            is_edge = (
                text in ends
                or text == b"}"
                or (text in CLOSER_OF and earlier == self._brackets.enclosing(token))
            )
            return not is_edge and self._directives.before(earlier + 1) == earlier

        passed = list(takewhile(is_part, islice(self._brackets.outermost_before(token), _MAX_TOKENS)))
        return range(passed[-1] if passed else token, token)
