"""Uses what the AST has told about the file."""

from hipify_dnn._core.edits import Problem
from hipify_dnn._core.findings import FindingKind
from hipify_dnn._translate.rules.names import unsupported_texts
from hipify_dnn._translate.rules.pasting import PASTED_NAME
from hipify_dnn._translate.rules.refusals import report_refused_variable
from hipify_dnn._translate.unit import Scan

NOT_PARSED = FindingKind(
    "TYPE001",
    "not-parsed",
    "note",
    "clang could not parse a file of the compilation database. The file is still translated, from its tokens "
    "alone.",
)
OWN_PROTOTYPE = FindingKind(
    "TYPE002",
    "own-prototype",
    "warning",
    "The project declares one of cuDNN's functions itself. The declaration is renamed, and may then conflict "
    "with the twin's.",
)


def keep_own_names(scan: Scan) -> None:
    """Such a name is renamed with all its uses, or left if it has no twin. Its calls are never rewritten."""
    for offset, name in scan.typed.own_uses.items():
        scan.declared.add(name)
        if (entry := scan.vocabulary.entry(name.encode())) and entry.unsupported:
            scan.claimed.add(scan.tokens.at(offset))


def report_typed_facts(scan: Scan) -> None:
    if scan.settings.compile_commands is None:
        return
    typed, tables, token_at = scan.typed, scan.vocabulary.tables, scan.tokens.at
    if typed.parse_failure and scan.uses:
        message = f"Types were not checked in this file: {typed.parse_failure}"
        help = "Check the file's command, and that the headers that it includes exist."
        scan.problems.append(Problem(0, 0, NOT_PARSED, "", message, help))
    reported = {problem.start for problem in scan.problems if problem.rule is PASTED_NAME}
    for offset, names in typed.pasted.items():
        if offset not in reported and offset not in scan.untouched:
            for name in sorted(names):
                end = scan.tokens.end(token_at(offset))
                scan.problems.append(
                    Problem(offset, end, PASTED_NAME, name, *unsupported_texts(tables[name]))
                )
    for offset, name in typed.prototypes.items():
        if offset not in scan.untouched:
            scan.report(
                token_at(offset), OWN_PROTOTYPE, f"{name} is declared here.", "Include cudnn.h instead."
            )
    for offset, constant in typed.constants.items():
        if constant and offset not in scan.untouched and (entry := tables.get(constant.enumerator)):
            report_refused_variable(scan, token_at(offset), entry)
