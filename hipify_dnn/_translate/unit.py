"""One source file as the rules see it. They only read it."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property, wraps
from itertools import chain
from operator import itemgetter
from typing import NamedTuple, TypeVar

from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.findings import Finding, FindingKind, Severity
from hipify_dnn._core.languages import is_cuda_source
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.spans import Spans
from hipify_dnn._core.suppressions import Suppressions
from hipify_dnn._core.text import Text
from hipify_dnn._core.translation import Source
from hipify_dnn._syntax.brackets import Brackets
from hipify_dnn._syntax.branches import Branch, Branches
from hipify_dnn._syntax.calls import Calls
from hipify_dnn._syntax.declarations import Declarations
from hipify_dnn._syntax.directives import INCLUDES, Directives
from hipify_dnn._syntax.expressions import Expressions
from hipify_dnn._syntax.lexer import lex
from hipify_dnn._syntax.tokens import SPLICE, Tokens
from hipify_dnn._tables import Entry
from hipify_dnn._translate.suppression_comments import read_suppressions, switched_off
from hipify_dnn._translate.vocabulary import Vocabulary

_Result = TypeVar("_Result")

DEVICE_WORDS = frozenset(
    b"""__device__ __global__ threadIdx __shfl __shfl_up __shfl_down __shfl_xor
    __shfl_sync __shfl_up_sync __shfl_down_sync __shfl_xor_sync
    hipifyDnnShflSync hipifyDnnShflUpSync hipifyDnnShflDownSync hipifyDnnShflXorSync""".split()
)
_TEXT_DIRECTIVES = frozenset((*INCLUDES, b"error", b"warning", b"line"))


class Use(NamedTuple):
    """A name from the tables, in code."""

    token: int
    entry: Entry


@dataclass(frozen=True, eq=False)
class Unit:
    """Each part is worked out when it is first read."""

    source: Source
    settings: Settings
    vocabulary: Vocabulary

    @property
    def path(self) -> str:
        return self.source.path

    @property
    def data(self) -> bytes:
        return self.source.data

    @cached_property
    def text(self) -> Text:
        return Text(self.path, self.data)

    @cached_property
    def tokens(self) -> Tokens:
        return lex(self.data)

    @cached_property
    def directives(self) -> Directives:
        return Directives(self.tokens)

    @cached_property
    def branches(self) -> Branches:
        return Branches(self.tokens, self.directives)

    @cached_property
    def brackets(self) -> Brackets:
        return Brackets(self.tokens, self.directives)

    @cached_property
    def calls(self) -> Calls:
        return Calls(self.tokens, self.directives, self.brackets)

    @cached_property
    def declarations(self) -> Declarations:
        return Declarations(self.tokens, self.directives, self.brackets)

    @cached_property
    def expressions(self) -> Expressions:
        return Expressions(self.tokens, self.directives, self.brackets)

    @cached_property
    def suppressions(self) -> Suppressions:
        return read_suppressions(self.text, self.tokens)

    @cached_property
    def untouched(self) -> Spans:
        """The bytes in which nothing is translated or reported."""
        return Spans([*switched_off(self.suppressions, self.tokens), *self.left_to_nvidia])

    @cached_property
    def left_to_nvidia(self) -> Spans:
        return Spans(self.branches.left_to_nvidia(self.source.sets_own_switch))

    @cached_property
    def uses_by_name(self) -> dict[bytes, list[int]]:
        names = sorted(self.tokens.by_text.keys() & self.vocabulary.names.keys())
        return {name: tokens for name in names if (tokens := self.occurrences([name]))}

    @cached_property
    def entries(self) -> list[Entry]:
        """Those that the file uses."""
        return [self.vocabulary.names[name] for name in self.uses_by_name]

    @cached_property
    def macro_names(self) -> frozenset[bytes]:
        return frozenset(macro.name for macro in self.directives.macros.values())

    @cached_property
    def has_device_code(self) -> bool:
        """Or may have: any file that nvcc reads can give it a macro or a template."""
        is_for_nvcc = is_cuda_source(self.path) or self.source.is_compiled_by_nvcc
        return is_for_nvcc or self.tokens.has_any(DEVICE_WORDS)

    @cached_property
    def mentions_hip(self) -> bool:
        includes_hip = any(header.text.startswith("hip/") for _, header in self.directives.includes)
        return includes_hip or self.path.lower().endswith(".hip") or b"__lane_id" in self.tokens.by_text

    @cached_property
    def _is_translated(self) -> bytearray:
        """For each token."""
        flags, starts = bytearray([True]) * len(self.tokens), self.tokens.starts
        texts = ((line.start, line.end) for line in self.directives.all if line.name in _TEXT_DIRECTIVES)
        for start, end in chain(self.untouched, texts):
            first, stop = bisect_left(starts, start), bisect_left(starts, end)
            flags[first:stop] = bytes(stop - first)
        return flags

    @cached_property
    def _uses(self) -> dict[str, list[Use]]:
        named = zip(self.entries, self.uses_by_name.values(), strict=True)
        return {entry.name: [Use(token, entry) for token in tokens] for entry, tokens in named}

    @cached_property
    def _joined(self) -> bytes:
        return b" ".join(self.tokens.by_text)

    @cached_property
    def _facts(self) -> set[Hashable]:
        names = {header.text for _, header in self.directives.includes} if self.source.inherited else ()
        return {fact for name in names for fact in self.source.inherited.get(name, ())}

    def occurrences(self, words: Iterable[bytes]) -> list[int]:
        """Their tokens in the code that is translated, in order."""
        found = self.tokens.spelt(words)
        return list(filter(self._is_translated.__getitem__, found)) if found else found

    def containing(self, fragment: bytes) -> list[int]:
        """As `occurrences`, for the names and literals that hold this text."""
        words = self.tokens.by_text if fragment in self._joined else ()
        return self.occurrences([word for word in words if fragment in word])

    def uses(self, test: Callable[[Entry], object]) -> list[Use]:
        """Those whose entry passes the test, in order."""
        chosen = (self._uses[entry.name] for entry in filter(test, self.entries))
        return sorted(chain.from_iterable(chosen), key=itemgetter(0))

    def inherited(self, kind: type[_Result]) -> list[_Result]:
        """The facts of one kind from the project's headers that the file includes."""
        return [fact for fact in self._facts if isinstance(fact, kind)]

    def entry_at(self, token: int) -> Entry | None:
        return self.vocabulary.names.get(self.tokens.text(token))

    def branch_at(self, token: int) -> Branch | None:
        return self.branches.at(self.tokens.starts[token])

    def finding(
        self,
        token: int,
        kind: FindingKind,
        message: str,
        help: str,
        severity: Severity | None = None,
        symbol: str = "",
    ) -> Finding:
        """About one token, which is also its symbol unless another is given."""
        tokens = self.tokens
        symbol = symbol or tokens.texts[token].decode("utf-8", "replace")
        return self.text.finding(
            tokens.starts[token], tokens.ends[token], kind, symbol, message, help, severity
        )

    def rename(self, token: int, text: str) -> Replacement:
        """Backslash-newlines inside the token are kept, so that no line moves."""
        tokens = self.tokens
        start, end, new = tokens.starts[token], tokens.ends[token], text.encode()
        if end - start > len(tokens.texts[token]):
            new += b"".join(SPLICE.findall(self.data, start, end))
        # After a number, a quote would be a digit separator.
        if new[-1:].isdigit() and self.data.startswith(b"'", end):
            new += b" "
        return Replacement(start, end, new)

    def replace(self, tokens: range, text: str) -> Replacement:
        """The comments among the tokens follow the new text."""
        start, end = self.tokens.starts[tokens[0]], self.tokens.ends[tokens[-1]]
        return Replacement(start, end, text.encode() + self.tokens.comment_text(start, end))


def per_unit(analyse: Callable[[Unit], _Result]) -> Callable[[Unit], _Result]:
    """For what a rule needs to know of the whole file: it is worked out once."""
    key = f"{analyse.__module__}.{analyse.__qualname__}"

    @wraps(analyse)
    def remembered(unit: Unit) -> _Result:
        results: dict[str, _Result] = vars(unit)
        if key not in results:
            results[key] = analyse(unit)
        return results[key]

    return remembered
