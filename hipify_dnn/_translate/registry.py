"""The decorators that make a function a rule. Rules of one phase do not see each other's changes."""

from collections.abc import Callable, Collection, Container, Hashable, Iterable
from enum import Enum, Flag, auto
from typing import NamedTuple, TypeVar

from hipify_dnn._tables import Entry
from hipify_dnn._translate.changes import Change, Changes
from hipify_dnn._translate.unit import Unit, Use


class Phase(Enum):
    FIND = auto()
    """Claims the tokens that are not what they seem: the project's own names, parts of longer names."""
    CLAIM = auto()
    """Claims the uses that need more than their entry in the tables, and translates them."""
    EDIT = auto()
    """Translates all else."""
    CHECK = auto()
    """Only reports."""


class Only(Flag):
    """Limits a rule to some runs or files."""

    ALWAYS = 0
    CUDA = auto()
    """Not under `--only cudnn`."""
    DEVICE_CODE = auto()
    """As CUDA, and only in files with device code."""
    BRIDGE = auto()
    PLAIN = auto()


class Rule(NamedTuple):
    name: str
    phase: Phase
    only: Only
    run: Callable[[Unit, Container[int]], Iterable[Change]]
    """It also takes the tokens that earlier phases have claimed."""
    words: Collection[bytes] = ()
    fragments: Collection[bytes] = ()
    """A file with one of the words or fragments is lexed, even if it has no name from the tables."""


class Survey(NamedTuple):
    concerns: Callable[[Entry], object]
    words: Collection[bytes]
    run: Callable[[Unit], Iterable[Hashable]]


class NarrowFact:
    """A file that inherits a fact is lexed. For this kind, it must also have one of the fact's `words`."""

    @property
    def words(self) -> Iterable[bytes]:
        """There are none if the fact only affects names that get a file lexed anyway."""
        return ()


RULES: list[Rule] = []
SURVEYS: list[Survey] = []

_OnToken = Callable[[Unit, int], Changes]
_OnUse = Callable[[Unit, Use], Changes]
_OnFile = Callable[[Unit], Changes]
_OnHeader = TypeVar("_OnHeader", bound=Callable[[Unit], Iterable[Hashable]])


def on_uses(
    phase: Phase, test: Callable[[Entry], object], only: Only = Only.ALWAYS
) -> Callable[[_OnUse], _OnUse]:
    """For each unclaimed use of a name whose entry passes the test."""

    def register(rule: _OnUse) -> _OnUse:
        def run(unit: Unit, claimed: Container[int]) -> Changes:
            for use in unit.uses(test):
                if use.token not in claimed:
                    yield from rule(unit, use)

        RULES.append(Rule(rule.__name__, phase, only, run))
        return rule

    return register


def on_words(
    phase: Phase,
    words: Collection[bytes] = (),
    only: Only = Only.ALWAYS,
    *,
    fragments: Collection[bytes] = (),
) -> Callable[[_OnToken], _OnToken]:
    """For each unclaimed token that is one of the words, or holds one of the fragments."""

    def register(rule: _OnToken) -> _OnToken:
        def run(unit: Unit, claimed: Container[int]) -> Changes:
            for token in sorted(set(unit.occurrences(words)).union(*map(unit.containing, fragments))):
                if token not in claimed:
                    yield from rule(unit, token)

        RULES.append(Rule(rule.__name__, phase, only, run, words, fragments))
        return rule

    return register


def on_file(
    phase: Phase,
    words: Collection[bytes] = (),
    only: Only = Only.ALWAYS,
    *,
    fragments: Collection[bytes] = (),
) -> Callable[[_OnFile], _OnFile]:
    """Once for each file. It must do nothing where none of the words, fragments or tables' names is."""

    def register(rule: _OnFile) -> _OnFile:
        RULES.append(Rule(rule.__name__, phase, only, lambda unit, claimed: rule(unit), words, fragments))
        return rule

    return register


def survey(
    concerns: Callable[[Entry], object] = lambda entry: False, words: Collection[bytes] = ()
) -> Callable[[_OnHeader], _OnHeader]:
    """Before any translation, for each included file of the project with one of the words,
    or with a name whose entry passes the test.

    It yields facts, which the files that include this one read with `Unit.inherited`. Facts are frozen
    dataclasses, since tuples of two kinds could be equal. Most can be a `NarrowFact`, which saves time.
    """

    def register(find: _OnHeader) -> _OnHeader:
        SURVEYS.append(Survey(concerns, words, find))
        return find

    return register
