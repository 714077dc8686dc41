"""The fields of cuDNN's structs that MIOpen's have under another name, or not at all."""

from collections.abc import Iterable
from functools import cache, cached_property

from hipify_dnn._core.edits import Replacement
from hipify_dnn._tables import Entry
from hipify_dnn._tables.model import parameter_names
from hipify_dnn._tables.plain_codes import LOST_SETTING
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.plain.flow import MAX_STEPS
from hipify_dnn._translate.plain.knowledge import Knowledge, knowledge_of
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

_SHARED_FIELDS = {"time", "memory"}
_ACCESSORS = (b"get", b"data", b"front", b"back", b"at")
_MEMBER_OF = (b".", b"->")
_NAME_THE_DIRECTION = "Write fwd_algo, bwd_data_algo or bwd_weights_algo, as the direction is."
_REMOVE = "Remove it. Every result has succeeded; for determinism, call miopenSetConvolutionAttribute."
_MAX_ALIASES = 4


@on_file(Phase.EDIT, only=Only.PLAIN)
def translate_fields(unit: Unit) -> Changes:
    if not any(
        it.plain_details.fields or it.plain_details.finds or it.plain_details.runs for it in unit.entries
    ):
        return
    structs, text = _Structs(knowledge_of(unit)), unit.tokens.text
    fields = {name.partition("[")[0] for entry in structs.all for name in parameter_names(entry.fields)}
    has_own_algo = any(map(structs.is_member, unit.tokens.spelt([b"algo"])))
    # Without its type, a result is told by its `algo`, which comes first.
    may_be_results: set[bytes] = set()
    for field in sorted(fields - _SHARED_FIELDS):
        for token in unit.occurrences([field.encode()]):
            if text(token - 1) not in _MEMBER_OF:
                continue
            owner = _owner(unit, token - 1)
            name = structs.name_in(owner) or token
            if entry := structs.type_of(name) if name != token else None:
                yield from _translate(unit, token, owner, entry.plain_details.fields.get(field))
            elif text(token + 1) != b"(" and (
                text(name) in may_be_results or (field == "algo" and not has_own_algo)
            ):
                may_be_results.add(text(name))
                message = f"If this is a result of a search, it has no field {field} in MIOpen."
                yield unit.finding(
                    token, LOST_SETTING, message, _NAME_THE_DIRECTION if field == "algo" else _REMOVE
                )


def _translate(unit: Unit, token: int, owner: range, target: str | None) -> Changes:
    """A target that starts with a dot is a field. Any other is the value that the field always has."""
    tokens = unit.tokens
    is_written = tokens.text(token + 1) == b"=" or tokens.text(owner[0] - 1) == b"&"
    # These may have edits of their own.
    has_edits = any(unit.entry_at(it) or tokens.text(it) in (b"algo", b"status") for it in owner)
    if target and target.startswith("."):
        yield unit.rename(token, target[1:])
    elif target and not is_written and not has_edits and {b"++", b"--"} & {*tokens.words(owner)}:
        yield Replacement.insertion(tokens.starts[owner[0]], b"((void)")
        yield unit.replace(range(token - 1, token + 1), f", {target})")
    elif target and not is_written and not has_edits:
        yield unit.replace(range(owner[0], token + 1), target)
    else:
        message = f"MIOpen's search results have no field {tokens.text(token).decode()}."
        yield unit.finding(token, LOST_SETTING, message, _REMOVE)


def _owner(unit: Unit, operator: int) -> range:
    """The tokens of `a.b[i]` before `.field`."""
    text, first = unit.tokens.text, operator
    for _ in range(MAX_STEPS):
        opener = unit.brackets.partner(first - 1) if text(first - 1) in (b"]", b")") else None
        is_name = unit.tokens.is_identifier(first - 1) or text(first - 1) == b"this"
        if opener is not None and text(first) in (*_MEMBER_OF, b"["):
            first = opener
        elif text(first - 1) in (*_MEMBER_OF, b"::") or (
            is_name and text(first) in (*_MEMBER_OF, b"::", b"[", b"(")
        ):
            first -= 1
        else:
            break
    return range(0) if unit.directives.separate(first, operator + 1) else range(first, operator)


class _Structs:
    """Finds the variables that hold such structs, directly or in arrays and containers."""

    def __init__(self, known: Knowledge) -> None:
        self._known, self._unit, self._text = known, known.unit, known.unit.tokens.text
        self.all = [entry for entry in known.unit.vocabulary.tables.values() if entry.plain_details.fields]
        self._declared_as = cache(self._types_of_word)

    def is_member(self, name: int) -> bool:
        is_declared = self._unit.declarations.at(name) is not None
        return is_declared and self._known.flow.is_class(self._unit.brackets.enclosing(name))

    def name_in(self, code: range) -> int | None:
        """The last name of `a.b[i].c`, which says what it is."""
        code = self._known.values.bare(code)
        names = filter(self._unit.tokens.is_identifier, self._unit.brackets.outermost(code.start, code.stop))
        return max(
            (it for it in names if self._text(it) not in _ACCESSORS or self._text(it + 1) != b"("),
            default=None,
        )

    def type_of(self, name: int, aliases: int = 0) -> Entry | None:
        variable = self._known.variables.at(name)
        entries = self._named_in(self._unit.declarations.type_words(variable.name)) if variable else set()
        entries = entries or self._searched_into.get(self._text(name), set())
        entries = entries or (set() if variable else self._declared_as(self._text(name)))
        if len(entries) == 1:
            return self._unit.vocabulary.tables[min(entries)]
        if variable is None or b"auto" not in variable.declaration.type or aliases > _MAX_ALIASES:
            return None
        value = self._known.variables.expression(variable.name + 2)
        if named := self._named_in(self._unit.tokens.words(value)):
            return self._unit.vocabulary.tables[min(named)]
        source = self.name_in(value)
        return None if source is None else self.type_of(source, aliases + 1)

    def _named_in(self, words: Iterable[bytes]) -> set[str]:
        return {self._by_word[word] for word in words if word in self._by_word}

    def _types_of_word(self, word: bytes) -> set[str]:
        """For a member or a function, which may be declared anywhere in the file."""
        names = filter(self._unit.declarations.at, self._unit.tokens.by_text[word])
        return self._named_in(word for name in names for word in self._unit.declarations.type_words(name))

    @cached_property
    def _by_word(self) -> dict[bytes, str]:
        """With the names that the file gives the structs."""
        by_word = {entry.name.encode(): entry.name for entry in self.all}
        for token, entry in self._unit.uses(lambda it: it.plain_details.fields):
            head = self._known.flow.head(token)
            if head and self._text(head[0]) == b"using":
                by_word[self._text(head[0] + 1)] = entry.name
            elif head and self._text(head[0]) == b"typedef":
                by_word[self._text(self._known.variables.expression(token).stop - 1)] = entry.name
        return by_word

    @cached_property
    def _searched_into(self) -> dict[bytes, set[str]]:
        by_field = {entry.plain_details.fields.get("algo"): entry.name for entry in self.all}
        types: dict[bytes, set[str]] = {}
        for token, entry in self._unit.uses(lambda it: it.plain_details.finds):
            site, finds = self._known.site_at(token), entry.plain_details.finds
            name = self.name_in(site.argument(finds.into)) if site and finds else None
            if name is not None and finds and f".{finds.field}" in by_field:
                types.setdefault(self._text(name), set()).add(by_field[f".{finds.field}"])
        return types
