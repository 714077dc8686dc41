"""Library names that a Makefile writes apart from their `-l`, as in `$(addprefix -l,$(NAMES))`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

from hipify_dnn._build_files import toolkit
from hipify_dnn._build_files.findings import NOT_REWRITTEN
from hipify_dnn._build_files.make.expansion import Expansion, TooIntricate, Value
from hipify_dnn._build_files.make.flow import (
    REFERENCE,
    Line,
    handles_files,
    is_probe,
    only_prints,
    references,
)
from hipify_dnn._build_files.make.syntax import Run, Statement, read_words
from hipify_dnn._build_files.revision import Revision, Word

NAMES_LIBRARIES = re.compile(rb"(?i)(?:lib(?:s|rary|raries)?|_link)$")

_MAY_JOIN = re.compile(
    rb"(?<![\w-])-l[\w:=\"']{0,50}[ \t]{0,9}[$%,`]|\blib(?:[$%]|(?:cu|nv|npp|nccl)\w{0,50}[.$])|addsuffix\s+_"
)
_OPTION = re.compile(
    rb"(?<![\w-])-l(?::lib|=)?[\"']?(?P<name>[\w-]{0,50})(?:\.so[.\d]{0,20}|\.)?"
    rb"(?P<rest>\$(?:[({]\w{1,80})?)?"
)
_FILE = re.compile(rb"/lib(?P<name>[\w-]{1,50})(?:\.(?:so[.\d]{0,20}\$?|a\b|dylib|\$)|\$)")
_JOINED_BY_SHELL = re.compile(rb"(?<![\w-])-l[\"']?(?:\$\$|`|\$[({]shell\s)")
_ONE_LIBRARY_VARIABLE = re.compile(rb"-l\$[({]((\w{1,30}?)_(?:LIB|LIBRARY)(?:_?NAME)?)[)}]")
_INCLUDE = re.compile(rb"(?m)^ {0,80}[s-]?include\s(?![^\n]{0,400}(?:/rocm|/build_first)\.mk)")
_HAS_FUNCTION = re.compile(rb"\$[({][a-z-]{2,12}\s")
_WRITE_IN_FULL = "Write the option in full, such as -lcublas, and translate again."


class LibraryNames:
    """Tells which bare words name a library, and reports the pieced names that cannot be rewritten."""

    def __init__(self, revision: Revision, statements: Sequence[Statement], lines: Sequence[Line]) -> None:
        self._revision = revision
        self._expansion = Expansion(
            revision.data, statements, _MAY_JOIN.search, self._judge, self._set_elsewhere
        )
        self._has_include = _INCLUDE.search(revision.data) is not None
        self._compared = set(self._compared_variables(lines))
        self._linked: list[tuple[Word, Word, Value]] = []
        self._bare: set[int] = set()
        self._kept: set[int] = set()
        if _MAY_JOIN.search(revision.data):
            self._follow(lines)
            self._settle(statements, lines)

    def is_kept(self, word: Word) -> bool:
        """It goes into a name that is reported, which rewriting it would only hide."""
        return word.start in self._kept

    def is_bare_name(self, statement: Statement, run: Run, word: Word) -> bool:
        if word.start in self._bare:
            return True
        if _is_comparison(statement, run) or b"shell" in run.functions:
            return False
        is_listed = self._lists_libraries(statement.name) and toolkit.is_spelt_as_library(word.text)
        return is_listed and (word.text != b"cuda" or len(run.words) > 1)

    def named_by_variable(self, word: Word) -> bytes | None:
        """`cudnn` for `-l$(CUDNN_LIB)`, if the variable is set elsewhere."""
        match = _ONE_LIBRARY_VARIABLE.fullmatch(word.text)
        if match and not self._expansion.is_set(match[1]) and match[2] != b"CUDA":
            return match[2].lower() if toolkit.is_nvidia_library(self._revision, match[2]) else None
        return None

    def _set_elsewhere(self, variable: bytes) -> list[bytes]:
        """The bare names that another Makefile puts into it, and that are not rewritten there."""
        words = self._revision.project.library_words.get(("make", variable), ())
        is_rewritten = NAMES_LIBRARIES.search(variable[-20:])
        return [] if is_rewritten else sorted(word for word in words if not word.startswith(b"-"))

    def _lists_libraries(self, variable: bytes) -> bool:
        """By its name, which also serves where another file adds the `-l`."""
        return bool(NAMES_LIBRARIES.search(variable[-20:])) and variable not in self._compared

    def _compared_variables(self, lines: Iterable[Line]) -> Iterator[bytes]:
        data = self._revision.data
        for statement, runs in lines:
            words = [word for run in runs if _is_comparison(statement, run) for word in run.words]
            names = [word for word in words if toolkit.rocm_library(word.text.strip(b"\"'"))]
            if names and statement.kind == "condition":
                yield from references(data[slice(*statement.body)])
            else:
                for name in names:
                    yield from references(data[name.end : name.end + 200])[:1]

    def _follow(self, lines: Iterable[Line]) -> None:
        for statement, runs in lines:
            commands = [run for run in runs if not (run.functions or only_prints(run) or handles_files(run))]
            try:
                for run in commands:
                    self._follow_run(run.words)
                self._report_if_joined_by_shell(statement, runs)
            except TooIntricate:
                message = "From here on, library names are too intricate to follow."
                help = "Check that none of them is NVIDIA's, and silence this finding."
                self._revision.report(Word(*statement.body, b""), NOT_REWRITTEN, message, help)
                return

    def _follow_run(self, words: Sequence[Word]) -> None:
        for word in words:
            if b"$" in word.text and (b"call" in word.text or _MAY_JOIN.search(word.text)):
                self._expansion.of_word(word, {})
        for option, word in pairwise(words):
            if option.text == b"-l" and b"$" in word.text:
                self._expansion.join(word, [Value(b"-l")], self._expansion.of_word(word, {}))

    def _report_if_joined_by_shell(self, statement: Statement, runs: Iterable[Run]) -> None:
        if option := _JOINED_BY_SHELL.search(self._revision.data, *statement.body):
            values = (
                value for run in runs for word in run.words for value in self._expansion.of_word(word, {})
            )
            if any(toolkit.is_nvidia_library(self._revision, value.text) for value in values):
                self._report_pieced(Word(*option.span(), b"-l"))

    def _judge(self, word: Word, parts: Sequence[Value]) -> None:
        """A name within one part is dealt with where that is written, unless it is a file's."""
        text = b"".join(part.text for part in parts)
        seams = list(accumulate(len(part.text) for part in parts))
        for match in (*_OPTION.finditer(text), *_FILE.finditer(text)):
            is_pieced = any(match.start() < seam < match.end() for seam in seams)
            if match.re is _FILE and match[0] in word.text:
                is_pieced = not toolkit.linked_library(word.text)
            if not is_pieced or not self._is_nvidias(word, match):
                continue
            names = [(origin, part) for part in parts for origin in part.origins]
            whole = [name for name in names if b"-l" + name[0].text == match[0]]
            self._linked += [(word, *name) for name in whole]
            if not whole:
                self._kept.update(origin.start for origin, _ in names if origin.text in match[0])
                self._report_pieced(word)

    def _is_nvidias(self, word: Word, match: re.Match[bytes]) -> bool:
        name = match["name"].rstrip(b"_-")
        is_known = toolkit.is_nvidia_library(self._revision, name)
        if match.re is _FILE:
            # A project may build a libcuda.a, or any library in a folder of its own.
            is_outside = name != b"cuda" and match.string.startswith((b"/", b"$"))
            is_installed = is_outside or toolkit.is_toolkit_folder(match.string[: match.start() + 1])
            return is_known and is_installed
        if name or not match["rest"]:
            is_stem = bool(match["rest"]) and name in (b"cu", b"nv", b"npp")
            return is_known or (is_stem and self._revision.ports_cuda)
        variable = match["rest"][2:]
        if self.named_by_variable(word) or (self._has_include and self._lists_libraries(variable)):
            return False
        return any(toolkit.is_nvidia_library(self._revision, part) for part in variable.split(b"_"))

    def _settle(self, statements: Iterable[Statement], lines: Iterable[Line]) -> None:
        """A name is rewritten where it stands, unless its variable also serves for something else."""
        on_the_way = {offset for _, _, value in self._linked for _, offset in value.path}
        printing = {line.statement.start for line in lines if line.runs and only_prints(line.runs[0])}
        shared: set[bytes] = set()
        for statement in statements if self._linked else ():
            for match in REFERENCE.finditer(self._revision.data, *statement.body):
                is_harmless = statement.start in printing or match[1] == statement.name
                if not is_harmless and match.start() not in on_the_way:
                    shared.add(match[1])
        for word, name, value in self._linked:
            doubtful = shared.intersection(variable for variable, _ in value.path)
            # A project's own library may be called cuda, whatever variable holds it.
            if doubtful and (name.text == b"cuda" or not all(map(self._lists_libraries, doubtful))):
                self._kept.add(name.start)
                message = "{} links one of NVIDIA's libraries, by a variable that has other uses too."
                self._revision.report(word, NOT_REWRITTEN, message, _WRITE_IN_FULL)
            else:
                self._bare.add(name.start)

    def _report_pieced(self, word: Word) -> None:
        message = "{} pieces together the name of one of NVIDIA's libraries."
        self._revision.report(word, NOT_REWRITTEN, message, _WRITE_IN_FULL)


def report_libraries_in(revision: Revision, word: Word, message: str) -> None:
    """For options that are written in full, but where they cannot be replaced."""
    for match in _OPTION.finditer(word.text):
        if not match["rest"] and toolkit.is_nvidia_library(revision, match["name"]):
            place = Word(word.start + match.start(), word.start + match.end(), match[0])
            help = "Make it a word of its own in a variable or a link command, and translate again."
            revision.report(place, NOT_REWRITTEN, message, help)


def report_library_files(revision: Revision, statements: Sequence[Statement], lines: Sequence[Line]) -> None:
    """Those that no edit has replaced, such as a bare `libcudnn.so`, unless the Makefile makes them."""
    rules = [read_words(revision.data, it.body) for it in statements if it.kind == "rule"]
    in_rules = [word for words in rules for word in words]
    made = {word.text[:-1].rpartition(b"/")[2] for word in in_rules if word.text.endswith(b":")}
    in_commands = [
        word
        for statement, runs in lines
        for run in runs
        if not (only_prints(run) or is_probe(run) or _is_comparison(statement, run) or _removes(run))
        for word in run.words
        if not _HAS_FUNCTION.search(word.text)
    ]
    left = [file for word in in_rules + in_commands for file in toolkit.nvidia_libraries_in(revision, word)]
    left += (
        it
        for word in in_rules
        if toolkit.is_toolkit_folder(word.text)
        for it in toolkit.nvidia_headers_in(revision, word)
    )
    for file in left:
        if file.text not in made:
            help = "Link the library with -l, remove any other use of the file, and translate again."
            revision.report_if_left(file, "{} is not on a ROCm machine.", help)


def _removes(run: Run) -> bool:
    return run.words[0].text.lstrip(b"@-") in (b"rm", b"$(RM)")


def _is_comparison(statement: Statement, run: Run) -> bool:
    is_pattern = run.functions[-1:] in ((b"filter",), (b"findstring",)) and run.argument == 0
    return is_pattern or statement.kind == "condition"
