"""Names that keep their spelling, while one of our headers adds what HIP lacks of them."""

from functools import cache

from hipify_dnn._translate.cuda.device_code import is_cuda_device_code
from hipify_dnn._translate.unit import Scan, Use

_ALIGNMENT = "__align__"
# HIP's overloads leave out the 16-bit types, which a template may be given elsewhere.
_MAY_USE_16_BITS = b"template half short Half HALF loat16 f16 F16 p16 P16".split()


def include_supplements(scan: Scan) -> None:
    uses = [use for use in scan.special_uses if use.entry.target == use.entry.name and not use.entry.warning]
    if not uses:
        return
    is_device_code = is_cuda_device_code(scan)
    may_use_16_bits = cache(lambda: any(word in scan.data for word in _MAY_USE_16_BITS))

    def needs_header(use: Use) -> bool:
        entry = use.entry
        if not entry.needs or entry.name.encode() in scan.macro_names or not scan.calls.is_called(use.token):
            return False
        if entry.name == _ALIGNMENT:
            return not scan.is_cuda_source
        return is_device_code and (not entry.also_in_hip or may_use_16_bits())

    for use in uses:
        if use.token not in scan.claimed and needs_header(use):
            scan.need(use.entry.needs, use.start)
    scan.claimed.update(use.token for use in uses)
