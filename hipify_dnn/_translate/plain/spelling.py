"""Writes values and arguments as the translation has them."""

import re

from hipify_dnn._tables import Entry
from hipify_dnn._translate.plain.values import Value
from hipify_dnn._translate.unit import Unit

_NAME = re.compile(r"CUDNN_\w+")
_SPACED = frozenset(b"? : + / % == != <= >= && ||".split())


def spell_value(unit: Unit, value: Value) -> str | None:
    if isinstance(value, str):
        entry = unit.vocabulary.tables.get(value)
        return spell_constant(unit, entry) if entry else None
    return None if value is None else repr(value)


def spell_constant(unit: Unit, entry: Entry) -> str | None:
    """None for a member that MIOpen's enum lacks."""
    if entry.target and not entry.target.isdigit():
        return entry.target
    is_number = entry.target or not entry.enum or unit.vocabulary.tables[entry.enum].target == "int"
    number = _expanded(unit, entry) if is_number else None
    return number and number_with_remark(number, entry)


def _expanded(unit: Unit, entry: Entry) -> str | None:
    if entry.value is None or entry.params is not None:
        return None
    tables, text = unit.vocabulary.tables, unit.vocabulary.version.fill(entry.value)
    return _NAME.sub(lambda name: _expanded(unit, tables[name[0]]) or "0", text)


def number_with_remark(number: str, entry: Entry) -> str:
    return f"{number} /* cuDNN's {entry.name.removeprefix('CUDNN_')} */"


def spell_code(unit: Unit, code: range) -> str:
    """For a finding: on one line, without comments, and with ROCm's names."""
    tokens = unit.tokens
    parts: list[str] = []
    for token in code:
        word, previous, entry = tokens.text(token), tokens.text(token - 1), unit.entry_at(token)
        is_spaced = previous == b"," or _SPACED.intersection((previous, word)) or previous == word == b"-"
        if parts and (
            is_spaced or (tokens.is_name(token - 1) and (tokens.is_name(token) or tokens.is_literal(token)))
        ):
            parts.append(" ")
        is_renamed = entry is not None and (entry.target or "").isidentifier()
        parts.append(entry.target or "" if entry and is_renamed else word.decode("utf-8", "replace"))
    return "".join(parts)
