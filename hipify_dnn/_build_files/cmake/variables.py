"""What a CMake argument may expand to, over all branches, loops and calls of one file."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product

from hipify_dnn._build_files.cmake.syntax import Command

UNKNOWN = b"?"
REFERENCE = re.compile(rb"\$\{([\w.+-]+)\}")
_MAX_VALUES = 200
_MAX_LENGTH = 200
_MAX_DEPTH = 12
_BUILT_IN = {
    b"CMAKE_SHARED_LIBRARY_PREFIX": [b"lib"],
    b"CMAKE_STATIC_LIBRARY_PREFIX": [b"lib"],
    b"CMAKE_SHARED_LIBRARY_SUFFIX": [b".so"],
    b"CMAKE_STATIC_LIBRARY_SUFFIX": [b".a"],
}
_LOOP_KEYWORDS = (b"IN", b"ITEMS", b"LISTS", b"ZIP_LISTS")


def assignment(command: Command) -> tuple[bytes, int, int]:
    """The variable that the command sets or adds to, and the range of the arguments that go into it."""
    name, values = command.name.text, command.values
    if name == b"set" and values:
        return values[0], 1, values.index(b"CACHE") if b"CACHE" in values else len(values)
    if name in (b"list", b"string") and values[1:] and values[0] in (b"APPEND", b"PREPEND", b"INSERT"):
        return values[1], 2, len(values)
    return b"", 0, 0


class Variables:
    def __init__(self, commands: Sequence[Command]) -> None:
        self.texts: dict[bytes, list[bytes]] = defaultdict(list)
        """Each variable's values, as they are written."""
        self._expanded = dict(_BUILT_IN)
        definitions = (it.values for it in commands if it.name.text in (b"function", b"macro"))
        parameters = {values[0].lower(): values[1:] for values in definitions if values}
        for command in commands:
            for variable, text in _bindings(command, parameters.get(command.name.text), self.texts):
                self.texts[variable] += text.split(b";")

    def expand(self, text: bytes, depth: int = 0) -> list[bytes]:
        """UNKNOWN stands for what the file does not set."""
        pieces = REFERENCE.split(text)
        if len(pieces) == 1 or depth > _MAX_DEPTH or len(text) > _MAX_LENGTH:
            return [text] if len(pieces) == 1 else [UNKNOWN]
        parts = [self._values(it, depth) if index % 2 else [it] for index, it in enumerate(pieces)]
        return list(dict.fromkeys(map(b"".join, islice(product(*parts), _MAX_VALUES))))

    def _values(self, variable: bytes, depth: int) -> list[bytes]:
        if variable not in self._expanded:
            self._expanded[variable] = [UNKNOWN]  # For its own value to refer to.
            values = (it for text in self.texts.get(variable, ()) for it in self.expand(text, depth + 1))
            self._expanded[variable] = list(dict.fromkeys(it[:_MAX_LENGTH] for it in values)) or [UNKNOWN]
        return self._expanded[variable]


def _bindings(
    command: Command, parameters: list[bytes] | None, known: Mapping[bytes, list[bytes]]
) -> Iterator[tuple[bytes, bytes]]:
    name, values = command.name.text, command.values
    variable, first, stop = assignment(command)
    yield from ((variable, value) for value in values[first:stop])
    if parameters is not None:
        yield from zip(parameters, values, strict=False)
        yield from ((b"ARGN", value) for value in values[len(parameters) :])
        yield from ((b"ARGV", value) for value in values)
    elif name == b"foreach":
        keyword = b""
        for value in values[1:]:
            if value in _LOOP_KEYWORDS:
                keyword = value
            else:
                yield values[0], b"${" + value + b"}" if keyword.endswith(b"LISTS") else value
    elif name == b"list" and len(values) > 3 and values[0] == b"TRANSFORM":
        result = values[-1] if b"OUTPUT_VARIABLE" in values else values[1]
        for item in known.get(values[1], [])[:_MAX_VALUES] if values[2] in (b"PREPEND", b"APPEND") else ():
            yield result, values[3] + item if values[2] == b"PREPEND" else item + values[3]
    elif name == b"string" and len(values) > 2 and values[0] == b"CONCAT":
        yield values[1], b"".join(values[2:])
    elif name == b"string" and len(values) == 3 and values[0] == b"TOLOWER":
        yield values[2], values[1]
