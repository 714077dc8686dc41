"""Kinds of finding that only `verify` reports. The other commands leave their suppressions alone."""

from hipify_dnn._core.findings import FindingKind

COMPILE_ERROR = FindingKind(
    "VER001",
    "compile-error",
    "error",
    "The translation does not compile for AMD. The message is the compiler's, so it has the translated "
    "names; the place is the original's.",
)
LINK_ERROR = FindingKind("VER002", "link-error", "error", "The translation does not link for AMD.")
BUILD_FAILED = FindingKind(
    "VER003", "build-failed", "error", "The build command failed, and no compiler or linker said why."
)
RUN_FAILED = FindingKind("VER004", "run-failed", "error", "The program ended with a status other than 0.")
OUTPUT_DIFFERS = FindingKind(
    "VER005", "output-differs", "error", "The program printed something else than the original did."
)
SELF_CHECK_DIFFERS = FindingKind(
    "VER006",
    "self-check-differs",
    "error",
    "MIOpen and the bridge's own kernel computed different results for one call.",
)
CPU_DEVICE_LIMIT = FindingKind(
    "VER007",
    "cpu-device-limit",
    "warning",
    "The CPU device cannot build this code, or does not run it as a GPU would. That is no fault of the "
    "port, but only an AMD GPU can verify it.",
)
MISSING_DEPENDENCY = FindingKind(
    "VER008",
    "missing-dependency",
    "warning",
    "The build needs a header, library or tool that was not found and is not CUDA's. That is no fault of the "
    "port, but it cannot be verified until that is there.",
)

OBSTACLES = frozenset(kind.code for kind in (CPU_DEVICE_LIMIT, MISSING_DEPENDENCY))
_FAILED_COMMANDS = (BUILD_FAILED, RUN_FAILED, OUTPUT_DIFFERS, SELF_CHECK_DIFFERS)
NEVER_ACCEPTED = frozenset(kind.code for kind in _FAILED_COMMANDS)
"""No baseline or option hides these."""
CODES_AND_NAMES = frozenset(
    word
    for kind in (COMPILE_ERROR, LINK_ERROR, *_FAILED_COMMANDS, CPU_DEVICE_LIMIT, MISSING_DEPENDENCY)
    for word in (kind.code, kind.name)
)
