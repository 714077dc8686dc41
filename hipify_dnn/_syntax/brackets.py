"""Matches brackets, in code that has not been preprocessed."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from hipify_dnn._syntax.branches import CONTINUATIONS, OPENERS
from hipify_dnn._syntax.directives import Directives
from hipify_dnn._syntax.tokens import Tokens

CLOSER_OF = {b"(": b")", b"[": b"]", b"{": b"}"}
CLOSERS = frozenset(CLOSER_OF.values())
ANGLE_CLOSERS = (b">", b">>")
_NOT_IN_TEMPLATES = frozenset((b";", b"{", b"?", b"||", b"<<", b"", *CLOSERS))
_MAX_TEMPLATE_TOKENS = 100


class TemplateArguments(NamedTuple):
    commas: list[int]
    closer: int
    end: int
    """The offset of its `>`, which may be either half of a `>>`."""


class _Pairs:
    """Each directive is matched alone, and each `#else` goes on from where its `#if` did."""

    def __init__(self, tokens: Tokens, directives: Directives) -> None:
        self.partners, self._parents, self._braces = (array("i", [-1]) * (len(tokens) + 1) for _ in range(3))
        self.changes: list[int] = []
        self.innermost: list[int] = []
        """The innermost open bracket, from each token in `changes` on."""
        self._texts, self._all = tokens.texts, tokens.spelt([*CLOSER_OF, *CLOSERS])
        current, position = -1, 0
        at_conditions: list[int] = []
        for line in directives.all:
            current = self._match(position, line.token, current)
            self._match(line.token, line.stop, -1)
            position = line.stop
            if line.name in OPENERS:
                at_conditions.append(current)
            elif at_conditions and line.name in CONTINUATIONS:
                current = at_conditions[-1]
            elif at_conditions and line.name == b"endif":
                at_conditions.pop()
        self._match(position, len(tokens), current)

    def _match(self, first: int, stop: int, current: int) -> int:
        """Takes and gives the innermost open bracket."""
        texts, partners, parents, braces = self._texts, self.partners, self._parents, self._braces
        brackets = self._all[bisect_left(self._all, first) : bisect_left(self._all, stop)]
        self.changes += [first, *[token + 1 for token in brackets]]
        innermost = self.innermost
        innermost.append(current)
        for token in brackets:
            text = texts[token]
            if text in CLOSER_OF:
                parents[token], braces[token] = current, token if text == b"{" else braces[current]
                current = token
            else:
                # A bracket that is never closed must not upset the blocks after it.
                opener = braces[current] if text == b"}" else current
                if opener >= 0 and CLOSER_OF[texts[opener]] == text:
                    partners[opener], partners[token], current = token, opener, parents[opener]
            innermost.append(current)
        return current


class Brackets:
    def __init__(self, tokens: Tokens, directives: Directives) -> None:
        self._tokens, self._directives = tokens, directives

    @cached_property
    def _pairs(self) -> _Pairs:
        return _Pairs(self._tokens, self._directives)

    def partner(self, bracket: int) -> int | None:
        partner = self._pairs.partners[bracket] if 0 <= bracket < len(self._tokens.texts) else -1
        return None if partner < 0 else partner

    def enclosing(self, token: int) -> int:
        """The innermost bracket that is open before the token, or -1."""
        pairs = self._pairs
        return pairs.innermost[bisect_right(pairs.changes, token) - 1] if token >= 0 else -1

    def outermost(self, first: int, stop: int) -> Iterator[int]:
        """The tokens of a range, with each pair of brackets standing as its opener alone."""
        partners = self._pairs.partners
        while first < stop:
            yield first
            first = partners[first] + 1 if partners[first] > first else first + 1

    def outermost_before(self, token: int) -> Iterator[int]:
        """Backwards from the token before. A pair of round or square brackets stands as its opener."""
        while token > 0:
            token -= 1
            if self._tokens.texts[token] in (b")", b"]") and self._pairs.partners[token] >= 0:
                token = self._pairs.partners[token]
            yield token

    def template_arguments(self, opener: int) -> TemplateArguments | None:
        """None unless a `<` after a name can open a list of them. It may yet be a comparison."""
        tokens = self._tokens
        if tokens.text(opener) != b"<" or not tokens.is_name(opener - 1):
            return None
        depth = 1
        commas: list[int] = []
        for token in self.outermost(opener + 1, min(opener + _MAX_TEMPLATE_TOKENS, len(tokens))):
            text = tokens.texts[token]
            if text in ANGLE_CLOSERS and len(text) >= depth:
                return TemplateArguments(commas, token, tokens.starts[token] + depth - 1)
            is_condition = text == b"&&" and tokens.text(token + 1) not in (b",", b"...", *ANGLE_CLOSERS)
            if text in _NOT_IN_TEMPLATES or is_condition:
                break
            depth += (text == b"<" and tokens.is_name(token - 1)) - (text in ANGLE_CLOSERS) * len(text)
            if text == b"," and depth == 1:
                commas.append(token)
        return None

    def template_opener(self, closer: int) -> int | None:
        """The `<` of the arguments that end with this token."""
        tokens, depth, token = self._tokens, 0, closer
        while closer - token < _MAX_TEMPLATE_TOKENS and (text := tokens.text(token)) not in (b";", b""):
            depth += (text in ANGLE_CLOSERS) * len(text) - (text == b"<")
            if depth == 0:
                arguments = self.template_arguments(token)
                return token if arguments and arguments.closer == closer else None
            token = (self._pairs.partners[token] if text in CLOSERS else token) - 1
        return None
