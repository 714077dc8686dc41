"""Encodings and positions."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from hipify_dnn import HipifyError, lookup, translate_source

SOURCE = "// µ 😀\r\nint é; cudnnHandle_t h; cudnnNewer(h);\r\n"
TRANSLATED = SOURCE.replace("cudnnHandle_t", "miopenHandle_t")


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", None])
def test_encoding_is_kept_and_edits_index_the_callers_source(codec):
    source, expected = (text.encode(codec) if codec else text for text in (SOURCE, TRANSLATED))
    result = translate_source(source, "a.cpp")
    (edit,), (finding,) = result.edits, result.findings
    assert result.output == expected == source[: edit.start] + edit.replacement + source[edit.end :]
    assert (edit.line, edit.column, finding.line, finding.column) == (2, 8, 2, 25)


def test_text_with_a_mark_and_a_lone_surrogate():
    assert translate_source("\ufeffcudnnHandle_t h; // \udc80").output == "\ufeffmiopenHandle_t h; // \udc80"


def test_stray_nul_does_not_hide_a_file():
    assert translate_source(b"/* \0 */ \0 cudnnHandle_t h;").output == b"/* \0 */ \0 miopenHandle_t h;"


def test_binary_data_comes_back_as_it_is():
    data = bytes(range(256)) + b" cudnnHandle_t "
    assert translate_source(data).output == data


def test_broken_utf16_names_the_file():
    with pytest.raises(HipifyError, match=r"a\.cpp: not valid UTF-16"):
        translate_source(b"\xff\xfea\0b", "a.cpp")


def test_excerpt_of_a_long_line_is_cut_round_the_finding():
    (finding,) = translate_source("é" * 5000 + " cudnnFusedOpsExecute " + "é" * 5000).findings
    first = finding.column - finding.excerpt_column
    assert (finding.column, finding.excerpt[first : first + 20]) == (5002, "cudnnFusedOpsExecute")
    assert len(finding.excerpt) < 400


def test_threads_with_different_options_do_not_mix():
    def translate(number):
        only = "cudnn" if number % 2 else None
        return translate_source(f"cudnnHandle_t h{number}; cudaStream_t s;", only=only).output

    with ThreadPoolExecutor(4) as pool:
        outputs = list(pool.map(translate, range(16)))
    assert outputs == [f"miopenHandle_t h{n}; {'cuda' if n % 2 else 'hip'}Stream_t s;" for n in range(16)]


def test_lookup():
    assert (lookup("cudnnSetStream").kind, lookup("cudnnSetStream").twin) == ("rename", "miopenSetStream")
    assert lookup("cudnnDestroy").bridge == "hipifyDnnDestroy"
    assert "fused-ops" in lookup("cudnnFusedOpsExecute").limits[0]
    assert lookup("printf") is None


def test_a_line_that_is_not_utf8_has_a_column_for_each_byte():
    source = "é cudnnFusedOpsExecute\n".encode() + b"\xa9\xe9 cudnnFusedOpsExecute"
    assert [(it.line, it.column) for it in translate_source(source).findings] == [(1, 3), (2, 4)]
