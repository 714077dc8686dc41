"""Each file's diff."""

from collections.abc import Sequence

from hipify_dnn._core.encoding import readable
from hipify_dnn._core.results import FileResult
from hipify_dnn._reports.html.markup import element, text

_LINE_CLASSES = {b"+": "added", b"-": "removed", b"@": "hunk"}
_MAX_OPEN = 3


def diffs(files: Sequence[FileResult]) -> str:
    changed = [file for file in files if file.diff]
    opened = {"open": ""} if len(changed) <= _MAX_OPEN else {}
    sections = (element("details", *_diff(file), class_="diff", **opened) for file in changed)
    return element("h2", "Changes") + "\n".join(sections) if changed else ""


def _diff(file: FileResult) -> tuple[str, str]:
    lines = file.diff.split(b"\n")[2:-1]
    added, removed = (sum(line.startswith(mark) for line in lines) for mark in (b"+", b"-"))
    summary = element("summary", text(file.path), element("small", f" +{added} &minus;{removed}"))
    return summary, element("pre", *map(_line, lines))


def _line(line: bytes) -> str:
    shown = text(readable(line.removesuffix(b"\r"))) + "\n"
    return element("span", shown, class_=_LINE_CLASSES[line[:1]]) if line[:1] in _LINE_CLASSES else shown
