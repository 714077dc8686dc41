"""The order in which a function's statements run. What is not plainly in order counts as unknown."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property

from hipify_dnn._syntax.brackets import CLOSERS
from hipify_dnn._syntax.branches import Liveness
from hipify_dnn._translate.unit import Unit

MAX_STEPS = 64
"""How far one question looks, which keeps the work on a file linear."""

_LOOPS = (b"for", b"while", b"do")
_CONDITIONAL = frozenset((*_LOOPS, b"else", b"?", b":", b"&&", b"||", b"and", b"or", b")", b"sizeof"))
_CONTROL = frozenset((*_LOOPS, b"if", b"constexpr", b"switch", b"catch"))
_BEFORE_BLOCK = frozenset((b";", b"{", b"}", b":", b"(", b"else", b"do", b"try"))
_CLASSES = frozenset((b"struct", b"class", b"union"))
_NOT_FUNCTIONS = _CLASSES | {b"namespace", b"extern"}


def between(tokens: Sequence[int], first: int, last: int) -> Sequence[int]:
    """The first few of some sorted tokens that lie after `first`, up to `last`."""
    start = bisect_left(tokens, first + 1)
    return tokens[start : min(bisect_left(tokens, last + 1), start + MAX_STEPS + 1)]


class Flow:
    def __init__(self, unit: Unit) -> None:
        self._unit, self._text, self._brackets = unit, unit.tokens.text, unit.brackets
        self._liveness = Liveness(unit.vocabulary.macros)

    def is_live(self, token: int) -> bool:
        """False in a branch for another version of cuDNN."""
        return not self._liveness.is_dead(self._unit.branch_at(token))

    def blocks_round(self, token: int) -> Iterator[int]:
        """Opening braces, from the inside out. The last is -1, unless they are too many."""
        for _ in range(MAX_STEPS):
            token = self._brackets.enclosing(token)
            if token < 0 or self._text(token) == b"{":
                yield token
            if token < 0:
                return

    def head(self, token: int) -> list[int]:
        """The tokens of its statement before it, with each pair of brackets standing as its closer."""
        head: list[int] = []
        while len(head) < MAX_STEPS:
            token = self._unit.directives.before(token)
            if self._text(token) in (b";", b"{", b"}", b""):
                break
            head.append(token)
            if self._text(token) in CLOSERS:
                token = self._brackets.partner(token) or token
        return head[::-1]

    def statement_start(self, token: int) -> int:
        first = [*self.head(token), token][0]
        return min(first, self._brackets.partner(first) or first)

    def head_words(self, token: int) -> list[bytes]:
        return [self._text(it) for it in self.head(token)]

    def is_code(self, brace: int) -> bool:
        """False for the file, a namespace or a class."""
        words = self.head_words(brace) if brace >= 0 else []
        return brace >= 0 and (b")" in words or _NOT_FUNCTIONS.isdisjoint(words))

    def is_class(self, brace: int) -> bool:
        is_block = self._text(brace) == b"{" and not self.is_code(brace)
        return is_block and not _CLASSES.isdisjoint(self.head_words(brace))

    def function(self, token: int) -> int:
        """The brace of the outermost function round the token, or -1."""
        return min(filter(self.is_code, self.blocks_round(token)), default=-1)

    def runs_in_place(self, token: int, since: int) -> bool:
        """Whether no block that opens between the two may be the body of a lambda or of a macro's loop."""
        for brace in self.blocks_round(token):
            if brace < since:
                return self._unit.directives.at(token) is None
            previous = self._unit.directives.before(brace)
            opener = self._brackets.partner(previous) if self._text(previous) == b")" else None
            if not (self._text(opener - 1) in _CONTROL if opener else self._text(previous) in _BEFORE_BLOCK):
                break
        return False

    def is_built_with(self, token: int, other: int) -> bool:
        """Whether every build that has `other` has the token."""
        unit, starts = self._unit, self._unit.tokens.starts
        branch = unit.branches.at(starts[token])
        for _ in range(MAX_STEPS):
            if branch is None or branch.contains(starts[other]):
                return True
            if not self._liveness.is_taken(branch):
                break
            branch = branch.parent
        return False

    def precedes(self, earlier: int, later: int) -> bool:
        """Whether a run that reaches `later` has passed `earlier`, in the same call of one function."""
        block, head = next(self.blocks_round(earlier), -1), self.head(earlier)
        start = head[0] if head else earlier
        return (
            earlier < later < (self._brackets.partner(block) or 0)
            and len(head) < MAX_STEPS
            and self._brackets.enclosing(start) == block
            and _CONDITIONAL.isdisjoint(map(self._text, head))
            and self.is_built_with(earlier, later)
            and self.runs_in_place(earlier, earlier)
            and self.runs_in_place(later, earlier)
            and not self._is_entered(earlier, later)
        )

    def reach(self, since: int, token: int) -> int:
        """The last token that may run between the two, if the first precedes the second."""
        loops = between(self._loops, since, token)
        is_plain = self.runs_in_place(token, since) and not self._is_entered(since, token)
        if len(loops) > MAX_STEPS or not is_plain:
            return len(self._unit.tokens)
        return max(
            [
                self._brackets.partner(token + 1) or token,
                *(end for end in map(self._end, loops) if end > token),
            ]
        )

    def last_before(self, writes: Sequence[int], token: int) -> int | None:
        """The one of some sorted writes that is surely the last to run before the token."""
        position = bisect_left(writes, token)
        last = writes[position - 1] if position else None
        if last is None or not self.precedes(last, token) or between(writes, last, self.reach(last, token)):
            return None
        return last

    @cached_property
    def _loops(self) -> list[int]:
        return self._unit.tokens.spelt(_LOOPS)

    def _end(self, loop: int) -> int:
        """A loop's last token, or one after that."""
        text, brackets = self._text, self._brackets
        body = (brackets.partner(loop + 1) or loop) + 1 if text(loop) != b"do" else loop + 1
        if text(loop) != b"do" and text(body) not in _CONTROL:
            for token in brackets.outermost(body, min(body + MAX_STEPS * 4, len(self._unit.tokens))):
                if text(token) == b";":
                    return token
                if text(body) == b"{":
                    return brackets.partner(body) or len(self._unit.tokens)
        return brackets.partner(brackets.enclosing(loop)) or len(self._unit.tokens)

    @cached_property
    def _labels(self) -> list[int]:
        tokens = self._unit.tokens
        targets = {tokens.text(goto + 1) for goto in tokens.spelt([b"goto"])}
        named = (label for label in tokens.spelt(targets) if tokens.text(label + 1) == b":")
        return sorted([*named, *tokens.spelt([b"case", b"default"])])

    def _is_entered(self, earlier: int, later: int) -> bool:
        """Whether a `goto` or a `switch` can jump in between the two."""
        labels = between(self._labels, earlier, later)
        return len(labels) > MAX_STEPS or any(
            self._text(label) not in (b"case", b"default") or self._brackets.enclosing(label) < earlier
            for label in labels
        )
