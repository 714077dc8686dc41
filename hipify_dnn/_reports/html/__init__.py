"""One self-contained page for someone who plans a port. It holds no script."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from hipify_dnn._core.results import Result
from hipify_dnn._reports.html.charts import breakdowns
from hipify_dnn._reports.html.diffs import diffs
from hipify_dnn._reports.html.markup import element, text
from hipify_dnn._reports.html.tasks import tasks
from hipify_dnn._reports.text import counted, tally

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def render_page(result: Result, inputs: Sequence[str]) -> str:
    title = text(f"Porting {', '.join(inputs[:3])}{' and more' if len(inputs) > 3 else ''} to MIOpen")
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{escape(_POLICY)}">',
        element("title", title),
        element("style", Path(__file__).with_name("style.css").read_text()),
    )
    changed = sum(file.changed for file in result.files)
    counts = f"{counted(result.scanned, 'file')} scanned, {changed} changed; {tally(result.findings)}."
    body = (
        element("h1", title),
        element("p", element("strong", _verdict(result)), " ", counts),
        breakdowns(result.files),
        tasks(result),
        diffs(result.files),
    )
    return f'<!doctype html>\n<html lang="en">{element("head", *head)}\n{element("body", *body)}</html>\n'


def _verdict(result: Result) -> str:
    if result.failures:
        return "Some files could not be read."
    if not result.files:
        return "No cuDNN or CUDA was found."
    return "Nothing blocks the port." if result.ok else "The port needs a person."
