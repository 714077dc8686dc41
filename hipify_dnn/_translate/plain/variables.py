"""A variable keeps its first value only if every mention of it is on a short list of harmless uses."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from hipify_dnn._syntax.brackets import CLOSERS
from hipify_dnn._syntax.calls import ASSIGNMENTS, COMPARISONS
from hipify_dnn._syntax.declarations import Declaration
from hipify_dnn._translate.plain.flow import MAX_STEPS, Flow, between
from hipify_dnn._translate.plain.foreign import ForeignCode, Sign
from hipify_dnn._translate.plain.sites import NO_CODE, Site
from hipify_dnn._translate.unit import Unit

INTEGER_TYPES = frozenset(
    b"int long short char unsigned signed bool size_t ptrdiff_t".split()
    + [b"%sint%d_t" % (sign, bits) for sign in (b"", b"u") for bits in (8, 16, 32, 64)]
)
REAL_TYPES = frozenset((b"float", b"double"))
CASTS = (b"static_cast", b"reinterpret_cast")

_CONSTANT = frozenset((b"const", b"constexpr"))
_CONTAINERS = frozenset((b"array", b"vector"))
_OPERATORS = frozenset((b"*", b"/", b"%", b"+", b"-", b"&&", b"||", *COMPARISONS))
_WRITES = frozenset((*ASSIGNMENTS, b"++", b"--", b">>", b"{"))
_ENDS = frozenset((b";", b",", b":", *CLOSERS))
# The only pointers to numbers on the host that these take are alpha and beta.
_SCALES = re.compile(rb"cublas[A-Z]?(?:[gG]emm|gemv|geam|ger|[aA]xpy|[sS]cal)\w*")


@dataclass(frozen=True, eq=False)
class Variable:
    declaration: Declaration
    end: int
    """The last token of its scope."""
    function: int
    """The brace of the function that it is local to. A member, a global and a parameter have -1."""
    is_array: bool
    initializer: range
    """A list keeps its braces."""

    @property
    def name(self) -> int:
        return self.declaration.name

    @property
    def is_constant(self) -> bool:
        type, decorations = self.declaration.type, self.declaration.decorations
        is_qualified = not _CONSTANT.isdisjoint(decorations[-1:] if decorations else type)
        return is_qualified and b"volatile" not in type

    @property
    def is_own(self) -> bool:
        """Whether it lives in one call of a function, and is no other name for something else."""
        is_local = self.function >= 0 or self.declaration.kind == "parameter"
        is_shared = {b"static", b"extern", b"thread_local", b"&", b"&&"}.intersection(
            (*self.declaration.type, *self.declaration.decorations)
        )
        return is_local and not is_shared


class Variables:
    def __init__(
        self, unit: Unit, flow: Flow, foreign: ForeignCode, site_at: Callable[[int], Site | None]
    ) -> None:
        self._unit, self._text, self.flow, self.foreign = unit, unit.tokens.text, flow, foreign
        self.site_at = site_at
        self._variables: dict[int, Variable] = {}
        self._exceptions: dict[object, tuple[list[int], bool]] = {}

    def at(self, mention: int) -> Variable | None:
        """The declaration that a name seems to refer to. Only the tests below make sure of it."""
        declaration = self._unit.declarations.of(mention)
        if declaration is None or declaration.kind not in ("variable", "parameter", "function"):
            return None
        if declaration.name not in self._variables:
            self._variables[declaration.name] = self._read(declaration)
        variable = self._variables[declaration.name]
        return variable if declaration.kind != "function" or variable.function >= 0 else None

    def _read(self, declaration: Declaration) -> Variable:
        unit, name = self._unit, declaration.name
        first = self.past_subscript(name) + 1
        is_array = first > name + 1 or not _CONTAINERS.isdisjoint(declaration.type)
        code = self.expression(first + (self._text(first) == b"="))
        has_value = self._text(first) in (b"=", b"{", b"(") and declaration.kind != "parameter"
        is_in_code = self.flow.is_code(next(self.flow.blocks_round(name), -1))
        function = self.flow.function(name) if is_in_code and declaration.kind != "parameter" else -1
        end = unit.declarations.scope_end(declaration)
        return Variable(declaration, end, function, is_array, code if has_value else NO_CODE)

    def past_subscript(self, name: int) -> int:
        """The last token of `name[i]`, or the name if it has no subscript."""
        return (self._text(name + 1) == b"[" and self._unit.brackets.partner(name + 1)) or name

    def expression(self, first: int) -> range:
        """Up to the next comma, semicolon or closing bracket. Empty if it is long or a directive cuts it."""
        tokens = self._unit.brackets.outermost(first, min(first + MAX_STEPS * 4, len(self._unit.tokens)))
        stop = next((it for it in tokens if self._text(it) in (b",", b";", *CLOSERS)), first)
        return NO_CODE if self._unit.directives.separate(first, stop) else range(first, stop)

    def fixed(self, mention: int) -> Variable | None:
        """The variable, if it still has the value that its declaration or its caller gave it."""
        return self.at(mention) if self.lasts(mention, mention) else None

    def lasts(self, mention: int, place: int) -> bool:
        """Whether the name would mean the same variable at a later place, with its first value."""
        variable = self.at(mention)
        if variable is None or place > variable.end or not self._is_surely_meant(variable, place):
            return False
        if variable.is_constant:
            return True
        if not variable.is_own or not self.has_only(
            variable, self._is_element_read if variable.is_array else self.is_read
        ):
            return False
        reach = min(self.flow.reach(variable.name, place), variable.end)
        return not self.foreign.has_macro(variable.name, reach, Sign.ANY)

    def has_only(self, variable: Variable, is_harmless: Callable[[int], bool]) -> bool:
        """Whether each mention in its scope or in a macro passes the test. Another declaration never does."""
        return not self._has_exception(variable.name, variable.name, variable.end, is_harmless)

    def _has_exception(self, name: int, first: int, last: int, is_harmless: Callable[[int], bool]) -> bool:
        unit, key = self._unit, (self._text(name), is_harmless)
        if key not in self._exceptions:
            mentions = filter(self._is_mention, unit.tokens.by_text[self._text(name)])
            exceptions = [it for it in mentions if unit.declarations.at(it) or not is_harmless(it)]
            self._exceptions[key] = exceptions, any(map(self._is_free_in_directive, exceptions))
        exceptions, is_in_macro = self._exceptions[key]
        return is_in_macro or bool(between(exceptions, first, last))

    def mentions_of(self, variable: Variable) -> Iterator[int]:
        """From its declaration on."""
        tokens = self._unit.tokens.by_text[self._text(variable.name)]
        positions = range(bisect_left(tokens, variable.name), bisect_right(tokens, variable.end))
        return filter(self._is_mention, map(tokens.__getitem__, positions))

    def _is_mention(self, token: int) -> bool:
        may_be_using = self._text(token - 1) == b"::" and self._text(token + 1) == b";"
        return self.flow.is_live(token) and (may_be_using or not self._unit.declarations.is_qualified(token))

    def _is_free_in_directive(self, token: int) -> bool:
        line = self._unit.directives.at(token)
        macro = self._unit.directives.macros.get(line) if line else None
        return macro is not None and self._text(token) not in (macro.params or ())

    def _is_surely_meant(self, variable: Variable, place: int) -> bool:
        """Whether the variable is what its name means at a place, in every build."""
        unit, flow, name = self._unit, self.flow, variable.name
        home, blocks = unit.brackets.enclosing(name), list(flow.blocks_round(place))
        if unit.directives.at(place) or blocks[-1:] != [-1]:
            return False
        # A constructor may give a member another value.
        is_member = flow.is_class(home) and b"static" not in variable.declaration.type
        if is_member or not flow.is_live(place) or not flow.is_built_with(name, place):
            return False
        inner = [brace for brace in blocks if brace > name]
        if not all(flow.is_code(brace) or self._hides_nothing(brace, name) for brace in inner):
            return False
        if not variable.is_constant:
            return True
        # Nothing can write a constant, but another declaration can hide it.
        first = name
        if variable.function < 0 and variable.declaration.kind != "parameter" and flow.function(place) > name:
            if not self._is_free_function(flow.function(place)):
                return False
            first = flow.statement_start(flow.function(place))
        may_be_hidden = inner and self.foreign.has_macro(first, place, Sign.ALONE)
        return not may_be_hidden and not self._has_exception(name, first, place, self._is_use)

    def _hides_nothing(self, brace: int, name: int) -> bool:
        """A base class or a named namespace may have members that only a header declares."""
        words, end = self.flow.head_words(brace), self._unit.brackets.partner(brace)
        if words == [b"namespace"] or words[:1] == [b"extern"]:
            return True
        is_whole_class = self.flow.is_class(brace) and b":" not in words and end is not None
        return is_whole_class and not self._has_exception(name, brace, end or brace, self._is_use)

    def _is_free_function(self, brace: int) -> bool:
        """`A::f` also sees the members of A and of its bases."""
        words = self.flow.head_words(brace)
        return words.count(b")") == 1 and words[: words.index(b")")][-2:-1] not in (
            [b"::"],
            [b"~"],
            [b"operator"],
        )

    def _is_use(self, token: int) -> bool:
        """Whether it surely declares nothing, which is all that can go wrong with a constant."""
        previous = token - (self._text(token - 1) == b"&") - 1
        callee = self._unit.brackets.enclosing(token) - 1
        is_argument = self._text(previous) in (b"(", b",") and self._text(callee + 1) == b"("
        is_argument = (
            is_argument and self._unit.tokens.is_identifier(callee) and not self._text(callee).isupper()
        )
        is_operand = self._text(previous) in (*ASSIGNMENTS, b"<<", b"?", b"return", b"sizeof", b"case")
        return is_argument or is_operand or self.is_read(token) or self._is_element_read(token)

    def is_read(self, token: int) -> bool:
        """The harmless uses of a number or a pointer."""
        if self._text(token - 1) == b"&":
            return self._is_only_looked_at(token - 1, token)
        return self.is_copied(token, token) or self._is_only_looked_at(token, token)

    def is_read_or_allocated(self, token: int) -> bool:
        is_allocated = self._text(self.callee(token) or -1) == b"cudaMalloc" and self._text(token - 1) == b"&"
        return is_allocated or self.is_read(token)

    def is_output(self, token: int) -> bool:
        """Whether cuDNN is given its address, to write to."""
        site = self.site_at(self._unit.calls.callee_of(token - 1, token) or -1)
        param = site.param_at(token) if site and self._text(token - 1) == b"&" else None
        return site is not None and param is not None and site.is_output(param)

    def _is_element_read(self, token: int) -> bool:
        """The harmless uses of an array."""
        last = self.past_subscript(token)
        if self._unit.tokens.words(range(token + 1, token + 5)) == [b".", b"data", b"(", b")"]:
            return self._is_only_looked_at(token, token + 4)
        if self._text(token - 1) == b"sizeof" or self._text(token - 2) == b"sizeof":
            return True
        if self._text(token - 1) == b"&":
            return self._is_only_looked_at(token - 1, last)
        return self.is_copied(token, last) if last > token else self._is_only_looked_at(token, token)

    def is_copied(self, first: int, last: int) -> bool:
        """As an operand, an index, a number's new value, or an argument of a library or of printf."""
        text, unit = self._text, self._unit
        previous, following = text(first - 1), text(last + 1)
        if following in _OPERATORS or following == b"?":
            return previous not in (b"&", b"++", b"--", b">>")
        if following not in _ENDS:
            return False
        if previous in _OPERATORS or (previous == b"[" and unit.tokens.is_identifier(first - 2)):
            return True
        callee = unit.calls.callee_of(first, last)
        if callee is not None:
            return self.foreign.is_library_call(callee) or text(callee).endswith(b"printf")
        target = self._target(first)
        is_deduced = target is not None and b"auto" in target.type and target.name == first - 2
        return target is not None and not target.decorations and (is_deduced or self._is_number(target))

    def _is_number(self, declaration: Declaration) -> bool:
        entry = self._unit.vocabulary.names.get(declaration.type[-1]) if declaration.type else None
        return bool(entry and entry.members) or not (INTEGER_TYPES | REAL_TYPES).isdisjoint(declaration.type)

    def _target(self, first: int) -> Declaration | None:
        """The variable that is given what starts here, alone or as an element of a list."""
        text, brackets = self._text, self._unit.brackets
        opener = brackets.enclosing(first)
        is_element = text(first - 1) in (b"{", b",") and text(opener) == b"{"
        if not is_element and text(first - 1) != b"=":
            return None
        name = opener - 1 if is_element else first - 1
        name -= text(name) == b"="
        return self._unit.declarations.of((brackets.partner(name) or 0) - 1 if text(name) == b"]" else name)

    def _is_only_looked_at(self, first: int, last: int) -> bool:
        """Whether this pointer is a library's input, directly or by way of one local pointer."""
        target = self._target(first) if self._text(last + 1) in _ENDS else None
        pointer = self.at(target.name) if target and b"*" in target.decorations else None
        if pointer:
            return pointer.is_own and self.has_only(pointer, self._is_whole_input)
        return self._is_input(first, last)

    def _is_whole_input(self, token: int) -> bool:
        return self._text(token - 1) != b"&" and self._is_input(token, token)

    def _is_input(self, first: int, last: int) -> bool:
        text, callee = self._text, self.callee(first)
        if callee is None or text(last + 1) not in _ENDS:
            return False
        site = self.site_at(callee)
        if site is None:
            return bool(_SCALES.fullmatch(text(callee))) and text(first - 1) in (b"(", b",")
        param = site.param_at(first)
        code = site.argument(param or "")
        is_simple = len(code) < MAX_STEPS and _WRITES.isdisjoint(self._unit.tokens.words(code))
        return param is not None and is_simple and not site.is_output(param)

    def callee(self, token: int) -> int | None:
        """The name of the innermost call that has the token in an argument, but for brackets and casts."""
        text, brackets = self._text, self._unit.brackets
        for _ in range(MAX_STEPS):
            token = brackets.enclosing(token)
            if text(token) != b"(":
                break
            is_cast = text(token - 1) == b")" and text(token - 2) == b"*"
            is_cast = is_cast or text((brackets.template_opener(token - 1) or 0) - 1) in CASTS
            if not is_cast and text(token - 1) not in (b"(", b",", b"?", b":"):
                return token - 1
        return None
