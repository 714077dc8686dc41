"""Findings in the forms that people and CI systems read."""

from collections.abc import Callable, Mapping

from hipify_dnn._core.results import Result
from hipify_dnn._reports import github, gitlab, json, sarif

MACHINE_FORMATS: Mapping[str, Callable[[Result], str]] = {
    "json": json.render,
    "sarif": sarif.render,
    "github": github.render,
    "gitlab": gitlab.render,
}
FORMATS = ("full", "concise", *MACHINE_FORMATS)
