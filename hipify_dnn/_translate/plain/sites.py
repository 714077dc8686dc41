"""The cuDNN calls of a file, with their arguments by name."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any

from hipify_dnn._syntax.calls import Call, follows_type, has_whole_arguments, is_qualified
from hipify_dnn._tables import CUDNN
from hipify_dnn._translate.unit import Scan, Use

_CALLS_KEPT = 4096


class Site:
    __slots__ = ("_split", "_use", "entry", "token")

    def __init__(self, use: Use, split: Callable[[Use], Call | None]) -> None:
        self.token = use.token
        self.entry = use.entry
        self._use = use
        self._split = split

    @property
    def call(self) -> Call | None:
        """None for a use whose arguments are out of sight."""
        return self._split(self._use)

    def argument(self, name: str) -> list[int]:
        names, call = self.entry.param_names, self.call
        return call.arguments[names.index(name)] if call and name in names else []

    def detail(self, key: str, default: Any = ()) -> Any:
        return self.entry.plain_details.get(key, default)

    def params_of_type(self, *endings: str) -> list[str]:
        """Those that are passed by value, or as an array that is only read."""
        types = (declaration.rpartition(" ")[0] for declaration in self.entry.params or ())
        types = (text.removesuffix("*") if text.startswith("const ") else text for text in types)
        return [
            name for name, text in zip(self.entry.param_names, types, strict=True) if text.endswith(endings)
        ]


def find_sites(scan: Scan) -> dict[int, Site]:
    """A split call takes a kilobyte, so only the latest are kept."""
    split = lru_cache(_CALLS_KEPT)(partial(_call, scan))
    functions = (use for use in scan.uses if use.entry.library == CUDNN and use.entry.category == "function")
    return {use.token: Site(use, split) for use in functions}


def is_own(scan: Scan, use: Use) -> bool:
    """Whether the project declares a function of that name here, or calls a member."""
    tokens = scan.tokens
    if is_qualified(tokens, use.token) or tokens.text(tokens.before(use.token)) == b"define":
        return True
    delimiters = scan.calls.delimiters(use.token)
    if delimiters is None or not follows_type(tokens, use.token):
        return False
    before = scan.vocabulary.entry(tokens.text(tokens.before(use.token)))
    if before and before.category == "constant" and before.value != "":
        return False
    first = tokens.after(delimiters[0])
    has_params = tokens.is_name(first) and tokens.is_name(tokens.after(first))
    return has_params or tokens.text(tokens.after(delimiters[-1])) == b"{"


def _call(scan: Scan, use: Use) -> Call | None:
    call = scan.calls.split(use.token)
    if call is None or is_own(scan, use):
        return None
    if len(call.arguments) > len(use.entry.param_names):
        call = _join_template_arguments(scan, call)
    is_whole = has_whole_arguments(scan.tokens, call)
    return call if is_whole and len(call.arguments) == len(use.entry.param_names) else None


def _join_template_arguments(scan: Scan, call: Call) -> Call:
    """The comma in `f<a, b>(x)` separates no arguments."""
    delimiters, depth = [call.delimiters[0]], 0
    for argument, delimiter in zip(call.arguments, call.delimiters[1:], strict=True):
        words = [scan.tokens.text(token) for token in argument]
        depth += words.count(b"<") - words.count(b">") - 2 * words.count(b">>")
        if depth <= 0 or delimiter == call.delimiters[-1]:
            delimiters.append(delimiter)
            depth = 0
    pairs = pairwise(delimiters)
    return Call(call.name, delimiters, [scan.tokens.code(left + 1, right) for left, right in pairs])
