"""The translation in the work folder, and the way back from its lines to the original's."""

import os
import re
import shutil
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from hipify_dnn._core.edits import apply_replacements
from hipify_dnn._core.encoding import detect_encoding
from hipify_dnn._core.files import read_bytes
from hipify_dnn._core.findings import Finding, FindingKind
from hipify_dnn._core.paths import real
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.text import Text
from hipify_dnn._project.destination import Destination
from hipify_dnn._project.run import Run
from hipify_dnn._project.worker import Written
from hipify_dnn._syntax.lexer import lex
from hipify_dnn._translate.suppression_comments import read_suppressions


class PortedFile:
    def __init__(self, written: Written) -> None:
        raw = read_bytes(written.original)
        encoding = detect_encoding(raw)
        self.original = Text(written.original, encoding.narrow(raw, written.original) if encoding else raw)
        self._replacements = written.replacements
        self._translated = Text(
            str(written.path), apply_replacements(self.original.data, written.replacements)
        )

    def offset(self, line: int, column: int = 0, symbol: str = "") -> int:
        """In the original, of a place in the translation. With no column, that of `symbol` on the line."""
        text = self._translated
        start, end = text.line_start(max(line, 1)), text.line_start(max(line, 1) + 1)
        if column:
            return self._traced(min(start + column - 1, end))
        named = symbol and _word(symbol).search(text.data, start, end)
        word = named or re.compile(rb"\S|$").search(text.data, start, end)
        return self._traced(word.start() if word else start)

    def mention(self, symbol: str) -> int | None:
        tokens = lex(self._translated.data)
        found = tokens.by_text.get(symbol.encode(errors="replace"))
        return self._traced(tokens.starts[found[0]]) if found else None

    def finding(self, offset: int, kind: FindingKind, symbol: str, message: str, help: str) -> Finding:
        word = re.compile(rb"\w*").match(self.original.data, offset)
        return self.original.finding(offset, word.end() if word else offset, kind, symbol, message, help)

    def is_suppressed(self, finding: Finding) -> bool:
        return finding not in read_suppressions(self.original, lex(self.original.data)).kept([finding])

    @cached_property
    def _starts(self) -> list[int]:
        """Of each replacement, in the translation."""
        starts, growth = [], 0
        for start, end, text in self._replacements:
            starts.append(start + growth)
            growth += len(text) - (end - start)
        return starts

    def _traced(self, offset: int) -> int:
        index = bisect_right(self._starts, offset) - 1
        if index < 0:
            return offset
        (start, end, text), inside = self._replacements[index], offset - self._starts[index]
        if inside >= len(text):
            return end + inside - len(text)
        # A rewritten call keeps its arguments' names, but may move them.
        word = re.compile(rb"\w+").match(text, inside)
        same = word and _word(word[0].decode()).search(self.original.data, start, end)
        return same.start() if same else start


class Port:
    def __init__(self, path: str, folder: Path, settings: Settings, jobs: int) -> None:
        run = Run([path], settings, Destination(folder, keeps_edits=True), jobs)
        self.result = run.execute()
        self.path, self.folder, self.bridge = path, folder, self.result.bridge
        self.origin = real(path) if os.path.isdir(path) else real(path).parent
        self.written = {each.path: each for each in run.written}
        self._files: dict[Path, PortedFile] = {}

    def prepare_for_its_build(self) -> None:
        """What a build for NVIDIA has left would be taken as up to date, or would build in the original."""
        for stale in list(self.folder.rglob("CMakeCache.txt")):
            if (stale.parent / "CMakeLists.txt").exists():
                stale.unlink()
                (stale.parent / "Makefile").unlink(missing_ok=True)
                (stale.parent / "build.ninja").unlink(missing_ok=True)
            else:
                shutil.rmtree(stale.parent, ignore_errors=True)
        for path in filter(Path.exists, self.written):
            path.touch()

    def file(self, path: str | Path) -> PortedFile | None:
        place = real(path)
        if place in self.written and place not in self._files:
            self._files[place] = PortedFile(self.written[place])
        return self._files.get(place)

    def files(self, paths: Iterable[str]) -> list[PortedFile]:
        return list(filter(None, map(self.file, dict.fromkeys(paths))))

    def finding(self, kind: FindingKind, message: str, help: str = "", symbol: str = "") -> Finding:
        """About the project as a whole."""
        return Text(self.path, b"").finding(0, 0, kind, symbol, message, help)

    def unsuppressed(self, findings: Sequence[Finding]) -> list[Finding]:
        files = {file.original.path: file for file in self._files.values()}
        return [it for it in findings if it.path not in files or not files[it.path].is_suppressed(it)]


def _word(name: str) -> re.Pattern[bytes]:
    return re.compile(rb"\b%s\b" % re.escape(name.encode(errors="replace")))
