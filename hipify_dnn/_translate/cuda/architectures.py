"""Tests of `__CUDA_ARCH__`. Device code and host code see one compute capability, chosen for the project."""

from collections.abc import Iterator
from dataclasses import dataclass

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._syntax.branches import Branch, Liveness
from hipify_dnn._syntax.conditions import Definition, Macros, Words
from hipify_dnn._translate.changes import Changes, Confirm
from hipify_dnn._translate.cuda.device_code import is_in_namespace
from hipify_dnn._translate.registry import NarrowFact, Only, Phase, on_file, survey
from hipify_dnn._translate.rules.names import is_tested_for_definition
from hipify_dnn._translate.unit import Unit

NEWER_ARCHITECTURE = FindingKind(
    "CUDA009",
    "newer-architecture",
    "error",
    "A function does its work only where __CUDA_ARCH__ is higher than the compute capability chosen for the "
    "project. A higher one was not chosen because other code for it cannot be ported, or because of --plain.",
)
OTHER_CAPABILITY = FindingKind(
    "CUDA018",
    "other-capability",
    "error",
    "Under --plain, host code is told the AMD GPU's own version, such as 9.0, while the project's tests of "
    "__CUDA_ARCH__ see 7.0. The host may then launch a kernel whose code was left out.",
)


CAPABILITIES = (800, 700, 900)
"""In order of preference. bfloat16 needs 8.0, and the code for later GPUs is seldom portable."""
PLAIN_CAPABILITY = 700
NEWEST_CAPABILITY = max(CAPABILITIES)
HOST_PASS = 0

# A tree that was ported in place has the second spelling.
_SPELLINGS = (b"__CUDA_ARCH__", b"HIPIFY_DNN_CUDA_ARCH")
_DEVICE_PASS = b"__HIP_DEVICE_COMPILE__"
_GIVING_UP = (b"assert", b"__trap", b"__builtin_trap", b"printf", b"return", b"(", b"NO_DEVICE_CODE")
_CAPABILITY_QUERIES = ("hipDeviceAttributeComputeCapability", "hipDeviceComputeCapability")


@dataclass(frozen=True)
class _ArchitectureMacro(NarrowFact):
    name: bytes

    @property
    def words(self) -> tuple[bytes, ...]:
        return (self.name,)


def with_capability(macros: Macros, capability: int) -> Macros:
    value = Definition(None, (b"%d" % capability,)) if capability != HOST_PASS else None
    return {**macros, **dict.fromkeys((*_SPELLINGS, _DEVICE_PASS), value)}


def definitions_by_capability(unit: Unit) -> Iterator[tuple[int, bytes, Definition | None]]:
    """The file's macros that depend on it. None where a definition is not reached."""
    names = {it.name for it in _architecture_macros(unit)}
    for capability in (*CAPABILITIES, HOST_PASS) if names else ():
        liveness = Liveness(with_capability(unit.vocabulary.macros, capability))
        for macro in (it for it in unit.directives.macros.values() if it.name in names):
            definition = Definition(macro.params, tuple(unit.tokens.words(macro.body)))
            yield (
                capability,
                macro.name,
                None if liveness.is_dead(unit.branch_at(macro.token)) else definition,
            )


@survey(words=_SPELLINGS)
def _architecture_macros(unit: Unit) -> Iterator[_ArchitectureMacro]:
    if not unit.tokens.has_any(_SPELLINGS):
        return
    tests = unit.branches.under(_names_architecture)
    for macro in unit.directives.macros.values():
        branch = unit.branch_at(macro.token)
        is_chosen = branch is not None and not tests.isdisjoint(branch.chain)
        if is_chosen or _names_architecture(tuple(unit.tokens.words(macro.body))):
            yield _ArchitectureMacro(macro.name)


def _names_architecture(words: Words) -> bool:
    return any(it in words for it in _SPELLINGS)


@on_file(Phase.CHECK, _SPELLINGS, Only.CUDA)
def work_for_newer_gpus(unit: Unit) -> Changes:
    """Reports each branch that does the work where another way does none. Settling keeps those left out."""
    names = {
        *_SPELLINGS,
        *(it.name for it in (*_architecture_macros(unit), *unit.inherited(_ArchitectureMacro))),
    }
    if not unit.tokens.has_any(names):
        return
    for chain in (it.chain for it in unit.branches.all if it is it.chain[0]):
        first = chain[0].directive
        if first.start in unit.untouched or all(names.isdisjoint(it.condition) for it in chain):
            continue
        working = [it for it in chain if _does_work(unit, it)]
        has_idle_way = len(working) < len(chain) or chain[-1].directive.name != b"else"
        if has_idle_way and _ends_block(unit, chain):
            message = "Only newer GPUs run this code, and older ones have none in its place."
            help = "Add code for older GPUs, or take this out of the test."
            for branch in working:
                yield unit.finding(
                    branch.directive.token + 1, NEWER_ARCHITECTURE, message, help, symbol="__CUDA_ARCH__"
                )


def _does_work(unit: Unit, branch: Branch) -> bool:
    text, code = unit.tokens.text, range(branch.directive.stop, unit.tokens.at(branch.end))
    outermost = [it for it in unit.brackets.outermost(code.start, code.stop) if not unit.directives.at(it)]
    statements = [it for it in outermost if it == outermost[0] or text(it - 1) == b";"]
    return any(
        text(it) not in _GIVING_UP or (text(it) == b"return" and text(it + 1) not in (b";", b"0"))
        for it in statements
    )


def _ends_block(unit: Unit, chain: list[Branch]) -> bool:
    """Code after the test may be the way for older GPUs."""
    first = chain[0].directive
    end = unit.directives.at(unit.tokens.at(chain[-1].end))
    if end is None or unit.tokens.text(end.stop) != b"}":
        return False
    return not is_in_namespace(unit, end.stop) and unit.brackets.enclosing(end.stop) < first.token


@on_file(Phase.CHECK, only=Only.CUDA | Only.PLAIN)
def capability_on_host(unit: Unit) -> Changes:
    tokens = unit.tokens
    if any(not is_tested_for_definition(tokens, it) for it in unit.uses_by_name.get(_SPELLINGS[0], ())):
        yield Confirm(OTHER_CAPABILITY.code, "")
    queries = [
        it.token for it in unit.uses(lambda entry: (entry.target or "").startswith(_CAPABILITY_QUERIES))
    ]
    if b"cudaDeviceProp" in unit.uses_by_name or unit.inherited(NamesDeviceProperties):
        queries += (it for it in unit.occurrences([b"major"]) if tokens.text(it - 1) in (b".", b"->"))
    for token in queries:
        message = "This is the AMD GPU's version, while device code sees compute capability 7.0."
        yield unit.finding(token, OTHER_CAPABILITY, message, "Use 7.0 wherever this chooses a kernel.")


@dataclass(frozen=True)
class NamesDeviceProperties(NarrowFact):
    @property
    def words(self) -> tuple[bytes, ...]:
        return (b"major",)


@survey(lambda entry: entry.name == "cudaDeviceProp")
def _device_properties(unit: Unit) -> Iterator[NamesDeviceProperties]:
    if unit.settings.plain and b"cudaDeviceProp" in unit.uses_by_name:
        yield NamesDeviceProperties()
