"""Which declaration a name refers to, and where that variable is written."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from hipify_dnn._languages import is_header
from hipify_dnn._plain.outline import FILE, Outline
from hipify_dnn._syntax.tokens import IDENTIFIER
from hipify_dnn._tables import CUDNN

_AFTER_DECLARATOR = frozenset((b"=", b";", b",", b")", b"[", b"(", b"{", b":"))
_DECORATIONS = (b"*", b"&", b"&&", b"const", b"__restrict__")
_NOT_TYPES = frozenset(
    b"return else do case goto throw delete new sizeof typedef using namespace and or not operator".split()
)
_CONTROL = (b"if", b"while", b"switch", b"return")
_UPDATES = frozenset(b"+= -= *= /= %= &= |= ^= <<= >>= ++ --".split())
_MAX_TYPE_WORDS = 40
_READS_ARGUMENTS = re.compile(
    rb"\w*printf|assert|float|double|\w+_t|min|max|pow|sqrtf?|cublas\w*(gemm|Gemm|gemv|axpy|scal|geam|ger)\w*"
)
_READING_METHODS = frozenset((b"size", b"data", b"empty", b"front", b"back", b"get"))


@dataclass(eq=False)
class Variable:
    token: int
    kind: Literal["local", "parameter", "member", "global"]
    type: list[bytes]
    mentions: list[int] = field(default_factory=list)

    @property
    def is_const(self) -> bool:
        """For a pointer: whether the pointer itself is."""
        own = self.type[len(self.type) - self.type[::-1].index(b"*") :] if b"*" in self.type else self.type
        return (b"const" in own or b"constexpr" in self.type) and b"&" not in self.type


class Write(NamedTuple):
    token: int
    value: list[int] | None
    """None if the source does not show it."""
    subscript: list[int] | None = None
    """For one element of an array."""
    is_allocation: bool = False


class Variables:
    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._tokens = outline.tokens
        self._resolved: dict[bytes, dict[int, Variable]] = {}
        self._writes: dict[Variable, dict[int, Write] | None] = {}
        self._orders: dict[Variable, list[int]] = {}
        self._is_c = outline.scan.filename.endswith(".c")

    def at(self, token: int) -> Variable | None:
        """None for a name that this file does not declare where the token can see it."""
        name = self._outline.word(token)
        if name not in self._resolved:
            self._resolved[name] = self._resolve(name)
        return self._resolved[name].get(token)

    def declared_as(self, name: bytes) -> set[Variable]:
        return {variable for token in self._outline.mentions.get(name, ()) if (variable := self.at(token))}

    def _resolve(self, name: bytes) -> dict[int, Variable]:
        outline = self._outline
        mentions = outline.mentions.get(name, ())
        by_scope: dict[int, list[Variable]] = {}
        resolved = {}
        for token in mentions:
            if declared := self._declaration(token):
                by_scope.setdefault(declared[0], []).append(declared[1])
                resolved[token] = declared[1]
        for token in mentions:
            if token not in resolved and outline.before(token) not in (b".", b"->", b"::"):
                scope = next(
                    (by_scope[b] for b in outline.brackets_round(token) if _sees(by_scope, b, token)), None
                )
                # The branches of an `#if` may each declare it. The later ones then count as writes.
                if scope and (token not in outline.in_macro or scope[0].kind in ("local", "global")):
                    resolved[token] = scope[0]
        for variables in by_scope.values():
            resolved.update((variable.token, variables[0]) for variable in variables)
        for token in mentions:
            if token in resolved:
                resolved[token].mentions.append(token)
        return resolved

    def _declaration(self, token: int) -> tuple[int, Variable] | None:
        """The bracket that is its scope, and the variable, if the token is the name in a declaration."""
        outline = self._outline
        words = self.type_before(token)
        if words is None:
            return None
        bracket = outline.parent[token]
        if bracket == FILE or outline.word(bracket) == b"{":
            kind = outline.kind(bracket)
            if bracket not in outline.has_statements or (kind != "code" and outline.after(token) == b"("):
                return None
            if token in outline.in_macro and bracket == FILE:
                return None
            return bracket, Variable(
                token, "local" if kind == "code" else "member" if kind == "class" else "global", words
            )
        if outline.word(bracket) != b"(" or outline.before(bracket) in _CONTROL:
            return None
        if outline.before(bracket) == b"for":
            return outline.parent[bracket], Variable(token, "local", words)
        body = self._body_after(bracket)
        return (bracket if body is None else body), Variable(token, "parameter", words)

    def type_before(self, token: int) -> list[bytes] | None:
        """The words of the type, if the token stands as a declared name does."""
        outline, tokens = self._outline, self._tokens
        if outline.after(token) not in _AFTER_DECLARATOR:
            return None
        words: list[bytes] = []
        previous, depth = tokens.before(token), 0
        while previous >= outline.statement[token] and len(words) < _MAX_TYPE_WORDS:
            word = outline.words[previous]
            depth += (word in (b">", b">>")) * len(word) - (word == b"<")
            if depth < 0 or word in _NOT_TYPES:
                return None
            if not (depth or tokens.is_name(previous) or word in (*_DECORATIONS, b"::", b"<")):
                break
            words.insert(0, word)
            previous = tokens.before(previous)
        stop = outline.word(previous) if previous >= outline.statement[token] else b""
        if stop == b"," and all(word in _DECORATIONS for word in words):
            return self._type_of_list(token, words)
        is_type = any(word not in _DECORATIONS for word in words) and words[-1] != b"::"
        starts_well = bool(words) and words[0] not in (b"*", b"&", b"&&", b"<") and depth == 0
        is_in_list = stop == b"," and outline.word(outline.parent[token]) == b"("
        return (
            words
            if is_type
            and starts_well
            and (stop in (b"", b":", b"]") or is_in_list)
            and (stop != b"]" or words[-1] not in (b"*", b"&"))
            else None
        )

    def _type_of_list(self, token: int, decorations: list[bytes]) -> list[bytes] | None:
        """For `b` in `float a = 1, b = 0`."""
        outline = self._outline
        bracket, first = outline.parent[token], outline.statement[token]
        if bracket not in outline.has_statements:
            return None
        for earlier in range(first, min(token, first + _MAX_TYPE_WORDS)):
            if self._tokens.kinds[earlier] == IDENTIFIER and outline.after(earlier) in _AFTER_DECLARATOR:
                is_first = outline.parent[earlier] == bracket and outline.before(earlier) != b","
                words = self.type_before(earlier) if is_first else None
                if words is not None:
                    return [*(word for word in words if word not in (b"*", b"&")), *decorations]
        return None

    def _body_after(self, bracket: int) -> int | None:
        """The brace that follows a parameter list, past qualifiers and a constructor's initializers."""
        outline, tokens = self._outline, self._tokens
        token, has_initializers = tokens.after(outline.end_of(bracket)), False
        for _ in range(_MAX_TYPE_WORDS * 4):
            word = outline.word(token)
            has_initializers |= word == b":"
            if word == b"{" and not (has_initializers and tokens.kinds[tokens.before(token)] == IDENTIFIER):
                return token
            if word in (b"", b";", b")", b"}", b"=") or (word == b"," and not has_initializers):
                return None
            token = tokens.after(outline.end_of(token) if word in (b"(", b"{") else token)
        return None

    @cached_property
    def _takes_references(self) -> dict[bytes, bool]:
        """For each function that the file defines, whether it can change an argument."""
        outline = self._outline
        functions: dict[bytes, bool] = {}
        for opener, closer in outline.partner.items():
            name = self._tokens.before(opener)
            is_named = outline.word(opener) == b"(" and name >= 0 and self._tokens.kinds[name] == IDENTIFIER
            if is_named and outline.function(name) == FILE and self._body_after(opener) is not None:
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
        if not (delimiters and is_private and len(mentions) <= _MAX_TYPE_WORDS):
            return None
        if is_header(outline.scan.filename) or outline.parent[name] != FILE:
            return None
        position, arguments = bisect_left(delimiters, parameter.token) - 1, []
        for token in mentions:
            call = outline.scan.calls.split(token)
            if call is None or len(call.arguments) != len(delimiters) - 1:
                return None
            if token != name and self.type_before(token) is None:
                arguments.append(call.arguments[position])
        return arguments or None

    def writes(self, variable: Variable) -> dict[int, Write] | None:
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
            if token == variable.token or self.type_before(token) is not None:
                write = self._initializer(variable, token)
            elif is_const:
                continue
            elif self._is_aliased(token):
                return None
            else:
                write = self.write_at(token)
            if write:
                writes[token] = write
        # A macro's body writes whichever variable has that name where the macro is used.
        in_macros = self._macro_mentions.get(name, ())
        if not is_const and any(self.at(token) is None and self.write_at(token) for token in in_macros):
            return None
        return None if any(t in outline.in_macro and t != variable.token for t in writes) else writes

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
            target = self.at(tokens.before(assignment))
            words = target.type if target else []
            is_array = (variable := self.at(token)) and outline.after(variable.token) == b"["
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

    def write_at(self, token: int) -> Write | None:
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
        variable = self.at(token)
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
        is_declared = self.type_before(callee[0]) is not None
        takes_references = self._takes_references.get(name, not self._is_c and not is_declared)
        return Write(token, None) if takes_references or self._assigns(name) else None

    def _assigns(self, name: bytes) -> bool:
        macros = self._outline.scan.macros
        return name in self._macro_names and any(
            macro.name == name
            and any(self.write_at(t) for t in macro.body if self._is_assigned(t, macro.params))
            for macro in macros
        )

    def _is_assigned(self, token: int, params: tuple[bytes, ...] | None) -> bool:
        return self._outline.words[token] in (params or ()) and self._outline.after(token) in (
            b"=",
            *_UPDATES,
        )

    @cached_property
    def _macro_names(self) -> frozenset[bytes]:
        return frozenset(macro.name for macro in self._outline.scan.macros)

    def reaching(self, variable: Variable, use: int) -> list[Write] | None:
        """The writes that a use may see. None if the source does not show them all."""
        writes = self.writes(variable)
        if writes is None:
            return None
        has_elements = len(writes) <= _MAX_TYPE_WORDS and any(
            w.subscript is not None for w in writes.values()
        )
        if variable.kind in ("global", "member") or has_elements or b"static" in variable.type:
            return list(writes.values()) if len(writes) <= _MAX_TYPE_WORDS else None
        found = self._outline.reaching(self._order(variable, writes), use)
        return None if found is None else [writes[token] for token in found[0]]

    def _order(self, variable: Variable, writes: dict[int, Write]) -> list[int]:
        if variable not in self._orders:
            self._orders[variable] = list(writes)
        return self._orders[variable]

    def is_read_after(self, variable: Variable, token: int) -> bool:
        later = variable.mentions[bisect_left(variable.mentions, token + 1) :]
        return variable.kind != "local" or any(
            not self._has_address(mention) for mention in later[:_MAX_TYPE_WORDS]
        )


def _sees(by_scope: dict[int, list[Variable]], bracket: int, token: int) -> bool:
    return bracket in by_scope and (
        by_scope[bracket][0].token < token or by_scope[bracket][0].kind == "member"
    )
