"""Findings that wait for the other files of a run.

Another file may declare a name that looked unknown, or define the macro that decides a version test.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import takewhile
from operator import attrgetter, is_not
from sys import intern
from typing import NamedTuple

from hipify_dnn._core.edits import Problem
from hipify_dnn._core.findings import Finding
from hipify_dnn._core.positions import Cursor
from hipify_dnn._syntax.branches import Branch, Liveness
from hipify_dnn._syntax.conditions import Definition, Macros, Words, evaluate
from hipify_dnn._translate.unit import Scan

_MAX_GUARDS = 32
_MAX_ALTERNATIVES = 8


class Guard(NamedTuple):
    """Code under this is dead if the condition turns out not to be `expected`."""

    condition: Words
    expected: bool


class Draft(NamedTuple):
    finding: Finding
    guards: tuple[Guard, ...] = ()
    unless_declared: bool = False


class Facts:
    """What files tell each other."""

    def __init__(self) -> None:
        self.declared: set[str] = set()
        self.macros: dict[bytes, set[Definition]] = {}
        """Macros that depend on the cuDNN version. One with several definitions decides nothing."""

    def add(self, other: "Facts") -> None:
        self.declared |= other.declared
        for name, definitions in other.macros.items():
            self.macros.setdefault(name, set()).update(definitions)


def gather_facts(scan: Scan) -> Facts | None:
    names = [use.entry.name for use in scan.special_uses]
    has_version_macro = bool(scan.outcomes) and not scan.vocabulary.macro_names.isdisjoint(names)
    if not (has_version_macro or scan.declared):
        return None
    facts = Facts()
    facts.declared = scan.declared
    if not has_version_macro:
        return facts
    known = scan.vocabulary.macros
    liveness, text = Liveness(known), scan.tokens.text
    for macro in scan.macros:
        branch, body = scan.branches.at(scan.tokens.start(macro.token)), tuple(map(text, macro.body))
        is_chosen = branch is not None and liveness.is_taken(branch) is True
        if (is_chosen or any(word in known for word in body)) and not liveness.is_dead(branch):
            facts.macros.setdefault(macro.name, set()).add(Definition(macro.params, body))
    return facts


def draft_findings(path: str, data: bytes, problems: list[Problem], scan: Scan | None = None) -> list[Draft]:
    """Empties `problems` as it goes, so that a file full of them does not hold both forms."""
    drafts = []
    cursor = Cursor(data)
    liveness = Liveness(scan.vocabulary.macros) if scan else None
    guards: dict[Branch | None, tuple[Guard, ...]] = {None: ()}
    for problem in _taken_in_order(problems):
        line, column = cursor.move_to(problem.start)
        excerpt, excerpt_column = cursor.excerpt()
        finding = Finding(
            path=path,
            line=line,
            column=column,
            end_column=column + len(cursor.rest_of_line(problem.end)),
            code=problem.rule.code,
            name=problem.rule.name,
            severity=problem.severity or problem.rule.severity,
            symbol=problem.symbol,
            message=problem.message,
            help=problem.help,
            excerpt=excerpt,
            excerpt_column=excerpt_column,
        )
        branch = scan.branches.at(problem.start) if scan else None
        if liveness and liveness.is_dead(branch):
            finding, branch = _as_note(finding), None
        drafts.append(Draft(finding, _guards(branch, guards), problem.unless_declared))
    return drafts


def _taken_in_order(problems: list[Problem]) -> Iterator[Problem]:
    """Without repeats."""
    problems.sort(key=attrgetter("rule.code"))
    problems.sort(key=attrgetter("start"))
    problems.reverse()
    start = -1
    seen_here: set[Problem] = set()
    while problems:
        problem = problems.pop()
        if problem.start != start:
            start, seen_here = problem.start, set()
        if problem not in seen_here:
            seen_here.add(problem)
            yield problem


def _guards(branch: Branch | None, known: dict[Branch | None, tuple[Guard, ...]]) -> tuple[Guard, ...]:
    """The innermost ones. Branches share their parents' guards, which keeps deep nesting small."""
    unknown = []
    while branch and branch not in known:
        unknown.append(branch)
        branch = branch.parent
    guards = known[branch]
    for inner in reversed(unknown):
        earlier = takewhile(partial(is_not, inner), inner.chain[:_MAX_ALTERNATIVES])
        own = (Guard(inner.condition, True), *(Guard(member.condition, False) for member in earlier))
        guards = known[inner] = (*own, *guards)[:_MAX_GUARDS]
    return guards


def _as_note(finding: Finding) -> Finding:
    return replace(
        finding, severity="note", message=intern(f"{finding.message} (In a branch that is not built.)")
    )


def settle(drafts: Iterable[Draft], facts: Facts, known: Macros) -> list[Finding]:
    learnt = {
        name: next(iter(definitions)) for name, definitions in facts.macros.items() if len(definitions) == 1
    }
    macros = {**learnt, **known}
    values: dict[Words, bool | None] = {}
    findings = []
    for finding, guards, unless_declared in drafts:
        if unless_declared and finding.symbol in facts.declared:
            continue
        for condition in {guard.condition for guard in guards} - values.keys():
            values[condition] = evaluate(condition, macros)
        is_dead = any(values[condition] is (not expected) for condition, expected in guards)
        findings.append(_as_note(finding) if is_dead else finding)
    return findings
