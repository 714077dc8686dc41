"""Enums of CUDA's libraries whose ROCm twins have other numbers, or fewer members."""

from bisect import bisect_left

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.tokens import LITERAL
from hipify_dnn._tables import CUDNN
from hipify_dnn._translate.search import Mark
from hipify_dnn._translate.unit import Scan, Use

RENUMBERED_ENUM = FindingKind(
    "CUDA007",
    "renumbered-enum",
    "warning",
    "An integer is cast to an enum whose members have other numbers on ROCm: CUBLAS_OP_T is 1, HIPBLAS_OP_T "
    "is 112. That is right only if the integer came from a named member. A literal number is an error.",
)
MERGED_CASES = FindingKind(
    "CUDA008",
    "merged-cases",
    "error",
    "Two `case` labels of one `switch` have the same twin on ROCm, so the translation does not compile.",
)

_SWITCH = Mark(b"switch", rb"switch\b")


def report_enum_numbers(scan: Scan) -> None:
    labels = []
    for use in [use for use in scan.special_uses if use.entry.library != CUDNN]:
        entry = use.entry
        if entry.renumbered:
            _report_cast(scan, use)
        elif entry.category == "constant" and scan.tokens.text(scan.tokens.before(use.token)) == b"case":
            labels.append(use)
    if len(labels) > 1:
        _report_merged_cases(scan, labels)


def _report_cast(scan: Scan, use: Use) -> None:
    tokens = scan.tokens
    operand = cast_operand(scan, use.token)
    if operand is None or scan.vocabulary.entry(tokens.text(operand)):
        return
    is_number = tokens.kinds[operand] == LITERAL and tokens.text(tokens.after(operand)) in (b")", b",", b";")
    message = f"The members of {use.entry.target} have other numbers than those of {use.entry.name}."
    help = "Choose among the named members instead of casting."
    scan.report(use.token, RENUMBERED_ENUM, message, help, "error" if is_number else None)


def cast_operand(scan: Scan, type_name: int) -> int | None:
    """The first name or number of `x` in `(T)x`, `T(x)` or `static_cast<T>(x)`."""
    tokens = scan.tokens
    before, after = tokens.before(type_name), tokens.after(type_name)
    around, lead = (tokens.text(before), tokens.text(after)), tokens.before(before)
    is_c_cast = around == (b"(", b")") and (not tokens.is_name(lead) or tokens.text(lead) == b"return")
    is_named_cast = around == (b"<", b">") and tokens.text(lead) == b"static_cast"
    if not (is_c_cast or is_named_cast or around[1] == b"("):
        return None
    operand = tokens.after(after)
    while tokens.text(operand) in (b"(", b"-", b"!"):
        operand = tokens.after(operand)
    return operand if tokens.is_name(operand) or tokens.text(operand)[:1].isdigit() else None


def _report_merged_cases(scan: Scan, labels: list[Use]) -> None:
    switches = list(scan.words(_SWITCH))
    first_with_twin: dict[tuple[int, str | None], Use] = {}
    for use in labels:
        first = first_with_twin.setdefault((bisect_left(switches, use.token), use.entry.target), use)
        are_alternatives = scan.branches.are_alternatives(first.start, use.start)
        if use.entry.target and first.entry.name != use.entry.name and not are_alternatives:
            message = f"{use.entry.name} and {first.entry.name} both become {use.entry.target}."
            scan.report(use.token, MERGED_CASES, message, "Keep one of the two labels in the AMD build.")
