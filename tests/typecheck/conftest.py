import json
from pathlib import Path

import pytest

from hipify_dnn import translate_paths


@pytest.fixture
def typed(tmp_path, monkeypatch):
    """Translates files with a database that has each of the commands. Gives outputs and findings."""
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
        result = translate_paths("src", "out", compile_commands=".", **options)
        assert not result.failures
        found = [(Path(f.path).name, f.line, f.severity, f.code, f.symbol) for f in result.findings]
        return {name: Path("out", name).read_text() for name in files}, found

    return translate
