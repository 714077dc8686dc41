"""Constants that are ported rightly, and make the program much slower on ROCm."""

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_uses
from hipify_dnn._translate.unit import Unit, Use

SLOW_CHOICE = FindingKind(
    "DNN009",
    "slow-choice",
    "warning",
    "The code chooses a value that gives the right results, but costs far more on ROCm than it did on cuDNN, "
    "such as a deterministic backward convolution. Tests of the value and lists of choices are not reported.",
)


@on_uses(Phase.CHECK, lambda entry: entry.slow, Only.BRIDGE)
def slow_choice(unit: Unit, use: Use) -> Changes:
    text, (token, entry) = unit.tokens.text, use
    first = token - 2 if text(token - 1) == b"::" else token
    is_tested = {text(first - 1), text(token + 1)} & {b"case", b"==", b"!="}
    is_listed = text(unit.brackets.enclosing(token)) == b"{" and b"," in (text(first - 1), text(token + 1))
    if not is_tested and not is_listed:
        yield unit.finding(token, SLOW_CHOICE, f"{entry.name}: {entry.slow}", entry.instead)
