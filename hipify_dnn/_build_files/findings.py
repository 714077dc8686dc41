"""What is reported about build files."""

from hipify_dnn._core.findings import FindingKind

NVCC_OPTION = FindingKind(
    "BLD001",
    "nvcc-option",
    "error",
    "A build file asks nvcc for something that HIP's compiler does not do, such as PTX output or a separate "
    "device link. The option is left as it is.",
)
NVIDIA_LIBRARY = FindingKind(
    "BLD002",
    "nvidia-library",
    "error",
    "A build file links or looks for an NVIDIA library that hipify-dnn has no ROCm twin for.",
)
NOT_REWRITTEN = FindingKind(
    "BLD003",
    "build-line-not-rewritten",
    "error",
    "A line of a Makefile or a CMake file depends on CUDA in a way that cannot be rewritten safely.",
)
OTHER_BUILD_SYSTEM = FindingKind(
    "BLD004",
    "other-build-system",
    "warning",
    "A build file that is neither a GNU Makefile nor CMake uses nvcc or links CUDA's libraries. It is not "
    "rewritten. If you build with it, port it by hand.",
)
OWN_ROCM_BRANCH = FindingKind(
    "BLD005",
    "own-rocm-branch",
    "warning",
    "A build file already knows HIP or ROCm, so it is left as it is. It links cuDNN too, and the translated "
    "sources need the bridge in its place.",
)
UNREADABLE = FindingKind(
    "BLD006",
    "unreadable-build-file",
    "error",
    "A build file that mentions CUDA has a syntax error or is past a limit. It is left as it is.",
)
ASKS_NVIDIA = FindingKind(
    "BLD007",
    "asks-nvidia-tool",
    "warning",
    "A build file runs one of NVIDIA's tools, usually to learn which GPU is installed. On a ROCm machine "
    "that fails, and the build takes whatever way it has for a machine with no GPU.",
)
