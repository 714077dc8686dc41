"""The cache of the tables never changes a result."""

import pytest

from hipify_dnn._tables import cache

ROWS = {f"name{number}": {"category": "type", "target": f"twin{number}"} for number in range(200)}


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """The first place cannot be written, as in a read-only installation."""
    (tmp_path / "table.yaml").write_text("one")
    places = str(tmp_path / "table.yaml" / "cache"), str(tmp_path / "user" / "cache")
    monkeypatch.setattr(cache, "_cache_files", lambda: places)
    load(tmp_path, ROWS)
    return tmp_path / "user" / "cache"


def load(folder, rows_in_source):
    return dict(cache.cached_tables([str(folder / "table.yaml")], lambda: rows_in_source).rows)


def test_it_serves_until_a_table_changes(stored, tmp_path):
    fewer = {"name0": ROWS["name0"]}
    assert load(tmp_path, fewer) == ROWS
    (tmp_path / "table.yaml").write_text("two")
    assert load(tmp_path, fewer) == fewer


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
    assert load(tmp_path, ROWS) == ROWS
    assert load(tmp_path, {}) == ROWS
