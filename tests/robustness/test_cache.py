"""The cache never changes a result."""

import os
import shutil
import subprocess
import sys

import pytest

from hipify_dnn import _cache
from hipify_dnn._tables.packing import pack, unpack
from tests.support.programs import PROJECT

TEXT = b" ".join(b"twin%d" % number for number in range(200))


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """The first place cannot be written, as in a read-only installation."""
    (tmp_path / "table.yaml").write_text("one")
    places = str(tmp_path / "table.yaml" / "cache"), str(tmp_path / "user" / "cache")
    monkeypatch.setattr(_cache, "_places", lambda name: places)
    load(tmp_path, TEXT)
    return tmp_path / "user" / "cache"


def load(folder, if_made):
    return bytes(_cache.cached("tables", _cache.key_of([str(folder / "table.yaml")]), lambda: if_made))


def test_it_serves_until_a_table_changes(stored, tmp_path):
    assert load(tmp_path, b"new") == TEXT
    (tmp_path / "table.yaml").write_text("two")
    assert load(tmp_path, b"new") == b"new"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-100],
        lambda data: data.replace(b"twin150", b"twin151"),
        lambda data: data[:-1000] + bytes(500) + data[-500:],
    ],
    ids=["empty", "cut", "changed", "zeroed"],
)
def test_a_damaged_file_is_made_anew(stored, tmp_path, damage):
    stored.write_bytes(damage(stored.read_bytes()))
    assert load(tmp_path, TEXT) == TEXT
    assert load(tmp_path, b"new") == TEXT


def test_packed_rows_come_back_whole():
    rows = {f"name{number}": {"category": "type", "target": f"twin{number}"} for number in range(200)}
    assert dict(unpack(pack(rows)).rows) == rows


def test_the_bridges_header_follows_the_version_the_tables_and_its_generator(tmp_path):
    for folder in ("hipify_dnn", "mappings"):
        shutil.copytree(PROJECT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.pyc"))
    (tmp_path / "a.c").touch()

    def header(version):
        command = [sys.executable, "-m", "hipify_dnn", "translate", "a.c", "-o", "out", "--cudnn-version"]
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        subprocess.run([*command, version], cwd=tmp_path, env=environment, check=True, capture_output=True)
        return (tmp_path / "out/hipify_dnn_bridge/include/hipify_dnn_bridge.h").read_text()

    def edit(name, old, new):
        (tmp_path / name).write_text((tmp_path / name).read_text().replace(old, new))

    # Both have the version number 8000.
    assert "#define HIPIFY_DNN_MAJOR 7\n" in header("7.10")
    assert "#define HIPIFY_DNN_MAJOR 8\n" in header("8.0")
    edit("mappings/cudnn/softmax.yaml", "cudnnSoftmaxForward", "cudnnSoftmaxOnward")
    assert "hipifyDnnSoftmaxOnward(" in header("8.0")
    edit("hipify_dnn/_declarations.py", "#define", "#  define")
    assert "#  define HIPIFY_DNN_MAJOR 8\n" in header("8.0")
