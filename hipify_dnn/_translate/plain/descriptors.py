"""Follows a descriptor from the calls that set it to the calls that use it."""

from functools import cached_property
from math import prod

from hipify_dnn._syntax.tokens import IDENTIFIER
from hipify_dnn._translate.plain.outline import MAX_REACHING, Outline
from hipify_dnn._translate.plain.sites import Site
from hipify_dnn._translate.plain.values import UNKNOWN, Code, Possible, Product, Values
from hipify_dnn._translate.plain.variables import Variable, Variables
from hipify_dnn._translate.plain.writes import Writes

Key = Variable | bytes
"""What an expression names: a local variable, or else all members and globals that have this name."""

NCHW, NHWC = "CUDNN_TENSOR_NCHW", "CUDNN_TENSOR_NHWC"
STRIDED = "strided"
"""The format of a tensor whose strides are not shown to be one of the two."""

_SHAPE = {"images": slice(0, 1), "channels": slice(1, 2), "pixels": slice(2, None)}
_ACCESSORS = (b"get", b"data", b"front", b"back", b"at")


class Descriptors:
    def __init__(
        self, outline: Outline, variables: Variables, writes: Writes, values: Values, sites: dict[int, Site]
    ) -> None:
        self._outline = outline
        self._variables = variables
        self._writes = writes
        self._values = values
        self._sites = sites
        self._changes: dict[Key, list[int]] = {}
        self._histories: dict[tuple[Key, str], list[int]] = {}
        self._contained: dict[Key, bool] = {}

    def name_in(self, code: Code) -> int | None:
        """The last name of `a.b[i].c`, which says what it is."""
        outline, code = self._outline, self._values.bare(code)
        closer = outline.partner.get(code[0], -1) if code and outline.words[code[0]] == b"(" else -1
        if closer in code and outline.after(closer) == b"[" and outline.partner.get(code[-1]) == closer + 1:
            code = code[1 : code.index(closer)]
        names = [
            token
            for token in code
            if outline.tokens.kinds[token] == IDENTIFIER
            and outline.parent[token] < code[0]
            and not (outline.words[token] in _ACCESSORS and outline.after(token) == b"(")
        ]
        is_simple = not any(outline.words[token] == b"?" for token in code)
        return names[-1] if names and is_simple else None

    def key(self, code: Code) -> Key | None:
        token = self.name_in(code)
        return None if token is None else self.key_at(token)

    def key_at(self, token: int) -> Key:
        variable = self._variables.at(token)
        return (
            variable if variable and variable.kind in ("local", "parameter") else self._outline.words[token]
        )

    def mentions(self, key: Key) -> list[int]:
        if isinstance(key, Variable):
            return key.mentions
        return [token for token in self._outline.mentions.get(key, ()) if self.key_at(token) == key]

    @cached_property
    def _setters(self) -> dict[Key | None, list[Site]]:
        setters: dict[Key | None, list[Site]] = {}
        for site in self._sites.values():
            if site.call and site.detail("sets") and self._outline.is_live(site.token):
                setters.setdefault(self.key(site.argument(site.detail("sets"))), []).append(site)
        return setters

    @cached_property
    def _sets_parameters(self) -> bool:
        return any(isinstance(key, Variable) and key.kind == "parameter" for key in self._setters)

    def setters_of(self, key: Key | None) -> list[Site]:
        return self._setters.get(key, []) if key else []

    def site_round(self, token: int) -> Site | None:
        callee = self._outline.callee(token)
        return self._sites.get(callee[0]) if callee else None

    def unseen_changes(self, key: Key) -> list[int]:
        """Where it is assigned, or handed to code that may set it."""
        if key not in self._changes:
            self._changes[key] = [token for token in self.mentions(key) if self._may_change(token)]
        return self._changes[key]

    def _may_change(self, token: int) -> bool:
        outline = self._outline
        write = self._writes.at(token)
        if write and write.value:
            return self._values.of(write.value) != {0}
        callee = outline.callee(token)
        if callee is None or callee[0] in self._sites or self._variables.type_before(token) is not None:
            return False
        name = outline.words[callee[0]]
        is_initializer = outline.after(token) == b"("
        return not is_initializer and (self._sets_parameters or not self._writes.is_defined_here(name))

    def is_contained(self, code: Code) -> bool:
        """Whether the calls that use the descriptor are all in this file, and have it by this name."""
        key = self.key(code)
        if key is None or (isinstance(key, Variable) and key.kind == "parameter"):
            return False
        if key not in self._contained:
            sites = {token: self.site_round(token) for token in self.mentions(key)}
            is_consumed = any(site and site.params_of_type("Handle_t") for site in sites.values())
            is_whole = all(site or self._is_housekeeping(token) for token, site in sites.items())
            is_own = isinstance(key, Variable) and b"&" not in key.type
            self._contained[key] = is_whole and (is_own or is_consumed)
        return self._contained[key]

    def _is_housekeeping(self, token: int) -> bool:
        outline = self._outline
        write = self._writes.at(token)
        if write and write.value:
            words = {outline.words[word] for word in write.value}
            return self._values.of(write.value) == {0} or bool(words & {b"new", b"malloc", b"calloc"})
        callee = outline.callee(token)
        is_freed = callee is not None and outline.words[callee[0]] == b"free"
        return is_freed or outline.before(token) == b"]" or self._variables.type_before(token) is not None

    def setters(self, site: Site, param: str, attribute: str) -> list[Site | None]:
        """The calls that may have given the attribute its value. None stands for code out of sight."""
        if site.detail("sets") == param and has_attribute(site, attribute):
            return [site]
        code = site.argument(param)
        key, token = self.key(code), self.name_in(code)
        if key is None or token is None or len(self.setters_of(key)) > MAX_REACHING**2:
            return [None]
        history = self._history(key, attribute)
        if isinstance(key, Variable) and self._outline.after(token) != b"[":
            seen, is_sure = self._outline.reaching(history, site.token) or ([], False)
            is_inherited = not seen or (key.kind == "parameter" and not is_sure)
            return [*map(self._sites.get, seen), *([None] if is_inherited else [])]
        if (
            not history
            or len(history) > MAX_REACHING
            or (isinstance(key, Variable) and key.kind == "parameter")
        ):
            return [None]
        found = [self._sites.get(write) for write in history]
        return found if isinstance(key, Variable) else self._of_same_object(found, code)

    def _history(self, key: Key, attribute: str) -> list[int]:
        if (key, attribute) not in self._histories:
            setters = [setter.token for setter in self.setters_of(key) if has_attribute(setter, attribute)]
            self._histories[key, attribute] = sorted([*setters, *self.unseen_changes(key)])
        return self._histories[key, attribute]

    def _of_same_object(self, setters: list[Site | None], code: Code) -> list[Site | None]:
        """`a.desc` is not `b.desc`, if the file sets both by those names."""
        spelling = self._outline.spelling
        targets = {setter: spelling(setter.argument(setter.detail("sets"))) for setter in setters if setter}
        if spelling(code) not in targets.values() or b"[" in spelling(code):
            return setters
        return [
            it for it in setters if it is None or targets[it] == spelling(code) or b" " not in targets[it]
        ]

    def attribute(self, site: Site, param: str, attribute: str) -> Possible:
        setters = self.setters(site, param, attribute)
        return frozenset().union(*(self.given_by(it, attribute) if it else UNKNOWN for it in setters))

    def given_by(self, setter: Site, attribute: str) -> Possible:
        implied: str = setter.detail("implies", {}).get(attribute, attribute)
        if implied in setter.entry.param_names:
            return self._values.of(setter.argument(implied))
        if implied != attribute:
            return frozenset([int(implied) if implied.isdigit() else implied])
        dims = self._lengths(setter, "dims")
        if attribute == "format":
            return frozenset([self._format(dims, self._lengths(setter, "strides"))])
        factors = sum(dims[_SHAPE[attribute]], Product()) if dims else Product([b""])
        numbers = [factor for factor in factors.elements() if isinstance(factor, int)]
        return frozenset([prod(numbers) if len(numbers) == factors.total() else None])

    def _lengths(self, setter: Site, which: str) -> list[Product] | None:
        arguments = [setter.argument(name) for name in setter.detail(which)]
        elements = arguments if len(arguments) > 1 else self._values.elements(arguments[0])
        rank, *others = self.given_by(setter, "nbDims")
        if elements and isinstance(rank, int) and not others:
            elements = elements[:rank] if rank <= len(elements) else None
        return [self._values.product(element) for element in elements] if elements else None

    @staticmethod
    def _format(dims: list[Product] | None, strides: list[Product] | None) -> str:
        if dims and strides and len(dims) == len(strides):
            axes = list(range(len(dims)))
            for name, order in ((NCHW, axes), (NHWC, [0, *axes[2:], *axes[1:2]])):
                inner = (sum((dims[axis] for axis in order[i + 1 :]), Product()) for i in range(len(order)))
                if all(
                    _reduced(strides[axis]) == _reduced(it) for axis, it in zip(order, inner, strict=True)
                ):
                    return name
        return STRIDED


def has_attribute(setter: Site, attribute: str) -> bool:
    if attribute in setter.entry.param_names or attribute in setter.detail("implies"):
        return True
    return bool(setter.detail("dims")) and (attribute == "format" or attribute in _SHAPE)


def _reduced(product: Product) -> tuple[int, list[bytes]]:
    factors = list(product.elements())
    return prod(f for f in factors if isinstance(f, int)), sorted(f for f in factors if isinstance(f, bytes))
