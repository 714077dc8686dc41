"""Decides the findings that depend on other files, once all are read.

Another file may declare a name that looked unknown, or define the macro that decides a version test.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from hipify_dnn._core.findings import Finding
from hipify_dnn._core.shared_kinds import (
    DOWNLOADED_FRONTEND,
    MERGED_COMPARISON,
    OUTSIDE_FRONTEND,
    UNKNOWN_NAME,
    UNSUPPORTED_CUDA,
    UNSUPPORTED_CUDNN,
)
from hipify_dnn._core.translation import Handover
from hipify_dnn._syntax.branches import Branch, Branches, Liveness
from hipify_dnn._syntax.conditions import Definition, Macros
from hipify_dnn._translate.changes import Confirm
from hipify_dnn._translate.cuda.architectures import (
    CAPABILITIES,
    HOST_PASS,
    NEWER_ARCHITECTURE,
    NEWEST_CAPABILITY,
    OTHER_CAPABILITY,
    PLAIN_CAPABILITY,
    definitions_by_capability,
    with_capability,
)
from hipify_dnn._translate.cuda.blas_lt import USES_BLAS_LT
from hipify_dnn._translate.cuda.host_thrust import HOST_THRUST
from hipify_dnn._translate.cuda.merged_specialisations import MERGED_SPECIALISATIONS
from hipify_dnn._translate.cuda.platform_widths import WAVEFRONT_CODE
from hipify_dnn._translate.cuda.vectors import HIP_VECTOR, KEEPS_HIPS_VECTORS
from hipify_dnn._translate.numbers.values import values_of
from hipify_dnn._translate.plain.masks import MASKS_ROWS
from hipify_dnn._translate.unit import Unit

_NOT_FOR_OWN_NAMES = (UNKNOWN_NAME.code, UNSUPPORTED_CUDNN.code, UNSUPPORTED_CUDA.code)
_CONFIRMED_AS_A_WHOLE = (OTHER_CAPABILITY.code, WAVEFRONT_CODE.code, HIP_VECTOR.code)
_CONFIRMED_BY_SYMBOL = (MERGED_COMPARISON.code, MERGED_SPECIALISATIONS.code)


class Decisions(NamedTuple):
    """What must be the same in every file. The bridge's files hold it."""

    capability: int
    has_plain_vectors: bool
    uses_blas_lt: bool


class Context(NamedTuple):
    """What is kept of a file until then."""

    branches_by_line: Branches | None
    declared: Collection[str]
    confirmed: Collection[Confirm]
    macros: Collection[tuple[bytes, Definition]]
    """Its macros that depend on the cuDNN version."""
    by_capability: Collection[tuple[int, bytes, Definition | None]]
    handovers: Collection[Handover]


def context_of(
    unit: Unit, findings: Collection[Finding], declared: Collection[str], confirmed: Collection[Confirm]
) -> Context | None:
    branches = unit.branches.by_line(unit.text.line_of) if findings and unit.branches.all else None
    macros, by_capability = set(_version_macros(unit)), set(definitions_by_capability(unit))
    context = Context(branches, declared, confirmed, macros, by_capability, values_of(unit).handovers)
    return context if any(context) else None


def _version_macros(unit: Unit) -> Iterator[tuple[bytes, Definition]]:
    if not any(entry.is_fixed_macro for entry in unit.entries):
        return
    known = unit.vocabulary.macros
    liveness = Liveness(known)
    for macro in unit.directives.macros.values():
        branch, body = unit.branch_at(macro.token), tuple(unit.tokens.words(macro.body))
        is_chosen = branch is not None and liveness.is_taken(branch) is True
        if (is_chosen or any(word in known for word in body)) and not liveness.is_dead(branch):
            yield macro.name, Definition(macro.params, body)


def decide(findings: Collection[Finding], contexts: Mapping[str, Context], known: Macros) -> Decisions:
    keeps_hips_vectors = any(KEEPS_HIPS_VECTORS in context.confirmed for context in contexts.values())
    uses_blas_lt = any(USES_BLAS_LT in context.confirmed for context in contexts.values())
    return Decisions(_Project(contexts, known).capability(findings), not keeps_hips_vectors, uses_blas_lt)


def settle(
    findings: Collection[Finding], contexts: Mapping[str, Context], known: Macros, is_plain: bool
) -> Iterator[Finding]:
    """Findings in branches that are not built become notes."""
    if any(it.code == DOWNLOADED_FRONTEND.code for it in findings):
        findings = [it for it in findings if it.code != OUTSIDE_FRONTEND.code]
    project = _Project(contexts, known)
    capability = PLAIN_CAPABILITY if is_plain else project.capability(findings)
    return (
        _as_note(it, unbuilt) if unbuilt else it for it, unbuilt in project.standing(findings, capability)
    )


class _Project:
    def __init__(self, contexts: Mapping[str, Context], known: Macros) -> None:
        self._contexts = contexts
        self._declared = {name for context in contexts.values() for name in context.declared}
        self._confirmed = {it for context in contexts.values() for it in context.confirmed}
        macros = {**_agreed(contexts.values()), **known}
        self._any_pass = Liveness(macros)
        self._passes = {
            it: Liveness(with_capability({**_defined_at(it, contexts.values()), **macros}, it))
            for it in (*CAPABILITIES, PLAIN_CAPABILITY, HOST_PASS)
        }

    def capability(self, findings: Iterable[Finding]) -> int:
        """The one whose branches have the fewest errors."""
        errors = [it for it in findings if it.severity == "error" and _branch_of(it, self._contexts)]
        return min(CAPABILITIES, key=lambda it: sum(not unbuilt for _, unbuilt in self.standing(errors, it)))

    def standing(self, findings: Collection[Finding], capability: int) -> Iterator[tuple[Finding, str]]:
        """Those that are not dropped, each with what is to be said of its branch if that is not built."""
        device, host, newest = (self._passes[it] for it in (capability, HOST_PASS, NEWEST_CAPABILITY))
        working = (_branch_of(it, self._contexts) for it in findings if it.code == NEWER_ARCHITECTURE.code)
        chains_at_work = {it.chain[0] for it in working if it and not device.is_dead(it)}
        for finding in findings:
            if finding.code in _NOT_FOR_OWN_NAMES and finding.symbol in self._declared:
                continue
            if (needed := _confirmation(finding)) and needed not in self._confirmed:
                continue
            branch = _branch_of(finding, self._contexts)
            if branch and finding.code == NEWER_ARCHITECTURE.code:
                is_unbuilt = device.is_dead(branch.parent) or newest.is_dead(branch)
                if not (branch.chain[0] in chains_at_work or is_unbuilt):
                    yield finding, ""
            elif branch and self._any_pass.is_dead(branch):
                yield finding, "that is not built"
            elif branch and device.is_dead(branch) and host.is_dead(branch):
                yield finding, "for other GPUs"
            else:
                yield finding, ""


def _confirmation(finding: Finding) -> Confirm | None:
    """What some file must yield for the finding to stand."""
    if finding.code in _CONFIRMED_AS_A_WHOLE:
        return Confirm(finding.code, "")
    if (finding.code, finding.symbol) == MASKS_ROWS:
        return MASKS_ROWS
    if finding.code == HOST_THRUST.code:
        return Confirm(finding.code, finding.path)
    return Confirm(finding.code, finding.symbol) if finding.code in _CONFIRMED_BY_SYMBOL else None


def _branch_of(finding: Finding, contexts: Mapping[str, Context]) -> Branch | None:
    context = contexts.get(finding.path)
    return context.branches_by_line.at(finding.line) if context and context.branches_by_line else None


def _defined_at(capability: int, contexts: Iterable[Context]) -> Macros:
    """A macro none of whose definitions is reached is undefined, and one with several decides nothing."""
    reached: dict[bytes, set[Definition]] = {}
    for level, name, definition in (it for context in contexts for it in context.by_capability):
        if level == capability:
            reached.setdefault(name, set()).update(filter(None, [definition]))
    return {name: next(iter(found), None) for name, found in reached.items() if len(found) < 2}


def _agreed(contexts: Iterable[Context]) -> Macros:
    """A macro with several definitions decides nothing."""
    definitions: dict[bytes, set[Definition]] = {}
    for context in contexts:
        for name, definition in context.macros:
            definitions.setdefault(name, set()).add(definition)
    return {name: found.pop() for name, found in definitions.items() if len(found) == 1}


def _as_note(finding: Finding, which: str) -> Finding:
    return replace(finding, severity="note", message=f"{finding.message} (In a branch {which}.)")
