"""`int n = 2; float a[n] = {...};`. nvcc takes it, as GCC does; clang refuses the initial values."""

from collections.abc import Iterator

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._core.languages import is_cuda_source
from hipify_dnn._syntax.calls import COMPARISONS
from hipify_dnn._syntax.declarations import Declaration
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

VARIABLE_ARRAY = FindingKind(
    "CUDA032",
    "variable-array",
    "error",
    "An array whose length is a variable has initial values. nvcc takes that, and clang does not compile it.",
)
_CONSTANT = frozenset((b"const", b"constexpr"))
_READERS = frozenset((*COMPARISONS, b"+", b"-", b"*", b"/", b"%"))


@on_file(Phase.EDIT, only=Only.CUDA)
def initialised_variable_arrays(unit: Unit) -> Changes:
    if not (is_cuda_source(unit.path) or (unit.source.is_compiled_by_nvcc and unit.entries)):
        return
    made_constant: set[Declaration] = set()
    for token, length in _variable_lengths(unit):
        if not _can_be_constant(unit, length):
            message = "clang does not take initial values for an array whose length is a variable."
            yield unit.finding(token, VARIABLE_ARRAY, message, "Use a constant length, or a std::vector.")
        elif length not in made_constant:
            made_constant.add(length)
            yield unit.rename(length.name, "const " + unit.tokens.text(length.name).decode("latin-1"))


def _variable_lengths(unit: Unit) -> Iterator[tuple[int, Declaration]]:
    """The mentions of variables in the first length of an array that has a list of values."""
    text = unit.tokens.text
    for closer in unit.tokens.by_text.get(b"]", ()):
        if text(closer + 1 + (text(closer + 1) == b"=")) != b"{":
            continue
        while text((opener := unit.brackets.partner(closer) or 0) - 1) == b"]":
            closer = opener - 1
        array, length = unit.declarations.at(opener - 1), range(opener + 1, closer)
        if not array or array.kind != "variable" or b"(" in unit.tokens.words(length):
            continue
        for token in length:
            variable = None if unit.declarations.is_qualified(token) else unit.declarations.of(token)
            is_value = text(token - 1) != b"sizeof" and text(token + 1) != b"."
            if variable and is_value and _is_set_at_run_time(unit, variable):
                yield token, variable


def _is_set_at_run_time(unit: Unit, variable: Declaration) -> bool:
    if variable.kind == "parameter":
        # A template's parameter stands in no round brackets.
        return unit.tokens.text(unit.brackets.enclosing(variable.name)) == b"("
    is_plain = _CONSTANT.isdisjoint((*variable.type, *variable.decorations))
    return variable.kind == "variable" and is_plain and unit.declarations.is_local(variable)


def _can_be_constant(unit: Unit, variable: Declaration) -> bool:
    """It is declared alone, starts as a number, and is only read."""
    text, name = unit.tokens.text, variable.name
    if text(name - 1) == b"," or text(name + 1) + text(name + 3) != b"=;" or not text(name + 2).isdigit():
        return False
    mentions = (it for it in unit.tokens.by_text[text(name)] if unit.declarations.of(it) == variable)
    return all(it == name or _is_read(unit, it) for it in mentions)


def _is_read(unit: Unit, token: int) -> bool:
    before, after = unit.tokens.text(token - 1), unit.tokens.text(token + 1)
    callee = unit.calls.callee_of(token, token)
    if callee is not None:
        return unit.entry_at(callee) is not None
    return before in (*_READERS, b"[", b"(", b",", b"=") and after in (*_READERS, b"]", b")", b",", b";")
