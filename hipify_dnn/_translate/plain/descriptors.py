"""Follows a descriptor from the calls that set it to the calls that use it."""

from bisect import bisect_left
from functools import cache, cached_property, lru_cache
from math import prod

from hipify_dnn._translate.plain.flow import MAX_STEPS, between
from hipify_dnn._translate.plain.foreign import Sign
from hipify_dnn._translate.plain.sites import Site
from hipify_dnn._translate.plain.values import UNKNOWN, Possible, Product, Values
from hipify_dnn._translate.plain.variables import Variable, Variables
from hipify_dnn._translate.unit import Unit

NCHW, NHWC = "CUDNN_TENSOR_NCHW", "CUDNN_TENSOR_NHWC"
STRIDED = "strided"
"""The format of a tensor whose strides are not shown to be one of the two."""

_SHAPE = {
    "images": slice(0, 1),
    "channels": slice(1, 2),
    "pixels": slice(2, None),
    "height": slice(2, 3),
    "width": slice(3, 4),
}
_MAX_SETTERS = 8
_TENSORS = ("cudnnTensorDescriptor_t", "cudnnFilterDescriptor_t")
_NULLS = (b"", b"NULL", b"nullptr", b"0", b"{}", b"{nullptr}")


class Descriptors:
    """Nothing is known of a descriptor or a handle unless it is a local variable that only cuDNN is given."""

    def __init__(self, unit: Unit, variables: Variables, values: Values) -> None:
        self._unit, self._flow, self._foreign = unit, variables.flow, variables.foreign
        self._variables, self._values, self._site_at = variables, values, variables.site_at
        self.contained, self.given_by = cache(self._contained), cache(self._given_by)
        self.setters = lru_cache(_MAX_SETTERS * 4)(self._setters)
        self._histories: dict[tuple[Variable, str], list[int]] = {}

    def _contained(self, code: range) -> Variable | None:
        """The variable of `d`, `&d` or `d[i]`, if each of its mentions is an argument of a cuDNN call."""
        tokens, code = self._unit.tokens, code[1:] if self._unit.tokens.text(code.start) == b"&" else code
        is_name = bool(code) and self._variables.past_subscript(code[0]) == code[-1]
        variable = self._variables.at(code[0]) if is_name else None
        if variable is None or variable.function < 0 or not variable.is_own:
            return None
        type = self._unit.vocabulary.names.get(variable.declaration.type[-1])
        is_new = (
            type
            and not variable.declaration.decorations
            and b"".join(tokens.words(variable.initializer[:4])) in _NULLS
        )
        is_seen = self._flow.is_built_with(variable.name, code[0]) and self._flow.is_live(code[0])
        is_private = self._variables.has_only(variable, self._is_argument)
        return variable if is_new and is_seen and is_private else None

    def _is_argument(self, token: int) -> bool:
        """By value, or by address to the call that creates it."""
        first = token - (self._unit.tokens.text(token - 1) == b"&")
        callee = self._unit.calls.callee_of(first, self._variables.past_subscript(token))
        site = None if callee is None else self._site_at(callee)
        param = site.param_at(token) if site else None
        if site is None or param is None or self._unit.directives.at(token):
            return False
        variable = self._variables.at(token)
        is_in_place = variable is not None and self._flow.runs_in_place(token, variable.name)
        is_written = _creates(site) or site.details.sets == param
        return is_in_place if is_written else not site.is_output(param)

    @cached_property
    def _writers(self) -> dict[Variable | None, list[Site]]:
        """The calls that create or set each. Those of all that are not contained are under None."""
        writers: dict[Variable | None, list[Site]] = {}
        for use in self._unit.uses(lambda it: it.plain_details.sets or it.name.startswith("cudnnCreate")):
            site = self._site_at(use.token) if self._flow.is_live(use.token) else None
            if site and site.call and site.call.arguments:
                code = site.argument(site.details.sets) or site.call.arguments[-1]
                writers.setdefault(self.contained(code), []).append(site)
        return writers

    def history(self, variable: Variable, attribute: str = "") -> list[int]:
        """The calls that give the attribute a value; with none, all that change what MIOpen keeps."""
        if (variable, attribute) not in self._histories:
            self._histories[variable, attribute] = [
                site.token
                for site in self._writers.get(variable, ())
                if _creates(site)
                or (
                    has_attribute(site, attribute)
                    if attribute
                    else site.entry.target != "miopenStatusSuccess"
                )
            ]
        return self._histories[variable, attribute]

    def _setters(self, site: Site, param: str, attribute: str) -> list[Site | None]:
        """The calls that may have given the attribute its value. None stands for any other source."""
        if site.details.sets == param and has_attribute(site, attribute):
            return [site]
        variable = self.contained(site.argument(param))
        if variable is None or not self.is_followed(site.argument(param)):
            return [None]
        history = self.history(variable, attribute)
        position = 0 if variable.is_array else bisect_left(history, site.token)
        earlier = history[max(0, position - _MAX_SETTERS) : position]
        # A setter that surely runs hides those before it.
        sure = next((it for it in reversed(earlier) if self._flow.precedes(it, site.token)), None)
        since = variable.name if sure is None else sure
        reach = self._flow.reach(since, site.token)
        setters = [self._setter(it) for it in between(history, since - 1, reach)]
        is_all = sure is not None and len(setters) <= MAX_STEPS
        return (
            setters if is_all and not self._foreign.has_macro(since, reach, Sign.LIKELY) else [*setters, None]
        )

    def _setter(self, token: int) -> Site | None:
        site = self._site_at(token)
        return None if site is None or _creates(site) else site

    def is_followed(self, code: range) -> bool:
        """Whether each call that uses the descriptor sees all the calls that set it."""
        variable = self.contained(code)
        return variable is not None and len(self._writers.get(variable, ())) <= MAX_STEPS

    def attribute(self, site: Site, param: str, attribute: str) -> Possible:
        setters = self.setters(site, param, attribute)
        return frozenset().union(*(self.given_by(it, attribute) if it else UNKNOWN for it in setters))

    def _given_by(self, setter: Site, attribute: str) -> Possible:
        implied = setter.details.implies.get(attribute, attribute)
        if implied.lstrip("*") in setter.entry.param_names:
            read = self._values.behind if implied.startswith("*") else self._values.of
            return read(setter.argument(implied.lstrip("*")))
        if implied != attribute:
            return frozenset([int(implied) if implied.isdigit() else implied])
        if not setter.details.dims or not (attribute == "format" or attribute in _SHAPE):
            return UNKNOWN
        dims = self._lengths(setter, setter.details.dims)
        if attribute == "format":
            return frozenset([_format(dims, self._lengths(setter, setter.details.strides))])
        number, symbols = _reduced(sum(dims[_SHAPE[attribute]], Product()))
        return frozenset([number]) if dims and not symbols else UNKNOWN

    def _lengths(self, setter: Site, params: tuple[str, ...]) -> list[Product]:
        elements = [setter.argument(name) for name in params]
        if len(elements) == 1:
            rank, *others = self.given_by(setter, "nbDims")
            elements = self._values.elements(elements[0]) or []
            elements = (
                elements[:rank] if isinstance(rank, int) and not others and rank <= len(elements) else []
            )
        return [self._values.product(element, is_argument=len(params) > 1) for element in elements]


def _creates(site: Site) -> bool:
    return site.entry.name.startswith("cudnnCreate")


def has_attribute(setter: Site, attribute: str) -> bool:
    """A tensor's setter replaces all that it held. Other descriptors have a setter for each part."""
    is_whole = bool(setter.details.sets) and setter.type_of(setter.details.sets) in _TENSORS
    return is_whole or attribute in setter.entry.param_names or attribute in setter.details.implies


def _format(dims: list[Product], strides: list[Product]) -> str:
    if dims and len(dims) == len(strides):
        axes = list(range(len(dims)))
        for name, order in ((NCHW, axes), (NHWC, [0, *axes[2:], *axes[1:2]])):
            inner = (sum((dims[axis] for axis in order[i + 1 :]), Product()) for i in range(len(order)))
            if all(_reduced(strides[axis]) == _reduced(it) for axis, it in zip(order, inner, strict=True)):
                return name
    return STRIDED


def _reduced(product: Product) -> tuple[int, Product]:
    number = prod(it for it in product.elements() if isinstance(it, int))
    return number, Product(it for it in product.elements() if not isinstance(it, int))
