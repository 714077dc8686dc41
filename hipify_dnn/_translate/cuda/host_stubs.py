"""Device functions with C linkage. nvcc gives each a host symbol that ends the program; clang does not.

C code that names such a function on a path it never takes therefore links only with nvcc.
"""

from hipify_dnn._core.edits import Replacement
from hipify_dnn._syntax.tokens import Tokens
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.cuda.device_code import is_cuda_device_code
from hipify_dnn._translate.registry import Only, Phase, on_words
from hipify_dnn._translate.unit import Unit

_NO_STUB = (b"static", b"inline", b"__inline__", b"__forceinline__", b"__host__")
_STUB = b"__host__ __attribute__((weak)) %s { __builtin_trap(); }"
_STUB_END = [b"__builtin_trap", b"(", b")", b";", b"}"]
_MAX_HEAD_TOKENS = 30


@on_words(Phase.EDIT, [b"__device__"], Only.DEVICE_CODE)
def add_host_stub(unit: Unit, qualifier: int) -> Changes:
    tokens = unit.tokens
    is_in_block = tokens.text(qualifier - 1) == b"{"
    linkage = qualifier - 2 - is_in_block
    if tokens.words(range(linkage, linkage + 2)) != [b"extern", b'"C"'] or unit.directives.at(qualifier):
        return
    signature = _signature(unit, qualifier + 1)
    has_stub = tokens.words(range(linkage - len(_STUB_END), linkage)) == _STUB_END
    if signature and not has_stub and is_cuda_device_code(unit):
        stub = b" " + _STUB % _on_one_line(tokens, signature) + (b"" if is_in_block else b' extern "C"')
        yield Replacement.insertion(tokens.ends[qualifier - 1], stub)


def _signature(unit: Unit, first: int) -> range | None:
    """Of a definition that needs a stub, and whose signature can be repeated."""
    name = next(filter(unit.declarations.at, range(first, first + _MAX_HEAD_TOKENS)), None)
    closer = None if name is None else unit.calls.closer(name)
    if closer is None or unit.tokens.text(closer + 1) != b"{" or unit.directives.separate(first, closer):
        return None
    signature = range(first, closer + 1)
    words = unit.tokens.words(signature)
    return signature if words.count(b"(") == 1 and set(words).isdisjoint((*_NO_STUB, b"=", b";")) else None


def _on_one_line(tokens: Tokens, code: range) -> bytes:
    spaced = (b" " * (tokens.ends[token - 1] < tokens.starts[token]) + tokens.texts[token] for token in code)
    return b"".join(spaced).lstrip()
