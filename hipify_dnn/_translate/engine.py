"""Runs the rules on one source, and makes its edits and findings of what they yield. It touches no file."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import cached_property
from importlib import import_module
from itertools import chain
from pkgutil import iter_modules
from typing import Any

from hipify_dnn._core.edits import Replacement, Rewrite, apply_replacements, flatten
from hipify_dnn._core.findings import Finding, codes_selected_by, in_order
from hipify_dnn._core.languages import is_binding, is_cuda_source
from hipify_dnn._core.settings import Settings
from hipify_dnn._core.shared_kinds import UNSUPPORTED_CUDA, UNSUPPORTED_CUDNN
from hipify_dnn._core.spans import Span
from hipify_dnn._core.suppressions import MARKER
from hipify_dnn._core.translation import Source, Translation
from hipify_dnn._core.vendored import find_vendored_copy
from hipify_dnn._translate import cuda, numbers, plain, rules
from hipify_dnn._translate.added_includes import added_includes
from hipify_dnn._translate.alignment import realigned
from hipify_dnn._translate.bindings import find_bindings
from hipify_dnn._translate.changes import Change, Claim, Confirm, Count, Declare, Include
from hipify_dnn._translate.frontend import findings_that_count, is_frontend
from hipify_dnn._translate.gate import Gate, words_in
from hipify_dnn._translate.plain.annotations import annotations
from hipify_dnn._translate.plain.headers import without_bridge
from hipify_dnn._translate.registry import RULES, SURVEYS, Only, Phase, Survey
from hipify_dnn._translate.rules.hand_ports import own_switch_hides_cudnn
from hipify_dnn._translate.settling import Context, Decisions, context_of, decide, settle
from hipify_dnn._translate.unit import Unit
from hipify_dnn._translate.untranslated import needs_of
from hipify_dnn._translate.vocabulary import vocabulary_for

# Importing a module registers its rules.
for _package in (rules, cuda, numbers, plain):
    for _module in iter_modules(_package.__path__):
        import_module(f"{_package.__name__}.{_module.name}")

_BRIDGE_NAMES = (b"hipify_dnn_", b"hipifyDnn", b"HIPIFY_DNN")


class _Yielded:
    def __init__(self) -> None:
        self.edits: list[Replacement | Rewrite] = []
        self.findings: list[Finding] = []
        self.claims: list[Claim] = []
        self.includes: list[Include] = []
        self.counts: list[Count] = []
        self.declared: list[Declare] = []
        self.confirmed: list[Confirm] = []
        self._lists: dict[type, list[Any]] = {
            Replacement: self.edits,
            Rewrite: self.edits,
            Finding: self.findings,
            Claim: self.claims,
            Include: self.includes,
            Count: self.counts,
            Declare: self.declared,
            Confirm: self.confirmed,
        }

    def add(self, changes: Iterable[Change]) -> None:
        for change in changes:
            self._lists[type(change)].append(change)


class Engine:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.vocabulary = vocabulary_for(settings)
        self._reported = codes_selected_by(settings.select or ["ALL"]) - codes_selected_by(settings.ignore)
        ruled_out = Only.BRIDGE if settings.plain else Only.PLAIN
        if settings.only:
            ruled_out |= Only.CUDA | Only.DEVICE_CODE
        self._rules = [rule for rule in RULES if not rule.only & ruled_out]
        self._host_rules = [rule for rule in self._rules if Only.DEVICE_CODE not in rule.only]
        # The words of device code admit every file that the other rules act on.
        self._gate = Gate(self._host_rules, self.vocabulary)

    def __reduce__(self) -> tuple[type["Engine"], tuple[Settings]]:
        """A process that is not forked makes its own."""
        return Engine, (self.settings,)

    def survey(self, header: Source) -> set[Hashable]:
        """The facts that files which include this one need to know."""
        words, unit = words_in(header.data), Unit(header, self.settings, self.vocabulary)
        surveys = [survey for survey, wanted in self._surveys if not wanted.isdisjoint(words)]
        is_vendored = bool(surveys) and find_vendored_copy(header.path, header.data)
        return set() if is_vendored else {fact for survey in surveys for fact in survey.run(unit)}

    def survey_untranslated(self, header: Source) -> set[Hashable]:
        """The same for a file that the run leaves alone. A copy of cuDNN's header is no longer included."""
        is_concerned = self._gate.admits(header.data) and not find_vendored_copy(header.path, header.data)
        return set(needs_of(Unit(header, self.settings, self.vocabulary))) if is_concerned else set()

    def own_switch_hides_cudnn(self, source: Source) -> bool:
        return own_switch_hides_cudnn(Unit(source, self.settings, self.vocabulary))

    @cached_property
    def _surveys(self) -> list[tuple[Survey, set[bytes]]]:
        names = self.vocabulary.names.items()
        return [(it, {*it.words, *(name for name, entry in names if it.concerns(entry))}) for it in SURVEYS]

    def translate(self, source: Source) -> tuple[Translation, Context | None]:
        """The findings are final only after `settle`, which takes the contexts."""
        unit = Unit(source, self.settings, self.vocabulary)
        if is_binding(source.path):
            found = find_bindings(unit.text, self.vocabulary) if self._gate.admits(source.data) else ()
            return Translation(source.data, findings=list(found)), None
        if vendored := find_vendored_copy(source.path, source.data):
            return Translation(source.data, findings=[vendored]), None
        if not self._may_matter(source):
            return Translation(source.data, uses_bridge=_names_bridge(source)), None

        yielded = self._run_rules(unit)
        findings = self._findings(unit, yielded.findings)
        edits = realigned(
            unit, flatten(source.data, [*added_includes(unit, yielded.includes), *yielded.edits])
        )
        if self.settings.plain and self.settings.annotate:
            reported = (finding for finding in findings if finding.code in self._reported)
            edits = flatten(source.data, [*edits, *annotations(unit, reported, edits)])
        output, uses_bridge = apply_replacements(source.data, edits), bool(edits) or _names_bridge(source)
        declared = {it.name for it in yielded.declared}
        declared |= {it for it in source.type_check.own_names if it not in self.vocabulary.tables}
        context = context_of(unit, findings, declared, set(yielded.confirmed))
        uses: dict[tuple[str, str], int] = {
            (it.symbol, it.outcome): n for it, n in Counter(yielded.counts).items()
        }
        return Translation(output, edits, findings, uses, uses_bridge), context

    def settle(self, findings: Iterable[Finding], contexts: Mapping[str, Context]) -> tuple[Finding, ...]:
        """Takes the findings of a whole run, and the contexts by path."""
        settled = settle(list(findings), contexts, self.vocabulary.macros, self.settings.plain)
        return tuple(finding for finding in settled if finding.code in self._reported)

    def decide(self, findings: Iterable[Finding], contexts: Mapping[str, Context]) -> Decisions:
        """Takes the same, and gives what the bridge's header must say of the whole project."""
        return decide(list(findings), contexts, self.vocabulary.macros)

    def _may_matter(self, source: Source) -> bool:
        return (
            is_cuda_source(source.path)
            or source.is_compiled_by_nvcc
            or bool(source.type_check.findings or source.handed)
            or MARKER in source.data
            or self._gate.admits(source.data, set().union(*source.inherited.values()))
        )

    def _run_rules(self, unit: Unit) -> _Yielded:
        yielded = _Yielded()
        active = self._rules if unit.has_device_code else self._host_rules
        claimed: set[int] = set()
        for phase in Phase:
            changes = chain.from_iterable(rule.run(unit, claimed) for rule in active if rule.phase is phase)
            yielded.add(without_bridge(unit, changes) if self.settings.plain else changes)
            while yielded.claims:
                claimed.update(yielded.claims.pop().tokens)
        return yielded

    def _findings(self, unit: Unit, from_tokens: list[Finding]) -> list[Finding]:
        found, suppressions = list(_with_type_check(unit, from_tokens)), unit.suppressions
        if is_frontend(unit):
            found = list(findings_that_count(unit, found))
        idle = (region for region in suppressions.regions if not self._gate.admits(_code_in(unit, region)))
        return in_order(suppressions.kept(found) + suppressions.unused(found, idle))


def _with_type_check(unit: Unit, from_tokens: list[Finding]) -> Iterator[Finding]:
    """Where both passes report a symbol on one line, the finding from the tokens stands for both."""
    checked, unsupported = unit.source.type_check, (UNSUPPORTED_CUDNN.code, UNSUPPORTED_CUDA.code)
    yield from (it for it in from_tokens if not (it.symbol in checked.own_names and it.code in unsupported))
    earlier = from_tokens if checked.findings else ()
    known = {(it.line, it.severity, key) for it in earlier for key in (it.code, it.symbol)}
    for finding in checked.findings:
        is_repeat = any(
            (finding.line, finding.severity, key) in known for key in (finding.code, finding.symbol)
        )
        if not is_repeat and unit.text.line_start(finding.line + 1) - 1 not in unit.untouched:
            yield finding


def _code_in(unit: Unit, region: Span) -> bytes:
    first, last = map(unit.tokens.at, region)
    return b" ".join(unit.tokens.words(range(first + 1, last + 1)))


def _names_bridge(source: Source) -> bool:
    """So that a tree which was ported in place gets its bridge again."""
    return any(name in source.data for name in _BRIDGE_NAMES)
