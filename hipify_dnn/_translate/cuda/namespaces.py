"""CUB and Thrust. Their ROCm ports keep the names inside, so only namespaces and warp widths change."""

from hipify_dnn._translate.cuda.warps import WAVEFRONT_WIDTH
from hipify_dnn._translate.search import Mark
from hipify_dnn._translate.unit import Scan

_CUB = "cub"
_THRUST_BACKEND = Mark(b"thrust", rb"thrust\s*::\s*(?:system\s*::\s*)?(cuda(?:_cub)?)\b")
_BACKENDS = {b"cuda": "hip", b"cuda_cub": "hip_rocprim"}
_WARP_WIDE = (b"Warp", b"Lane", b"Shuffle")
# The position of the width among the template arguments.
_WIDTH_POSITIONS = {b"WarpReduce": 1, b"WarpScan": 1, b"WarpMergeSort": 2, b"WarpExchange": 2}
_MAX_ARGUMENT_TOKENS = 50


def translate_namespaces(scan: Scan) -> None:
    tokens = scan.tokens
    for use in scan.special_uses:
        if use.entry.name == _CUB:
            following = tokens.after(use.token)
            if tokens.text(following) == b"::":
                _keep_warp_width(scan, tokens.after(following))
            elif b"namespace" not in map(tokens.text, range(use.token - 3, use.token)):
                scan.claimed.add(use.token)
    if _THRUST_BACKEND in scan.hits and not scan.settings.only:
        for token in scan.words(_THRUST_BACKEND):
            if match := _THRUST_BACKEND.pattern.match(scan.data, tokens.start(token)):
                scan.replace(tokens.at(match.start(1)), _BACKENDS[match[1]])


def _keep_warp_width(scan: Scan, name: int) -> None:
    """hipCUB's warp algorithms span the wavefront unless they are given a width."""
    text = scan.tokens.text(name)
    if not text.startswith(_WARP_WIDE):
        return
    arguments = _template_arguments(scan, name) if text in _WIDTH_POSITIONS else None
    if arguments is None:
        message = f"hipCUB's {text.decode()} follows the wavefront, often 64 lanes, unless given a width."
        scan.report(name, WAVEFRONT_WIDTH, message, "Give it a logical warp of 32 threads, or use threadIdx.")
    elif arguments[0] == _WIDTH_POSITIONS[text]:
        scan.replacements.append((arguments[1], arguments[1], b", 32"))


def _template_arguments(scan: Scan, name: int) -> tuple[int, int] | None:
    """How many there are, and the offset of the `>` that closes them."""
    tokens = scan.tokens
    opener = tokens.after(name)
    if tokens.text(opener) != b"<" or tokens.text(tokens.after(opener)).startswith(b">"):
        return None
    depth, count = 0, 1
    for token in tokens.code(name + 1, min(name + _MAX_ARGUMENT_TOKENS, len(tokens))):
        text = tokens.text(token)
        if text in (b">", b">>", b">>>") and len(text) >= depth:
            # The end of a launch closes no template.
            return None if token in scan.claimed else (count, tokens.start(token) + depth - 1)
        depth += (text in (b"<", b"(")) - (text == b")") - (len(text) if not text.strip(b">") else 0)
        if depth <= 0 or (text == b"<<" and tokens.text(token + 1) == b"<"):
            break
        count += text == b"," and depth == 1
    return None
