"""Which declaration a name refers to."""

from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from hipify_dnn._syntax.tokens import IDENTIFIER
from hipify_dnn._translate.plain.outline import FILE, Outline

INTEGER_TYPES = frozenset(b"int unsigned long short char size_t int32_t uint32_t int64_t uint8_t".split())

_AFTER_DECLARATOR = frozenset((b"=", b";", b",", b")", b"[", b"(", b"{", b":"))
_DECORATIONS = (b"*", b"&", b"&&", b"const", b"__restrict__")
_NOT_TYPES = frozenset(
    b"return else do case goto throw delete new sizeof typedef using namespace and or not operator".split()
)
_CONTROL = (b"if", b"while", b"switch", b"return")
_MAX_TYPE_WORDS = 40


@dataclass(eq=False, slots=True)
class Variable:
    token: int
    kind: Literal["local", "parameter", "member", "global"]
    type: list[bytes]
    declarations: set[int] = field(default_factory=set)
    """The branches of an `#if` may each declare it."""
    mentions: list[int] = field(default_factory=list)

    @property
    def is_const(self) -> bool:
        """For a pointer: whether the pointer itself is."""
        own = self.type[len(self.type) - self.type[::-1].index(b"*") :] if b"*" in self.type else self.type
        return (b"const" in own or b"constexpr" in self.type) and b"&" not in self.type


class Variables:
    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._tokens = outline.tokens
        self._resolved: dict[bytes, dict[int, Variable]] = {}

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
                if scope and not (
                    scope[0].kind != "local" and self._may_be_hidden(token, scope[0], by_scope)
                ):
                    resolved[token] = scope[0]
        for variables in by_scope.values():
            variables[0].declarations.update(variable.token for variable in variables)
            resolved.update(dict.fromkeys(variables[0].declarations, variables[0]))
        for token in mentions:
            if token in resolved:
                resolved[token].mentions.append(token)
        return resolved

    def _may_be_hidden(self, token: int, variable: Variable, by_scope: dict[int, list[Variable]]) -> bool:
        """By a variable where the macro is used, or by a member of the class that the function belongs to."""
        outline = self._outline
        if token in outline.in_macro:
            return variable.kind != "global" or len(by_scope) > 1
        if variable.kind != "global" or len(by_scope) == 1 or (function := outline.function(token)) == FILE:
            return False
        scopes = islice(by_scope.values(), _MAX_TYPE_WORDS)
        return b"::" in outline.head(function) and any(it[0].kind == "member" for it in scopes)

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
            is_transparent = (
                kind == "namespace" and bracket != FILE and outline.before(bracket) in (b"namespace", b'"C"')
            )
            return outline.parent[bracket] if is_transparent else bracket, Variable(
                token, "local" if kind == "code" else "member" if kind == "class" else "global", words
            )
        if outline.word(bracket) != b"(" or outline.before(bracket) in _CONTROL:
            return None
        if outline.before(bracket) == b"for":
            return outline.parent[bracket], Variable(token, "local", words)
        body = self.body_after(bracket)
        return None if body is None else (body, Variable(token, "parameter", words))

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

    def body_after(self, bracket: int) -> int | None:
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


def _sees(by_scope: dict[int, list[Variable]], bracket: int, token: int) -> bool:
    return bracket in by_scope and (
        by_scope[bracket][0].token < token or by_scope[bracket][0].kind == "member"
    )
