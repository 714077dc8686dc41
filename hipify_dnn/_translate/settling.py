"""Decides the findings that depend on other files, once all are read.

Another file may declare a name that looked unknown, or define the macro that decides a version test.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from hipify_dnn._core.findings import Finding
from hipify_dnn._core.shared_kinds import MERGED_COMPARISON, UNKNOWN_NAME, UNSUPPORTED_CUDA, UNSUPPORTED_CUDNN
from hipify_dnn._syntax.branches import Branches, Liveness
from hipify_dnn._syntax.conditions import Definition, Macros
from hipify_dnn._translate.changes import Confirm
from hipify_dnn._translate.cuda.architectures import NEWER_ARCHITECTURE, compilation_passes
from hipify_dnn._translate.unit import Unit

_NOT_FOR_OWN_NAMES = (UNKNOWN_NAME.code, UNSUPPORTED_CUDNN.code, UNSUPPORTED_CUDA.code)


class Context(NamedTuple):
    """What is kept of a file until then."""

    branches_by_line: Branches | None
    declared: Collection[str]
    confirmed: Collection[Confirm]
    macros: Collection[tuple[bytes, Definition]]
    """Its macros that depend on the cuDNN version."""


def context_of(
    unit: Unit, findings: Collection[Finding], declared: Collection[str], confirmed: Collection[Confirm]
) -> Context | None:
    branches = unit.branches.by_line(unit.text.line_of) if findings and unit.branches.all else None
    context = Context(branches, declared, confirmed, set(_version_macros(unit)))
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


def settle(findings: Iterable[Finding], contexts: Mapping[str, Context], known: Macros) -> Iterator[Finding]:
    """Findings in branches that are not built become notes."""
    declared = {name for context in contexts.values() for name in context.declared}
    confirmed = {it for context in contexts.values() for it in context.confirmed}
    macros = {**_agreed(contexts.values()), **known}
    any_pass, passes = Liveness(macros), list(map(Liveness, compilation_passes(macros)))
    for finding in findings:
        if finding.code in _NOT_FOR_OWN_NAMES and finding.symbol in declared:
            continue
        if finding.code == MERGED_COMPARISON.code and (finding.code, finding.symbol) not in confirmed:
            continue
        context = contexts.get(finding.path)
        branch = context.branches_by_line.at(finding.line) if context and context.branches_by_line else None
        if branch and any_pass.is_dead(branch):
            yield _as_note(finding, "that is not built")
        elif (
            branch
            and finding.code != NEWER_ARCHITECTURE.code
            and all(liveness.is_dead(branch) for liveness in passes)
        ):
            yield _as_note(finding, "for other GPUs")
        else:
            yield finding


def _agreed(contexts: Iterable[Context]) -> Macros:
    """A macro with several definitions decides nothing."""
    definitions: dict[bytes, set[Definition]] = {}
    for context in contexts:
        for name, definition in context.macros:
            definitions.setdefault(name, set()).add(definition)
    return {name: found.pop() for name, found in definitions.items() if len(found) == 1}


def _as_note(finding: Finding, which: str) -> Finding:
    return replace(finding, severity="note", message=f"{finding.message} (In a branch {which}.)")
