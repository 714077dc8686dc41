"""Reads `compile_commands.json`, and keeps of each command what decides how its file parses."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.files import load_json, naming_failures
from hipify_dnn._core.languages import is_cuda_source

_FILE_NAME = "compile_commands.json"
_LAUNCHERS = ("ccache", "sccache", "distcc")
_MAX_RESPONSE_FILES = 100
# Every other flag is dropped: it is nvcc's own, or might make clang load or write a file.
_SPELLINGS = {
    "-I": ("-I", "--include-path"),
    "-isystem": ("-isystem", "--system-include"),
    "-iquote": ("-iquote",),
    "-idirafter": ("-idirafter",),
    "-include": ("-include", "--pre-include"),
    "--sysroot": ("--sysroot",),
    "-D": ("-D", "--define-macro"),
    "-U": ("-U", "--undefine-macro"),
    "-std": ("-std", "--std"),
    "-x": ("-x", "--x"),
    "@": ("@", "-optf", "--options-file"),
    "-Xcompiler": ("-Xcompiler", "--compiler-options"),
}
_FLAGS = {spelling: flag for flag, spellings in _SPELLINGS.items() for spelling in spellings}
_JOINED = ("-I", "-D", "-U", "@", "-x", "-isystem", "-iquote", "-idirafter")
_PATH_FLAGS = ("-I", "-isystem", "-iquote", "-idirafter", "--sysroot")


class Command(NamedTuple):
    file: str
    """A real path."""
    directory: str
    compiler: str
    words: tuple[str, ...]

    @property
    def is_nvcc(self) -> bool:
        return "nvcc" in os.path.basename(self.compiler)


def read_database(path: Path) -> list[Command]:
    """`path` is the file, or the folder that holds it."""
    path = path / _FILE_NAME if path.is_dir() else path
    entries = load_json(path)
    if not isinstance(entries, list):
        raise HipifyError(f"{path}: expected a list of commands")
    commands = []
    for number, entry in enumerate(entries, 1):
        try:
            commands.append(_read_entry(entry, path.parent))
        except ValueError as error:
            raise HipifyError(f"{path}: entry {number}: {error}") from error
    return commands


def _read_entry(entry: Any, folder: Path) -> Command:
    if not isinstance(entry, dict) or not all(
        isinstance(entry.get(key), str) for key in ("directory", "file")
    ):
        raise ValueError("expected `directory` and `file`")
    words = entry.get("arguments")
    if words is None and isinstance(entry.get("command"), str):
        words = shlex.split(entry["command"])
    if not isinstance(words, list) or not words or not all(isinstance(word, str) for word in words):
        raise ValueError("expected `command`, or `arguments` as a list of strings")
    if len(words) > 1 and os.path.basename(words[0]) in _LAUNCHERS:
        words = words[1:]
    directory = os.path.realpath(folder / entry["directory"])
    return Command(
        os.path.realpath(os.path.join(directory, entry["file"])), directory, words[0], (*words[1:],)
    )


def clang_arguments(command: Command) -> tuple[str, ...]:
    """Starts with `-x LANGUAGE`."""
    arguments: list[str] = []
    is_c = command.file.endswith(".c") and "++" not in os.path.basename(command.compiler)
    language, standard = "cuda" if is_cuda_source(command.file) else "c" if is_c else "c++", ""
    for flag, value in _flags(command):
        if flag == "-x":
            language = {"cu": "cuda", "cuda": "cuda", "c": "c"}.get(value, "c++")
        elif flag == "-std":
            standard = value
        else:
            in_directory = os.path.join(command.directory, value)
            is_path = flag in _PATH_FLAGS or (flag == "-include" and os.path.isfile(in_directory))
            arguments += (flag, in_directory if is_path else value)
    if standard and ("++" in standard) == (language != "c"):
        arguments.append(f"-std={standard}")
    return ("-x", language, *arguments)


def _flags(command: Command) -> Iterator[tuple[str, str]]:
    pending, response_files = list(reversed(command.words)), 0
    while pending:
        flag, value = _take_flag(pending)
        # nvcc reads a comma as the start of another value.
        for part in _listed(value) if command.is_nvcc else [value]:
            if flag == "@":
                response_files += 1
                pending += reversed(_response_file(os.path.join(command.directory, part), response_files))
            elif flag == "-Xcompiler":
                pending += reversed(part.split())
            elif flag and part:
                yield flag, part


def _take_flag(pending: list[str]) -> tuple[str, str]:
    word = pending.pop()
    if word in _FLAGS:
        return _FLAGS[word], pending.pop() if pending else ""
    spelling, _, value = word.partition("=")
    if spelling in _FLAGS:
        return _FLAGS[spelling], value
    return next(((flag, word[len(flag) :]) for flag in _JOINED if word.startswith(flag)), ("", ""))


def _listed(value: str) -> list[str]:
    if '"' in value:
        return [value]
    return [part.replace("\0", ",") for part in value.replace("\\,", "\0").split(",")]


def _response_file(path: str, count: int) -> list[str]:
    if count > _MAX_RESPONSE_FILES:
        raise HipifyError(f"{path}: response files include each other without end")
    if not os.path.isfile(path):
        raise HipifyError(f"{path}: the response file is missing")
    with naming_failures(path):
        text = os.fsdecode(Path(path).read_bytes())
    try:
        return shlex.split(text)
    except ValueError as error:
        raise HipifyError(f"{path}: {error}") from error
