"""CUB and Thrust. Their ROCm ports keep the names inside, so only namespaces and warp widths change."""

from hipify_dnn._core.edits import Replacement
from hipify_dnn._syntax.tokens import Tokens
from hipify_dnn._tables import Entry
from hipify_dnn._translate.changes import Changes, Claim
from hipify_dnn._translate.cuda.device_code import head_of
from hipify_dnn._translate.cuda.warps import WAVEFRONT_WIDTH
from hipify_dnn._translate.registry import Only, Phase, on_uses, on_words
from hipify_dnn._translate.unit import Unit, Use

_BACKENDS = {b"cuda": "hip", b"cuda_cub": "hip_rocprim"}
_WARP_WIDE = (b"Warp", b"Lane", b"Shuffle")
# The position of the width among the template arguments.
_WIDTH_POSITIONS = {b"WarpReduce": 1, b"WarpScan": 1, b"WarpMergeSort": 2, b"WarpExchange": 2}
_WIDTH_POSITIONS |= {b"WarpLoad": 3, b"WarpStore": 3}
_DEFAULT_ALGORITHMS = {b"WarpLoad": b"WARP_LOAD_DIRECT", b"WarpStore": b"WARP_STORE_DIRECT"}


def _is_cub(entry: Entry) -> bool:
    return entry.name == "cub"


@on_uses(Phase.FIND, _is_cub)
def keep_variables_named_cub(unit: Unit, use: Use) -> Changes:
    tokens, token = unit.tokens, use.token
    is_named = tokens.text(token + 1) in (b";", b"{") and b"namespace" in tokens.words(head_of(unit, token))
    if tokens.text(token + 1) != b"::" and not is_named:
        yield Claim([token])
    elif unit.declarations.is_qualified(token):
        # A namespace of that name inside the project's own is renamed where it is opened.
        yield from (unit.rename(token, "hipcub"), Claim([token]))


@on_uses(Phase.EDIT, _is_cub)
def keep_warp_width(unit: Unit, use: Use) -> Changes:
    """hipCUB's warp algorithms span the wavefront unless they are given a width."""
    text, name = unit.tokens.text, use.token + 2
    if text(name - 1) != b"::" or not text(name).startswith(_WARP_WIDE):
        return
    if text(name).startswith(b"Shuffle") and text(name + 1) == b"<":
        return
    arguments = unit.brackets.template_arguments(name + 1) if text(name) in _WIDTH_POSITIONS else None
    if arguments is None or arguments.closer == name + 2 or _may_end_launch(unit.tokens, arguments.closer):
        message = (
            f"hipCUB's {text(name).decode()} follows the wavefront, often 64 lanes, unless given a width."
        )
        yield unit.finding(
            name, WAVEFRONT_WIDTH, message, "Give it a logical warp of 32 threads, or use threadIdx."
        )
    elif len(arguments.commas) + 1 == _WIDTH_POSITIONS[text(name)]:
        yield Replacement.insertion(arguments.end, b", 32")
    elif len(arguments.commas) == 1 and text(name) in _DEFAULT_ALGORITHMS:
        yield Replacement.insertion(arguments.end, b", hipcub::%s, 32" % _DEFAULT_ALGORITHMS[text(name)])


def _may_end_launch(tokens: Tokens, closer: int) -> bool:
    return b">>>(" in b"".join(tokens.words(range(closer - 2, closer + 4)))


@on_words(Phase.EDIT, [b"thrust"], Only.CUDA)
def rename_thrust_backend(unit: Unit, token: int) -> Changes:
    text = unit.tokens.text
    backend = token + 4 if text(token + 2) == b"system" else token + 2
    if text(token + 1) == text(backend - 1) == b"::" and text(backend) in _BACKENDS:
        yield unit.rename(backend, _BACKENDS[text(backend)])
