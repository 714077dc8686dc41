"""Arguments that the bridge refuses at run time, found early where the source shows them."""

from hipify_dnn._core.findings import FindingKind, Severity
from hipify_dnn._syntax.calls import Call
from hipify_dnn._tables import CUDNN, Condition, Entry
from hipify_dnn._translate.unit import Scan, Use

UNSUPPORTED_ARGUMENT = FindingKind(
    "DNN002",
    "unsupported-argument",
    "error",
    "The translation compiles, but the bridge refuses this value at run time: it returns a not-supported "
    "status and prints the reason. It is an error where the value is passed to cuDNN, a warning where it is "
    "only stored or returned, and not reported in a `case` label or a comparison.",
)

_TESTS = (b"case", b"==", b"!=")
_MAX_ARGUMENT_TOKENS = 300


def holds(scan: Scan, condition: Condition, entry: Entry, call: Call, *, in_every_build: bool = True) -> bool:
    """Whether the call's literal arguments meet a condition from the tables."""
    arguments = dict(zip(entry.param_names, call.arguments, strict=False))
    return all(
        scan.value_of(arguments.get(name, []), in_every_build=in_every_build) in values
        for name, values in condition.items()
    )


def report_refused_call(scan: Scan, use: Use) -> bool:
    entry, call = use.entry, scan.calls.split(use.token)
    if call is None or len(call.arguments) != len(entry.param_names):
        return False
    refusals = [
        refusal
        for refusal in entry.refuses
        if holds(scan, refusal["when"], entry, call, in_every_build=False)
    ]
    for refusal in refusals:
        message = f"This call of {entry.name} is refused at run time. {refusal['reason']}"
        scan.report(use.token, UNSUPPORTED_ARGUMENT, message, refusal["instead"])
    return bool(refusals)


def report_refused_constant(scan: Scan, use: Use) -> None:
    tokens, entry = scan.tokens, use.entry
    previous = tokens.before(use.token)
    if tokens.text(previous) == b"::":
        previous = tokens.before(tokens.before(previous))
    if tokens.text(previous) in _TESTS or tokens.text(tokens.after(use.token)) in _TESTS[1:]:
        return
    severity: Severity = "error" if _is_passed_to_cudnn(scan, previous, use.token) else "warning"
    message = f"{entry.name} is refused at run time. {entry.refused}"
    scan.report(use.token, UNSUPPORTED_ARGUMENT, message, entry.instead, severity)


def report_refused_variable(scan: Scan, token: int, value: Entry) -> None:
    tokens = scan.tokens
    previous = tokens.before(token)
    while tokens.text(previous) == b"::":
        previous = tokens.before(tokens.before(previous))
    if value.refused and _is_passed_to_cudnn(scan, previous, token):
        message = f"This is {value.name}, which is refused at run time. {value.refused}"
        scan.report(token, UNSUPPORTED_ARGUMENT, message, value.instead)


def _is_passed_to_cudnn(scan: Scan, previous: int, token: int) -> bool:
    tokens = scan.tokens
    if tokens.text(previous) not in (b"(", b",") or tokens.text(tokens.after(token)) not in (b",", b")"):
        return False
    depth = 0
    for earlier in range(previous, max(previous - _MAX_ARGUMENT_TOKENS, 0), -1):
        text = tokens.text(earlier)
        depth += (text in (b")", b"}")) - (text in (b"(", b"{"))
        if depth < 0:
            callee = scan.vocabulary.entry(tokens.text(tokens.before(earlier)))
            return callee is not None and callee.library == CUDNN and callee.category == "function"
    return False
