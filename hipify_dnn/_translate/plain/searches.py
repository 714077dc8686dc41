"""Whether a convolution's algorithm comes from a search for the same problem."""

from hipify_dnn._syntax.calls import ASSIGNMENTS
from hipify_dnn._translate.plain.descriptors import Descriptors
from hipify_dnn._translate.plain.flow import between
from hipify_dnn._translate.plain.foreign import Sign
from hipify_dnn._translate.plain.sites import Site
from hipify_dnn._translate.plain.values import Values
from hipify_dnn._translate.plain.variables import Variable, Variables
from hipify_dnn._translate.unit import Unit

_MAX_COPIES = 3
_MAX_QUIET_TOKENS = 500
# MIOpen may find fewer algorithms than cuDNN, but finds at least one.
_FIRST_ALGORITHM = (b"", b".algo", b"->algo", b"[0].algo")
_CHANGES = frozenset((*ASSIGNMENTS, b"++", b"--", b"<<", b">>", b"{", b"new", b"delete"))


class Searches:
    def __init__(self, unit: Unit, variables: Variables, values: Values, descriptors: Descriptors) -> None:
        self._unit, self._text, self._flow, self._foreign = (
            unit,
            unit.tokens.text,
            variables.flow,
            variables.foreign,
        )
        self._variables, self._values, self._descriptors = variables, values, descriptors
        self._site_at = variables.site_at
        self._writes: dict[Variable, list[int]] = {}

    def behind(self, run: Site, algorithm: range) -> Site | None:
        """The search that gave the algorithm, if the call has its handle and descriptors, unchanged."""
        search = self._origin(algorithm, run.token)
        finds, runs = search.details.finds if search else None, run.details.runs
        if search is None or finds is None or runs is None or finds.field != runs.field:
            return None
        pairs = zip(map(search.argument, finds.problem), map(run.argument, runs.problem), strict=False)
        return search if all(self.is_kept(old, new, search.token, run.token) for old, new in pairs) else None

    def _origin(self, code: range, use: int) -> Site | None:
        for _ in range(_MAX_COPIES):
            code = self._values.bare(code)
            is_first = bool(code) and b"".join(self._unit.tokens.words(code[1:8])) in _FIRST_ALGORITHM
            variable = self._variables.at(code[0]) if is_first else None
            if (
                variable is None
                or not variable.is_own
                or not self._variables.has_only(variable, self._is_seen)
            ):
                return None
            write = self._flow.last_before(self._writes_of(variable), use)
            if write is None or self._foreign.has_macro(write, self._flow.reach(write, use), Sign.LIKELY):
                return None
            if site := self._site_at(write):
                return site
            code, use = self._variables.expression(write + 2), write
        return None

    def _writes_of(self, variable: Variable) -> list[int]:
        if variable not in self._writes:
            mentions = self._variables.mentions_of(variable)
            self._writes[variable] = sorted(filter(None, map(self._write_at, mentions)))
        return self._writes[variable]

    def _write_at(self, mention: int) -> int | None:
        """The mention if it is assigned, or the search that it is handed to."""
        if self._text(mention + 1) == b"=":
            return mention
        callee = self._unit.calls.callee_of(mention - (self._text(mention - 1) == b"&"), mention)
        site = None if callee is None else self._site_at(callee)
        return (
            callee
            if site and site.details.finds and site.param_at(mention) == site.details.finds.into
            else None
        )

    def _is_seen(self, mention: int) -> bool:
        """The uses of a result or an algorithm that only read it, or write it in the open."""
        if self._write_at(mention):
            variable = self._variables.at(mention)
            return variable is not None and self._flow.runs_in_place(mention, variable.name)
        last = self._variables.past_subscript(mention)
        if self._text(last + 1) in (b".", b"->"):
            last += 2
            if self._text(last) in (b"time", b"memory", b"status", b"mathType"):
                return True
        variable = self._variables.at(mention)
        is_whole_array = variable is None or (variable.is_array and last == mention)
        return not is_whole_array and self._variables.is_copied(mention, last)

    def is_kept(self, old: range, new: range, earlier: int, later: int) -> bool:
        """Whether the arguments of two calls are one thing, which nothing changes in between."""
        tokens, declared = self._unit.tokens, self._unit.declarations.of
        is_same = self._values.is_path(old) and tokens.words(old) == tokens.words(new)
        if not is_same or list(map(declared, old)) != list(map(declared, new)):
            return False
        reach = self._flow.reach(earlier, later)
        if not self._flow.precedes(earlier, later) or self._foreign.has_macro(earlier, reach, Sign.LIKELY):
            return False
        variable = self._descriptors.contained(old)
        if variable and not variable.is_array:
            return not between(self._descriptors.history(variable), earlier, reach)
        span = range(earlier + 1, reach + 1)
        return len(span) < _MAX_QUIET_TOKENS and all(self._is_quiet(it, tokens.words(old)) for it in span)

    def _is_quiet(self, token: int, names: list[bytes]) -> bool:
        """Others can reach a member or a global, so only library calls and local assignments may run."""
        text, foreign = self._text, self._foreign
        if text(token) == b"{":
            return text(token - 1) in (b")", b";", b"else", b"do")
        if text(token) in _CHANGES:
            target = self._variables.at(token + 1 if text(token - 1) == b";" else token - 1)
            is_plain = target is not None and target.is_own and text(token - 2) != b"*"
            return is_plain and target is not None and text(target.name) not in names
        if text(token) == b"&":
            return text(token + 1) not in names
        if text(token) != b"(" or not (
            self._unit.tokens.is_identifier(token - 1) or text(token - 1) in (b">", b"]")
        ):
            return True
        if site := self._site_at(token - 1):
            return (
                not site.details.sets
                or self._descriptors.contained(site.argument(site.details.sets)) is not None
            )
        return (
            foreign.is_library_call(token - 1)
            or foreign.is_status_check(token - 1)
            or text(token - 1) == b"printf"
        )
