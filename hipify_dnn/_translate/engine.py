"""bytes → tokens → uses → replacements and findings, for each file. It touches no file itself."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from hipify_dnn._core.edits import Problem, Replacement, apply_replacements
from hipify_dnn._core.findings import Finding, codes_selected_by
from hipify_dnn._core.languages import is_binding, is_cuda_source
from hipify_dnn._core.settings import Settings
from hipify_dnn._syntax.lexer import lex
from hipify_dnn._syntax.tokens import SPLICE
from hipify_dnn._translate.cuda.architectures import check_architecture_tests
from hipify_dnn._translate.cuda.case_labels import drop_repeated_labels
from hipify_dnn._translate.cuda.device_code import report_device_code
from hipify_dnn._translate.cuda.enum_numbers import report_enum_numbers
from hipify_dnn._translate.cuda.host_stubs import add_host_stubs
from hipify_dnn._translate.cuda.host_thrust import check_host_thrust
from hipify_dnn._translate.cuda.launches import join_launch_brackets
from hipify_dnn._translate.cuda.min_max import keep_min_and_max
from hipify_dnn._translate.cuda.namespaces import translate_namespaces
from hipify_dnn._translate.cuda.opaque_handles import translate_opaque_handles
from hipify_dnn._translate.cuda.overloads import choose_overloads
from hipify_dnn._translate.cuda.supplements import include_supplements
from hipify_dnn._translate.cuda.vectors import complete_vector_initialisers
from hipify_dnn._translate.cuda.warps import keep_warps_of_32
from hipify_dnn._translate.rules.bindings import find_bindings
from hipify_dnn._translate.rules.includes import translate_includes, translate_other_header_names
from hipify_dnn._translate.rules.loading import LIBRARY_NAME, report_dynamic_loading
from hipify_dnn._translate.rules.names import translate_names
from hipify_dnn._translate.rules.own_names import find_own_names
from hipify_dnn._translate.rules.pasting import translate_pastes
from hipify_dnn._translate.rules.status_numbers import report_status_numbers
from hipify_dnn._translate.rules.suppressions import SUPPRESSION_MARK, apply_suppressions, read_suppressions
from hipify_dnn._translate.rules.typed import keep_own_names, report_typed_facts
from hipify_dnn._translate.rules.unknown_names import report_unknown_names
from hipify_dnn._translate.rules.uses import SPLICE_BEFORE_WORD, find_uses, leave_nvidia_branches
from hipify_dnn._translate.rules.vendored import find_vendored_copy
from hipify_dnn._translate.search import Hits
from hipify_dnn._translate.settling import Draft, Facts, draft_findings, gather_facts, settle
from hipify_dnn._translate.unit import DEVICE_FUNCTION, Scan
from hipify_dnn._translate.vocabulary import vocabulary_for
from hipify_dnn._typecheck.facts import TypedFacts

# A rule that claims tokens comes before `translate_names`, and one that needs a header before the includes.
_RULES: tuple[Callable[[Scan], None], ...] = (
    read_suppressions,
    leave_nvidia_branches,
    find_uses,
    find_own_names,
    keep_own_names,
    translate_other_header_names,
    translate_pastes,
    join_launch_brackets,
    add_host_stubs,
    drop_repeated_labels,
    choose_overloads,
    include_supplements,
    translate_opaque_handles,
    complete_vector_initialisers,
    keep_min_and_max,
    keep_warps_of_32,
    translate_namespaces,
    translate_names,
    report_typed_facts,
    report_status_numbers,
    report_enum_numbers,
    report_device_code,
    report_unknown_names,
    report_dynamic_loading,
    translate_includes,
    check_host_thrust,
    check_architecture_tests,
    apply_suppressions,
)
_MARKS = (SUPPRESSION_MARK, DEVICE_FUNCTION, LIBRARY_NAME)
"""A file that has one matters even if it holds no name from the tables."""
_NO_FACTS = TypedFacts()
_DEVICE_CODE = re.compile(rb"__\w+__|<<<|#\s*include|(?:thread|block)Idx|dim3")


class Source(NamedTuple):
    path: str
    data: bytes
    """Without a byte-order mark, and in UTF-8 if the file is in a wider encoding."""
    is_own_header: Callable[[str], bool]
    typed: TypedFacts | None = None


class Translation(NamedTuple):
    output: bytes
    replacements: Sequence[Replacement] = ()
    drafts: Sequence[Draft] = ()
    facts: Facts | None = None
    uses: Sequence[tuple[str, str]] = ()
    """As `Scan.outcomes`."""


class Engine:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.vocabulary = vocabulary_for(settings)
        self._is_reported = _selection(settings)
        self._rules = _RULES
        if settings.plain:
            from hipify_dnn._translate.plain.rules import translate_names_plainly

            self._rules = tuple(translate_names_plainly if it is translate_names else it for it in _RULES)
        if settings.plain and settings.annotate:
            from hipify_dnn._translate.plain.annotations import annotate

            self._rules += (partial(annotate, is_reported=self._is_reported),)

    def translate(self, source: Source) -> Translation:
        return self.translate_together([source])[0]

    def translate_together(self, sources: Sequence[Source]) -> list[Translation]:
        """Each step is done for all before the next, so that its code stays in the processor's caches."""
        states = [self._start(source) for source in sources]
        scans = [state for state in states if isinstance(state, Scan)]
        for rule in self._rules:
            for scan in scans:
                rule(scan)
        return [_finish(state) if isinstance(state, Scan) else state for state in states]

    def settle(self, drafts: Iterable[Draft], facts: Facts) -> tuple[Finding, ...]:
        findings = settle(drafts, facts, self.vocabulary.macros)
        return tuple(finding for finding in findings if self._is_reported(finding.code))

    def _start(self, source: Source) -> Scan | Translation:
        """A source that needs no rule is done at once."""
        path, data, is_own_header, typed = source
        problems = self._problems_without_tokens(source)
        if problems is not None:
            return Translation(data, drafts=draft_findings(path, data, problems))
        hits = self.vocabulary.search(data)
        if self._matters(source, hits) and (tokens := lex(data)):
            return Scan(path, tokens, hits, self.settings, self.vocabulary, is_own_header, typed or _NO_FACTS)
        return Translation(data)

    def _problems_without_tokens(self, source: Source) -> list[Problem] | None:
        """For the files that are only reported on. None for the others."""
        if is_binding(source.path):
            return find_bindings(source.path, source.data, self.vocabulary) if b"cudnn" in source.data else []
        vendored = find_vendored_copy(source.path, source.data)
        return [vendored] if vendored else None

    def _matters(self, source: Source, hits: Hits) -> bool:
        data, vocabulary = source.data, self.vocabulary
        if vocabulary.has_candidates(data, hits) or any(mark in hits for mark in _MARKS):
            return True
        if source.typed and (source.typed.pasted or source.typed.numbers):
            return True
        if is_cuda_source(source.path) and _DEVICE_CODE.search(data):
            return True
        if not any(SPLICE_BEFORE_WORD.matches(data, hits)):
            return False
        joined = SPLICE.sub(b"", data)
        return vocabulary.has_candidates(joined, vocabulary.search(joined))


def _finish(scan: Scan) -> Translation:
    facts = gather_facts(scan)
    # A file may have so many uses that their memory is needed for the findings.
    scan.uses.clear()
    scan.special_uses.clear()
    # Two stable sorts need no key object for each replacement.
    scan.replacements.sort(key=itemgetter(1))
    scan.replacements.sort(key=itemgetter(0))
    output = apply_replacements(scan.data, scan.replacements)
    drafts = draft_findings(scan.filename, scan.data, scan.problems, scan) if scan.problems else ()
    return Translation(output, scan.replacements, drafts, facts, scan.outcomes)


def _selection(settings: Settings) -> Callable[[str], bool]:
    if not settings.select and not settings.ignore:
        return lambda code: True
    return (codes_selected_by(settings.select or ["ALL"]) - codes_selected_by(settings.ignore)).__contains__
