"""Finds the expressions whose value is a renumbered status or enum."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import filterfalse, islice
from typing import NamedTuple

from hipify_dnn._core.translation import Handover
from hipify_dnn._syntax.brackets import CLOSERS
from hipify_dnn._syntax.declarations import Declaration
from hipify_dnn._tables import BRIDGE_HEADER, CUDNN, STATUS_TYPE, Entry
from hipify_dnn._translate.numbers.contexts import SEARCHES, Context, Role, context_of, is_integer
from hipify_dnn._translate.numbers.handovers import handover_of, receivers
from hipify_dnn._translate.registry import NarrowFact, survey
from hipify_dnn._translate.template_arguments import parameter_lists
from hipify_dnn._translate.unit import Unit, per_unit

CONTAINERS = frozenset(b"vector array deque list queue stack set unordered_set initializer_list".split())
_ELEMENT_GETTERS = (b"at", b"front", b"back", b"top")
_MAX_DECLARATOR_TOKENS = 40
_MAX_VALUES = 50_000
"""More than real files have. The rest of a file with more is not checked."""


class Value(NamedTuple):
    code: range
    enum: Entry
    context: Context
    holder: Declaration | None = None
    """The variable or function, if it is declared in this file."""


@dataclass(frozen=True, order=True)
class SharedName(NarrowFact):
    """A type, member, function or global variable of a header that has a renumbered type."""

    name: bytes
    enum: str
    is_type: bool

    @property
    def words(self) -> tuple[bytes, ...]:
        return (self.name,)


def is_status(enum: Entry) -> bool:
    return enum.name == STATUS_TYPE or bool(enum.result_of)


def keeps_zero(enum: Entry) -> bool:
    """Whether a value is 0 on ROCm exactly if it was 0 on CUDA."""
    return enum.keeps_zero or is_status(enum)


class Values:
    """It follows a value into the variables, parameters and functions that it is given to."""

    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self.all: list[Value] = []
        self.types = dict(_types(unit))
        self.holders: dict[Declaration, Entry] = {}
        self.handovers: set[Handover] = set()
        self.received: dict[Declaration, Entry] = {}
        """The parameters that other files give such a value."""
        self._mentions: dict[bytes, dict[Declaration | None, list[int]]] = {}
        self._pending: list[tuple[range, Entry, Declaration | None]] = []
        self._add_api_values()
        self._add_declared()
        self._add_received()
        while self._pending and len(self.all) < _MAX_VALUES:
            code, enum, holder = self._pending.pop()
            context = context_of(unit, code)
            self.all.append(Value(code, enum, context, holder))
            if handover := handover_of(unit, code, context, enum.name):
                self.handovers.add(handover)
            if context.role is Role.GIVEN and context.receiver and may_hold(context.receiver, enum):
                self._add_holder(context.receiver, enum)
            elif context.role is Role.ASSIGNED and unit.tokens.text(code[0] - 1) == b"(":
                self._pending.append((range(code.start, context.other.stop), enum, None))

    def _add_api_values(self) -> None:
        unit = self._unit
        enums = {it.name: enum_of(unit, it) for it in unit.entries if it.category in ("constant", "function")}
        for token, entry in unit.uses(lambda entry: enums.get(entry.name)):
            enum = enums[entry.name]
            if enum and not (is_status(enum) and entry.name.endswith("_SUCCESS")):
                self._add_mention(token, enum, None, is_called=entry.category == "function")
        if any(entry.library == CUDNN and "cudnnStatus_t status" in entry.fields for entry in unit.entries):
            for token in filter(unit.declarations.is_qualified, unit.occurrences([b"status"])):
                self._add_mention(token, unit.vocabulary.tables[STATUS_TYPE], None)

    def _add_declared(self) -> None:
        unit, pending = self._unit, list(self.types.items())
        while pending:
            word, enum = pending.pop()
            for declaration in _declared_with(unit, word):
                name = unit.tokens.text(declaration.name)
                if declaration.kind != "type":
                    self._add_holder(declaration, enum)
                elif name not in self.types and not declaration.decorations:
                    self.types[name] = enum
                    pending.append((name, enum))
        for shared in unit.inherited(SharedName):
            if not shared.is_type:
                self._add_undeclared(shared.name, unit.vocabulary.tables[shared.enum])

    def _add_received(self) -> None:
        for handover in sorted(self._unit.source.handed):
            enum = self._unit.vocabulary.tables[handover.enum]
            for parameter, has_body in receivers(self._unit, handover, self.types):
                self.received[parameter] = enum
                if may_hold(parameter, enum) and has_body:
                    self._add_holder(parameter, enum)
                elif may_hold(parameter, enum):
                    self.handovers.add(handover._replace(has_prototype=True))

    def _add_holder(self, holder: Declaration, enum: Entry) -> None:
        if holder in self.holders:
            return
        self.holders[holder] = enum
        name = self._unit.tokens.text(holder.name)
        is_lambda = self._unit.tokens.words(range(holder.name + 1, holder.name + 3)) == [b"=", b"["]
        is_callable = is_lambda or (holder.kind == "function" and not is_constructed(self._unit, holder))
        for token in self._mentions_of(name).get(holder, ()):
            if token != holder.name:
                self._add_mention(token, enum, holder, is_callable)
        if self._unit.declarations.is_shared(holder):
            self._add_undeclared(name, enum)

    def _add_undeclared(self, name: bytes, enum: Entry) -> None:
        """Mentions such as `owner.name`, unless the file has another member of that name."""
        mentions, types = self._mentions_of(name), self.types.keys()
        others = (it for it in mentions if it and it not in self.holders and types.isdisjoint(it.type))
        if None in mentions and not any(self._unit.declarations.is_shared(other) for other in others):
            for token in filterfalse(self._is_called_template, mentions.pop(None)):
                self._add_mention(token, enum, None, self._unit.tokens.text(token + 1) == b"(")

    def _is_called_template(self, name: int) -> bool:
        """`params.get<int>(key)` is some other `get`, and its `<` no comparison."""
        arguments = self._unit.brackets.template_arguments(name + 1)
        return arguments is not None and self._unit.tokens.text(arguments.closer + 1) == b"("

    def _mentions_of(self, name: bytes) -> dict[Declaration | None, list[int]]:
        if name not in self._mentions:
            self._mentions[name] = defaultdict(list)
            for token in self._unit.occurrences([name]):
                self._mentions[name][self._unit.declarations.of(token)].append(token)
        return self._mentions[name]

    def _add_mention(
        self, token: int, enum: Entry, holder: Declaration | None, is_called: bool = False
    ) -> None:
        unit, text = self._unit, self._unit.tokens.text
        last = unit.calls.closer(token) if is_called else token
        while last is not None and text(last + 1) == b"[":
            last = unit.brackets.partner(last + 1)
        if holder and last == token and holds_many(unit, holder):
            if (text(token - 1), text(token + 1)) == (b":", b")") and (
                each := unit.declarations.at(token - 2)
            ):
                self._add_holder(each, enum)
            elif text(token + 1) in (b".", b"->") and text(token + 2) in _ELEMENT_GETTERS:
                last = unit.calls.closer(token + 2)
            elif sought := _sought_in(unit, token):
                self.all.append(Value(range(token, token + 1), enum, Context(Role.COMPARED, sought), holder))
        if last is None or text(last + 1) in (b".", b"->", b"(") or (is_called and text(last + 1) == b"{"):
            return
        first = unit.expressions.with_owner(token).start
        if holder and last == token and holds_many(unit, holder):
            if text(first - 1) != b"*":
                return
            first -= 1
        self._pending.append((range(first, last + 1), enum, holder))


@per_unit
def values_of(unit: Unit) -> Values:
    return Values(unit)


@survey(lambda entry: entry.renumbered or entry.name == STATUS_TYPE)
def shared_names(header: Unit) -> Iterator[SharedName]:
    values = values_of(header)
    for name, enum in values.types.items():
        if name not in header.vocabulary.names:
            yield SharedName(name, enum.name, is_type=True)
    for holder, enum in values.holders.items():
        if (
            not holds_many(header, holder)
            and header.declarations.is_shared(holder)
            and not is_integer(holder.type)
        ):
            yield SharedName(header.tokens.text(holder.name), enum.name, is_type=False)


@dataclass(frozen=True)
class TemplateEnum(NarrowFact):
    """A template has a parameter of this type. It is empty for `auto`."""

    enum: str


@survey(lambda entry: entry.renumbered)
def template_enums(unit: Unit) -> Iterator[TemplateEnum]:
    types = values_of(unit).types
    for parameters in parameter_lists(unit):
        for word in unit.tokens.words(range(parameters[0].start, parameters[-1].stop)):
            if word in types or word == b"auto":
                yield TemplateEnum(types[word].name if word in types else "")


@per_unit
def enums_in_templates(unit: Unit) -> set[str]:
    return {it.enum for it in (*template_enums(unit), *unit.inherited(TemplateEnum))}


def enum_of(unit: Unit, entry: Entry) -> Entry | None:
    """The renumbered type of a constant, or of a function's result."""
    if entry.unsupported:
        return None
    if entry.library == CUDNN:
        gives_status = entry.category == "function" and not entry.returns
        enum = unit.vocabulary.tables.get(STATUS_TYPE if gives_status else entry.enum)
        is_named = (entry.target or "").isidentifier()
        return enum if enum and (is_status(enum) or (_is_renumbered(enum) and is_named)) else None
    for enum in unit.vocabulary.renumbered:
        pattern = enum.result_of if entry.category == "function" else enum.members_match
        if pattern and re.match(pattern, entry.name):
            return enum
    return None


def _is_renumbered(enum: Entry) -> bool:
    """The bridge's enums have cuDNN's numbers, and under `--plain` there is no bridge."""
    return enum.renumbered and not enum.has_bridge and not enum.unsupported


def may_hold(receiver: Declaration, enum: Entry) -> bool:
    """A value is followed into anything but a class or a `bool`, and only a status into an integer."""
    return (
        receiver.kind != "type"
        and b"bool" not in receiver.type
        and (is_status(enum) or not is_integer(receiver.type))
    )


def _sought_in(unit: Unit, container: int) -> range:
    """`x` in `all.count(x)` or `std::find(all.begin(), all.end(), x)`."""
    text = unit.tokens.text
    callee = container - 2 if text(container + 2) in (b"begin", b"cbegin") else container + 2
    call = unit.calls.split(callee) if text(container + 1) == b"." and text(callee) in SEARCHES else None
    return call.arguments[-1] if call and call.arguments else range(0)


def holds_many(unit: Unit, holder: Declaration) -> bool:
    """An array, a pointer or a container."""
    is_container = not CONTAINERS.isdisjoint(holder.type)
    return is_container or b"*" in holder.decorations or unit.tokens.text(holder.name + 1) == b"["


def is_constructed(unit: Unit, declaration: Declaration) -> bool:
    """`T name(value);` in a function."""
    return declaration.kind == "function" and unit.declarations.is_local(declaration)


def _types(unit: Unit) -> Iterator[tuple[bytes, Entry]]:
    tables = unit.vocabulary.tables
    for entry in unit.entries:
        if entry.name == STATUS_TYPE or _is_renumbered(entry):
            yield entry.name.encode(), entry
    yield from ((it.name, tables[it.enum]) for it in unit.inherited(SharedName) if it.is_type)
    # An earlier run has translated the file in place, and what it reported must still be reported.
    if any(header.text == BRIDGE_HEADER for _, header in unit.directives.includes):
        yield (tables[STATUS_TYPE].target or "").encode(), tables[STATUS_TYPE]


def _declared_with(unit: Unit, type: bytes) -> Iterator[Declaration]:
    text = unit.tokens.text
    for token in unit.occurrences([type]):
        if text(token - 1) == b"=" and text(token + 1) == b";" and (alias := unit.declarations.at(token - 2)):
            yield alias
        is_element = text(token - 1) == b"<" and text(token - 2) in CONTAINERS
        arguments = unit.brackets.template_arguments(token - 1) if is_element else None
        if arguments:
            yield from filter(None, map(unit.declarations.at, (arguments.closer + 1, arguments.closer + 2)))
        for later in islice(unit.brackets.outermost(token + 1, len(unit.tokens)), _MAX_DECLARATOR_TOKENS):
            if text(later) in (b";", type) or text(later) in CLOSERS:
                break
            declaration = unit.declarations.at(later)
            if declaration and type in declaration.type:
                yield declaration
                if declaration.kind in ("function", "parameter"):
                    break
