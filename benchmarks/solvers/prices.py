"""Prices what the bridge ran, beside the fastest solver that MIOpen offers for the same problem."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from .cases import Case, Row
from .database import Database
from .programs import Outcome

T = TypeVar("T")


@dataclass(frozen=True)
class Price:
    case: Case
    outcome: Outcome
    # Why the case is in neither sum, if it is not.
    unmeasured: str = ""
    bridge_ms: float = 0
    best_ms: float = 0


@dataclass(frozen=True)
class Total:
    row: Row
    prices: list[Price]

    @property
    def bridge_ms(self) -> float:
        return sum(price.case.layer.repeats * price.bridge_ms for price in self.prices)

    @property
    def best_ms(self) -> float:
        return sum(price.case.layer.repeats * price.best_ms for price in self.prices)

    @property
    def ratio(self) -> float:
        return self.bridge_ms / self.best_ms

    @property
    def own_launches(self) -> int:
        return sum(price.outcome.own_launches for price in self.prices if not price.unmeasured)

    @property
    def unmeasured(self) -> Counter[str]:
        return Counter(price.unmeasured for price in self.prices if price.unmeasured)


def grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def price_of(case: Case, outcome: Outcome, database: Database, offered: list[str]) -> Price:
    rivals = [time for solver, time in database.times(case.key).items() if solver in offered]
    times = [database.times(problem).get(solver, 0) for problem, solver in outcome.ran]
    reasons = {
        "failed": outcome.failed,
        "no record": not rivals,
        "no call of MIOpen": not times,
        "chosen by invented times": outcome.read_a_clock,
        "solver not timed": not all(times),
    }
    if reason := next((reason for reason, holds in reasons.items() if holds), None):
        return Price(case, outcome, reason)
    return Price(case, outcome, bridge_ms=sum(times), best_ms=min(rivals))


def totals_of(prices: Iterable[Price]) -> list[Total]:
    return [Total(group[0].case.row, group) for group in grouped(prices, lambda price: price.case.row)]
