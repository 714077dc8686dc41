"""Respells, in preprocessed source, the two HIP forms that are not C++: launches and extern __shared__."""

import re
from collections.abc import Iterator

_TOKEN = re.compile(
    r"""^\#.*
    | \w*R"(?P<tag>[^(\s]*)\((?s:.*?)\)(?P=tag)"
    | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])+'
    | \d[\w']* | \w+ | :: | -> | \S""",
    re.X | re.M,
)
_LINE_MARKER = re.compile(r"^# \d.*$", re.M)
_DYNAMIC_SHARED = re.compile(r"\b(?:extern\s+static|static\s+extern)\s+([^;]*?)(\w+)\s*\[\s*\]\s*;")
_UNTYPED_LAUNCH = re.compile(
    r"\bhipLaunchKernel\(\s*(?:reinterpret_cast<const void ?\*>|\((?:const )?void ?\*\))"
)
# No variable can hold a null pointer constant, a braced list or a pack expansion.
_NOT_A_VALUE = re.compile(r"\s*(0|__null|\{.*\}|.*\.\.\.|)\s*", re.S)
_STATEMENT_WORDS = {"do", "else", "return", "if", "for", "while", "constexpr"}
_OPENING, _CLOSING = {"(", "[", "{"}, {")", "]", "}"}


class _Tokens:
    def __init__(self, text: str) -> None:
        self._text = text
        self._matches = [match for match in _TOKEN.finditer(text) if match[0][0] != "#"]
        self.words = [match[0] for match in self._matches]

    def start(self, index: int) -> int:
        return self._matches[index].start()

    def between(self, before: int, after: int) -> str:
        return _LINE_MARKER.sub("", self._text[self._matches[before].end() : self.start(after)])

    def partner(self, index: int) -> int:
        """The bracket that matches this one, in either direction."""
        step = 1 if self.words[index] in _OPENING else -1
        depth = 1
        while depth:
            index += step
            depth += step * ((self.words[index] in _OPENING) - (self.words[index] in _CLOSING))
        return index

    def at_same_level(self, index: int, step: int = 1) -> Iterator[int]:
        """Indices from here to the edge of the enclosing brackets or statement, passing over inner ones."""
        inner, edge = (_OPENING, _CLOSING) if step == 1 else (_CLOSING, _OPENING)
        while 0 <= index < len(self.words) and self.words[index] not in edge and self.words[index] != ";":
            yield index
            index = (self.partner(index) if self.words[index] in inner else index) + step

    def angle_partner(self, index: int) -> int | None:
        step, depth = (1 if self.words[index] == "<" else -1), 0
        for other in self.at_same_level(index, step):
            depth += (self.words[other] == "<") - (self.words[other] == ">")
            if depth == 0:
                return other
        return None

    def is_name(self, index: int) -> bool:
        return self.words[index].isidentifier() and self.words[index] not in _STATEMENT_WORDS


def _kernel_start(tokens: _Tokens, last: int) -> int:
    """Where the expression that ends at `last` starts: a::b<c>, p->k, table[i], (k) or pick()."""
    word = tokens.words[last]
    if word in ("]", ">"):
        opening = tokens.partner(last) if word == "]" else tokens.angle_partner(last)
        return _kernel_start(tokens, (opening or last) - 1)
    if word == ")":
        first = tokens.partner(last)
        return _kernel_start(tokens, first - 1) if tokens.is_name(first - 1) else first
    first = last - (tokens.words[last - 1] == "template")
    joint = tokens.words[first - 1]
    if joint == "::" and not (tokens.is_name(first - 2) or tokens.words[first - 2] == ">"):
        return first - 1
    return _kernel_start(tokens, first - 2) if joint in ("::", ".", "->") else first


def _arguments(tokens: _Tokens, opening: int) -> list[str]:
    separators, template_end = [opening], opening
    for index in tokens.at_same_level(opening + 1):
        if index <= template_end:
            continue
        if tokens.words[index] == ",":
            separators.append(index)
        elif tokens.words[index] == "<":
            closing = tokens.angle_partner(index)
            if closing and tokens.words[closing + 1] in ("(", "{", "::"):
                template_end = closing
    ends = [*separators[1:], tokens.partner(opening)]
    return [tokens.between(before, after) for before, after in zip(separators, ends, strict=True)]


def _launch(kernel: str, config: str, arguments: list[str]) -> str:
    """Arguments are evaluated once, not per work-item."""
    captures, passed = ["&"], []
    for index, argument in enumerate(arguments):
        if _NOT_A_VALUE.fullmatch(argument):
            passed.append(argument)
        else:
            captures.append(f"cpuDeviceArgument{index} = ({argument})")
            passed.append(f"cpuDeviceArgument{index}")
    return f"CpuDeviceLaunch({config}).run([{', '.join(captures)}] {{ {kernel}({', '.join(passed)}); }})"


def _respell_launches(text: str) -> str:
    tokens, pieces, copied = _Tokens(text), [], 0
    words = tokens.words
    for index, word in enumerate(words):
        if word != "<" or words[index : index + 3] != ["<"] * 3 or words[index - 1] == "operator":
            continue
        ends = (end for end in tokens.at_same_level(index) if words[end : end + 4] == [">", ">", ">", "("])
        if (config_end := next(ends, None)) is None:
            continue
        first, opening = _kernel_start(tokens, index - 1), config_end + 3
        kernel = _LINE_MARKER.sub("", text[tokens.start(first) : tokens.start(index)])
        pieces.append(text[copied : tokens.start(first)])
        pieces.append(_launch(kernel, tokens.between(index + 2, config_end), _arguments(tokens, opening)))
        copied = tokens.start(tokens.partner(opening)) + 1
    return "".join(pieces) + text[copied:]


def respell(text: str) -> str:
    if re.search(r"<<\s*<", text):
        text = _respell_launches(text)
    text = _UNTYPED_LAUNCH.sub("cpuDeviceLaunchKernel(", text)
    return _DYNAMIC_SHARED.sub(r"static \1* const& \2 = (decltype(\2))cpuDeviceDynamicShared;", text)
