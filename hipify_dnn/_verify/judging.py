"""What a program's run says about its port."""

import re
from collections.abc import Iterator, Sequence

from hipify_dnn._core.findings import Finding
from hipify_dnn._core.suppressions import MARKER
from hipify_dnn._core.text import Text
from hipify_dnn._core.verification_kinds import CPU_DEVICE_LIMIT, RUN_FAILED, SELF_CHECK_DIFFERS
from hipify_dnn._project.api import translate_source
from hipify_dnn._translate.cuda.lock_step import LOCK_STEP
from hipify_dnn._verify.compiler.records import Record
from hipify_dnn._verify.evidence import Evidence, counted
from hipify_dnn._verify.port import Port
from hipify_dnn._verify.processes import Ending
from hipify_dnn._verify.request import Request

_SELF_CHECK = r"hipify-dnn: self-check: (.*)"
_NOT_SELF_CHECKED = r"hipify-dnn: not self-checked: (.*)"
_DEVICE_MESSAGE = r"cpu-device: (.*)"
# The other messages of the CPU device are about itself.
_PROGRAM_FAULT = r"byte -?\d+ of a|past the end|invalid configuration"
_LOADER_MESSAGE = r"(?:symbol lookup error: .*: )(undefined symbol: .*)|(version `GLIBC.* not found)"
_PERHAPS = "perhaps through a limit of the CPU device"
_CANNOT_START = (126, 127)
_ON_A_GPU = "Verify this on an AMD GPU. If the run does not depend on it, suppress this finding."


def code_run_otherwise(port: Port, records: Sequence[Record]) -> Iterator[Finding]:
    """The code of an AMD build that the CPU device compiles, but does not run as a GPU would."""
    for file in port.files(path for record in records for path in record.files_read):
        for offset in _lock_step_offsets(file.original):
            message = "The CPU device does not move a wavefront in lock-step."
            yield file.finding(offset, CPU_DEVICE_LIMIT, "volatile", message, _ON_A_GPU)
    for path, line in {path: line for record in records for path, line in record.device_only.items()}.items():
        if found := port.file(path):
            message = (
                "Only the GPU's pass of the compiler sees this code, and the CPU device runs the host's."
            )
            yield found.finding(found.offset(line), CPU_DEVICE_LIMIT, "__CUDA_ARCH__", message, _ON_A_GPU)


def _lock_step_offsets(text: Text) -> list[int]:
    """Found afresh, since the translation's own finding may be ignored or suppressed."""
    if b"volatile" not in text.data:
        return []
    source = text.data.replace(MARKER, b" " * len(MARKER))
    findings = translate_source(source, "kernels.cu", select=[LOCK_STEP.code]).findings
    return [text.line_start(it.line) + it.column - 1 for it in findings if it.severity != "note"]


def judge(ending: Ending, request: Request, port: Port, evidence: Evidence, is_in_doubt: bool) -> None:
    """`is_in_doubt` if the CPU device may be why the results are wrong."""
    where = "on the GPU" if evidence.device == "gpu" else "on the CPU device"
    if limits := _limits(ending) if evidence.device == "cpu" else []:
        evidence.findings += (
            port.finding(CPU_DEVICE_LIMIT, f"The CPU device stopped: {it}") for it in limits
        )
        evidence.cannot_tell("that it runs, because of a limit of the CPU device.")
    elif ending.limit:
        evidence.cannot_tell(f"that it runs: it was stopped after {ending.limit}.", ending.last_lines)
    elif ending.status in _CANNOT_START:
        evidence.cannot_tell("that it runs: the command could not be started.", ending.last_lines)
    elif ending.status and is_in_doubt:
        what = f"that it runs: it ended with {ending.described}, {_PERHAPS}."
        evidence.cannot_tell(what, ending.last_lines)
    elif ending.status:
        message = f"The program ended with {ending.described} {where}."
        evidence.fails([port.finding(RUN_FAILED, message)], ending.last_lines)
    else:
        evidence.shown.append(f"it runs {where} and ends with status 0.")
        _judge_output(ending, request, evidence, is_in_doubt)
    if request.self_check:
        _judge_self_check(ending, port, evidence)


def _limits(ending: Ending) -> list[str]:
    own = [it for it in re.findall(_DEVICE_MESSAGE, ending.messages) if not re.search(_PROGRAM_FAULT, it)]
    return list(dict.fromkeys([*own, *map("".join, re.findall(_LOADER_MESSAGE, ending.messages))]))


def _judge_output(ending: Ending, request: Request, evidence: Evidence, is_in_doubt: bool) -> None:
    expectation = request.expectation
    if expectation is None:
        evidence.not_shown.append("that it prints what the original did; --expect compares that.")
        return
    count, findings = expectation.differences(ending.output)
    if not count:
        lines = counted(len(expectation.lines_for(ending.output)), "line")
        evidence.shown.append(
            f"its output matches {lines} of {expectation.path} within {expectation.tolerance:g}."
        )
    elif is_in_doubt:
        what = f"that its output matches: line {findings[0].line} differs, {_PERHAPS}."
        evidence.cannot_tell(what)
    else:
        evidence.shown.append(f"its output differs from {expectation.path} in {counted(count, 'line')}.")
        evidence.fails(findings)


def _judge_self_check(ending: Ending, port: Port, evidence: Evidence) -> None:
    """A command may have joined the two streams."""
    differences = dict.fromkeys(re.findall(_SELF_CHECK, ending.messages))
    if differences:
        evidence.fails(
            [port.finding(SELF_CHECK_DIFFERS, it, symbol=it.partition(":")[0]) for it in differences]
        )
    elif ending.status == 0:
        evidence.shown.append("the self-check found no difference between MIOpen and the bridge's kernels.")
    skipped = dict.fromkeys(re.findall(_NOT_SELF_CHECKED, ending.messages))
    evidence.not_shown += (f"the self-check of {each}" for each in skipped)
