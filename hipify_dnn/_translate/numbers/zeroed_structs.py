"""Structs that are zeroed while they hold an enum whose 0 means something else on ROCm."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from hipify_dnn._syntax.declarations import Declaration
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.numbers.checks import RENUMBERED_ENUM
from hipify_dnn._translate.numbers.values import CONTAINERS, keeps_zero, values_of
from hipify_dnn._translate.numbers.zeroed_containers import is_size_alone, makes_zeros
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, survey
from hipify_dnn._translate.unit import Unit

_MAX_MEMBERS = 200
_MAX_HEAD_TOKENS = 100
_ZEROES = (b"memset", b"calloc", b"bzero")


@dataclass(frozen=True)
class UnsetMember(NarrowFact):
    """A member that its struct gives no value, and that is such an enum or a struct that holds one."""

    struct: bytes
    path: tuple[bytes, ...]
    """The member's name, and those that lead from it to the enum."""
    position: int
    enum: str
    has_constructor: bool

    @property
    def words(self) -> tuple[bytes, ...]:
        return (self.struct,)


@survey(lambda entry: entry.renumbered and not keeps_zero(entry))
def unset_members(unit: Unit) -> Iterator[UnsetMember]:
    found = unit.inherited(UnsetMember)
    for holder, enum in values_of(unit).holders.items():
        # Any algorithm gives the same results.
        if not (keeps_zero(enum) or enum.plain_details.is_choice):
            found += _as_member(unit, holder, (), enum.name)
    for inner in found:
        yield inner
        is_followed = len(found) < _MAX_MEMBERS and not inner.has_constructor
        types = unit.occurrences([inner.struct]) if is_followed else ()
        for member in filter(None, (unit.declarations.at(it + 1) for it in types)):
            found += (it for it in _as_member(unit, member, inner.path, inner.enum) if it not in found)


def _as_member(unit: Unit, member: Declaration, path: tuple[bytes, ...], enum: str) -> Iterator[UnsetMember]:
    text, opener = unit.tokens.text, unit.brackets.enclosing(member.name)
    is_unset = member.kind == "variable" and text(member.name + 1) in (b";", b",", b"[")
    if not is_unset or member.decorations or opener < 0 or unit.declarations.is_local(member):
        return
    closer = unit.brackets.partner(opener) or opener
    body = list(unit.brackets.outermost(opener + 1, closer))
    earlier = filter(None, (unit.declarations.at(it) for it in body if it < member.name))
    position = sum(it.kind == "variable" and b"static" not in it.type for it in earlier)
    for struct in filter(None, map(unit.declarations.at, (opener - 1, closer + 1))):
        if struct.kind == "type":
            name = text(struct.name)
            has_constructor = any(text(it) == name and text(it + 1) == b"(" for it in body)
            yield UnsetMember(name, (text(member.name), *path), position, enum, has_constructor)


@on_file(Phase.CHECK, only=Only.CUDA)
def zeroed_struct(unit: Unit) -> Changes:
    """Zeroing is harmless if the next statements set the member, or if a constructor may."""
    for member in set(unset_members(unit)):
        mentions = unit.occurrences(member.path[:1]) if member.has_constructor else ()
        if not any(unit.tokens.text(it + 1) in (b"=", b"(", b"{") for it in mentions):
            name = b".".join(member.path).decode("utf-8", "replace")
            message = f"This zeroes {name}, and 0 is another {member.enum} on ROCm."
            for token in _zeroings(unit, member):
                yield unit.finding(
                    token, RENUMBERED_ENUM, message, "Set it to a named member.", symbol=member.enum
                )


def _zeroings(unit: Unit, member: UnsetMember) -> Iterator[int]:
    text = unit.tokens.text
    for token in unit.occurrences([member.struct]):
        variable = unit.declarations.at(token + 1 + (text(token + 1) == b"*"))
        if variable and variable.kind in ("variable", "parameter"):
            zeroings = _clearings(unit, variable)
            is_object = variable.kind == "variable" and not variable.decorations
            if is_object and (_leaves_zero(unit, token + 2, member) or _is_static(unit, variable)):
                zeroings.append(variable.name)
            if not all(_is_set_next(unit, it, text(variable.name), member) for it in zeroings):
                yield token
        elif (
            (_leaves_zero(unit, token + 1, member) and not unit.declarations.at(token))
            or _is_in_zeroing(unit, token)
            or _fills_container(unit, token)
        ) and not _is_set_next(unit, token, _zeroed_name(unit, token), member):
            yield token


def _zeroed_name(unit: Unit, token: int) -> bytes:
    """`p` in `p = ...` or `memset(&p, ...)`."""
    text, earlier = unit.tokens.text, range(token - 1, token - _MAX_HEAD_TOKENS, -1)
    head = list(takewhile(lambda it: text(it) not in (b";", b"{", b"}", b""), earlier))[::-1]
    if assigned := [text(it - 1) for it in head if text(it) == b"="]:
        return assigned[0]
    names = map(text, filter(unit.tokens.is_identifier, head))
    return next((it for it in names if it not in (b"std", *_ZEROES)), b"")


def _is_set_next(unit: Unit, zeroing: int, name: bytes, member: UnsetMember) -> bool:
    """Whether a statement of the same block sets it, before any use of the whole struct."""
    text, block = unit.tokens.text, unit.brackets.enclosing(zeroing)
    while block >= 0 and text(block) != b"{":
        zeroing = unit.brackets.partner(block) or zeroing
        block = unit.brackets.enclosing(block)
    mentions = unit.tokens.by_text.get(name, ())
    first = bisect_right(mentions, zeroing)
    for mention in mentions[first : first + _MAX_MEMBERS]:
        if text(mention + 1) not in (b".", b"->") and not _is_in_zeroing(unit, mention):
            return False
        is_statement = text(unit.directives.before(mention)) in (b";", b"}")
        if is_statement and unit.brackets.enclosing(mention) == block:
            words = unit.tokens.words(range(mention + 2, mention + 2 + 2 * len(member.path)))
            target = tuple(words[: words.index(b"=") : 2]) if b"=" in words else ()
            if target and target == member.path[: len(target)]:
                return True
    return False


def _fills_container(unit: Unit, struct: int) -> bool:
    """As `vector<S> all(n)` and `new S[n]()` do."""
    is_element = unit.tokens.text(struct - 2) in CONTAINERS and unit.declarations.at(struct + 2)
    values = values_of(unit)
    return makes_zeros(unit, values, struct) or bool(is_element and is_size_alone(unit, values, struct + 3))


def _leaves_zero(unit: Unit, first: int, member: UnsetMember) -> bool:
    """Whether an initialiser starts here, and leaves the member out or gives it a number."""
    text = unit.tokens.text
    first += text(first) == b"="
    given = unit.calls.split_list(first) if text(first) in (b"{", b"(") else None
    if given is None or not given.arguments:
        return given is not None
    values = [it for it in given.arguments if it]
    if text(first) == b"(" or member.has_constructor or not values or text(values[-1][-1]) == b";":
        return False
    if text(values[0][0]) == b".":
        return all(text(it[0] + 1) != member.path[0] for it in values)
    copied = unit.declarations.shared(values[0][-1])
    if copied and member.struct in copied.type:
        return False
    return len(values) <= member.position or unit.tokens.is_literal(values[member.position][0])


def _is_static(unit: Unit, variable: Declaration) -> bool:
    return unit.tokens.text(variable.name + 1) == b";" and unit.declarations.is_static(variable)


def _clearings(unit: Unit, variable: Declaration) -> list[int]:
    """Its mentions as a whole in `memset` and the like."""
    text = unit.tokens.text
    mentions = unit.tokens.by_text[text(variable.name)] if unit.tokens.has_any(_ZEROES) else ()
    whole = (it for it in mentions if text(it + 1) not in (b".", b"->") and _is_in_zeroing(unit, it))
    return [it for it in whole if unit.declarations.of(it) == variable]


def _is_in_zeroing(unit: Unit, token: int) -> bool:
    opener = unit.brackets.enclosing(token)
    return any(unit.tokens.text(it - 1) in _ZEROES for it in (opener, unit.brackets.enclosing(opener)))
