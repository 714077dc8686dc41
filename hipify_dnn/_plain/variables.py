"""Which declaration a name refers to."""

from dataclasses import dataclass, field
from typing import Literal

from hipify_dnn._plain.outline import FILE, Outline
from hipify_dnn._syntax.tokens import IDENTIFIER

_AFTER_DECLARATOR = frozenset((b"=", b";", b",", b")", b"[", b"(", b"{", b":"))
_DECORATIONS = (b"*", b"&", b"&&", b"const", b"__restrict__")
_NOT_TYPES = frozenset(
    b"return else do case goto throw delete new sizeof typedef using namespace and or not operator".split()
)
_CONTROL = (b"if", b"while", b"switch", b"return")
_MAX_TYPE_WORDS = 40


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
        body = self.body_after(bracket)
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
