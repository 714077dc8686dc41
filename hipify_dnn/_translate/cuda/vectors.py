"""Short initialisers of `float4` and its kin. CUDA zeroes the rest; HIP refuses them or repeats the value."""

import re

from hipify_dnn._syntax.branches import names_amd
from hipify_dnn._syntax.calls import follows_type, is_qualified
from hipify_dnn._translate.cuda.device_code import is_cuda_device_code
from hipify_dnn._translate.rules.names import BEHAVIOUR_DIFFERS
from hipify_dnn._translate.search import Mark
from hipify_dnn._translate.unit import Scan

_VECTOR_TYPE = re.compile(rb"(?:u?(?:char|short|int|long|longlong)|float|double)([234])")
_DECLARATION = Mark(
    b"|".join(
        b"%s%d" % (end, count)
        for end in (b"char", b"ort", b"int", b"long", b"oat", b"ble")
        for count in (2, 3, 4)
    ),
    rb"[a-z]{3,4}[234]\b\s{0,40}(?:\w{1,80}\s{0,40}(?P<array>(?:\[[^\]\n]{0,80}\]){1,4}\s{0,40})?(?:=\s{0,40})?)?"
    rb"\{(?P<values>[^{};#]{1,200})\}",
)
_NUMBER = re.compile(rb"\s*[-+]?\.?\d[\w.+-]*\s*")
_SCALAR = re.compile(rb"warpSize|(?:thread|block|grid)(?:Idx|Dim)\.[xyz]")
_SCALAR_TYPE = re.compile(rb"float|double|int|unsigned|long|short|char|size_t|u?int\d+_t")
_VARIABLE = re.compile(rb"(\w+)(?:\[[^\]]*\])?")
_DECORATIONS = (b"*", b"&", b"const", b"__restrict__")
_LOOK_BACK_BYTES = 4000
_MAX_MENTIONS = 50
_ZERO = re.compile(rb"\s*0(?:\.0*f?)?\s*")
_BRACKETED = re.compile(rb"\([^()]*\)|\[[^\[\]]*\]")
_UNCOUNTABLE = re.compile(rb"[<(\[]|/[/*]|\.\.\.|__VA_ARGS__|(?:^|,)\s*(?:\.[a-z]|$)")


def complete_vector_initialisers(scan: Scan) -> None:
    if _DECLARATION not in scan.hits or not is_cuda_device_code(scan):
        return
    tokens, for_amd = scan.tokens, scan.branches.under(names_amd)
    for match in scan.matches(_DECLARATION):
        token = tokens.at(match.start())
        vector = _VECTOR_TYPE.fullmatch(tokens.text(token)) if tokens.is_name(token) else None
        if not vector or match.start() in scan.untouched or is_qualified(tokens, token):
            continue
        if scan.branches.at(match.start()) in for_amd:
            continue
        values, end = match["values"], match.start("values") + len(match["values"].rstrip())
        if match["array"]:
            if _ZERO.fullmatch(values):
                scan.replacements.append((*match.span("values"), b""))
            continue
        count = _count(values) or _count_of_lone_value(scan, token, values.strip())
        if count and count < int(vector[1]):
            scan.replacements.append((end, end, b", 0" * (int(vector[1]) - count)))


def _count_of_lone_value(scan: Scan, vector_type: int, value: bytes) -> int | None:
    """1 for a scalar. None for a vector to copy, and for what may be either, which is reported."""
    if _SCALAR.fullmatch(value):
        return 1
    name = _VARIABLE.fullmatch(value)
    type_words = _declared_type(scan, name[1], vector_type) if name else b""
    if _SCALAR_TYPE.fullmatch(type_words):
        return 1
    tokens = scan.tokens
    is_direct = tokens.text(vector_type + 2) != b"="
    if (
        is_direct
        and b"," not in _BRACKETED.sub(b"", value)
        and not _VECTOR_TYPE.search(type_words + b" " + value)
    ):
        message = "If this one value is a scalar, HIP repeats it in every member, where CUDA zeroes the rest."
        scan.report(vector_type, BEHAVIOUR_DIFFERS, message, "Write out all the members, or copy with `=`.")
    return None


def _declared_type(scan: Scan, name: bytes, use: int) -> bytes:
    """The last word of the type in the nearest declaration above, if there is one close by."""
    tokens, end = scan.tokens, scan.tokens.start(use)
    first = max(0, end - _LOOK_BACK_BYTES)
    for _ in range(_MAX_MENTIONS):
        end = scan.data.rfind(name, first, end)
        if end < 0:
            break
        token = tokens.at(end)
        if tokens.text(token) == name and follows_type(tokens, token):
            words = (tokens.text(earlier) for earlier in range(token - 1, -1, -1))
            word = next((word for word in words if word not in _DECORATIONS), b"")
            # `scale * name` is no declaration.
            if tokens.text(token - 1) != b"*" or _SCALAR_TYPE.fullmatch(word) or _VECTOR_TYPE.fullmatch(word):
                return word
    return b""


def _count(values: bytes) -> int | None:
    """None unless they are surely scalars: a lone expression may be a vector to copy."""
    if _NUMBER.fullmatch(values):
        return 1
    while _BRACKETED.search(values):
        values = _BRACKETED.sub(b"x", values)
    return values.count(b",") + 1 if b"," in values and not _UNCOUNTABLE.search(values) else None
