"""The fields of cuDNN's structs that MIOpen's have under another name, or not at all."""

from collections.abc import Iterator
from functools import cached_property

from hipify_dnn._syntax.calls import may_have_effects
from hipify_dnn._syntax.tokens import IDENTIFIER
from hipify_dnn._tables import Entry
from hipify_dnn._tables.model import parameter_name
from hipify_dnn._tables.plain_codes import LOST_SETTING
from hipify_dnn._translate.plain.descriptors import Key
from hipify_dnn._translate.plain.knowledge import Knowledge
from hipify_dnn._translate.plain.variables import Variable

_SHARED_FIELDS = ("time", "memory")
_NAME_THE_DIRECTION = "Write fwd_algo, bwd_data_algo or bwd_weights_algo, as the direction is."
_REMOVE = "Remove it. Every result has succeeded; for determinism, call miopenSetConvolutionAttribute."
_MAX_ALIASES = 4
_MAX_TYPE_TOKENS = 12


def translate_fields(known: Knowledge) -> None:
    structs = _Structs(known)
    if not structs.named and not any(it.detail("finds") or it.detail("runs") for it in known.sites.values()):
        return
    outline = known.outline
    fields = {parameter_name(text).partition("[")[0] for entry in structs.all for text in entry.fields}
    # Without its type, a result is told by its `algo`, which comes first.
    may_be_results: set[Key | None] = set()
    for field in sorted(fields - {*_SHARED_FIELDS}):
        for token, owner in structs.accesses(field.encode()):
            key = known.descriptors.key(owner)
            if entry := structs.type_of(owner):
                _translate(known, token, owner, entry.plain_details["fields"].get(field))
            elif outline.after(token) != b"(" and (
                key in may_be_results or (field == "algo" and not structs.members)
            ):
                may_be_results.add(key)
                message = f"If this is a result of a search, it has no field {field} in MIOpen."
                known.scan.report(
                    token, LOST_SETTING, message, _NAME_THE_DIRECTION if field == "algo" else _REMOVE
                )


def _translate(known: Knowledge, token: int, owner: list[int], twin: str | None) -> None:
    """A twin that starts with a dot is a field. Any other is the value that the field always has."""
    scan, tokens = known.scan, known.scan.tokens
    is_written = known.outline.after(token) == b"=" or known.outline.before(owner[0]) == b"&"
    is_replaceable = not is_written and not any(
        it in known.sites or scan.vocabulary.entry(tokens.text(it)) for it in owner
    )
    if twin and twin.startswith("."):
        scan.replace(token, twin[1:])
    elif twin and is_replaceable:
        code = [it for it in owner if known.outline.words[it] in (b"++", b"--")]
        text = scan.data[tokens.start(owner[0]) : tokens.end(owner[-1])]
        value = b"((void)%s, %s)" % (text, twin.encode()) if may_have_effects(tokens, code) else twin.encode()
        scan.replacements.append((tokens.start(owner[0]), tokens.end(token), value))
    else:
        message = f"MIOpen's search results have no field {tokens.text(token).decode()}."
        scan.report(token, LOST_SETTING, message, _REMOVE)


class _Structs:
    """Finds the variables that hold such structs, directly or in arrays and containers."""

    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self.named = [use for use in known.scan.uses if "fields" in use.entry.plain_details]

    @cached_property
    def all(self) -> list[Entry]:
        tables = self._known.scan.vocabulary.tables
        return [tables[name] for name, row in tables.rows.items() if "fields" in row.get("plain_details", ())]

    @cached_property
    def members(self) -> set[Variable]:
        """The file's own fields that are called `algo`."""
        return {it for it in self._known.variables.declared_as(b"algo") if it.kind == "member"}

    @cached_property
    def _by_word(self) -> dict[bytes, Entry]:
        """With the names that the file gives the structs."""
        outline, by_word = self._known.outline, {entry.name.encode(): entry for entry in self.all}
        for use in self.named:
            head, start = outline.head(use.token), outline.statement[use.token]
            if head[:1] == [b"using"] and len(head) > 1:
                by_word[head[1]] = use.entry
            elif head[:1] == [b"typedef"] and (declaration := outline.expression(start)):
                by_word[outline.words[declaration[-1]]] = use.entry
        return by_word

    def accesses(self, field: bytes) -> Iterator[tuple[int, list[int]]]:
        """Each `owner.field` or `owner->field`."""
        scan, outline = self._known.scan, self._known.outline
        for token in outline.mentions.get(field, ()):
            is_field = (
                outline.before(token) in (b".", b"->") and scan.tokens.start(token) not in scan.untouched
            )
            if is_field and (owner := self._owner(scan.tokens.before(token))):
                yield token, owner

    def _owner(self, operator: int) -> list[int]:
        outline, tokens = self._known.outline, self._known.scan.tokens
        first = operator
        for _ in range(_MAX_TYPE_TOKENS):
            previous = tokens.before(first)
            if outline.word(previous) in (b"]", b")") and previous in outline.partner:
                is_chained = outline.word(first) in (b".", b"->", b"[")
                if not is_chained:
                    break
                first = outline.partner[previous]
            elif tokens.is_name(previous) and outline.word(first) in (b".", b"->", b"::", b"[", b"("):
                if tokens.kinds[previous] != IDENTIFIER and outline.word(previous) != b"this":
                    break
                first = previous
            elif outline.word(previous) in (b".", b"->", b"::"):
                first = previous
            else:
                break
        return tokens.code(first, operator)

    def type_of(self, code: list[int], aliases: int = 0) -> Entry | None:
        known = self._known
        name = known.descriptors.name_in(code)
        if name is None or aliases > _MAX_ALIASES:
            return None
        variable = known.variables.at(name)
        declared = [variable] if variable else known.variables.declared_as(known.outline.words[name])
        entries = {self._by_word[word].name for it in declared for word in it.type if word in self._by_word}
        if not entries and known.outline.after(name) == b"(":
            heads = (
                known.variables.type_before(it)
                for it in known.outline.mentions[known.outline.words[name]][:4]
            )
            entries = {
                self._by_word[word].name for head in heads for word in head or () if word in self._by_word
            }
        entries = entries or self._searched_into(known.descriptors.key_at(name))
        if len(entries) == 1:
            return known.scan.vocabulary.tables[entries.pop()]
        if variable and b"auto" in variable.type and known.outline.after(variable.token) in (b"=", b":"):
            value = known.outline.expression(known.scan.tokens.after(known.scan.tokens.after(variable.token)))
            named = next(
                (self._by_word[w] for it in value if (w := known.outline.words[it]) in self._by_word), None
            )
            return named or self.type_of(value, aliases + 1)
        return None

    def _searched_into(self, key: Key) -> set[str]:
        fields = {f".{site.detail('finds')['field']}" for site in self._known.searches.get(key, ())}
        return {entry.name for entry in self.all if entry.plain_details["fields"]["algo"] in fields}
