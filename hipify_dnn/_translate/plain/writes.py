"""Where a variable is written, and which of those writes a use may see."""

import re
from bisect import bisect_left
from functools import cached_property
from typing import NamedTuple

from hipify_dnn._core.languages import is_header
from hipify_dnn._syntax.tokens import IDENTIFIER
from hipify_dnn._tables import CUDNN
from hipify_dnn._translate.plain.outline import FILE, Outline
from hipify_dnn._translate.plain.variables import Variable, Variables

_MAX_FOLLOWED = 40
_MAX_ELEMENT_WRITES = 200
_UPDATES = frozenset(b"+= -= *= /= %= &= |= ^= <<= >>= ++ --".split())
_READS_ARGUMENTS = re.compile(
    rb"\w*printf|assert|float|double|\w+_t|min|max|pow|sqrtf?|cublas\w*(gemm|Gemm|gemv|axpy|scal|geam|ger)\w*"
)
_READING_METHODS = frozenset((b"size", b"data", b"empty", b"front", b"back", b"get"))


class Write(NamedTuple):
    token: int
    value: list[int] | None
    """None if the source does not show it."""
    subscript: list[int] | None = None
    """For one element of an array."""
    is_allocation: bool = False


class Writes:
    def __init__(self, outline: Outline, variables: Variables) -> None:
        self._outline = outline
        self._variables = variables
        self._tokens = outline.tokens
        self._is_c = outline.scan.filename.endswith(".c")
        self._writes: dict[Variable, dict[int, Write] | None] = {}
        self._orders: dict[tuple[Variable, bytes], list[int]] = {}

    @cached_property
    def _takes_references(self) -> dict[bytes, bool]:
        """For each function that the file defines, whether it can change an argument."""
        outline = self._outline
        functions: dict[bytes, bool] = {}
        for opener, closer in outline.partner.items():
            name = self._tokens.before(opener)
            is_named = outline.word(opener) == b"(" and name >= 0 and self._tokens.kinds[name] == IDENTIFIER
            if is_named and outline.function(name) == FILE and self._variables.body_after(opener) is not None:
                params = b" ".join(outline.words[opener:closer]).split(b",")
                by_reference = any(b"&" in param and b"const" not in param for param in params)
                functions[outline.words[name]] = functions.get(outline.words[name], False) or by_reference
        return functions

    def is_defined_here(self, function: bytes) -> bool:
        return function in self._takes_references

    def passed_for(self, parameter: Variable) -> list[list[int]] | None:
        """The arguments that a parameter gets, if all its function's callers are in this file."""
        outline, tokens = self._outline, self._tokens
        name = tokens.before(outline.parent[parameter.token])
        delimiters = outline.scan.calls.delimiters(name)
        mentions = outline.mentions.get(outline.word(name), ())
        is_private = b"main" in self._takes_references or b"static" in outline.head(name)
        if not (delimiters and is_private and len(mentions) <= _MAX_FOLLOWED):
            return None
        if is_header(outline.scan.filename) or outline.parent[name] != FILE:
            return None
        position, arguments = bisect_left(delimiters, parameter.token) - 1, []
        for token in mentions:
            call = outline.scan.calls.split(token)
            if call is None or len(call.arguments) != len(delimiters) - 1:
                return None
            if token != name and self._variables.type_before(token) is None:
                arguments.append(call.arguments[position])
        return arguments or None

    def of(self, variable: Variable) -> dict[int, Write] | None:
        """By their tokens, in order. None if it may be written where the file does not show it."""
        if variable not in self._writes:
            self._writes[variable] = self._find_writes(variable)
        return self._writes[variable]

    def _find_writes(self, variable: Variable) -> dict[int, Write] | None:
        outline, is_const = self._outline, variable.is_const
        name = outline.word(variable.token)
        is_shared = variable.kind == "member" or (
            variable.kind == "global" and is_header(outline.scan.filename)
        )
        if b"&" in variable.type or (b"extern" in variable.type) or (is_shared and not is_const):
            return None
        if variable.kind == "member" and any(
            outline.after(token) in (b"(", b"{") and token != variable.token
            for token in outline.mentions[name]
        ):
            return None
        writes = {}
        for token in variable.mentions:
            if token in variable.declarations:
                write = self._initializer(variable, token)
            elif is_const:
                continue
            elif self._is_aliased(token):
                return None
            else:
                write = self.at(token)
            if write:
                writes[token] = write
        # A macro's body writes whichever variable has that name where the macro is used.
        in_macros = self._macro_mentions.get(name, ())
        if not is_const and any(self._variables.at(token) is None and self.at(token) for token in in_macros):
            return None
        qualified = (token for token in outline.mentions[name] if outline.before(token) == b"::")
        if not is_const and variable.kind == "global" and any(map(self.at, qualified)):
            return None
        later = (token for token in writes if token not in variable.declarations)
        return None if any(self._runs_elsewhere(token, variable) for token in later) else writes

    def _runs_elsewhere(self, write: int, variable: Variable) -> bool:
        """In a macro or a lambda, whose place in the text says nothing of when it runs."""
        outline = self._outline
        return write in outline.in_macro or outline.repeats_until(write, variable.token) == len(outline.words)

    @cached_property
    def _macro_mentions(self) -> dict[bytes, list[int]]:
        mentions: dict[bytes, list[int]] = {}
        for macro in self._outline.scan.macros:
            for token in macro.body:
                if (word := self._outline.words[token]) not in (macro.params or ()):
                    mentions.setdefault(word, []).append(token)
        return mentions

    def _initializer(self, variable: Variable, token: int) -> Write | None:
        outline, tokens = self._outline, self._tokens
        following = tokens.after(token)
        while outline.word(following) == b"[":
            following = tokens.after(outline.end_of(following))
        word = outline.word(following)
        if variable.kind == "parameter" or word == b":":
            return Write(token, None)
        if word == b"=":
            return Write(token, outline.expression(tokens.after(following)) or None)
        if word in (b"(", b"{"):
            is_container = b"<" in variable.type and word == b"("
            return Write(token, None if is_container else outline.expression(following) or None)
        return None if variable.kind == "local" and b"static" not in variable.type else Write(token, None)

    def _is_aliased(self, token: int) -> bool:
        """Whether a pointer or a reference that can write the variable is made here, outside a call."""
        outline, tokens = self._outline, self._tokens
        has_address = self._has_address(token)
        assignment = tokens.before(tokens.before(token) if has_address else token)
        if outline.word(assignment) in (b"=", b":"):
            target = self._variables.at(tokens.before(assignment))
            words = target.type if target else []
            is_array = (variable := self._variables.at(token)) and outline.after(variable.token) == b"["
            is_pointer = has_address or (is_array and outline.after(token) != b"[")
            return bool(is_pointer or b"&" in words) and words[:1] != [b"const"]
        return has_address and outline.callee(token) is None

    def _has_address(self, token: int) -> bool:
        outline = self._outline
        operator = self._tokens.before(token)
        if outline.word(operator) != b"&":
            return False
        operand = self._tokens.before(operator)
        return self._tokens.kinds[operand] != IDENTIFIER and outline.word(operand) != b"]"

    def at(self, token: int) -> Write | None:
        """What this mention of a variable does to it, if anything."""
        outline, tokens = self._outline, self._tokens
        following, index = tokens.after(token), None
        if outline.word(following) == b"[":
            index = tokens.code(following + 1, min(outline.end_of(following), len(outline.words)))
            following = tokens.after(outline.end_of(following))
        word, previous = outline.word(following), outline.before(token)
        if word == b"=":
            is_through_pointer = previous == b"*"
            value = outline.expression(tokens.after(following)) or None
            return None if is_through_pointer else Write(token, value, index)
        if word in _UPDATES or previous in (b"++", b"--", b">>"):
            return Write(token, None)
        is_method = word == b"." and outline.after(tokens.after(following)) == b"("
        if is_method and outline.after(following) not in _READING_METHODS:
            return Write(token, None)
        variable = self._variables.at(token)
        is_array = variable is not None and outline.after(variable.token) == b"[" and index is None
        is_pointer = self._has_address(token) or is_array or outline.after(following) == b"data"
        if is_pointer or (previous in (b"(", b",") and word in (b")", b",")):
            return self._write_by_call(token, is_pointer)
        return None

    def _write_by_call(self, token: int, is_pointer: bool) -> Write | None:
        outline = self._outline
        callee = outline.callee(token)
        if callee is None:
            return None
        name, position = outline.words[callee[0]], callee[1]
        entry = outline.scan.vocabulary.entry(name)
        if _READS_ARGUMENTS.fullmatch(name) or (entry and not is_pointer):
            return None
        if entry and entry.library == CUDNN:
            declarations = (entry.params or ())[position : position + 1]
            return None if declarations and declarations[0].startswith("const ") else Write(token, None)
        if is_pointer:
            return Write(token, None, is_allocation=b"Malloc" in name and position == 0)
        is_declared = self._variables.type_before(callee[0]) is not None
        takes_references = self._takes_references.get(name, not self._is_c and not is_declared)
        return Write(token, None) if takes_references or self._assigns(name) else None

    def _assigns(self, name: bytes) -> bool:
        scan = self._outline.scan
        return name in scan.macro_names and any(
            macro.name == name and any(self.at(t) for t in macro.body if self._is_assigned(t, macro.params))
            for macro in scan.macros
        )

    def _is_assigned(self, token: int, params: tuple[bytes, ...] | None) -> bool:
        return self._outline.words[token] in (params or ()) and self._outline.after(token) in (
            b"=",
            *_UPDATES,
        )

    def reaching(self, variable: Variable, use: int, subscript: bytes = b"") -> list[Write] | None:
        """The writes of the variable, or of one element, that a use may see. None if not all are shown."""
        writes = self.of(variable)
        if writes is None or (subscript and len(writes) > _MAX_ELEMENT_WRITES):
            return None
        if (variable, subscript) not in self._orders:
            spellings = {token: self._outline.spelling(it.subscript or ()) for token, it in writes.items()}
            self._orders[variable, subscript] = [
                token
                for token, spelling in spellings.items()
                if not subscript or spelling in (b"", subscript)
            ]
        order = self._orders[variable, subscript]
        if variable.kind in ("global", "member") or b"static" in variable.type:
            return [writes[token] for token in order] if len(order) <= _MAX_FOLLOWED else None
        found = self._outline.reaching(order, use)
        return None if found is None else [writes[token] for token in found[0]]

    def subscripts(self, variable: Variable) -> set[bytes] | None:
        """Of the elements that are assigned one by one."""
        writes = self.of(variable)
        if writes is None or len(writes) > _MAX_ELEMENT_WRITES:
            return None
        return {self._outline.spelling(write.subscript) for write in writes.values() if write.subscript}

    def is_read_after(self, variable: Variable, token: int) -> bool:
        later = variable.mentions[bisect_left(variable.mentions, token + 1) :]
        return variable.kind != "local" or any(
            not self._has_address(mention) for mention in later[:_MAX_FOLLOWED]
        )
