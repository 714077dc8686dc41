from pathlib import Path

import pytest

from tests.support.cli import run_cli


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs a command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return run_cli


@pytest.fixture
def write(cli):
    def write_file(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
        return Path(name)

    return write_file
