"""The parts of cooperative groups that the bridge's headers lack."""

from hipify_dnn._core.shared_kinds import UNSUPPORTED_CUDA
from hipify_dnn._syntax.branches import names_amd
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_words
from hipify_dnn._translate.unit import Unit

_WIDE_TILES = (b"64", b"128", b"256", b"512")
_LACKING = b"""this_cluster cluster_group block_tile_memory reduce_store_async reduce_update_async
    inclusive_scan_update exclusive_scan_update""".split()


@on_words(Phase.CHECK, (b"tiled_partition", b"thread_block_tile"), Only.DEVICE_CODE | Only.BRIDGE)
def tile_of_several_warps(unit: Unit, token: int) -> Changes:
    text, branch = unit.tokens.text, unit.branch_at(token)
    is_for_amd = branch is not None and names_amd(branch.condition)
    if text(token + 1) == b"<" and text(token + 2).rstrip(b"uU") in _WIDE_TILES and not is_for_amd:
        message = "A tile of more than 32 threads cannot be ported."
        yield unit.finding(token, UNSUPPORTED_CUDA, message, "Use tiles of 32, or the whole block.")


@on_words(Phase.CHECK, _LACKING, Only.DEVICE_CODE)
def lacking_name(unit: Unit, token: int) -> Changes:
    if not unit.declarations.of(token) and unit.tokens.text(token - 1) not in (b".", b"->"):
        message = "This part of cooperative groups cannot be ported."
        help = "Use blocks and tiles of up to 32 threads, with reduce, the scans and atomicAdd."
        yield unit.finding(token, UNSUPPORTED_CUDA, message, help)
