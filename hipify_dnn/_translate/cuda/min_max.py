"""The global `min`, `max` and `sqrt` that nvcc gives host code. HIP's take `int` and `double` there."""

import re

from hipify_dnn._core.findings import FindingKind
from hipify_dnn._core.languages import is_cuda_source
from hipify_dnn._syntax.calls import is_called
from hipify_dnn._translate.added_includes import relies_on_nvcc
from hipify_dnn._translate.changes import Changes, Include
from hipify_dnn._translate.cuda.device_code import DIALECT_HEADER, device_functions, is_cuda_device_code
from hipify_dnn._translate.registry import Only, Phase, on_file, on_words
from hipify_dnn._translate.unit import Unit, per_unit

HOST_MIN_MAX = FindingKind(
    "CUDA011",
    "host-min-max",
    "error",
    "In host code HIP declares the global min and max for int only, so they silently truncate a float or a "
    "size_t. This is reported under --plain; otherwise one of the bridge's headers adds CUDA's overloads.",
)


_NAMES = (b"min", b"max")
_MATHS = b"""abs fabs sqrt cbrt exp exp2 expm1 log log2 log10 log1p pow hypot sin cos tan asin acos atan atan2
    sinh cosh tanh asinh acosh atanh erf erfc lgamma tgamma
    floor ceil round trunc rint fmod fmin fmax fma""".split()
_INT_PARTS = re.compile(rb"[1-9]\d{0,8}|0|[-+*/%()]")


@on_file(Phase.EDIT, only=Only.DEVICE_CODE | Only.BRIDGE)
def include_what_nvcc_does(unit: Unit) -> Changes:
    """At the top of each file that nvcc compiled, so that it also reaches the headers, whoever wrote them."""
    is_included = any(header.text == DIALECT_HEADER for _, header in unit.directives.includes)
    if relies_on_nvcc(unit) and (is_cuda_source(unit.path) or is_cuda_device_code(unit)) and not is_included:
        yield Include(DIALECT_HEADER, 0)


@on_words(Phase.EDIT, _MATHS, Only.DEVICE_CODE | Only.PLAIN)
def include_float_overloads(unit: Unit, token: int) -> Changes:
    if _is_cudas(unit, token) and token not in device_functions(unit) and not unit.declarations.of(token):
        yield Include("math.h", unit.tokens.starts[token])


@on_words(Phase.EDIT, _NAMES, Only.DEVICE_CODE | Only.BRIDGE)
def include_overloads(unit: Unit, token: int) -> Changes:
    """For device code that no .cu file of this run includes."""
    is_reached = relies_on_nvcc(unit) or unit.source.is_compiled_by_nvcc
    if not is_reached and _is_cudas(unit, token):
        # The call may be in a macro, which any later line can use.
        yield from (Include(DIALECT_HEADER, it) for it in (unit.tokens.starts[token], len(unit.data) - 1))


@on_words(Phase.CHECK, _NAMES, Only.DEVICE_CODE | Only.PLAIN)
def host_min_max(unit: Unit, token: int) -> Changes:
    if not _is_cudas(unit, token) or token in device_functions(unit) or unit.declarations.of(token):
        return
    call = unit.calls.split(token)
    if not call or len(call.arguments) != 2 or _uses_standard_ones(unit):
        return
    if not all(_is_int(unit, it) for argument in call.arguments for it in argument):
        name = unit.tokens.text(token).decode()
        message = f"In host code, HIP's {name} converts its arguments to int."
        yield unit.finding(token, HOST_MIN_MAX, message, f"Write std::{name}.")


def _is_cudas(unit: Unit, token: int) -> bool:
    is_own = unit.tokens.text(token) in unit.macro_names or unit.declarations.is_qualified(token)
    return is_called(unit.tokens, token) and not is_own and is_cuda_device_code(unit)


@per_unit
def _uses_standard_ones(unit: Unit) -> bool:
    following = (unit.tokens.words(range(it + 1, it + 4)) for it in unit.tokens.spelt([b"using"]))
    return any(b"std" in it and not {b"namespace", *_NAMES}.isdisjoint(it) for it in following)


def _is_int(unit: Unit, token: int) -> bool:
    declaration = unit.declarations.of(token)
    is_declared = declaration is not None and set(declaration.type) - {b"const", b"static"} == {b"int"}
    return is_declared or bool(_INT_PARTS.fullmatch(unit.tokens.text(token)))
