"""What a person must do, most blocking first."""

from collections.abc import Sequence

from hipify_dnn._core.findings import Finding
from hipify_dnn._core.results import Result
from hipify_dnn._reports.html.markup import element, text
from hipify_dnn._reports.text import counted, split_excerpt

_URGENCY = {"error": 0, "warning": 1, "note": 2}
_MAX_SYMBOLS = 4


def tasks(result: Result) -> str:
    # Findings with one cause and one remedy are one task, whatever their symbols.
    groups: dict[tuple[str, ...], list[Finding]] = {}
    for finding in result.findings:
        cause = finding.message.replace(finding.symbol, "", 1)
        groups.setdefault((finding.severity, finding.code, cause, finding.help), []).append(finding)
    ordered = sorted(groups.values(), key=lambda group: (_URGENCY[group[0].severity], -len(group)))
    items = [element("li", _badge("error"), text(failure)) for failure in result.failures]
    items += map(_task, ordered)
    return element("h2", "What a person must do") + (
        element("ol", *items, class_="tasks") if items else "<p>Nothing.</p>"
    )


def _badge(severity: str) -> str:
    return element("span", severity, class_=f"badge {severity}")


def _task(findings: Sequence[Finding]) -> str:
    first = findings[0]
    symbols = list(dict.fromkeys(finding.symbol for finding in findings if finding.symbol))
    more = f" and {len(symbols) - _MAX_SYMBOLS} more" if len(symbols) > _MAX_SYMBOLS else ""
    files = counted(len({finding.path for finding in findings}), "file")
    places = element("summary", f"{counted(len(findings), 'place')} in {files}")
    return element(
        "li",
        _badge(first.severity),
        element("code", text(", ".join(symbols[:_MAX_SYMBOLS]))) + more,
        element("small", f" {first.code} {first.name}"),
        element("p", text(first.message)),
        element("p", element("b", "To do: "), text(first.help)) if first.help else "",
        element("details", places, *map(_place, findings)),
    )


def _place(finding: Finding) -> str:
    before, marked, after = split_excerpt(finding)
    excerpt = (text(before.lstrip()), element("mark", text(marked)), text(after))
    where = element("small", text(f"{finding.path}:{finding.line}:{finding.column}"))
    return where + (element("pre", *excerpt) if finding.excerpt.strip() else "<br>")
