import json
from pathlib import Path

import pytest

from hipify_dnn import translate_paths
from hipify_dnn._core.settings import Settings
from hipify_dnn._tables import load_tables
from hipify_dnn._typecheck.database import Command, clang_arguments
from hipify_dnn._typecheck.headers import header_arguments
from hipify_dnn._typecheck.messages import Request
from hipify_dnn._typecheck.parsing import parse
from hipify_dnn._typecheck.stand_ins import write_stand_ins


@pytest.fixture
def checked(tmp_path, monkeypatch):
    """Gives the findings with a database of the commands, and asserts that the output is as without it."""
    monkeypatch.chdir(tmp_path)

    def translate(files, *commands, **options):
        for name, text in files.items():
            Path("src", name).parent.mkdir(parents=True, exist_ok=True)
            Path("src", name).write_text(text)
        entries = [
            {"directory": "src", "file": command.split()[-1], "command": command}
            for command in commands or ["c++ -c a.cpp"]
        ]
        Path("compile_commands.json").write_text(json.dumps(entries))
        result = translate_paths("src", diff=True, compile_commands=".", **options)
        assert not result.failures
        assert diffs(result) == diffs(translate_paths("src", diff=True, **options))
        return [(Path(f.path).name, f.line, f.severity, f.code, f.symbol) for f in result.findings]

    return translate


def diffs(result):
    return [file.diff for file in result.files if file.changed]


@pytest.fixture(scope="session")
def stand_ins(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stand_ins").resolve()
    write_stand_ins(folder, load_tables(), Settings().version)
    return folder


@pytest.fixture
def parsed(tmp_path, stand_ins):
    """Parses in this process, by default for an nvcc that does not exist. Raises as the pass does."""

    def parse_text(name, text, compiler="/nowhere/nvcc", flags=()):
        file = tmp_path.resolve() / name
        file.write_text(text)
        command = Command(str(file), str(tmp_path), compiler, tuple(flags))
        arguments = clang_arguments(command)
        arguments += tuple(header_arguments(command, arguments[1], stand_ins))
        request = Request(str(file), arguments, Settings(), frozenset([str(file)]), str(stand_ins))
        return parse(request, load_tables())

    return parse_text
