"""Functions whose results have other types in HIP. A header mends them, but not under `--plain`."""

from hipify_dnn._core.edits import Replacement
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.cuda.device_code import amd_branches, is_cuda_device_code
from hipify_dnn._translate.registry import Only, Phase, on_file
from hipify_dnn._translate.unit import Unit

_CASTS = {b"__popc": b"int", b"__popcll": b"int", b"__umul24": b"unsigned"}
_FOR_FLOAT = b"""rsqrt exp10 rcbrt sinpi cospi erfinv erfcinv erfcx normcdf normcdfinv
    cyl_bessel_i0 cyl_bessel_i1""".split()


@on_file(Phase.EDIT, only=Only.DEVICE_CODE | Only.PLAIN)
def keep_result_types(unit: Unit) -> Changes:
    text, starts = unit.tokens.text, unit.tokens.starts
    for name in unit.occurrences((*_CASTS, *_FOR_FLOAT, b"pow")):
        call = unit.calls.split(name)
        is_own = unit.declarations.of(name) or unit.declarations.is_qualified(name)
        if not call or is_own or not is_cuda_device_code(unit) or unit.branch_at(name) in amd_branches(unit):
            continue
        types, first = [_type_of(unit, it) for it in call.arguments], name - (text(name - 1) == b"::")
        if (type := _CASTS.get(text(name))) and unit.tokens.words(range(first - 2, first)) != [type, b")"]:
            yield Replacement.insertion(starts[first], b"(%s)" % type)
        elif text(name) in _FOR_FLOAT and types == [b"float"]:
            yield unit.rename(name, f"{text(name).decode()}f")
        elif text(name) == b"pow" and types == [b"float", b"int"]:
            yield Replacement.insertion(starts[name + 2], b"(double)")


def _type_of(unit: Unit, value: range) -> bytes | None:
    """`float` or `int`, if the value is a sum or product of variables, elements and literals that show it."""
    types = set()
    for token in unit.brackets.outermost(value.start, value.stop):
        word, declaration = unit.tokens.text(token), unit.declarations.of(token)
        if declaration:
            types.add(declaration.type[-1] if declaration.type else None)
        elif unit.tokens.is_literal(token):
            types.add(
                b"int" if word.isdigit() else b"float" if word.endswith(b"f") and b"x" not in word else None
            )
        elif word not in (b"+", b"-", b"*", b"/", b"["):
            return None
    return None if not types <= {b"int", b"float"} else b"float" if b"float" in types else b"int"
