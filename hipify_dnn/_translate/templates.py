"""Fills a table's call template with a call's arguments, keeping their comments and line breaks."""

import re
from functools import cache
from typing import NamedTuple

from hipify_dnn._core.edits import Translated
from hipify_dnn._syntax.calls import Call
from hipify_dnn._syntax.tokens import Tokens

_Pieces = tuple[bytes | int, ...]
"""Text, and the positions of parameters."""

_SPACE = re.compile(rb"(?:\s|\\[ \t]*[\r\n])*")
_ATOM = re.compile(rb"[\w.]+")


class Argument(NamedTuple):
    lead: bytes
    """The white space before it."""
    before: bytes
    """Comments between that and the code."""
    code: bytes
    after: bytes
    """Comments between the code and the comma."""
    remark: bytes
    """A comment after the comma that ends the line, with the white space that follows."""
    comments: bytes = b""
    """All of those and the ones inside its code, to keep if the argument is dropped."""
    is_atom: bool = True
    """Whether it needs no brackets inside a larger expression."""

    @classmethod
    def of_text(cls, code: bytes) -> "Argument":
        return cls(b" ", b"", code, b"", b"", is_atom=bool(_ATOM.fullmatch(code)))


def read_arguments(tokens: Tokens, call: Call, translated: Translated) -> tuple[list[Argument], bytes]:
    """The arguments with their edits made, and the closing bracket with the space before it."""
    data, starts, ends = tokens.data, tokens.starts, tokens.ends
    arguments = []
    closer, position = call.delimiters[-1], ends[call.delimiters[0]]
    has_comments = bool(tokens.comments_between(position, starts[closer]))
    for code, delimiter in zip(call.arguments, call.delimiters[1:], strict=False):
        first, lead_end = position, _space_end(data, position)
        start, end = starts[code[0]], ends[code[-1]]
        after, remark = data[end : starts[delimiter]], b""
        if delimiter != closer:
            remark = _remark(tokens, delimiter) if has_comments else b""
            position = ends[delimiter] + len(remark)
        elif has_comments and tokens.comments_between(end, starts[closer]):
            position = starts[closer]
        else:
            after, position = b"", end
        is_atom = bool(_ATOM.fullmatch(b"".join(tokens.texts[code.start : code.stop])))
        comments = tokens.comment_text(first, position) if has_comments else b""
        lead, before = data[first:lead_end], data[lead_end:start]
        arguments.append(Argument(lead, before, translated(start, end), after, remark, comments, is_atom))
    return arguments, data[position : ends[closer]]


def _space_end(data: bytes, offset: int) -> int:
    match = _SPACE.match(data, offset)
    return match.end() if match else offset


def _remark(tokens: Tokens, comma: int) -> bytes:
    data, start = tokens.data, tokens.ends[comma]
    for comment_start, comment_end in tokens.comments_between(start, tokens.starts[comma + 1])[:1]:
        end = _space_end(data, comment_end)
        if _breaks_line(data[comment_end:end]) and not _breaks_line(data[start:comment_start]):
            return data[start:end]
    return b""


def _breaks_line(space: bytes) -> bool:
    return b"\n" in space or b"\r" in space


class Template(NamedTuple):
    callee: bytes | None
    """Set if the template is one call; `slots` are then its arguments. Else the one slot is the whole."""
    slots: tuple[_Pieces, ...]
    counts: tuple[int, ...]
    """How often each parameter is used."""
    sources: tuple[int | None, ...]
    """For each slot, the argument whose line break it takes. If arguments move, the breaks stay put."""

    def render(self, arguments: list[Argument], opening: bytes, closing: bytes) -> bytes:
        dropped = b"".join(
            argument.comments for argument, n in zip(arguments, self.counts, strict=True) if not n
        )
        unwritten = dict(enumerate(arguments))
        if self.callee is None:
            return _fill(self.slots[0], arguments, unwritten) + dropped
        parts = [self.callee, opening]
        remark = b""
        for number, (slot, lead) in enumerate(zip(self.slots, self._leads(arguments), strict=True)):
            parts.append(b"," + (remark or lead) if number else lead)
            whole = unwritten.pop(slot[0], None) if len(slot) == 1 and isinstance(slot[0], int) else None
            parts.append(
                whole.before + whole.code + whole.after if whole else _fill(slot, arguments, unwritten)
            )
            remark = whole.remark if whole else b""
        return b"".join([*parts, remark, dropped, closing])

    def fill(self, arguments: list[Argument]) -> bytes:
        """On one line, for a second use of arguments whose comments and layout went with the first."""
        filled = b", ".join(_fill(slot, arguments, {}) for slot in self.slots)
        return filled if self.callee is None else b"%s(%s)" % (self.callee, filled)

    def _leads(self, arguments: list[Argument]) -> list[bytes]:
        leads, unseen = [arguments[0].lead if arguments else b""], 1
        for source in self.sources[1:]:
            lead = b" "
            if source is not None and source >= unseen:
                lead = b" " if arguments[source - 1].remark else arguments[source].lead
                for passed in arguments[unseen : source + 1]:
                    if passed.lead != b" " and _breaks_line(passed.lead):
                        lead = passed.lead
                        break
                unseen = source + 1
            leads.append(lead)
        return leads[: len(self.slots)]


def _fill(pieces: _Pieces, arguments: list[Argument], unwritten: dict[int, Argument]) -> bytes:
    """An argument's comments go with its first appearance."""
    parts = []
    for number, piece in enumerate(pieces):
        if isinstance(piece, bytes):
            parts.append(piece)
            continue
        code = arguments[piece].code
        if not (arguments[piece].is_atom or _stands_alone(pieces, number)):
            code = b"(%s)" % code
        first = unwritten.pop(piece, None)
        parts.append(first.before + code + first.after + first.remark if first else code)
    return b"".join(parts)


def _stands_alone(pieces: _Pieces, number: int) -> bool:
    if len(pieces) == 1:
        return True
    left, right = (b"", *pieces)[number], (*pieces, b"")[number + 1]
    is_opened = isinstance(left, bytes) and left.rstrip().endswith((b"(", b","))
    return is_opened and isinstance(right, bytes) and right.lstrip().startswith((b")", b","))


@cache
def parse_template(text: str, params: tuple[str, ...]) -> Template:
    whole = re.fullmatch(r"([\w:]+)\((.*)\)", text, re.DOTALL)
    arguments = _split_arguments(whole[2]) if whole else None
    slots = tuple(_pieces(part, params) for part in ([text] if arguments is None else arguments))
    counts = tuple(sum(slot.count(position) for slot in slots) for position in range(len(params)))
    callee = whole[1].encode() if whole and arguments is not None else None
    return Template(callee, slots, counts, _sources(slots, len(params)))


def _sources(slots: tuple[_Pieces, ...], param_count: int) -> tuple[int | None, ...]:
    sources = tuple(next((piece for piece in slot if isinstance(piece, int)), None) for slot in slots)
    order = [source for source in sources if source is not None]
    if order == sorted(set(order)):
        return sources
    return tuple(number if number < param_count else None for number in range(len(slots)))


def _split_arguments(text: str) -> list[str] | None:
    """None if the brackets round the text did not belong together, as in `f(a) + g(b)`."""
    arguments, depth = [""], 0
    for character in text:
        depth += (character in "([{") - (character in ")]}")
        if depth < 0:
            return None
        if character == "," and depth == 0:
            arguments.append("")
        else:
            arguments[-1] += character
    return [argument.strip() for argument in arguments if argument.strip()]


def _pieces(text: str, params: tuple[str, ...]) -> _Pieces:
    parts = (part for part in re.split(r"((?<![\w.>])\w+)", text) if part)
    return tuple(params.index(part) if part in params else part.encode() for part in parts)
