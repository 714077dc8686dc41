"""Follows statuses and renumbered enums from the files that pass them on into the files that receive them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from hipify_dnn._core.graphs import reachable
from hipify_dnn._core.languages import language_of
from hipify_dnn._core.translation import Handover
from hipify_dnn._project.survey import Survey, read_source
from hipify_dnn._project.worker import Outcome, Worker
from hipify_dnn._translate.numbers.handovers import may_receive


def follow_handovers(worker: Worker, survey: Survey, done: Sequence[Outcome]) -> list[Outcome]:
    """Checks the receiving files again, until none passes on anything new. They are few."""
    outcomes = {it.path: it for it in done if it.is_scanned and language_of(it.path) in ("c", None)}
    users: dict[str, set[str]] = defaultdict(set)
    """For each header that received a value, the files that it came from."""
    handed: dict[str, set[Handover]] = defaultdict(set)
    changed = list(outcomes)
    while changed:
        passers: dict[Handover, set[str]] = defaultdict(set)
        for path in changed:
            for handover in context.handovers if (context := outcomes[path].context) else ():
                passers[handover] |= {path, *users[path]}
        changed = []
        for path, candidates in _in_sight(passers, survey, outcomes).items():
            if new := candidates - handed[path]:
                data = outcomes[path].overwritten or read_source(path)
                names = {name for name in {it.callee for it in new} if may_receive(data, name)}
                if received := {it for it in new if it.callee in names}:
                    handed[path] |= received
                    users[path].update(*(passers[it] for it in received))
                    outcomes[path] = worker.check_again(outcomes[path], data, frozenset(handed[path]))
                    changed.append(path)
    return [outcomes.get(it.path, it) for it in done]


def _in_sight(
    passers: Mapping[Handover, Iterable[str]], survey: Survey, paths: Mapping[str, Outcome]
) -> dict[str, set[Handover]]:
    """By file, the values that it may receive. A prototype is in a header, and its definition anywhere."""
    found: dict[str, set[Handover]] = defaultdict(set)
    for handover, files in passers.items():
        for path in paths if handover.has_prototype else reachable(files, survey.included) & paths.keys():
            found[path].add(handover)
    return found
