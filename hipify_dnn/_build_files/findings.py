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
    "A build file links or looks for an NVIDIA library that has no equivalent on ROCm.",
)
NOT_REWRITTEN = FindingKind(
    "BLD003",
    "build-line-not-rewritten",
    "error",
    "A line of a Makefile or a CMake file depends on CUDA in a way that cannot be rewritten safely. On ROCm "
    "the build would fail there, or take another branch.",
)
OTHER_BUILD_SYSTEM = FindingKind(
    "BLD004",
    "other-build-system",
    "warning",
    "A build file that is neither a GNU Makefile nor CMake uses CUDA, and is not rewritten. The project has "
    "another way to build on ROCm. If you build with this file, port it by hand.",
)
OWN_HIP_SIDE = FindingKind(
    "BLD005",
    "own-rocm-branch",
    "warning",
    "The build has a HIP configuration of its own, which defines a macro such as USE_ROCM. The code that "
    "this macro turns off stays in CUDA, so that configuration is the one to build on ROCm.",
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
    "A build file runs one of NVIDIA's tools to choose GPU architectures. On a ROCm machine that fails, and "
    "the answer is not needed.",
)
UNPORTED_BUILD = FindingKind(
    "BLD008",
    "unported-build",
    "error",
    "A shell script runs nvcc or links CUDA's libraries, or the project builds its CUDA code only with a "
    "system other than GNU Make and CMake. Such files are not rewritten, so they fail on ROCm.",
)
