"""`hipify-dnn explain`."""

import sys

import click

from hipify_dnn._cli.console import write_lines
from hipify_dnn._cli.options import configured, table_options
from hipify_dnn._reports.explanation import explanation


@click.command()
@click.argument("word", metavar="SYMBOL_OR_CODE")
@table_options
def explain(word: str, **given: object) -> None:
    """Show what becomes of a symbol, or what a finding's code means."""
    write_lines(explanation(word, configured(["."], given).mappings), sys.stdout)
