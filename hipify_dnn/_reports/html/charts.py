"""The shares of uses that are plain, bridged and unsupported."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence

from hipify_dnn._core.results import FileResult
from hipify_dnn._reports.html.markup import element, text
from hipify_dnn._tables import CUDNN, load_tables

_SHARE_OF = {"rename": "plain", "rewrite": "plain", "bridge": "bridged", "unsupported": "unsupported"}
_SHARES = ("plain", "bridged", "unsupported")
_MAX_ROWS = 20

_Chart = dict[str, Counter[str]]


def breakdowns(files: Sequence[FileResult]) -> str:
    tables = load_tables()
    families: _Chart = defaultdict(Counter)
    folders: _Chart = defaultdict(Counter)
    libraries: _Chart = defaultdict(Counter)
    common = os.path.commonpath([os.path.dirname(os.path.abspath(file.path)) for file in files] or ["."])
    for file in files:
        folder = os.path.relpath(os.path.dirname(os.path.abspath(file.path)), os.path.dirname(common))
        for (name, kind), count in file.uses.items():
            entry = tables.get(name)
            if entry and entry.library == CUDNN:
                families[entry.family][_SHARE_OF[kind]] += count
                folders[folder][_SHARE_OF[kind]] += count
            else:
                libraries[entry.family if entry else "Own mappings"][_SHARE_OF[kind]] += count
    return "".join(
        (
            _totals(sum(families.values(), Counter())),
            _chart("cuDNN by family", families),
            _chart("cuDNN by folder", folders),
            _chart("The rest of CUDA", libraries),
        )
    )


def _totals(counts: Counter[str]) -> str:
    if not counts:
        return ""
    captions = ("become plain MIOpen", "go through the bridge", "are unsupported")
    cards = (
        element(
            "div",
            element("b", _percent(counts[share], counts.total())),
            f"{counts[share]} of {counts.total()} cuDNN uses {caption}",
            class_=f"card {share}",
        )
        for share, caption in zip(_SHARES, captions, strict=True)
    )
    return element("div", *cards, class_="cards")


def _percent(part: int, whole: int) -> str:
    """Never rounds to none or all, which would hide the one use that blocks a build."""
    rounded = round(100 * part / whole)
    return (
        "&lt;1%" if part and not rounded else "&gt;99%" if rounded == 100 and part < whole else f"{rounded}%"
    )


def _chart(title: str, chart: _Chart) -> str:
    if not chart:
        return ""
    rows = sorted(chart.items(), key=lambda row: (-row[1].total(), row[0]))
    if len(rows) > _MAX_ROWS + 1:
        rest = rows[_MAX_ROWS:]
        rows[_MAX_ROWS:] = [(f"{len(rest)} others", sum((counts for _, counts in rest), Counter()))]
    longest = max(counts.total() for _, counts in rows)
    headings = (element("th", share.capitalize(), class_=f"number {share}", scope="col") for share in _SHARES)
    head = element("tr", element("td"), element("td"), *headings)
    body = (_row(label, counts, longest) for label, counts in rows)
    return element("h2", title) + element("table", head, *body, class_="chart")


def _row(label: str, counts: Counter[str], longest: int) -> str:
    bars = (
        element("span", class_=share, style=f"width:{100 * counts[share] / longest:.2f}%")
        for share in _SHARES
        if counts[share]
    )
    numbers = (element("td", str(counts[share]), class_="number") for share in _SHARES)
    bar = element("td", element("div", *bars, class_="bar", aria_hidden="true"))
    return element("tr", element("th", text(label), scope="row"), bar, *numbers)
