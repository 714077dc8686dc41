"""Gives each use its new name or call, or says why it has none."""

from collections.abc import Callable
from functools import lru_cache

from hipify_dnn._core.edits import Replacement
from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.tokens import SPLICE
from hipify_dnn._tables import CUDNN, STATUS_TYPE, Entry
from hipify_dnn._translate.rules.refusals import report_refused_call, report_refused_constant
from hipify_dnn._translate.rules.rewrites import rewrite_call
from hipify_dnn._translate.rules.statuses import replace_spare_status
from hipify_dnn._translate.unit import Scan, Use

UNSUPPORTED_CUDNN = FindingKind(
    "DNN001",
    "unsupported-cudnn",
    "error",
    "The code uses a part of cuDNN that MIOpen cannot provide. The name is left as it is, so the "
    "translation does not compile until that use is replaced or put in a branch for NVIDIA only.",
)
UNSUPPORTED_CUDA = FindingKind(
    "CUDA001",
    "unsupported-cuda",
    "error",
    "The code uses a name from CUDA or one of its libraries that ROCm has no twin for. It is left as it is.",
)
BEHAVIOUR_DIFFERS = FindingKind(
    "CUDA002",
    "behaviour-differs",
    "warning",
    "The translation builds, but ROCm's twin does not behave the same in every case.",
)
UNREWRITABLE_CALL = FindingKind(
    "CUDA003",
    "unrewritable-call",
    "error",
    "The twin takes other arguments, and this use cannot be rewritten: it is not a call, a directive or a "
    "macro hides its arguments, or an argument with side effects would be dropped or repeated.",
)


def translate_names(
    scan: Scan, translate: Callable[[Use, list[Replacement]], str | None] | None = None
) -> None:
    """Goes backwards, so that a call's arguments are translated before the call is rewritten."""
    made: list[Replacement] = []
    earlier, claimed, outcomes = sorted(scan.replacements), scan.claimed, scan.outcomes
    for use in reversed(scan.uses):
        while earlier and earlier[-1][0] > use.start:
            made.append(earlier.pop())
        if use.token in claimed:
            continue
        swap = use.entry.swap
        if swap and not translate and use.end - use.start == swap.old_length:
            made.append((use.start, use.end, swap.text))
            outcomes.append(swap.outcome)
        elif outcome := translate(use, made) if translate else translate_use(scan, use, made):
            scan.count(use.entry, outcome)
    made.reverse()
    scan.replacements = earlier + made


def report_unsupported(scan: Scan, token: int, entry: Entry) -> None:
    scan.report(token, unsupported_rule(entry), *unsupported_texts(entry))


def unsupported_rule(entry: Entry) -> FindingKind:
    return UNSUPPORTED_CUDNN if entry.library == CUDNN else UNSUPPORTED_CUDA


def unsupported_texts(entry: Entry) -> tuple[str, str]:
    fallback = "Replace it, or keep it in a branch that only NVIDIA builds."
    return f"{entry.name} cannot be ported. {entry.unsupported}", entry.instead or fallback


def translate_use(scan: Scan, use: Use, made: list[Replacement]) -> str | None:
    """Adds the use's replacement to `made`, and returns the kind of mapping that it got."""
    entry, tokens = use.entry, scan.tokens
    if entry.library != CUDNN and tokens.text(tokens.before(use.token)) in (b".", b"->"):
        return None
    if entry.defined and is_tested_for_definition(scan, use.token):
        made.append((use.start, use.end, entry.defined.encode()))
        return "rename"
    if entry.unsupported:
        report_unsupported(scan, use.token, entry)
        return "unsupported"
    if entry.refused:
        report_refused_constant(scan, use)
    is_refused = bool(entry.refuses) and report_refused_call(scan, use)
    outcome = _replace(scan, use, made)
    if outcome in ("rename", "rewrite") and entry.needs:
        scan.need(entry.needs, use.start)
    if entry.warning:
        scan.report(use.token, BEHAVIOUR_DIFFERS, f"{entry.name}: {entry.warning}", entry.instead)
    return "unsupported" if is_refused else outcome


def _replace(scan: Scan, use: Use, made: list[Replacement]) -> str:
    entry = use.entry
    if entry.kind == "rewrite" and rewrite_call(scan, use, made):
        return "rewrite"
    is_rename = entry.kind == "rename"
    name = entry.target if is_rename else entry.bridge_name
    if name is None:
        help = f"Write this as {entry.target}, for the arguments ({', '.join(entry.param_names)})."
        scan.report(use.token, UNREWRITABLE_CALL, f"This use of {entry.name} cannot be rewritten.", help)
        return "unsupported"
    if entry.enum == STATUS_TYPE and not is_rename:
        made.append(replace_spare_status(scan, use))
    else:
        made.append(rename(scan, use, name))
    return "rename" if is_rename else "bridge"


def rename(scan: Scan, use: Use, name: str) -> Replacement:
    if use.end - use.start == len(use.entry.name):
        return use.start, use.end, _shared_bytes(name)
    # Backslash-newlines in the name are kept, so that no line moves.
    return use.start, use.end, name.encode() + b"".join(SPLICE.findall(scan.data, use.start, use.end))


@lru_cache(maxsize=4096)
def _shared_bytes(name: str) -> bytes:
    """A file may have the same name many thousands of times."""
    return name.encode()


def is_tested_for_definition(scan: Scan, token: int) -> bool:
    tokens = scan.tokens
    previous = tokens.before(token)
    if tokens.text(previous) == b"(":
        return tokens.text(tokens.before(previous)) == b"defined"
    return tokens.text(previous) in (b"defined", b"ifdef", b"ifndef", b"elifdef", b"elifndef")
