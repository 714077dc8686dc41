"""The blocks and statements of a file, as far as tokens show them, and the order in which they run."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Literal

from hipify_dnn._syntax.branches import Liveness
from hipify_dnn._syntax.calls import CLOSER_OF, CLOSERS
from hipify_dnn._syntax.tokens import COMMENT, IDENTIFIER
from hipify_dnn._translate.unit import Scan

FILE = -1
"""The bracket round what is in no other."""
MAX_REACHING = 64

_MAX_DEPTH = 100
_MAX_HEAD = 400
_LOOPS = frozenset((b"for", b"while", b"do"))
_CONDITIONS = frozenset((*_LOOPS, b"else", b"?", b"&&", b"||"))

BlockKind = Literal["namespace", "class", "code"]


class Outline:
    """A token in a branch that is not built is in no block, and mentions nothing."""

    def __init__(self, scan: Scan) -> None:
        self.scan = scan
        tokens = self.tokens = scan.tokens
        shared: dict[bytes, bytes] = {}
        # Made at their full sizes, since growing them would leave holes in memory as large again.
        self.words = [b""] * len(tokens)
        self.parent = array("i", [FILE]) * len(tokens)
        """The innermost open bracket at each token. A bracket's own is the one outside it."""
        self.statement = array("i", [0]) * len(tokens)
        """The first token of the statement, among the tokens that have the same parent."""
        for token, word in enumerate(map(tokens.text, range(len(tokens)))):
            self.words[token], self.statement[token] = shared.setdefault(word, word), token
        self.partner: dict[int, int] = {}
        self.mentions: dict[bytes, list[int]] = defaultdict(list)
        self.in_macro: set[int] = set()
        self.has_statements = {FILE}
        self._labels: list[int] = []
        self._gotos: list[int] = []
        self._kinds: dict[int, BlockKind] = {FILE: "namespace"}
        self._liveness = Liveness(scan.vocabulary.macros)

        self._nest(self._live_code())
        for macro in scan.macros:
            if self.is_live(macro.token):
                self.in_macro.update(macro.body)
                self._nest(macro.body)
        for mentions in self.mentions.values():
            mentions.sort()
        self._labels.sort()
        self._gotos.sort()

    def is_live(self, token: int) -> bool:
        return not self._liveness.is_dead(self.scan.branches.at(self.tokens.start(token)))

    def _live_code(self) -> Iterator[int]:
        """The tokens that are built, outside directives and comments."""
        kinds, lines = self.tokens.kinds, self.scan.directives
        firsts = chain([0], (line.stop for line in lines))
        stops = chain((line.token for line in lines), [len(kinds)])
        for first, stop in zip(firsts, stops, strict=True):
            if first < stop and self.is_live(first):
                yield from (token for token in range(first, stop) if kinds[token] != COMMENT)

    def _nest(self, code: Iterable[int]) -> None:
        words, kinds = self.words, self.tokens.kinds
        bracket, start, previous = FILE, -1, b""
        for token in code:
            word = words[token]
            if word in CLOSERS and bracket != FILE and CLOSER_OF[words[bracket]] == word:
                self.partner[bracket], self.partner[token] = token, bracket
                bracket, start = self.parent[bracket], self.statement[bracket]
            elif start < 0 or previous == b";" or (previous == b"}" and word not in b",;.)"):
                start = token
            self.parent[token], self.statement[token], previous = bracket, start, word
            if word in CLOSER_OF:
                bracket, start = token, -1
            elif word == b";":
                self.has_statements.add(bracket)
            elif word in (b"case", b"default"):
                self._labels.append(token)
            elif word == b"goto":
                self._gotos.append(token)
            elif kinds[token] == IDENTIFIER:
                self.mentions[word].append(token)

    def word(self, token: int) -> bytes:
        return self.words[token] if 0 <= token < len(self.words) else b""

    def before(self, token: int) -> bytes:
        return self.word(self.tokens.before(token))

    def after(self, token: int) -> bytes:
        return self.word(self.tokens.after(token))

    def spelling(self, code: Sequence[int]) -> bytes:
        return b" ".join(self.words[token] for token in code).replace(b"this -> ", b"")

    def end_of(self, bracket: int) -> int:
        return self.partner.get(bracket, len(self.words))

    def brackets_round(self, token: int) -> Iterator[int]:
        """From the inside out, ending with FILE."""
        for _ in range(_MAX_DEPTH):
            token = self.parent[token]
            yield token
            if token == FILE:
                return

    def head(self, token: int) -> list[bytes]:
        """The words of the token's statement before it, without what is in brackets."""
        first = max(self.statement[token], token - _MAX_HEAD)
        parent, kinds = self.parent[token], self.tokens.kinds
        return [
            self.words[t] for t in range(first, token) if self.parent[t] == parent and kinds[t] != COMMENT
        ]

    def kind(self, brace: int) -> BlockKind:
        if brace not in self._kinds:
            head = self.head(brace)
            is_class = (
                b"(" not in head and b"=" not in head and bool({b"struct", b"class", b"union"} & {*head})
            )
            is_namespace = b"namespace" in head or (b"extern" in head and b"(" not in head)
            self._kinds[brace] = "namespace" if is_namespace else "class" if is_class else "code"
        return self._kinds[brace]

    def function(self, token: int) -> int:
        """The opening brace of the outermost function round the token, or FILE."""
        braces = [bracket for bracket in self.brackets_round(token) if self.word(bracket) == b"{"]
        return next((brace for brace in reversed(braces) if self.kind(brace) == "code"), FILE)

    def expression(self, first: int) -> list[int]:
        """The tokens from `first` to the next comma, semicolon or closing bracket of its level."""
        token, code = first, []
        while token < len(self.words) and self.words[token] not in (b",", b";", *CLOSERS):
            stop = self.end_of(token) if self.words[token] in CLOSER_OF else token
            if stop - first > _MAX_HEAD or stop >= len(self.words):
                return []
            code += self.tokens.code(token, stop + 1)
            token = self.tokens.after(stop)
        return code

    def callee(self, token: int) -> tuple[int, int] | None:
        """The name of the innermost call that has the token in an argument, and that argument's position."""
        for bracket in self.brackets_round(token):
            if self.word(bracket) != b"(":
                return None
            name = self.tokens.before(bracket)
            if name >= 0 and self.tokens.kinds[name] == IDENTIFIER:
                delimiters = self.scan.calls.delimiters(name)
                return (name, bisect_left(delimiters, token) - 1) if delimiters else None
        return None

    def dominates(self, earlier: int, later: int) -> bool:
        """Whether a run that reaches `later` has passed `earlier`, in the same function."""
        branch = self.scan.branches.at(self.tokens.start(earlier))
        while branch and self._liveness.is_taken(branch):
            branch = branch.parent
        if earlier >= later or earlier in self.in_macro or later in self.in_macro:
            return False
        if branch and not branch.contains(self.tokens.start(later)):
            return False
        inner = earlier
        for bracket in self.brackets_round(earlier):
            head = self.head(inner)
            is_in_condition = head == [b"if"]
            if _CONDITIONS.intersection(head) or (b"if" in head and not is_in_condition):
                return False
            if self.word(bracket) != b"(":
                return bracket != FILE and later < self.end_of(bracket) and not self._is_cut(inner, later)
            inner = bracket
        return False

    def _is_cut(self, earlier: int, later: int) -> bool:
        """Whether a `switch` can jump in between the two."""
        labels = self._labels[bisect_left(self._labels, earlier) : bisect_left(self._labels, later)]
        return any(self.parent[label] == self.parent[earlier] for label in labels[:MAX_REACHING])

    def repeats_until(self, token: int, since: int) -> int:
        """The end of the outermost loop or lambda that holds the token and starts after `since`; else 0."""
        end, inner = self._jumps_back_from(token, since), token
        for bracket in self.brackets_round(token):
            if self.statement[inner] <= since:
                break
            head = self.head(inner)
            if self.word(inner) == b"{" and b"]" in head:
                end = len(self.words)
            elif _LOOPS.intersection(head):
                end = max(end, self.end_of(inner) if inner != token else token + 1)
            inner = bracket
            if bracket == FILE:
                break
        return end

    def _jumps_back_from(self, token: int, since: int) -> int:
        """The last `goto` after the token to a label between the two; else 0."""
        position = bisect_left(self._gotos, token)
        for goto in reversed(self._gotos[position : position + MAX_REACHING]):
            labels = self.mentions.get(self.after(goto), [])
            between = labels[bisect_left(labels, since) : bisect_left(labels, token)]
            if any(self.after(label) == b":" for label in between[:MAX_REACHING]):
                return goto
        return 0

    def reaching(self, writes: Sequence[int], use: int) -> tuple[list[int], bool] | None:
        """Which of a local variable's sorted writes the use may see, and whether one has surely run.

        None if they are too many to follow.
        """
        position = bisect_left(writes, use)
        seen, is_sure = [], False
        for write in reversed(writes[max(0, position - MAX_REACHING) : position]):
            seen.append(write)
            if is_sure := self.dominates(write, use):
                break
        end = self.repeats_until(use, seen[-1] if is_sure else self.function(use))
        stop = bisect_left(writes, end)
        if (not is_sure and position > MAX_REACHING) or stop - position > MAX_REACHING:
            return None
        return [*seen, *writes[position:stop]], is_sure
