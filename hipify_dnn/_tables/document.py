"""YAML values that know their line, so that an error can point at it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from hipify_dnn._core.errors import HipifyError, with_suggestion

_MAX_DEPTH = 50
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Value:
    """A scalar, list or mapping. Scalars stay as written: `1e-5` and `NULL` are C, not YAML."""

    __slots__ = ("content", "keys", "line", "path")
    content: "str | list[Value] | dict[str, Value]"

    def __init__(self, path: Path, keys: tuple[str, ...], line: int) -> None:
        self.path, self.keys, self.line = path, keys, line

    def error(self, problem: str) -> HipifyError:
        return HipifyError(f"{self.path}:{self.line}: {'.'.join(self.keys) or 'top level'}: {problem}")

    @property
    def is_scalar(self) -> bool:
        return isinstance(self.content, str)

    def text(self, *, may_be_empty: bool = False) -> str:
        text = self.content
        if not isinstance(text, str) or not (text or may_be_empty):
            raise self.error("expected text")
        return text

    def flag(self) -> bool:
        if self.text() not in ("true", "false"):
            raise self.error("expected true or false")
        return self.text() == "true"

    def items(self) -> Sequence["Value"]:
        if not isinstance(self.content, list):
            raise self.error("expected a list")
        return self.content

    def texts(self) -> tuple[str, ...]:
        """A list of texts, or a single one."""
        return (self.text(),) if self.is_scalar else tuple(map(Value.text, self.items()))

    def mapping(self, allowed: Collection[str] | None = None) -> Mapping[str, "Value"]:
        if not isinstance(self.content, dict):
            raise self.error("expected keys and values")
        if allowed is not None:
            for key, value in self.content.items():
                if key not in allowed:
                    raise value.error(with_suggestion("unknown key", key, allowed))
        return self.content


def read_document(path: Path) -> Value:
    with _naming_faults(path):
        documents = _Reader(path).documents()
    if len(documents) != 1:
        raise HipifyError(f"{path}: the file {'holds several documents' if documents else 'is empty'}")
    return documents[0]


class _Reader:
    """Makes values of the parser's events. `yaml.compose` is slower, and recurses in C with no limit."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._events: Iterator[Any] = iter(_LOADER(path.read_bytes()).get_event, None)
        self._anchored: dict[str, Value] = {}

    def documents(self) -> list[Value]:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        return [self._value(next(self._events), (), 1, 0) for _ in starts]

    def _value(self, event: Any, keys: tuple[str, ...], line: int, depth: int) -> Value:
        value = Value(self._path, keys, line)
        if isinstance(event, yaml.ScalarEvent):
            value.content = event.value
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchored:
                raise value.error(f"no anchor &{event.anchor} comes before this")
            value.content = self._anchored[event.anchor].content
        elif depth >= _MAX_DEPTH:
            raise HipifyError(f"{self._path}: nested more than {_MAX_DEPTH} deep")
        elif isinstance(event, yaml.SequenceStartEvent):
            value.content = self._list(keys, depth + 1)
        else:
            value.content = self._mapping(keys, depth + 1)
        if event.anchor:
            self._anchored[event.anchor] = value
        return value

    def _list(self, keys: tuple[str, ...], depth: int) -> list[Value]:
        items = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._value(event, keys, event.start_mark.line + 1, depth))
        return items

    def _mapping(self, keys: tuple[str, ...], depth: int) -> dict[str, Value]:
        values = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            line = event.start_mark.line + 1
            is_plain = isinstance(event, yaml.ScalarEvent) and event.value and not event.anchor
            key = event.value if is_plain else self._value(event, keys, line, depth).text()
            value = self._value(next(self._events), (*keys, key), line, depth)
            if key in values:
                raise value.error("given twice")
            values[key] = value
        return values


@contextmanager
def _naming_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HipifyError(f"{path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise HipifyError(f"{path}:{line}: not valid YAML: {error.problem}") from error
    except yaml.YAMLError as error:
        raise HipifyError(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from error
