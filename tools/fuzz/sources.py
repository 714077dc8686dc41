"""Fuzzes the translator of C and CUDA. Needs atheris.

python -m tools.fuzz.sources calls|conditions|files -max_total_time=120
"""

import sys
from collections.abc import Sequence

import atheris

with atheris.instrument_imports(include=["hipify_dnn"]):
    from hipify_dnn import translate_source
    from hipify_dnn._syntax.brackets import Brackets
    from hipify_dnn._syntax.calls import Calls
    from hipify_dnn._syntax.conditions import Definition, evaluate, words_of
    from hipify_dnn._syntax.directives import Directives
    from hipify_dnn._syntax.lexer import lex

from tests.translate.pieces import CUDA, SYNTAX

_OPERATORS = words_of("( ) ( ) , ! ~ - + * / % << >> < > <= == != & | ^ && || ? : defined and not")
_OPERANDS = words_of("0 1 2 63 010 0x7fffffffffffffff 09 1u KNOWN ABSENT LOOP SUM OTHER")
_MACROS = {
    b"KNOWN": Definition(None, (b"9",)),
    b"ABSENT": None,
    b"LOOP": Definition(None, words_of("LOOP + SUM(LOOP, 1)")),
    b"SUM": Definition((b"a", b"b"), words_of("(a + b * a)")),
}


def _picked(data: bytes, pieces: Sequence[bytes]) -> list[bytes]:
    return [pieces[byte % len(pieces)] for byte in data]


def calls(data: bytes) -> None:
    """A call's delimiters are one pair of brackets with commas between."""
    tokens = lex(b"".join(_picked(data, SYNTAX)))
    directives = Directives(tokens)
    splitter = Calls(tokens, directives, Brackets(tokens, directives))
    for call in filter(None, map(splitter.split, range(len(tokens)))):
        assert b"".join(map(tokens.text, call.delimiters)).replace(b",", b"") == b"()"


def conditions(data: bytes) -> None:
    """An answer that is given while a macro is unknown must hold whatever its value."""
    words = _picked(data, _OPERATORS + _OPERANDS)
    answer = evaluate(words, _MACROS)
    for value in (b"0", b"5") if answer is not None else ():
        assert evaluate(words, {**_MACROS, b"OTHER": Definition(None, (value,))}) in (answer, None)


def files(data: bytes) -> None:
    output = translate_source(b"".join(_picked(data, SYNTAX + CUDA)), "a.cu").output
    assert translate_source(output, "a.cu").output == output


if __name__ == "__main__":
    target = {target.__name__: target for target in (calls, conditions, files)}[sys.argv.pop(1)]
    atheris.Setup(sys.argv, target)
    atheris.Fuzz()
