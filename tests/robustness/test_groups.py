"""Files are translated a group at a time, and must not affect each other."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hipify_dnn import _engine, translate_paths
from hipify_dnn._engine import Engine, Source
from hipify_dnn._settings import Settings
from hipify_dnn._tree import worker
from tests.robustness.pieces import CUDA, SYNTAX

OLD, NEW = "cudnnHandle_t h;\n", "miopenHandle_t h;\n"

sources = st.builds(
    Source,
    st.sampled_from(["a.cu", "a.c", "a.h", "a.py"]),
    st.lists(st.sampled_from(SYNTAX + CUDA), max_size=30).map(b"".join),
    st.just(lambda header: False),
    st.none(),
)


def comparable(translation):
    return translation._replace(facts=translation.facts and vars(translation.facts))


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(sources, max_size=6), st.booleans())
def test_a_source_is_translated_the_same_alone_and_among_others(group, plain):
    engine = Engine(Settings(plain=plain, annotate=plain))
    together, alone = engine.translate_together(group), map(engine.translate, group)
    assert list(map(comparable, together)) == list(map(comparable, alone))


@pytest.mark.parametrize("group_bytes", [1, 40, 10_000])
def test_failures_of_each_step_spare_the_other_files_and_come_in_order(tmp_path, monkeypatch, group_bytes):
    def faulty_rule(scan):
        if scan.filename == "src/c.c":
            raise IndexError

    monkeypatch.setattr(_engine, "_RULES", (*_engine._RULES, faulty_rule))
    monkeypatch.setattr(worker, "_GROUP_BYTES", group_bytes)
    monkeypatch.chdir(tmp_path)
    Path("src").mkdir()
    Path("out").mkdir()
    for name in "abcde":
        Path(f"src/{name}.c").write_text(OLD)
    Path("out/b.c").write_text("the user's")
    Path("src/d.c").write_bytes(OLD.encode("utf-16")[:-1])

    result = translate_paths("src", "out")
    assert result.failures == (
        "out/b.c: was not written by hipify-dnn; use --force to overwrite it",
        "src/c.c: internal error, please report it: IndexError()",
        "src/d.c: not valid UTF-16-LE: truncated data",
    )
    written = {path.name: path.read_text() for path in Path("out").glob("*.c")}
    assert written == {"a.c": NEW, "b.c": "the user's", "e.c": NEW}
