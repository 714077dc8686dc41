"""What a word of a Makefile may expand to, over all its conditional branches."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from hipify_dnn._build_files.make.syntax import Reference, Statement, read_references, read_words
from hipify_dnn._build_files.revision import Word
from hipify_dnn._core.spans import Span

_MAX_STEPS = 200_000
_MAX_DEPTH = 64
_SEPARATOR = re.compile(rb"[\s,]+")
# For the functions that pass words on, the first argument that they take them from.
_PASSED_FROM = {
    **dict.fromkeys((b"eval", b"filter", b"filter-out", b"firstword", b"lastword", b"or"), 0),
    **dict.fromkeys((b"sort", b"strip"), 0),
    **dict.fromkeys((b"if", b"word"), 1),
    **dict.fromkeys((b"subst", b"wordlist"), 2),
}


class Value(NamedTuple):
    text: bytes
    """A reference that cannot be followed stands in it as it is written."""
    origins: tuple[Word, ...] = ()
    """The whole words that went into it."""
    path: tuple[tuple[bytes, int], ...] = ()
    """The variables that it came through, each with the offset of the reference."""


Bindings = Mapping[bytes, list[Value]]


class TooIntricate(Exception):
    pass


class Expansion:
    """Tells `on_join` of each way in which a word puts values end to end."""

    def __init__(
        self,
        data: bytes,
        statements: Iterable[Statement],
        is_followed: Callable[[bytes], object],
        on_join: Callable[[Word, Sequence[Value]], None],
        set_elsewhere: Callable[[bytes], list[bytes]],
    ) -> None:
        """A `$(call ...)` is expanded only if `is_followed` accepts the text of its function."""
        self._data, self._on_join, self._set_elsewhere = data, on_join, set_elsewhere
        self._bodies: dict[bytes, list[Span]] = defaultdict(list)
        self._functions: set[bytes] = set()
        for statement in statements:
            if statement.name:
                self._bodies[statement.name].append(statement.body)
                if is_followed(data[slice(*statement.body)]):
                    self._functions.add(statement.name)
        self._variables: dict[bytes, list[Value]] = {}
        self._steps = self._depth = 0

    def is_set(self, variable: bytes) -> bool:
        return variable in self._bodies

    def of_word(self, word: Word, bound: Bindings) -> list[Value]:
        self._spend(1 + len(word.text) // 16)
        if b"$" not in word.text:
            return [Value(word.text, (word,))]
        groups: list[list[list[Value]]] = [[]]
        offset = word.start
        for reference in (*read_references(self._data, word[:2]), None):
            literal = self._data[offset : reference.start if reference else word.end]
            for index, text in enumerate(_SEPARATOR.split(literal)):
                groups += [[]] if index else []
                groups[-1] += [[Value(text)]] if text else []
            if reference:
                groups[-1].append(self._of_reference(reference, bound) or [Value(b"")])
                offset = reference.end
        return [value for parts in groups if parts for value in self.join(word, *parts)]

    def join(self, word: Word, *parts: list[Value]) -> list[Value]:
        self._spend(len(parts) * math.prod(map(len, parts)))
        if len(parts) == 1:
            return parts[0]
        values = []
        for chosen in product(*parts):
            self._spend(sum(len(value.text) // 64 + len(value.origins) + len(value.path) for value in chosen))
            self._on_join(word, chosen)
            origins = tuple(origin for value in chosen for origin in value.origins)
            path = tuple(step for value in chosen for step in value.path)
            values.append(Value(b"".join(value.text for value in chosen), origins, path))
        return values

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MAX_STEPS or self._depth > _MAX_DEPTH:
            raise TooIntricate

    def _of_spans(self, spans: Iterable[Span], bound: Bindings) -> list[Value]:
        words = (word for span in spans for word in read_words(self._data, span))
        return [value for word in words for value in self.of_word(word, bound)]

    def _of_reference(self, reference: Reference, bound: Bindings) -> list[Value]:
        self._depth += 1
        word = Word(reference.start, reference.end, self._data[reference.start : reference.end])
        values = (self._of_function if reference.function else self._of_variable)(word, reference, bound)
        self._depth -= 1
        return [Value(word.text)] if values is None else values

    def _of_variable(self, word: Word, reference: Reference, bound: Bindings) -> list[Value] | None:
        name, _, substitution = self._data[slice(*reference.arguments[0])].partition(b":")
        if name in bound:
            values = bound[name]
        elif names := self._names_like(name):
            values = [
                value._replace(path=(*value.path, (variable, word.start)))
                for variable in names
                for value in self._values_of(variable)
            ]
        else:
            values = list(map(Value, self._set_elsewhere(name) or [b"$(" + name + b")"]))
        self._spend(len(values))
        return self._substitute(word, *substitution.partition(b"=")[::2], values) if substitution else values

    def _names_like(self, name: bytes) -> list[bytes]:
        """`LIBS_$(OS)` may be any variable that starts so."""
        if b"$" not in name:
            return [name] if self.is_set(name) else []
        self._spend(len(self._bodies) // 16)
        head, tail = name.partition(b"$")[0], name.replace(b"}", b")").rpartition(b")")[2]
        return [it for it in self._bodies if (head or tail) and it.startswith(head) and it.endswith(tail)]

    def _values_of(self, variable: bytes) -> list[Value]:
        if variable not in self._variables:
            self._variables[variable] = []  # For its own value to refer to.
            self._variables[variable] = self._of_spans(self._bodies[variable], {})
        return self._variables[variable]

    def _substitute(self, word: Word, old: bytes, new: bytes, values: list[Value]) -> list[Value] | None:
        head, percent, tail = new.strip().partition(b"%")
        if old.strip() != b"%" or not percent:
            return None
        return self.join(word, [Value(head)], values, [Value(tail)])

    def _of_function(self, word: Word, reference: Reference, bound: Bindings) -> list[Value] | None:
        function, spans = reference.function, reference.arguments
        texts = [self._data[slice(*span)].strip() for span in spans]
        if function == b"foreach" and len(spans) == 3:
            return self._of_spans(spans[2:], {**bound, texts[0]: self._of_spans(spans[1:2], bound)})
        if function in (b"info", b"warning", b"error") or (
            function == b"call" and texts[0] not in self._functions
        ):
            return None
        arguments = [self._of_spans([span], bound) for span in spans]
        match function, arguments:
            case b"call", _:
                numbered = {b"%d" % number: values for number, values in enumerate(arguments)}
                return self._of_spans(self._bodies[texts[0]], numbered)
            case (b"addprefix", [prefix, values]) | (b"subst", [_, [Value(b"-l")] as prefix, values]):
                return self.join(word, prefix, values)
            case b"addsuffix", [suffix, values]:
                return self.join(word, values, suffix)
            case b"patsubst", [_, _, values]:
                return self._substitute(word, texts[0], texts[1], values)
        if function in _PASSED_FROM:
            return [value for values in arguments[_PASSED_FROM[function] :] for value in values]
        return None
