"""The totals as Markdown tables."""

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import geometric_mean

from .prices import Total, grouped


def _table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def cell(value: object) -> str:
        if isinstance(value, Counter):
            return ", ".join(f"{name}: {count}" for name, count in value.most_common())
        return f"{value:.2f}" if isinstance(value, float) else str(value)

    return "\n".join(f"| {' | '.join(map(cell, row))} |" for row in [heads, ["---"] * len(heads), *rows])


def by_row(totals: list[Total]) -> str:
    heads = ["Row", "Bridge, ms", "Best, ms", "Ratio", "Unpriced launches", "Unmeasured layers"]
    rows = [
        [
            " ".join(total.row),
            total.bridge_ms,
            total.best_ms,
            total.ratio,
            total.own_launches,
            total.unmeasured,
        ]
        for total in totals
        if total.best_ms
    ]
    return _table(heads, rows)


def _summary(totals: list[Total]) -> list[object]:
    row, measured = totals[0].row, [total for total in totals if total.best_ms]
    way = f"{row.way}, backward" if row.is_deterministic else row.way.replace("algo1", "algo1, forward")
    layers = sum(len(total.prices) for total in totals)
    unmeasured = sum((total.unmeasured for total in totals), Counter[str]())
    if not measured:
        return [way, "", "", layers, unmeasured]
    worst = max(measured, key=lambda total: total.ratio)
    mean = geometric_mean(total.ratio for total in measured)
    return [way, mean, f"{worst.ratio:.2f}: {' '.join(worst.row[:-1])}", layers, unmeasured]


def by_way(totals: list[Total]) -> str:
    groups = grouped(totals, lambda total: (total.row.way, total.row.is_deterministic))
    heads = ["Way", "Geometric mean of the ratios", "Worst ratio", "Layers", "Unmeasured layers"]
    return _table(heads, map(_summary, groups))


def first_results(totals: list[Total]) -> str:
    """Which algorithm _v7 recommends."""
    asked = [total for total in totals if total.row.way == "v7"]
    rows = []
    for group in grouped(asked, lambda total: total.row.direction):
        outcomes = [price.outcome for total in group for price in total.prices if price.outcome.ran]
        rows.append([group[0].row.direction, Counter(f"algorithm {one.algorithm}" for one in outcomes)])
    return _table(["Pass", "First result of _v7"], rows) if rows else ""
