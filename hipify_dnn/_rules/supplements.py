"""Names that keep their spelling, while one of our headers adds what HIP lacks of them."""

from hipify_dnn._languages import is_cuda_source
from hipify_dnn._rules.device_code import is_cuda_device_code
from hipify_dnn._scan import Scan, Use
from hipify_dnn._search import QuickPattern

_ALIGNMENT = "__align__"
# HIP's overloads leave out the 16-bit types, which a template may be given elsewhere.
_MAY_USE_16_BITS = QuickPattern(b"half|Half|HALF|loat16|f16|F16|p16|P16|short|template")


def include_supplements(scan: Scan) -> None:
    uses = [use for use in scan.uses if use.entry.target == use.entry.name and not use.entry.warning]
    if not uses:
        return
    is_device_code = is_cuda_device_code(scan)
    may_use_16_bits = _MAY_USE_16_BITS.search(scan.data) is not None

    def needs_header(use: Use) -> bool:
        entry = use.entry
        if not entry.needs or entry.name.encode() in scan.macro_names or not scan.calls.is_called(use.token):
            return False
        if entry.name == _ALIGNMENT:
            return not is_cuda_source(scan.filename)
        return is_device_code and (may_use_16_bits or not entry.also_in_hip)

    for use in uses:
        if use.token not in scan.claimed and needs_header(use):
            scan.need(use.entry.needs, use.start)
    scan.claimed.update(use.token for use in uses)
