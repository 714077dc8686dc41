"""Short initialisers of `float4` and its kin. CUDA zeroes the rest; HIP refuses them or repeats the value."""

from hipify_dnn._patterns import lazy_regex
from hipify_dnn._rules.device_code import is_cuda_device_code
from hipify_dnn._scan import Scan
from hipify_dnn._search import Mark
from hipify_dnn._syntax.branches import names_amd
from hipify_dnn._syntax.calls import is_qualified

_VECTOR_TYPE = lazy_regex(rb"(?:u?(?:char|short|int|long|longlong)|float|double)([234])")
_DECLARATION = Mark(
    b"|".join(
        b"%s%d" % (end, count)
        for end in (b"char", b"ort", b"int", b"long", b"oat", b"ble")
        for count in (2, 3, 4)
    ),
    rb"[a-z]{3,4}[234]\b\s{0,40}(?:\w{1,80}\s{0,40}(?P<array>(?:\[[^\]\n]{0,80}\]){1,4}\s{0,40})?(?:=\s{0,40})?)?"
    rb"\{(?P<values>[^{};#]{1,200})\}",
)
_NUMBER = lazy_regex(rb"\s*[-+]?\.?\d[\w.+-]*\s*")
_ZERO = lazy_regex(rb"\s*0(?:\.0*f?)?\s*")
_BRACKETED = lazy_regex(rb"\([^()]*\)|\[[^\[\]]*\]")
_UNCOUNTABLE = lazy_regex(rb"[<(\[]|/[/*]|\.\.\.|__VA_ARGS__|(?:^|,)\s*(?:\.[a-z]|$)")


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
        elif (count := _count(values)) and count < int(vector[1]):
            scan.replacements.append((end, end, b", 0" * (int(vector[1]) - count)))


def _count(values: bytes) -> int | None:
    """None unless they are surely scalars: a lone expression may be a vector to copy."""
    if _NUMBER.fullmatch(values):
        return 1
    while _BRACKETED.search(values):
        values = _BRACKETED.sub(b"x", values)
    return values.count(b",") + 1 if b"," in values and not _UNCOUNTABLE.search(values) else None
