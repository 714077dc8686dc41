"""What the commands of a Makefile run: which variables hold nvcc, and which reach it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hipify_dnn._build_files.make.syntax import Run, Statement
from hipify_dnn._build_files.revision import Word
from hipify_dnn._build_files.toolkit import is_nvcc
from hipify_dnn._core.graphs import reachable

REFERENCE = re.compile(rb"\$[({](?:call[ \t]+)?([\w.-]+)(?=[)}:,])")
_ENDS_IN_REFERENCE = re.compile(rb"\$[({]([\w.-]{1,80})[)}]$")
WHICH_NVCC = re.compile(rb"\$[({]shell\s+(?:which|command -v)\s+nvcc\b[^(){}|]{0,80}[)}]")
_NAMES_NVCC = re.compile(rb"(?i)(?:\w*_)?(?:nvcc|cudacc|cudacxx|cucc|cuda_?compiler)(?:_bin|_exe\w*)?")
_NAMES_NVCC_OPTIONS = re.compile(rb"(?i)nvcc|^nv|cuda|^cu_?(?:flags|opt)|gencode|gpu_?(?:flags|arch)")
_MESSAGES = frozenset((b"info", b"warning", b"error"))
_PROBES = frozenset((b"shell", b"wildcard", b"realpath"))
_PRINTS = re.compile(rb"(?:[@+-]|\$[({]\w+[)}])*(?:echo|printf|\$[({](?:ECHO|PRINTF)[)}])")
_HANDLES_FILES = re.compile(
    rb"(?:[@+-]|\$[({]\w+[)}])*(?:cp|ln|mv|rm|install|ls|wc|e?grep|rsync|\$[({](?:CP|LN|RM|INSTALL\w*)[)}])"
)


class Line(NamedTuple):
    statement: Statement
    runs: list[Run]


def references(text: bytes) -> list[bytes]:
    return REFERENCE.findall(text)


def only_prints(run: Run) -> bool:
    return bool(_MESSAGES.intersection(run.functions) or _PRINTS.fullmatch(run.words[0].text))


def handles_files(run: Run) -> bool:
    """To such a command `-l` means something else, and a library's path is only a file."""
    return _HANDLES_FILES.fullmatch(run.words[0].text) is not None


def is_probe(run: Run) -> bool:
    return not _PROBES.isdisjoint(run.functions) and not _MESSAGES.intersection(run.functions)


class Flow:
    def __init__(self, data: bytes, lines: Sequence[Line]) -> None:
        self._parts: dict[bytes, set[bytes]] = defaultdict(set)
        self._users: dict[bytes, set[bytes]] = defaultdict(set)
        names = {*references(data), *(line.statement.name for line in lines)}
        compilers = set(filter(_NAMES_NVCC.fullmatch, names))
        recipes = (runs for statement, runs in lines if statement.owner)
        programs = {command_variable(run.words[0]) for runs in recipes for run in runs if not run.functions}
        for statement, runs in lines:
            if statement.name in programs and runs and WHICH_NVCC.fullmatch(runs[-1].words[0].text):
                compilers.add(statement.name)
            if statement.name:
                for part in references(data[slice(*statement.body)]):
                    self._parts[statement.name].add(part)
                    self._users[part].add(statement.name)
                if any(is_nvcc(word.text) for run in runs if not run.functions for word in run.words):
                    compilers.add(statement.name)
        self._compilers = compilers | self._aliases(compilers, lines)
        commands = (run for _, runs in lines for run in runs if self.calls_nvcc(run.words))
        given = {name for run in commands for word in run.words for name in references(word.text)}
        self._options = reachable(given | self._compilers, self._parts)

    def _aliases(self, compilers: set[bytes], lines: Sequence[Line]) -> set[bytes]:
        """Variables whose value starts with a variable that holds nvcc."""
        starts: dict[bytes, set[bytes]] = defaultdict(set)
        for statement, runs in lines:
            if statement.kind == "assignment" and runs:
                starts[command_variable(runs[-1].words[0])].add(statement.name)
        return reachable(compilers, starts)

    def is_compiler(self, variable: bytes) -> bool:
        return variable in self._compilers

    def is_nvcc(self, word: Word) -> bool:
        return is_nvcc(word.text.lstrip(b"@+-")) or command_variable(word) in self._compilers

    def calls_nvcc(self, words: Sequence[Word]) -> bool:
        return any(map(self.is_nvcc, words[:3]))

    def reaches_nvcc(self, variable: bytes) -> bool:
        return bool(variable) and (variable in self._options or bool(_NAMES_NVCC_OPTIONS.search(variable)))

    def holders_of(self, variables: Iterable[bytes]) -> set[bytes]:
        """These variables, and those that are made from them."""
        return reachable(variables, self._users)


def command_variable(word: Word) -> bytes:
    """`CC` for `$(CC)`, also after a prefix such as `@` or `$(Q)`."""
    match = _ENDS_IN_REFERENCE.search(word.text[-90:])
    return match[1] if match else b""
