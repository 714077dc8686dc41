"""Runs the AST pass over the files that a compilation database lists."""

import json
import os
import pickle
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hipify_dnn._core.errors import HipifyError
from hipify_dnn._core.settings import Settings, StrPath
from hipify_dnn._tables import load_tables
from hipify_dnn._typecheck.database import clang_arguments, read_database
from hipify_dnn._typecheck.facts import Request, TypedFacts
from hipify_dnn._typecheck.headers import header_arguments, write_stand_ins

PARSE_SECONDS = 60

# `-m` would import from the working directory, which is the user's project.
_LAUNCHER = (
    "import json, sys; sys.path[:] = json.loads(sys.argv[1]); "
    "from hipify_dnn._typecheck.walk import main; main()"
)


def inspect_files(
    database: StrPath, paths: Iterable[str], settings: Settings, jobs: int
) -> dict[str, TypedFacts]:
    """Facts by real path. A header gets them from every file that includes it."""
    scanned = frozenset(map(os.path.realpath, paths))
    commands = [command for command in read_database(Path(database)) if command.file in scanned]
    mappings = tuple(os.fspath(path) for path in settings.mappings)
    facts: defaultdict[str, TypedFacts] = defaultdict(TypedFacts)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(jobs) as pool:
        stand_ins = Path(folder).resolve()
        write_stand_ins(stand_ins, load_tables(), settings.version)
        requests = []
        for command in commands:
            try:
                arguments = clang_arguments(command)
            except HipifyError as error:
                facts[command.file].parse_failure = str(error)
            else:
                arguments += tuple(header_arguments(command, arguments[1], stand_ins))
                requests.append(Request(command.file, arguments, mappings, scanned, str(stand_ins)))
        for answer in pool.map(_ask, dict.fromkeys(requests)):
            for path, more in answer.items():
                facts[path].add(more)
    return dict(facts)


def _ask(request: Request) -> dict[str, TypedFacts]:
    command = [sys.executable, "-I", "-c", _LAUNCHER, json.dumps(sys.path)]
    try:
        done = subprocess.run(
            command, input=pickle.dumps(request), capture_output=True, timeout=PARSE_SECONDS
        )
    except subprocess.TimeoutExpired:
        return {request.file: TypedFacts(parse_failure=f"clang was stopped after {PARSE_SECONDS} s")}
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        return {
            request.file: TypedFacts(parse_failure=f"the parser crashed: {last_words or done.returncode}")
        }
    facts: dict[str, TypedFacts] = pickle.loads(done.stdout)
    return facts
