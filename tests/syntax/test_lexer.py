import pytest

from hipify_dnn._syntax import lexer


def spelt(tokens):
    return list(zip(tokens.starts, tokens.texts, strict=True)), tokens.comments


@pytest.mark.parametrize("earlier", [b"a long /* open", b'a long R"(open', b'a long one )" e \\', b""])
def test_a_file_does_not_affect_the_next_in_the_same_buffer(earlier):
    lexer.lex(earlier)
    assert spelt(lexer.lex(b"b */ c")) == ([(0, b"b"), (2, b"*"), (3, b"/"), (5, b"c")], [])


def test_comments_and_splices_are_no_part_of_tokens():
    assert spelt(lexer.lex(b"a/*b*/\\\nc\\\nd // e")) == ([(0, b"a"), (8, b"cd")], [(1, 6), (13, 17)])


def test_a_long_file_is_read_in_pieces(monkeypatch):
    source = b'int a = f("x y", 1.5e3); /* b c */ // d\n' * 20
    expected = spelt(lexer.lex(source))
    assert [len(part) for part in expected] == [10 * 20, 2 * 20]
    monkeypatch.setattr(lexer, "_USUAL_CAPACITY", 100)
    monkeypatch.setattr(lexer, "_PIECE_BYTES", 7)
    assert spelt(lexer.lex(source)) == expected
