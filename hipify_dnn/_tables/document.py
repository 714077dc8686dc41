"""YAML values that know their line, so that an error can point at it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import yaml

from hipify_dnn._core.errors import HipifyError, with_suggestion

_MAX_DEPTH = 50
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Value(NamedTuple):
    """A scalar, list or mapping. Scalars stay as written: `1e-5` and `NULL` are C, not YAML."""

    path: Path
    key: str
    line: int
    node: yaml.Node

    def error(self, problem: str) -> HipifyError:
        return HipifyError(f"{self.path}:{self.line}: {self.key or 'top level'}: {problem}")

    @property
    def is_scalar(self) -> bool:
        return isinstance(self.node, yaml.ScalarNode)

    def text(self, *, may_be_empty: bool = False) -> str:
        text = self.node.value
        if not isinstance(text, str) or not (text or may_be_empty):
            raise self.error("expected text")
        return text

    def flag(self) -> bool:
        if self.text() not in ("true", "false"):
            raise self.error("expected true or false")
        return self.text() == "true"

    def items(self) -> list["Value"]:
        if not isinstance(self.node, yaml.SequenceNode):
            raise self.error("expected a list")
        return [Value(self.path, self.key, node.start_mark.line + 1, node) for node in self.node.value]

    def texts(self) -> tuple[str, ...]:
        """A list of texts, or a single one."""
        return (self.text(),) if self.is_scalar else tuple(item.text() for item in self.items())

    def mapping(self, allowed: Collection[str] | None = None) -> dict[str, "Value"]:
        if not isinstance(self.node, yaml.MappingNode):
            raise self.error("expected keys and values")
        values: dict[str, Value] = {}
        for key_node, node in self.node.value:
            key, line = key_node.value, key_node.start_mark.line + 1
            if not isinstance(key, str) or not key:
                raise self._replace(line=line).error("expected text")
            value = Value(self.path, f"{self.key}.{key}" if self.key else key, line, node)
            if key in values:
                raise value.error("given twice")
            if allowed is not None and key not in allowed:
                raise value.error(with_suggestion("unknown key", key, allowed))
            values[key] = value
        return values


def read_document(path: Path) -> Value:
    with _naming_faults(path):
        node = yaml.compose(path.read_bytes(), Loader=_LOADER)
    if node is None:
        raise HipifyError(f"{path}: the file is empty")
    return Value(path, "", 1, node)


def require_shallow(path: Path) -> None:
    """The composer recurses, in C, so the depth of a user's file is checked on its flat events first."""
    depth = 0
    with _naming_faults(path):
        for event in yaml.parse(path.read_bytes(), Loader=_LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > _MAX_DEPTH:
                raise HipifyError(f"{path}: nested more than {_MAX_DEPTH} deep")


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
