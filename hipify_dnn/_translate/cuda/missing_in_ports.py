"""Public names of CUB and Thrust that hipCUB and rocThrust lack."""

from hipify_dnn._core.shared_kinds import BEHAVIOUR_DIFFERS, UNSUPPORTED_CUDA
from hipify_dnn._translate.changes import Changes
from hipify_dnn._translate.registry import Only, Phase, on_words
from hipify_dnn._translate.unit import Unit

MISSING = {
    b"cub": b"""ArrayWrapper BlockLoadType BlockRadixRankMatchEarlyCounts BlockStoreType ChainedPolicy
        CurrentDevice DeviceCount DeviceCountCachedValue DeviceCountUncached EmptyKernel EnableIf KernelConfig
        MatchAny MaxSmOccupancy MemBoundScaling Mutex Nominal4BItemsToItems Nominal4BItemsToItemsCombined
        Nominal8BItemsToItems PtxVersion PtxVersionUncached RadixRankAlgorithm RegBoundScaling SmVersion
        SmVersionUncached SwitchDevice SyncStream ThreadExit ThreadTrap WarpMatchAlgorithm""".split(),
    b"thrust": b"iterator_traversal_t offset_iterator".split(),
}
ONLY_IN_ROCM_7 = {
    b"cub": b"DeviceFor DeviceMerge DeviceTransform".split(),
    b"thrust": b"""make_tabulate_output_iterator proclaims_copyable_arguments tabulate_output_iterator
        universal_host_pinned_vector""".split(),
}


@on_words(Phase.CHECK, MISSING, Only.CUDA)
def missing_in_port(unit: Unit, namespace: int) -> Changes:
    """The names are looked for after `cub::`, and in the rest of the file after `using namespace cub`."""
    text, library = unit.tokens.text, unit.tokens.text(namespace)
    wanted = (*MISSING[library], *ONLY_IN_ROCM_7[library])
    names = [namespace + 2] if text(namespace + 1) == b"::" and text(namespace + 2) in wanted else []
    if (text(namespace - 2), text(namespace + 1)) == (b"using", b";"):
        later = (
            it for it in unit.occurrences(wanted) if it > namespace and text(it + 1) in (b"::", b"<", b"(")
        )
        names = [it for it in later if not (unit.declarations.is_qualified(it) or unit.declarations.of(it))]
    for name in names:
        if text(name) in MISSING[library]:
            message = f"ROCm's port has no {library.decode()}::{text(name).decode()}."
            yield unit.finding(name, UNSUPPORTED_CUDA, message, "Use rocPRIM or HIP's runtime in its place.")
        else:
            yield unit.finding(
                name, BEHAVIOUR_DIFFERS, "ROCm 7.2 has this, and 6.4 does not.", "Build with 7.2."
            )
