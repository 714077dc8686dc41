"""The `#if` branches of a file, and which of them a build for AMD takes."""

import re
from bisect import bisect_right
from collections.abc import Callable
from copy import copy
from functools import cache, lru_cache, partial

from hipify_dnn._syntax.conditions import Definition, Macros, Words, evaluate
from hipify_dnn._syntax.directives import Directive, Directives
from hipify_dnn._syntax.tokens import Tokens

OPENERS = (b"if", b"ifdef", b"ifndef")
CONTINUATIONS = (b"elif", b"elifdef", b"elifndef", b"else")
CONDITIONALS = frozenset((*OPENERS, *CONTINUATIONS))

OWN_SWITCH = rb"_*(\w+_)?(USE|WITH|HAVE|HAS|ENABLE)_(ROCM|HIP|MIOPEN)_*|(\w+_)?(ROCM|HIP|MIOPEN)_ENABLED"
"""What projects call the macro that turns on their own HIP side."""
_AMD_PLATFORM = re.compile(rb"__HIP_PLATFORM_(AMD|HCC)__|__HIP(CC)?__")
_AMD_MACRO = re.compile(_AMD_PLATFORM.pattern + b"|" + OWN_SWITCH)
_NVIDIA_PLATFORM = (b"__HIP_PLATFORM_NVIDIA__", b"__HIP_PLATFORM_NVCC__")
_NVIDIA_COMPILER = (b"__CUDACC__", b"__NVCC__")
_NVIDIA_SWITCH = re.compile(rb"\w*(CUDA|CUDNN|NVIDIA|NVCC)\w*")
_DEFINED = Definition(None, (b"1",))


class Branch:
    """The code from one `#if`, `#elif` or `#else` to the next line of its chain."""

    __slots__ = ("chain", "condition", "directive", "end", "parent")

    def __init__(
        self, parent: "Branch | None", chain: list["Branch"], condition: Words, directive: Directive, end: int
    ) -> None:
        self.parent = parent
        self.chain = chain
        self.condition = condition
        self.directive = directive
        self.end = end

    def contains(self, offset: int) -> bool:
        return self.directive.start <= offset < self.end


class Branches:
    def __init__(self, tokens: Tokens, directives: Directives) -> None:
        self.all: list[Branch] = []
        """Parents come first, so that pickling deep nesting does not recurse."""
        self._offsets = [0]
        self._innermost: list[Branch | None] = [None]
        current: Branch | None = None
        for directive in directives.all:
            if directive.name in OPENERS:
                current = self._open(current, [], tokens, directive)
            elif current and directive.name in CONTINUATIONS:
                current.end = directive.start
                current = self._open(current.parent, current.chain, tokens, directive)
            elif current and directive.name == b"endif":
                current.end = directive.start
                current = current.parent
            else:
                continue
            self._offsets.append(directive.start)
            self._innermost.append(current)

    def _open(self, parent: Branch | None, chain: list[Branch], tokens: Tokens, line: Directive) -> Branch:
        branch = Branch(parent, chain, _condition(tokens, line), line, len(tokens.data))
        chain.append(branch)
        self.all.append(branch)
        return branch

    def at(self, offset: int) -> Branch | None:
        return self._innermost[bisect_right(self._offsets, offset) - 1]

    def by_line(self, line_of: Callable[[int], int]) -> "Branches":
        """A copy whose `at` takes a line in place of an offset."""
        numbered = copy(self)
        numbered._offsets = list(map(line_of, self._offsets))
        return numbered

    def under(self, matches: Callable[[Words], bool]) -> set[Branch]:
        """The branches whose condition matches, and all inside them."""
        found: set[Branch] = set()
        for branch in self.all:
            if branch.parent in found or matches(branch.condition):
                found.add(branch)
        return found

    def are_alternatives(self, first: int, second: int) -> bool:
        """Whether the offsets lie in different branches of one `#if`."""
        branch, other = self.at(second), self.at(first)
        return branch is not None and other is not branch and other in branch.chain

    def left_to_nvidia(self, sets_own_switch: bool) -> list[tuple[int, int]]:
        """The ranges that a hand port has settled: NVIDIA's branches, and the lines that choose a vendor."""
        chains = {id(it.chain): it.chain for it in self.all if names_amd(it.condition)}.values()
        on = _AMD_MACRO if sets_own_switch else _AMD_PLATFORM
        return [span for chain in chains for span in _vendor_spans(chain, on)]


def _condition(tokens: Tokens, directive: Directive) -> Words:
    if directive.name == b"else":
        return (b"1",)
    if not directive.name.endswith(b"def"):
        return tuple(tokens.texts[directive.token + 2 : directive.stop])
    test = (b"defined", *tokens.words(directive.operands[:1]))
    return (b"!", *test) if directive.name.endswith(b"ndef") else test


@lru_cache(maxsize=1024)
def names_amd(condition: Words) -> bool:
    return _names(condition, _AMD_MACRO)


def _names(condition: Words, on: re.Pattern[bytes]) -> bool:
    return any(word in _NVIDIA_PLATFORM or on.fullmatch(word) for word in condition)


def _vendor_spans(chain: list[Branch], on: re.Pattern[bytes]) -> list[tuple[int, int]]:
    """`on` matches the macros that a build for AMD defines."""
    aware = [_names(branch.condition, on) for branch in chain]
    if not any(aware):
        return []
    last_aware = max(position for position, is_aware in enumerate(aware) if is_aware)
    spans, is_settled = [], False
    for position, branch in enumerate(chain):
        precedes_amd = position < last_aware and not aware[position]
        taken = (
            False if is_settled else evaluate(branch.condition, _on_amd(branch.condition, on, precedes_amd))
        )
        if taken is not None:
            spans.append((branch.directive.start, branch.directive.end if taken else branch.end))
        is_settled = is_settled or taken is True
    return spans


def _on_amd(condition: Words, on: re.Pattern[bytes], precedes_amd: bool) -> Macros:
    """A project's own switch, as in `#if USE_CUDA` before `#elif USE_ROCM`, is off for AMD."""
    macros: dict[bytes, Definition | None] = dict.fromkeys((*_NVIDIA_PLATFORM, *_NVIDIA_COMPILER))
    for word in condition:
        if on.fullmatch(word):
            macros[word] = _DEFINED
        elif precedes_amd and b"VERSION" not in word and _NVIDIA_SWITCH.fullmatch(word):
            macros[word] = None
    return macros


class Liveness:
    """Decides branches by the macros given. Each is decided once, however deep the nesting."""

    def __init__(self, macros: Macros) -> None:
        self._holds = cache(partial(evaluate, macros=macros))
        self._dead: dict[Branch | None, bool] = {None: False}
        self._taken: dict[Branch, bool | None] = {}

    def is_dead(self, branch: Branch | None) -> bool:
        undecided = []
        while branch and branch not in self._dead:
            undecided.append(branch)
            branch = branch.parent
        is_dead = self._dead[branch]
        for inner in reversed(undecided):
            is_dead = self._dead[inner] = is_dead or self.is_taken(inner) is False
        return is_dead

    def is_taken(self, branch: Branch) -> bool | None:
        """Whether its chain picks this branch."""
        if branch not in self._taken:
            earlier_taken: bool | None = False
            for member in branch.chain:
                holds = False if earlier_taken else self._holds(member.condition)
                self._taken[member] = None if holds and earlier_taken is None else holds
                earlier_taken = earlier_taken if holds is False else holds
        return self._taken[branch]
