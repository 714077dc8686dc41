"""The one answer to "is this name declared here?", from tokens alone.

Types are not known, so `a * b` counts as a declaration only where an expression would make no sense.
"""

from itertools import islice
from typing import Literal, NamedTuple

from hipify_dnn._syntax.brackets import ANGLE_CLOSERS, CLOSER_OF, CLOSERS, Brackets
from hipify_dnn._syntax.directives import Directives
from hipify_dnn._syntax.tokens import Tokens

Kind = Literal["variable", "parameter", "function", "type", "enumerator", "macro"]


def _words(text: str) -> frozenset[bytes]:
    return frozenset(text.encode().split())


_TAGS = _words("struct class union enum")
_QUALIFIERS = _TAGS | _words(
    "const volatile static extern inline constexpr typedef typename register mutable explicit virtual friend "
    "thread_local __device__ __host__ __global__ __shared__ __constant__ __forceinline__"
)
_TYPE_KEYWORDS = _words("void bool char short int long float double signed unsigned auto wchar_t decltype")
_NO_TYPES = _words(
    "return else do case throw goto new delete sizeof defined operator template using namespace "
    "co_return co_yield co_await and or not xor public private protected"
)
_WITH_ARGUMENTS = _words(
    "decltype typeof __typeof__ __attribute__ __declspec alignas __align__ __launch_bounds__"
)
_POINTERS = _words("* & &&")
_DECORATIONS = _POINTERS | _words("const volatile restrict __restrict __restrict__ ...")
_BEFORE_NAME = _DECORATIONS | _words("> >> ) } { [ ,")
_AFTER_NAME = _words("= ; , ) ( [ { : > __attribute__") | {b""}
_STATEMENT_ENDS = _words("; { }") | {b""}
_AFTER_PARAMETERS = _words("{ const noexcept override :")
_CONTROL = _words("for if while switch")
_MAX_STEPS = 200


class Declaration(NamedTuple):
    name: int
    kind: Kind
    """`T name(...)` is a function, even if it may be a variable with a constructor."""
    type: tuple[bytes, ...] = ()
    """The words before the declarator, with qualifiers, and without the arguments of templates."""
    decorations: tuple[bytes, ...] = ()
    """The `*`, `&` and `const` between the type and the name."""


class _Head(NamedTuple):
    """What stands before a name."""

    type: tuple[bytes, ...]
    decorations: tuple[bytes, ...]
    lead: int
    """The token before all that."""


class Declarations:
    def __init__(self, tokens: Tokens, directives: Directives, brackets: Brackets) -> None:
        self._tokens, self._directives, self._brackets = tokens, directives, brackets
        self._text, self._before, self._after = tokens.text, directives.before, directives.after
        self._read_so_far: dict[int, Declaration | None] = {}
        self._only_shared: dict[bytes, Declaration | None] = {}
        self._referents: dict[bytes, dict[int, Declaration]] = {}

    def at(self, name: int) -> Declaration | None:
        """The declaration that this very token makes."""
        if name not in self._read_so_far:
            self._read_so_far[name] = self._read(name) if self._tokens.is_identifier(name) else None
        return self._read_so_far[name]

    def of(self, mention: int) -> Declaration | None:
        """The innermost declaration in this file, at or above a mention, that has it in scope."""
        word = self._text(mention)
        if word not in self._referents:
            self._referents[word] = self._resolve(word)
        return self._referents[word].get(mention)

    def shared(self, mention: int) -> Declaration | None:
        """As `of`, but for `a.name` and `A::name` the only member or global of that name in this file."""
        if not self.is_qualified(mention):
            return self.of(mention)
        word = self._text(mention)
        if word not in self._only_shared:
            found = [it for it in map(self.at, self._tokens.by_text[word]) if it and self.is_shared(it)]
            self._only_shared[word] = found[0] if len(found) == 1 else None
        return self._only_shared[word]

    def is_shared(self, declaration: Declaration) -> bool:
        """Whether it may be named from outside its scope, or from another file."""
        return declaration.kind != "parameter" and not self.is_local(declaration)

    def is_qualified(self, name: int) -> bool:
        """A member or a name in a namespace is the user's own, whatever it is called. `::name` is not."""
        previous = self._before(name)
        if self._text(previous) != b"::":
            return self._text(previous) in (b".", b"->")
        scope = self._before(previous)
        if self._text(scope) in ANGLE_CLOSERS:
            return self._brackets.template_opener(scope) is not None
        return self._tokens.is_identifier(scope) and self._text(scope) not in _NO_TYPES

    def type_words(self, name: int) -> list[bytes]:
        """The type of the declaration that the name makes, and the arguments if it is a template."""
        declaration = self.at(name)
        if declaration is None:
            return []
        closer = name - 1 - len(declaration.decorations)
        opener = self._brackets.template_opener(closer) if self._text(closer) in ANGLE_CLOSERS else None
        return [*declaration.type, *self._tokens.words(range((opener or closer) + 1, closer))]

    def has_body(self, function: int) -> bool:
        closer = self._brackets.partner(self._after(function))
        return closer is not None and self._text(self._after(closer)) in _AFTER_PARAMETERS

    def function_round(self, token: int) -> Declaration | None:
        """The function in whose body the token lies, or the variable that holds its lambda."""
        opener = self._brackets.enclosing(token)
        for _ in range(_MAX_STEPS):
            closer = opener - 1 - (self._text(opener - 1) in _AFTER_PARAMETERS)
            parameters = self._brackets.partner(closer) if self._text(closer) == b")" else None
            owner = closer if parameters is None else parameters - 1
            if opener >= 0 and self._text(owner) == b"]":
                return self.at((self._brackets.partner(owner) or 0) - 2)
            if opener < 0 or (parameters and self._text(owner) not in (*_CONTROL, b"catch")):
                return self.at(owner) if parameters else None
            opener = self._brackets.enclosing(opener)
        return None

    def is_local(self, declaration: Declaration) -> bool:
        """Whether it stands in a function's body, not in a class, a namespace or the file."""
        opener = self._brackets.enclosing(declaration.name)
        heading = self._tokens.words(range(opener - 2, opener))
        return opener >= 0 and not (self._tag_of(opener) or {b"namespace", b"extern"}.intersection(heading))

    def is_static(self, variable: Declaration) -> bool:
        """Whether it defines a variable that starts as zero unless it is given a value."""
        has_storage = (
            b"static" in variable.type
            if self.is_local(variable)
            else not self._tag_of(self._brackets.enclosing(variable.name))
        )
        is_definition = variable.kind == "variable" and b"extern" not in variable.type
        return has_storage and is_definition and not self._directives.at(variable.name)

    def scope_end(self, declaration: Declaration) -> int:
        """The last token that can refer to it."""
        name, brackets = declaration.name, self._brackets
        directive, opener = self._directives.at(name), brackets.enclosing(name)
        if declaration.kind == "macro":
            return len(self._tokens)
        last = directive.stop - 1 if directive else len(self._tokens)
        if directive and name not in self._directives.macros[directive].body:
            return last
        if declaration.kind == "enumerator" or self._text(opener) == b"[":
            opener = brackets.enclosing(opener)
        if self._text(opener) == b"(":
            return self._statement_end(brackets.partner(opener) or last, last)
        if declaration.kind == "parameter":
            return self._statement_end(name, last)
        return brackets.partner(opener) or last

    def _statement_end(self, token: int, last: int) -> int:
        """Braces that a comma or another brace follows initialise a constructor's members."""
        for later in islice(self._brackets.outermost(token + 1, last), _MAX_STEPS):
            text, closer = self._text(later), self._brackets.partner(later)
            if text == b";" or text in CLOSERS:
                return later
            if text == b"{" and closer and self._text(closer + 1) not in (b",", b"{", b"else"):
                return closer
        return last

    def _resolve(self, word: bytes) -> dict[int, Declaration]:
        referents = {}
        visible: list[tuple[int, Declaration]] = []
        for mention in self._tokens.by_text.get(word, ()):
            while visible and visible[-1][0] < mention:
                visible.pop()
            if declaration := self.at(mention):
                visible.append((self.scope_end(declaration), declaration))
            if visible and not self.is_qualified(mention):
                referents[mention] = visible[-1][1]
        return referents

    def _read(self, name: int) -> Declaration | None:
        if directive := self._directives.at(name):
            macro = self._directives.macros.get(directive)
            if macro is None or name < macro.token:
                return None
            if name not in macro.body:
                return Declaration(name, "macro" if name == macro.token else "parameter")
        previous = self._before(name)
        if not self._tokens.is_name(previous) and self._text(previous) not in _BEFORE_NAME:
            return None
        following = self._text(self._after(name))
        if following not in _AFTER_NAME:
            return self._without_type(name) if following in CLOSERS else None
        return self._without_type(name) or self._after_type(name) or self._after_comma(name)

    def _without_type(self, name: int) -> Declaration | None:
        text, opener = self._text, self._brackets.enclosing(name)
        previous, following = text(self._before(name)), text(self._after(name))
        is_tag = previous in _TAGS and following in (b"{", b":", b";")
        if is_tag or (previous, following) == (b"using", b"="):
            return Declaration(name, "type")
        if previous in (b"typename", b"class") and following in (b",", b">", b"="):
            return Declaration(name, "parameter", (previous,))
        if previous in (b"{", b",") and self._tag_of(opener) == b"enum":
            return Declaration(name, "enumerator")
        if previous in (b"[", b",") and text(opener) == b"[" and b"auto" in self._head(opener).type:
            return Declaration(name, "variable", (b"auto",), (b"&",))
        if (text(name - 2), previous, following, text(name + 2)) == (b"(", b"*", b")", b"("):
            words = self._head(name - 2).type
            kind: Kind = "type" if b"typedef" in words else "variable"
            return Declaration(name, kind, words, (b"*",)) if words else None
        return None

    def _after_type(self, name: int) -> Declaration | None:
        head = self._head(name)
        if _QUALIFIERS.issuperset(head.type):
            return None
        lead, opener = self._text(head.lead), self._brackets.enclosing(name)
        is_evident = len(head.type) > 1 or head.type[0] in _TYPE_KEYWORDS
        if not (is_evident or _POINTERS.isdisjoint(head.decorations) or self._is_no_product(name, head)):
            return None
        is_parameter = lead in (b"<", b",") or (lead == b"(" and self._text(opener - 1) not in _CONTROL)
        kind = "parameter" if is_parameter else self._kind_of(name, head.type)
        return Declaration(name, kind, head.type, head.decorations)

    def _kind_of(self, name: int, type: tuple[bytes, ...]) -> Kind:
        return "type" if b"typedef" in type else "function" if self._text(name + 1) == b"(" else "variable"

    def _is_no_product(self, name: int, head: _Head) -> bool:
        """For `a * name` and `a & name`."""
        text, opener = self._text, self._brackets.enclosing(name)
        lead, following = text(head.lead), text(self._after(name))
        if following == b"=" or (following == b":" and text(head.lead - 1) == b"for"):
            return True
        if text(opener) == b"(":
            return lead in (b"(", b",") and self._holds_parameters(opener)
        if following == b"" or b"&&" in head.decorations or (head.lead < 0 and self._directives.at(name)):
            return False
        return self._starts_statement(head.lead) and not self._is_list(opener)

    def _starts_statement(self, lead: int) -> bool:
        text = self._text
        if text(lead) == b":":
            return text(lead - 1) in (b"public", b"private", b"protected")
        if text(lead) in ANGLE_CLOSERS:
            return text((self._brackets.template_opener(lead) or 0) - 1) == b"template"
        return text(lead) in _STATEMENT_ENDS or text(lead).startswith(b'"')

    def _is_list(self, opener: int) -> bool:
        """Whether the brackets hold expressions, not statements."""
        text, closer = self._text, self._brackets.partner(opener)
        if text(opener) != b"{":
            return opener >= 0
        is_block = closer is None or text(self._before(closer)) in (b";", b"}") or text(opener - 1) == b")"
        return not is_block

    def _holds_parameters(self, opener: int) -> bool:
        """`dim3 block(n * size);` looks like a prototype, so few of those count."""
        text, closer, owner = self._text, self._brackets.partner(opener), opener - 1
        following = text(self._after(closer)) if closer else b""
        if text(owner) in (b"]", b"catch") or b"operator" in (text(owner - 1), text(owner - 2)):
            return following in _AFTER_PARAMETERS or following in (b"->", b"mutable")
        is_macro = text(owner).isupper() and text(owner - 1) != b"::"
        if is_macro or not self._tokens.is_identifier(owner):
            return False
        head = self._head(self._start_of_qualified(owner))
        if not self._starts_statement(head.lead):
            return False
        if following == b";":
            return b"void" in head.type or (bool(head.type) and self._brackets.enclosing(opener) < 0)
        return following in _AFTER_PARAMETERS or (following == b"->" and b"auto" in head.type)

    def _after_comma(self, name: int) -> Declaration | None:
        """`b` in `int a = f(1, 2), *b;`."""
        text, head = self._text, self._head(name)
        opener = self._brackets.enclosing(name)
        if head.type or text(head.lead) != b"," or (self._is_list(opener) and text(opener - 1) != b"for"):
            return None
        token = head.lead
        for _ in range(_MAX_STEPS):
            token = self._before(token)
            word, partner = text(token), self._brackets.partner(token)
            arguments = self._brackets.template_arguments(token)
            if word in (b";", b":", b"", *CLOSER_OF) or (arguments and arguments.closer > name):
                break
            if word in CLOSERS:
                if partner is None or (word == b"}" and not self._is_list(partner)):
                    break
                token = partner
            elif self._tokens.is_identifier(token) and text(token + 1) in _AFTER_NAME:
                first = self._read_so_far.get(token) or self._after_type(token)
                if first and first.kind != "parameter":
                    return Declaration(name, self._kind_of(name, first.type), first.type, head.decorations)
                if token in self._read_so_far and text(token - 1) == b",":
                    break
        return None

    def _head(self, name: int) -> _Head:
        text, token = self._text, self._before(name)
        passed: list[bytes] = []
        while text(token) in _DECORATIONS and len(passed) < _MAX_STEPS:
            passed.insert(0, text(token))
            token = self._before(token)
        # In `T const* p`, the qualifier belongs to the type.
        words = [word for word in passed[:1] if word in _QUALIFIERS]
        decorations = tuple(passed[len(words) :])
        while len(words) < _MAX_STEPS and (specifier := self._specifier_ending_at(token)):
            word, first = specifier
            words.insert(0, word)
            token = self._before(first)
        return _Head(tuple(words), decorations, token)

    def _specifier_ending_at(self, token: int) -> tuple[bytes, int] | None:
        """Its main word and its first token, as in `std::vector<int>`, `decltype(x)` or `struct { ... }`."""
        text, word = self._text, self._text(token)
        if word in ANGLE_CLOSERS:
            token = (self._brackets.template_opener(token) or 0) - 1
        elif word in (b")", b"}") and (opener := self._brackets.partner(token)):
            is_specifier = text(opener - 1) in _WITH_ARGUMENTS if word == b")" else self._tag_of(opener)
            if is_specifier:
                return text(opener - 1) if word == b")" else b"{}", opener - (word == b")")
        if not self._tokens.is_name(token) or text(token) in _NO_TYPES:
            return None
        return text(token), self._start_of_qualified(token)

    def _start_of_qualified(self, name: int) -> int:
        for _ in range(_MAX_STEPS):
            if self._text(name - 1) != b"::":
                break
            if not self.is_qualified(name):
                return name - 1
            is_template = self._text(name - 2) in ANGLE_CLOSERS
            name = (self._brackets.template_opener(name - 2) or 0) - 1 if is_template else name - 2
        return name

    def _tag_of(self, opener: int) -> bytes | None:
        """`enum` for the brace in `enum class E : int {`, and so on."""
        if self._text(opener) != b"{":
            return None
        tag, token = None, opener - 1
        while opener - token < 10 and (self._tokens.is_name(token) or self._text(token) in (b":", b"::")):
            tag = self._text(token) if self._text(token) in _TAGS else tag
            token = self._before(token)
        return tag
