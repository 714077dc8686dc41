"""Encodings, positions and the lexer."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from hipify_dnn import HipifyError, lookup, translate_source
from hipify_dnn._syntax import lexer
from hipify_dnn._translate import search as _search

SOURCE = "// µ 😀\r\nint é; cudnnHandle_t h; cudnnBackendExecute(h);\r\n"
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
    (finding,) = translate_source("é" * 5000 + " cudnnBackendExecute " + "é" * 5000).findings
    first = finding.column - finding.excerpt_column
    assert (finding.column, finding.excerpt[first : first + 19]) == (5002, "cudnnBackendExecute")
    assert len(finding.excerpt) < 400


def spelt(tokens):
    return [(tokens.start(token), tokens.text(token), tokens.kinds[token]) for token in range(len(tokens))]


def test_a_file_does_not_affect_the_next_in_the_same_buffer():
    earlier = [b"a long /* open", b'a long R"(open', b'a long one )" e \\', b""]
    for source in earlier:
        kept = lexer.lex(source)
        before = spelt(kept)
        assert [token[:2] for token in spelt(lexer.lex(b"b */ c"))] == [
            (0, b"b"),
            (2, b"*"),
            (3, b"/"),
            (5, b"c"),
        ]
        assert spelt(kept) == before


def test_pieces_and_the_fallback_give_the_same_tokens(monkeypatch):
    source = b'int a = f("x y", 1.5e3); /* b c */ // d\n' * 20
    expected = spelt(lexer.lex(source))
    assert len(expected) == 12 * 20
    monkeypatch.setattr(lexer, "_SHORT_BYTES", 100)
    monkeypatch.setattr(lexer, "_PIECE_BYTES", 7)
    assert spelt(lexer.lex(source)) == expected
    monkeypatch.setattr(lexer, "_array_layout_holds", lambda: False)
    assert spelt(lexer.lex(source)) == expected


def test_threads_with_different_options_do_not_mix():
    def translate(number):
        only = "cudnn" if number % 2 else None
        return translate_source(f"cudnnHandle_t h{number}; cudaStream_t s;", only=only).output

    with ThreadPoolExecutor(4) as pool:
        outputs = list(pool.map(translate, range(16)))
    assert outputs == [f"miopenHandle_t h{n}; {'cuda' if n % 2 else 'hip'}Stream_t s;" for n in range(16)]


def test_lookup():
    assert (lookup("cudnnCreate").kind, lookup("cudnnCreate").twin) == ("rename", "miopenCreate")
    assert lookup("cudnnDestroy").bridge == "hipifyDnnDestroy"
    assert "hipDNN" in lookup("cudnnBackendExecute").limits[0]
    assert lookup("printf") is None


@pytest.mark.parametrize("before_edge", range(9))
def test_names_are_found_where_a_long_file_is_searched_in_pieces(before_edge):
    padding = " " * (_search._PIECE_BYTES - before_edge)
    result = translate_source(f"{padding}cudnnHandle_t h; cudaStream_t s;")
    assert result.output == f"{padding}miopenHandle_t h; hipStream_t s;"
