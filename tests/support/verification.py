"""Gives `verify` the tests' toolchain, so that nothing is fetched twice."""

from hipify_dnn._verify.toolchain import UNPACKED_ROCM

from . import cache, toolchain


def environment():
    toolchain.clang(toolchain.NEWER_ROCM)
    rocm = toolchain.rocm_root(toolchain.NEWER_ROCM)
    name = f"verify-{rocm.name}"
    cache.cached(f"{name}/{UNPACKED_ROCM}", lambda path: path.symlink_to(rocm))
    return {"HIPIFY_DNN_CACHE": str(cache.ROOT / name)}
