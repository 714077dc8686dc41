import doctest
from concurrent.futures import ThreadPoolExecutor

import pytest

import hipify_dnn
from hipify_dnn import translate_source
from tests.support.programs import PROJECT, SYNTHETIC

SOURCE = "// é𝒳\r\n#include <cudnn.h>\r\nauto s = /* ü */ cudnnSetStream(h, (cudaStream_t)0);\r\n"


def test_the_examples_in_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = doctest.testfile(
        str(PROJECT / "docs/library.md"), module_relative=False, optionflags=doctest.ELLIPSIS
    )
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize(
    "source",
    [SOURCE, f"\ufeff{SOURCE}", *map(SOURCE.encode, ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"))],
    ids=len,
)
def test_edits_index_the_callers_source(source):
    result = translate_source(source)
    for edit in reversed(result.edits):
        source = source[: edit.start] + edit.replacement + source[edit.end :]
    assert source == result.output
    assert [(edit.line, edit.column) for edit in result.edits] == [(2, 11), (3, 18), (3, 37)]


@pytest.mark.parametrize("header", ["../gpu/dnn.h", "./dnn.h", "/opt/dnn.h", "my-dnn.h", "dnn"])
def test_an_own_header_alone_makes_a_file_matter(tmp_path, header):
    table = tmp_path / "own.yaml"
    table.write_text(f"version: 1\nheaders: {{{header}: amd.h}}\n")
    assert translate_source(f'#include "{header}"\n', mappings=[table]).output == '#include "amd.h"\n'


def test_dir_shows_only_the_public_names():
    assert [name for name in dir(hipify_dnn) if not name.startswith("_")] == sorted(hipify_dnn.__all__)


def test_threads_with_different_options_do_not_disturb_each_other(capfd):
    source = (SYNTHETIC / "lenet/lenet.cu").read_bytes()
    options = [{}, {"only": "cudnn"}, {"plain": True}, {"cudnn_version": "7.6"}]
    expected = [translate_source(source, "a.cu", **chosen) for chosen in options]
    with ThreadPoolExecutor(8) as pool:
        results = pool.map(lambda chosen: translate_source(source, "a.cu", **chosen), options * 6)
    assert list(results) == expected * 6
    assert capfd.readouterr() == ("", "")
