"""Gives each use its new name or call, or says why it has none."""

from hipify_dnn._core.edits import Replacement, Rewrite
from hipify_dnn._core.findings import FindingKind
from hipify_dnn._core.shared_kinds import BEHAVIOUR_DIFFERS, UNSUPPORTED_CUDA, UNSUPPORTED_CUDNN
from hipify_dnn._syntax.tokens import Tokens
from hipify_dnn._tables import CUDNN, STATUS_TYPE, Entry, unsupported_texts
from hipify_dnn._tables.model import Kind
from hipify_dnn._translate.changes import Changes, Count, Include
from hipify_dnn._translate.registry import Only, Phase, on_uses
from hipify_dnn._translate.rules.refusals import refused_call
from hipify_dnn._translate.rules.rewrites import rewrite_call
from hipify_dnn._translate.rules.statuses import status_cast
from hipify_dnn._translate.unit import Unit, Use

UNREWRITABLE_CALL = FindingKind(
    "CUDA003",
    "unrewritable-call",
    "error",
    "ROCm's function takes other arguments, and this use cannot be rewritten: it is not a call, a directive "
    "or a macro hides its arguments, or an argument with side effects would be dropped or repeated.",
)


@on_uses(Phase.EDIT, lambda entry: True, Only.BRIDGE)
@on_uses(Phase.EDIT, lambda entry: entry.library != CUDNN or entry.unsupported, Only.PLAIN)
def translate_use(unit: Unit, use: Use) -> Changes:
    """Under `--plain`, cuDNN's names have rules of their own."""
    token, entry = use
    if unit.tokens.text(token - 1) in (b".", b"->") and not _is_translated_as_member(entry):
        return
    if entry.defined and is_tested_for_definition(unit.tokens, token):
        yield unit.rename(token, entry.defined)
        yield Count(entry.name, "rename")
    elif entry.unsupported:
        if entry.bridge_name:
            yield unit.rename(token, entry.bridge_name)
        yield unit.finding(token, unsupported_kind(entry), *unsupported_texts(entry))
        yield Count(entry.name, "unsupported")
    else:
        yield from _translate_supported(unit, _overload(unit, use) if entry.overloads else use)


def _is_translated_as_member(entry: Entry) -> bool:
    """A member named after the API, as in a table of functions, is renamed where it is declared.

    A name without a library's prefix, such as `warpSize`, may be a member of anything.
    """
    return entry.library == CUDNN or (not entry.unsupported and entry.name.lower().startswith(("cu", "nv")))


def _overload(unit: Unit, use: Use) -> Use:
    """Where CUDA has one name and HIP has several, the number of arguments chooses."""
    call = unit.calls.split(use.token)
    for params, target in use.entry.overloads:
        if call and len(params) == len(call.arguments):
            return Use(use.token, use.entry._replace(target=target, params=params))
    return use


def _translate_supported(unit: Unit, use: Use) -> Changes:
    token, entry = use
    outcome, edit = _edit(unit, use)
    if edit:
        yield edit
    else:
        help = f"Write this as {entry.target}, for the arguments ({', '.join(entry.param_names)})."
        yield unit.finding(token, UNREWRITABLE_CALL, f"This use of {entry.name} cannot be rewritten.", help)
    if entry.needs and outcome in ("rename", "rewrite"):
        yield Include(entry.needs, unit.tokens.starts[token])
    if entry.error:
        yield unit.finding(token, BEHAVIOUR_DIFFERS, f"{entry.name}: {entry.error}", entry.instead, "error")
    elif entry.warning:
        yield unit.finding(token, BEHAVIOUR_DIFFERS, f"{entry.name}: {entry.warning}", entry.instead)
    refusals = list(refused_call(unit, use)) if entry.refuses else []
    yield from refusals
    yield Count(entry.name, "unsupported" if refusals else outcome)


def _edit(unit: Unit, use: Use) -> tuple[Kind, Replacement | Rewrite | None]:
    token, entry = use
    kind = entry.kind
    if kind == "rename":
        return kind, unit.rename(token, entry.target or "")
    if kind == "rewrite" and (rewrite := rewrite_call(unit, use)):
        return kind, rewrite
    if name := entry.bridge_name:
        return "bridge", unit.rename(
            token, status_cast(unit, token) + name if entry.enum == STATUS_TYPE else name
        )
    return "unsupported", None


def unsupported_kind(entry: Entry) -> FindingKind:
    return UNSUPPORTED_CUDNN if entry.library == CUDNN else UNSUPPORTED_CUDA


def is_tested_for_definition(tokens: Tokens, token: int) -> bool:
    if tokens.text(token - 1) == b"(":
        return tokens.text(token - 2) == b"defined"
    return tokens.text(token - 1) in (b"defined", b"ifdef", b"ifndef", b"elifdef", b"elifndef")
