"""Edits to whole CMake commands, which keep the file's indentation and line ends."""

from collections.abc import Iterable

from hipify_dnn._build_files.cmake.syntax import Command
from hipify_dnn._build_files.revision import Revision


def rewrite(revision: Revision, command: Command, name: bytes, *arguments: bytes) -> bool:
    """Always true, as `remove` is, so that a handler can return it."""
    revision.replace(command.name.start, command.end, name + b"(" + b" ".join(arguments) + b")")
    return True


def indent_of(revision: Revision, command: Command) -> bytes:
    before = revision.data[max(0, command.name.start - 200) : command.name.start]
    return before[len(before.rstrip(b" \t")) :]


def remove(revision: Revision, command: Command) -> bool:
    data, start, end = revision.data, command.name.start, command.end
    line_start = start - len(indent_of(revision, command))
    if data.startswith(revision.newline, end) and data[line_start - 1 : line_start] in (b"", b"\n"):
        start, end = line_start, end + len(revision.newline)
    revision.replace(start, end, b"")
    return True


def put_before(revision: Revision, command: Command, name: bytes, arguments: Iterable[bytes]) -> None:
    if text := b" ".join(arguments):
        line = name + b"(" + text + b")" + revision.newline + indent_of(revision, command)
        revision.insert(command.name.start, line)
