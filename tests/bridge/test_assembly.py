"""What the compiler makes of the tuned kernels for an MI300X. Nothing is run."""

import re
from dataclasses import dataclass

import pytest

from tests.support import amd, bridge, cache, toolchain
from tests.support.commands import execute
from tests.support.fingerprint import fingerprint

pytestmark = pytest.mark.slow

TARGET = "gfx942"
KERNEL = re.compile(r"^(_Z\w*tunedKernel\w+):(.*?)^; ScratchSize: (\d+)", re.M | re.S)
# It is launched as the tuned kernels are, but is the last resort for any type and size.
GENERAL = "Interpreter<double>"
# Kernels that have no use for a 16-byte load, by a pattern in their names.
NARROW_LOADS = {
    "fillAs": "It loads nothing.",
    r"(normalize|findStatistics|findCorrections|writeGradients)<\w+, 1>": "Packs do not fit these tensors.",
    r"(RowPacks|sumWeightGradients)<1>": "Packs do not fit these rows.",
    "mergeShares|addSlices": "It joins a few partial results.",
    "SpreadRuns|normalizeRuns|differentiateRuns|differentiatePoints": "Its channels lie a plane apart.",
    "TileSums": "It gathers single doubles from windows.",
    "ctc::Sweep": "It reads one probability for each state and step.",
}
# These must also store 16 bytes at once, which the compiler splits if the source lets it.
WIDE_STORES = (
    r"MapPack<(\w+), \1,|transpose<|fillAs|dropPacks|wardByPacks"
    r"|(normalize|writeGradients)<\w+, [48]>|Runs<PackedRuns"
)


@dataclass(frozen=True)
class Kernel:
    name: str
    code: str
    scratch_bytes: int


def tuned_kernels_in(source, include):
    flags = ["-x", "hip", "-std=c++17", "-O2", *amd.rocm_flags(), *amd.c_flags(), f"-I{include}"]
    selection = ["--cuda-device-only", f"--offload-arch={TARGET}"]
    command = [toolchain.clang(), *flags, *selection, "-S", source]
    name = f"assembly/{source.stem}-{cache.digest(fingerprint(source, flags), TARGET)}.s"
    assembly = cache.cached(name, lambda path: execute(*command, "-o", path)).read_text()
    for symbol, code, scratch in KERNEL.findall(assembly):
        name = re.sub(r"hipify_dnn::|\(anonymous namespace\)::", "", execute("c++filt", symbol).strip())
        yield Kernel(name, code, int(scratch))


@pytest.fixture(scope="module")
def kernels(written_bridge):
    sources = bridge.sources(written_bridge)
    return [kernel for source in sources for kernel in tuned_kernels_in(source, written_bridge / "include")]


def test_no_kernel_spills(kernels):
    assert kernels
    spilling = [kernel.name for kernel in kernels if kernel.scratch_bytes]
    assert [name for name in spilling if GENERAL not in name] == []


def test_loads_are_wide(kernels):
    narrow = [kernel.name for kernel in kernels if "global_load_dwordx4" not in kernel.code]
    assert [name for name in narrow if not re.search("|".join(NARROW_LOADS), name)] == []
    assert [pattern for pattern in NARROW_LOADS if not any(re.search(pattern, name) for name in narrow)] == []


def test_stores_are_wide(kernels):
    storing = [kernel for kernel in kernels if re.search(WIDE_STORES, kernel.name)]
    assert storing
    assert [k.name for k in storing if not re.search("global_store_dwordx4", k.code)] == []
