"""The kinds of finding that only the AST pass reports."""

from hipify_dnn._core.findings import FindingKind

NOT_PARSED = FindingKind(
    "TYPE001",
    "not-parsed",
    "note",
    "clang could not parse a file of the compilation database, so its types were not checked. Its "
    "translation is the same either way.",
)
OWN_PROTOTYPE = FindingKind(
    "TYPE002",
    "own-prototype",
    "warning",
    "The project declares one of cuDNN's functions itself. The declaration is renamed, and may then conflict "
    "with the one in MIOpen's or the bridge's header.",
)
OWN_FUNCTION = FindingKind(
    "TYPE003",
    "own-function",
    "error",
    "A call means a function of the project's that has the name of one of cuDNN's and as many parameters. "
    "The translation cannot see that from this file, and may call MIOpen there instead.",
)
