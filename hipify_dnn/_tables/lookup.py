"""What becomes of one name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from hipify_dnn._core.settings import StrPath
from hipify_dnn._core.version import DEFAULT_CUDNN_VERSION, CudnnVersion
from hipify_dnn._tables import CUDNN, Entry, load_tables
from hipify_dnn._tables.model import Category, Kind
from hipify_dnn._tables.plain_model import Form, terminated


@dataclass(frozen=True)
class Symbol:
    """A function, type, constant or header in the tables. A text that does not apply is empty."""

    name: str
    category: Category
    family: str
    kind: Kind
    signature: str
    twin: str
    """ROCm's nearest name, or its call written with the parameters of `signature`."""
    bridge: str
    """The bridge's name for it, which has cuDNN's signature."""
    plain: str
    """What `--plain` writes for it in general."""
    differences: str
    limits: tuple[str, ...]
    """Why it is unsupported, or what is refused, each with the way forward."""


def lookup(name: str, *, mappings: Sequence[StrPath] = ()) -> Symbol | None:
    """None if the tables do not have the name."""
    entry = load_tables(map(Path, mappings)).get(name)
    return None if entry is None else describe(entry)


def describe(entry: Entry) -> Symbol:
    limits = [
        (entry.unsupported or entry.refused or entry.error or entry.warning or entry.slow, entry.instead)
    ]
    if entry.lacks:
        limits.append((f"HIP's struct lacks {', '.join(entry.lacks)}.", ""))
    limits += ((refusal.reason, refusal.instead) for refusal in entry.refuses)
    return Symbol(
        name=entry.name,
        category=entry.category,
        family=entry.family,
        kind=entry.kind,
        signature=_signature(entry),
        twin=entry.target or "",
        bridge=entry.bridge_name or "",
        plain=_plain_form(entry),
        differences=entry.differs,
        limits=tuple(f"{reason} {instead}".strip() for reason, instead in limits if reason),
    )


def _plain_form(entry: Entry) -> str:
    details = entry.plain_details
    call = None if details.instead else entry.plain or entry.target
    if entry.library == CUDNN and not entry.enum and entry.params is None:
        call = call or entry.value
    if entry.unsupported or not (call or details.forms):
        return ""
    form = Form(call, details.before, details.after) if call else details.forms[0]
    statements = " ".join(map(terminated, form.statements)).removesuffix(";")
    return re.sub(r"\$(\w+)", r"\1_", CudnnVersion.parse(DEFAULT_CUDNN_VERSION).fill(statements))


def _signature(entry: Entry) -> str:
    if entry.params is None:
        return f"{entry.name} = {entry.value}" if entry.enum and entry.value else entry.name
    is_typed = entry.library == CUDNN and entry.category == "function"
    returns = f"{entry.returns or 'cudnnStatus_t'} " if is_typed else ""
    return f"{returns}{entry.name}({', '.join(entry.params)})"
