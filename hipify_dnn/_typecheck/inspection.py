"""Runs the AST pass over the files that a compilation database lists."""

import json
import os
import pickle
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from hipify_dnn._core.encoding import detect_encoding, readable
from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.findings import Finding, TypeCheck
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.text import Text
from hipify_dnn._tables import load_tables
from hipify_dnn._typecheck.database import Command, clang_arguments, read_database
from hipify_dnn._typecheck.headers import header_arguments
from hipify_dnn._typecheck.kinds import NOT_PARSED
from hipify_dnn._typecheck.messages import Answer, Request
from hipify_dnn._typecheck.stand_ins import write_stand_ins

PARSE_SECONDS = 60

# `-m` would import from the working directory, which is the user's project.
_LAUNCHER = (
    "import json, sys; sys.path[:] = json.loads(sys.argv[1]); "
    "from hipify_dnn._typecheck.child import main; main()"
)


def check_files(paths: Iterable[str], settings: Settings, jobs: int) -> dict[str, TypeCheck]:
    """By path as given. A header gets findings from every file that includes it."""
    if settings.compile_commands is None:
        return {}
    real_paths = {path: os.path.realpath(path) for path in paths}
    commands = read_database(Path(settings.compile_commands))
    answers = parse_files(commands, frozenset(real_paths.values()), settings, jobs)
    findings, own_names = _findings_by_file(answers), _own_names_by_file(answers)
    return {
        path: TypeCheck(tuple(replace(it, path=path) for it in findings[real]), frozenset(own_names[real]))
        for path, real in real_paths.items()
        if findings[real] or own_names[real]
    }


def check_source(path: str, data: bytes, settings: Settings) -> TypeCheck:
    """clang reads the file on disk, so its findings serve only a source that is the same."""
    if settings.compile_commands is None or not os.path.isfile(path):
        return TypeCheck()
    if _source_in(path) != data:
        return TypeCheck(tuple(_not_parsed(path, data, "the source is not the same as the file")))
    return check_files([path], settings, jobs=1).get(path, TypeCheck())


def parse_files(
    commands: Iterable[Command], checked: frozenset[str], settings: Settings, jobs: int
) -> list[Answer]:
    """Parses the file of each command, if its real path is in `checked`."""
    wanted = dict.fromkeys(command for command in commands if command.file in checked)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(jobs) as pool:
        stand_ins = Path(folder).resolve()
        write_stand_ins(stand_ins, load_tables(), settings.version)
        return list(pool.map(partial(_check, settings, checked, stand_ins), wanted))


def _check(settings: Settings, checked: frozenset[str], stand_ins: Path, command: Command) -> Answer:
    try:
        arguments = clang_arguments(command)
        arguments += tuple(header_arguments(command, arguments[1], stand_ins))
        answer = _ask(Request(command.file, arguments, settings, checked, str(stand_ins)))
    except HipifyError as error:
        answer = Answer(failure=str(error))
    if answer.failure:
        answer.findings += _not_parsed(command.file, _source_in(command.file), answer.failure)
    return answer


def _ask(request: Request) -> Answer:
    command = [sys.executable, "-I", "-c", _LAUNCHER, json.dumps(sys.path)]
    try:
        done = subprocess.run(
            command, input=pickle.dumps(request), capture_output=True, timeout=PARSE_SECONDS
        )
    except subprocess.TimeoutExpired:
        return Answer(failure=f"clang was stopped after {PARSE_SECONDS} s")
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        return Answer(failure=f"the parser crashed: {last_words or done.returncode}")
    answer: Answer = pickle.loads(done.stdout)
    return answer


def _source_in(path: str) -> bytes:
    """Empty if the file cannot be read, which its translation reports."""
    with suppress(OSError, HipifyError):
        raw = Path(path).read_bytes()
        if encoding := detect_encoding(raw):
            return encoding.narrow(raw, path)
    return b""


def _not_parsed(path: str, data: bytes, reason: str) -> Iterator[Finding]:
    """A file that names nothing of CUDA's gets no note."""
    tables = load_tables()
    if any(word in tables for word in re.findall(r"\w+", readable(data))):
        message = f"Types were not checked in this file: {reason}"
        help = "Check the file's command, and that the headers that it includes exist."
        yield Text(path, data).finding(0, 0, NOT_PARSED, "", message, help)


def _findings_by_file(answers: Sequence[Answer]) -> defaultdict[str, list[Finding]]:
    by_file = defaultdict(list)
    for finding in dict.fromkeys(finding for answer in answers for finding in answer.findings):
        by_file[finding.path].append(finding)
    return by_file


def _own_names_by_file(answers: Sequence[Answer]) -> defaultdict[str, set[str]]:
    """A name that also means cuDNN's in the same file keeps its findings."""
    own = {pair for answer in answers for pair in answer.own_names}
    by_file = defaultdict(set)
    for path, name in own.difference(*(answer.nvidia_names for answer in answers)):
        by_file[path].add(name)
    return by_file
