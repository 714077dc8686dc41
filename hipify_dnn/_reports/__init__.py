"""Findings in the forms that people and CI systems read."""

from importlib import import_module

from hipify_dnn._core.results import Result

TEXT_FORMATS = ("full", "concise")
FORMATS = (*TEXT_FORMATS, "json", "sarif", "github", "gitlab")


def render_for_machines(result: Result, output_format: str) -> str:
    """Each format is the module of its name, loaded only when asked for."""
    text: str = import_module(f"{__name__}.{output_format}").render(result)
    return text
