"""Kinds of finding that more than one part of the translator reports or drops."""

from hipify_dnn._core.findings import FindingKind

UNSUPPORTED_CUDNN = FindingKind(
    "DNN001",
    "unsupported-cudnn",
    "error",
    "The code uses a part of cuDNN that MIOpen cannot provide. Such a function returns a not-supported "
    "status and prints the reason, so code that never calls it still builds and runs. Under `--plain` it "
    "does not compile. Replace the use, or put it in a branch for NVIDIA only.",
)
UNSUPPORTED_CUDA = FindingKind(
    "CUDA001",
    "unsupported-cuda",
    "error",
    "The code uses a name from CUDA or one of its libraries that ROCm has no equivalent of. It is left as "
    "it is.",
)
BEHAVIOUR_DIFFERS = FindingKind(
    "CUDA002",
    "behaviour-differs",
    "warning",
    "The translation builds, but ROCm's equivalent does not behave the same in every case.",
)
UNSUPPORTED_ARGUMENT = FindingKind(
    "DNN002",
    "unsupported-argument",
    "error",
    "The translation compiles, but the bridge refuses this value at run time: it returns a not-supported "
    "status and prints the reason. It is an error where the value is passed to cuDNN, or is assigned or "
    "passed in a file that uses the graph API. Elsewhere it is a warning, and in a `case` label or a "
    "comparison it is not reported.",
)
UNKNOWN_NAME = FindingKind(
    "DNN003",
    "unknown-cudnn-name",
    "error",
    "A name looks like cuDNN's API, but is neither in the tables nor declared in the scanned sources. It "
    "belongs to a cuDNN newer than 9.20 or older than 7.6, or to a header that was not scanned. A call is an "
    "error; a type or an enumerator is a warning.",
)
PASTED_NAME = FindingKind(
    "DNN004",
    "pasted-name",
    "error",
    "A macro pastes an API name with `##`, and no change of its first piece gives the new name. It is an "
    "error where a use in the same file makes such a name, and a warning where a use elsewhere could.",
)
ENUM_AS_NUMBER = FindingKind(
    "DNN008",
    "enum-as-number",
    "error",
    "A status is compared with a number other than 0, ordered, computed with or used as an index. ROCm "
    "numbers its statuses differently, so the translation builds and takes another path. Testing it for "
    "success, printing it and exiting with it are harmless. Comparing a status's name as text is an error "
    "too.",
)
MERGED_COMPARISON = FindingKind(
    "CUDA012",
    "merged-comparison",
    "error",
    "The code tests for a constant, the project also uses another, and both become the same name on ROCm. So "
    "the test no longer tells them apart.",
)
OUTSIDE_FRONTEND = FindingKind(
    "DNN010",
    "outside-frontend",
    "error",
    "The code includes NVIDIA's cudnn_frontend, which is neither among the translated files nor downloaded "
    "by the project's CMake files. Its headers call cuDNN and CUDA, so they need translating too. Silence "
    "this finding once that is done.",
)
DOWNLOADED_FRONTEND = FindingKind(
    "BLD009",
    "downloaded-frontend",
    "note",
    "CMake downloads NVIDIA's cudnn_frontend. The translated build runs hipify-dnn on the download, so "
    "hipify-dnn must be on the PATH where the project is built, or be named in HIPIFY_DNN_COMMAND.",
)
