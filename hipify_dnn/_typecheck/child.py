"""Parses and checks one file. It runs in a process of its own, since parsing can crash or hang."""

import pickle
import sys
from contextlib import suppress
from pathlib import Path

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._tables import load_tables
from hipify_dnn._typecheck.enum_numbers import report_enum_numbers
from hipify_dnn._typecheck.messages import Answer, Request
from hipify_dnn._typecheck.names import (
    find_mentions,
    report_own_calls,
    report_pasted_names,
    report_prototypes,
)
from hipify_dnn._typecheck.parsing import parse
from hipify_dnn._typecheck.refused_values import report_refused_values
from hipify_dnn._typecheck.tree import Tree

if sys.platform != "win32":
    import resource

_MAX_MEMORY_BYTES = 2 << 30


def main() -> None:
    if sys.platform != "win32":
        # It fails where a lower limit is set already.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY_BYTES, _MAX_MEMORY_BYTES))
    pickle.dump(answer(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)


def answer(request: Request) -> Answer:
    tables = load_tables(map(Path, request.settings.mappings))
    try:
        tree = Tree(parse(request, tables), request, tables)
    except HipifyError as error:
        return Answer(failure=str(error))
    mentions = list(find_mentions(tree))
    return Answer(
        findings=[
            *report_prototypes(tree, mentions),
            *report_pasted_names(tree, mentions),
            *report_own_calls(tree),
            *report_enum_numbers(tree),
            *report_refused_values(tree),
        ],
        own_names={(it.place.path, it.name) for it in mentions if it.is_own},
        nvidia_names={(it.place.path, it.name) for it in mentions if not it.is_own},
    )
