import pytest

from tests.syntax.helpers import unit_of


@pytest.mark.parametrize(
    ("code", "opener"),
    [
        ("f(a[1], {2}, here)", "f ("),
        ("g() { f(a; } h() { here }", ") {"),
        ("if (a) {\n#if A\nf(\n#else\nhere\n#endif\n}", ") {"),
        ("g[\n#define OPEN f(\nhere]", "g ["),
        ("g[\n#define A here\n]", ""),
        ("f(a) ) here", ""),
    ],
)
def test_enclosing_bracket(code, opener):
    unit = unit_of(code)
    found = unit.brackets.enclosing(unit.tokens.by_text[b"here"][0])
    assert b" ".join(unit.tokens.words(range(found - 1, found + 1))).decode() == opener


@pytest.mark.parametrize(
    ("code", "commas", "rest"),
    [
        ("A<b, c<d, e>> f", 1, "> f"),
        ("A<b>> f", 0, ">> f"),
        ("A<(b > c), T&&> f", 1, "> f"),
        ("A < b && c > d", None, None),
        ("A < b; c > d", None, None),
        ("A < b) > d", None, None),
    ],
)
def test_template_arguments(code, commas, rest):
    found = unit_of(code).brackets.template_arguments(1)
    assert ((len(found.commas), code[found.end :]) if found else (None, None)) == (commas, rest)
