from pathlib import Path

import pytest

from tests.support import verification


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Writes files {name: text} into the folder app/, in an empty working folder, with a toolchain."""
    monkeypatch.chdir(tmp_path)
    for name, value in verification.environment().items():
        monkeypatch.setenv(name, value)

    def write(files):
        for name, text in files.items():
            Path("app", name).parent.mkdir(parents=True, exist_ok=True)
            Path("app", name).write_text(text)
        return "app"

    return write
