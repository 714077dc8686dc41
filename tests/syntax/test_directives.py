import pytest

from tests.syntax.helpers import unit_of


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("#if A\nb\n  # endif", ["if A", "endif"]),
        ("/* a */ # /* b\n */ define A /* c\n */ 1 // d \\\n e\nf", ["define A 1"]),
        ("#define S(x) \\\r\n #x\r\ny", ["define S ( x ) # x"]),
        ("a /*\n*/ #if B", []),
        ("a \\\n#if B", []),
        ('R"(\n#if A\n)"\n#\n// #if B', []),
    ],
)
def test_directives_are_whole_logical_lines(code, expected):
    unit = unit_of(code)
    lines = [unit.tokens.words(range(line.token + 1, line.stop)) for line in unit.directives.all]
    assert [b" ".join(line).decode() for line in lines] == expected


def test_a_space_before_its_bracket_leaves_a_macro_without_parameters():
    macros = unit_of("#define A(x, ...) x\n#define B (x)").directives.macros.values()
    assert [(macro.params, len(macro.body)) for macro in macros] == [((b"x", b"__VA_ARGS__"), 1), (None, 3)]
