"""Whether a call that compiles against NVIDIA's declaration compiles, and means the same, against AMD's."""

import re
from collections import defaultdict

from clang.cindex import CursorKind, TypeKind

from tests.tables.declarations import parameters, required_count, shape

_INTEGERS = {"INT", "UINT", "LONG", "ULONG", "LONGLONG", "ULONGLONG"}
_OPAQUE_STRUCT = re.compile("half|bfloat|Complex|[sS]tate")
_VECTORS = {"uint4", "float2", "float4", "double2", "double4"}


def type_difference(nvidia, old_name, amd, new_name):
    """What a program would miss in AMD's type, or None."""
    old, new = nvidia.type_of(old_name), amd.type_of(new_name)
    if not old or not new:
        return None
    if old.kind != new.kind and not {old.kind.name, new.kind.name} <= _INTEGERS:
        return "is another kind of type"
    if old.kind != TypeKind.RECORD or _OPAQUE_STRUCT.search(new_name):
        return None
    missing = _public_fields(old) - _public_fields(new)
    return "lacks " + ", ".join(sorted(missing)) if missing else None


def _public_fields(record):
    names = set()
    for field in record.get_fields():
        if not field.spelling.isidentifier():
            names |= _public_fields(field.type.get_canonical())
        elif not re.match("(?i)_|reserved|pad", field.spelling):
            names.add(field.spelling)
    return names


class Signatures:
    """Compares declarations, given which of NVIDIA's type names become which of AMD's."""

    def __init__(self, nvidia, amd, renamed_types):
        self._twins = defaultdict(set)
        for old, new in renamed_types.items():
            if (old_type := nvidia.type_of(old)) and (new_type := amd.type_of(new)):
                self._twins[shape(old_type)].add(shape(new_type))

    def unmatched(self, old_overloads, new_overloads):
        """NVIDIA's overloads whose calls none of AMD's takes."""
        return [old for old in old_overloads if not any(self._accepts(old, new) for new in new_overloads)]

    def _accepts(self, old, new):
        given, taken = parameters(old), parameters(new)
        if len(given) > len(taken) or required_count(new) > required_count(old):
            return False
        if CursorKind.FUNCTION_TEMPLATE in (old.kind, new.kind):
            return new.kind == CursorKind.FUNCTION_TEMPLATE
        pairs = [(old.result_type, new.result_type)]
        pairs += [(a.type, b.type) for a, b in zip(given, taken, strict=False)]
        return all(self.converts(a, b) for a, b in pairs)

    def converts(self, old_type, new_type):
        old, new = shape(old_type), shape(new_type)
        widened = (old[0], new[0]) == ("FLOAT", "DOUBLE")
        return widened or {old[0], new[0]} <= _INTEGERS or self._same(old, new)

    def _same(self, old, new):
        return any(self._same_structure(candidate, new) for candidate in (old, *self._twins.get(old, ())))

    def _same_structure(self, old, new):
        if old[0] == new[0] == "*":
            (_, old_is_const, old_pointee), (_, new_is_const, new_pointee) = old, new
            return new_is_const >= old_is_const and self._same(old_pointee, new_pointee)
        if old[0] == new[0] == "()":
            return len(old) == len(new) and all(map(self._same, old[1:], new[1:]))
        # HIP's float4 and its kin are instances of one template.
        return old == new or (old[0] == "RECORD" and old[1] in _VECTORS and "HIP_vector_type" in new[-1])
