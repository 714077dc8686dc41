"""One file on its way through the rules."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from operator import attrgetter
from sys import intern

from hipify_dnn._core.edits import Problem, Replacement
from hipify_dnn._core.findings import FindingKind, Severity
from hipify_dnn._core.languages import is_cuda_source
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.suppressions import Suppressions
from hipify_dnn._syntax.branches import Branches
from hipify_dnn._syntax.calls import Calls, literal, may_have_effects
from hipify_dnn._syntax.directives import Directive, Macro, find_directives, read_include, read_macro
from hipify_dnn._syntax.tokens import Tokens
from hipify_dnn._tables import CUDNN, Entry
from hipify_dnn._translate.search import Hits, Mark
from hipify_dnn._translate.vocabulary import Vocabulary
from hipify_dnn._typecheck.facts import TypedFacts

_START = attrgetter("start")
_SECOND_CUBLAS_API = ("cublasHandle_t", "cublasCreate", "CUBLAS_OP_")
DEVICE_FUNCTION = Mark(b"__device__|__global__")
_DEVICE_WORD = Mark(b"threadIdx|__shfl|hipifyDnnShfl")
HIP_MARK = Mark(b"hip/|__lane_id")
_HIP_CODE = re.compile(rb"#[ \t]*include[ \t]*[<\"]hip/|__lane_id")


class Use:
    """A name from the tables, in code."""

    __slots__ = ("end", "entry", "start", "token")

    def __init__(self, token: int, start: int, end: int, entry: Entry) -> None:
        self.token = token
        self.start = start
        self.end = end
        self.entry = entry


class Spans:
    """A set of byte ranges."""

    def __init__(self, spans: Iterable[tuple[int, int]]) -> None:
        self._edges: list[int] = []
        for start, end in sorted(spans):
            if self._edges and start <= self._edges[-1]:
                self._edges[-1] = max(self._edges[-1], end)
            else:
                self._edges += (start, end)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return zip(self._edges[::2], self._edges[1::2], strict=True)

    @property
    def end(self) -> int:
        return self._edges[-1] if self._edges else 0

    def __contains__(self, offset: int) -> bool:
        return bisect_right(self._edges, offset) % 2 == 1


_NOWHERE = Spans(())


@cache
def _shared(outcome: tuple[str, str]) -> tuple[str, str]:
    """One object for all that are equal keeps a large file's outcomes small."""
    return outcome


class Scan:
    """Rules read the file through this, and leave their replacements and problems in it."""

    def __init__(
        self,
        filename: str,
        tokens: Tokens,
        hits: Hits,
        settings: Settings,
        vocabulary: Vocabulary,
        is_own_header: Callable[[str], bool],
        typed: TypedFacts,
    ) -> None:
        self.filename = filename
        self.data = tokens.data
        self.tokens = tokens
        self.hits = hits
        self.settings = settings
        self.vocabulary = vocabulary
        self.is_own_header = is_own_header
        self.typed = typed
        self.directives = find_directives(tokens)
        self.branches = Branches(tokens, self.directives)

        self.suppressions: Suppressions | None = None
        self.untouched = _NOWHERE
        """Where nothing is translated or reported."""
        self.uses: list[Use] = []
        self.special_uses: list[Use] = []
        """Those that get more than a swap, are macros, or are not in every cuDNN. Most rules need no more."""
        self.look_alikes: list[int] = []
        """Tokens that start as cuDNN's names do and are not in the tables."""
        self.literals: list[int] = []
        """The string literals that hold the start of a name."""
        self.claimed: set[int] = set()
        """Tokens that a rule has dealt with, so that later ones pass them over."""

        self.replacements: list[Replacement] = []
        self.problems: list[Problem] = []
        self.outcomes: list[tuple[str, str]] = []
        """For each use, its symbol and what became of it. Most runs need not count them."""
        self.needs: dict[str, list[int]] = {}
        """Headers to include, with the offsets that need them."""
        self.declared: set[str] = set()

        self.is_cuda_source = is_cuda_source(filename)
        self.has_device_code = (
            self.is_cuda_source or DEVICE_FUNCTION in self.hits or _DEVICE_WORD in self.hits
        )
        self.mentions_hip = filename.lower().endswith(".hip") or bool(
            HIP_MARK in self.hits and _HIP_CODE.search(self.data)
        )

    def matches(self, mark: Mark) -> Iterator[re.Match[bytes]]:
        return mark.matches(self.data, self.hits)

    def words(self, mark: Mark) -> Iterator[int]:
        """The names and keywords that start a match, in the code that is translated."""
        tokens = self.tokens
        for match in self.matches(mark):
            start = match.start()
            token = tokens.at(start)
            if tokens.is_name(token) and tokens.start(token) == start and start not in self.untouched:
                yield token

    @cached_property
    def calls(self) -> Calls:
        return Calls(self.tokens, {token for line in self.directives for token in (line.token, line.stop)})

    @cached_property
    def macros(self) -> list[Macro]:
        definitions = (directive for directive in self.directives if directive.name == b"define")
        return [macro for directive in definitions if (macro := read_macro(self.tokens, directive))]

    @cached_property
    def macro_names(self) -> frozenset[bytes]:
        tokens = self.tokens
        definitions = (directive for directive in self.directives if directive.name == b"define")
        return frozenset(tokens.text(tokens.after(directive.first - 1)) for directive in definitions)

    @cached_property
    def names_second_cublas_api(self) -> bool:
        """Before CUDA 12 a file could include both headers, and its calls were then those of the second."""
        includes = (read_include(self.tokens, line) for line in self.directives if line.name == b"include")
        return any(include and include.header.endswith("cublas_v2.h") for include in includes) or any(
            use.entry.name.startswith(_SECOND_CUBLAS_API) for use in self.uses
        )

    @cached_property
    def label_macros(self) -> frozenset[bytes]:
        """The macros that expand to a `case` label."""
        text = self.tokens.text
        return frozenset(macro.name for macro in self.macros if b"case" in map(text, macro.body))

    @cached_property
    def names_cudnn_functions(self) -> bool:
        """Whether a cuDNN function is named without being called, as in a list of symbols to load."""
        functions = (
            use for use in self.uses if use.entry.library == CUDNN and use.entry.category == "function"
        )
        return any(not self.calls.is_called(use.token) for use in functions)

    def directive_at(self, offset: int) -> Directive | None:
        position = bisect_right(self.directives, offset, key=_START) - 1
        return self.directives[position] if position >= 0 and offset < self.directives[position].end else None

    def value_of(self, argument: list[int], *, in_every_build: bool = True) -> str | None:
        """The name or number that an argument is, or the enumerator that the AST says it holds."""
        if self.typed.constants and not may_have_effects(self.tokens, argument):
            names = [token for token in argument if self.tokens.text(token) not in (b"(", b")")]
            is_name = all(self.tokens.is_name(token) or self.tokens.text(token) == b"::" for token in names)
            constant = self.typed.constants.get(self.tokens.start(names[-1])) if names and is_name else None
            if constant and (constant.is_fixed or not in_every_build):
                return constant.enumerator
        return literal(self.tokens, argument)

    def report(
        self,
        token: int,
        rule: FindingKind,
        message: str,
        help: str,
        severity: Severity | None = None,
        *,
        unless_declared: bool = False,
    ) -> None:
        """A problem with one token, which is also its symbol."""
        start, end = self.tokens.start(token), self.tokens.end(token)
        # Interned, since a file may have the same problem many thousands of times.
        symbol = intern(self.tokens.text(token).decode("utf-8", "replace"))
        message, help = intern(message), intern(help)
        self.problems.append(Problem(start, end, rule, symbol, message, help, severity, unless_declared))

    def replace(self, token: int, text: str) -> None:
        self.replacements.append((self.tokens.start(token), self.tokens.end(token), text.encode()))

    def count(self, entry: Entry, outcome: str) -> None:
        self.outcomes.append(_shared((entry.name, outcome)))

    def need(self, header: str, offset: int) -> None:
        self.needs.setdefault(header, []).append(offset)
