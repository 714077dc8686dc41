"""`case` labels of one `switch` that become the same name."""

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.directives import Directive
from hipify_dnn._tables import CUDNN
from hipify_dnn._translate.changes import Changes, Claim, Count
from hipify_dnn._translate.registry import Phase, on_file
from hipify_dnn._translate.unit import Unit, Use

MERGED_CASES = FindingKind(
    "CUDA008",
    "merged-cases",
    "error",
    "Two `case` labels of one `switch` become the same name on ROCm, so the translation does not compile.",
)


@on_file(Phase.CLAIM)
def merged_labels(unit: Unit) -> Changes:
    """Neighbouring labels share their code, so the first stands for all. Others are reported."""
    text = unit.tokens.text
    firsts: dict[tuple[Directive | None, int, str | None], Use] = {}
    neighbours: set[str | None] = set()
    last_colon = -1
    for use in unit.uses(
        lambda entry: entry.library != CUDNN and entry.category == "constant" and entry.target
    ):
        token, entry = use
        if text(token - 1) != b"case":
            continue
        if token - 2 != last_colon:
            neighbours.clear()
        if entry.kind == "rename" and text(token + 1) == b":":
            last_colon = token + 1
            if entry.target in neighbours:
                yield unit.replace(range(token - 1, token + 2), f"/* and {entry.name} */")
                yield from (Count(entry.name, "rewrite"), Claim([token]))
                continue
            neighbours.add(entry.target)
        first = firsts.setdefault(
            (unit.directives.at(token), unit.brackets.enclosing(token), entry.target), use
        )
        starts = unit.tokens.starts
        if first.entry.name != entry.name and not unit.branches.are_alternatives(
            starts[first.token], starts[token]
        ):
            message = f"{entry.name} and {first.entry.name} both become {entry.target}."
            yield unit.finding(token, MERGED_CASES, message, "Keep one of the two labels in the AMD build.")
