"""The programs that were written for the bridge, under --plain. They seek out where MIOpen differs."""

import re

import pytest

from hipify_dnn import translate_paths
from tests.support import cpu_device
from tests.support.commands import CommandError
from tests.support.comparison import differences
from tests.support.fingerprint import included_texts
from tests.support.programs import SYNTHETIC, all_programs

# The CPU device has no hip_bf16.h.
PROGRAMS = [
    program
    for program in all_programs()
    if not program.is_slow
    and program.path.parent.name != "plain"
    and "cuda_bf16.h" not in program.path.read_text()
]
# A rewritten call may span lines below its comment.
LINES_OF_A_CALL = 16


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    output = tmp_path_factory.mktemp("plain") / "out"
    result = translate_paths(SYNTHETIC, output, plain=True, annotate=True)
    assert not result.failures
    return output, [finding for finding in result.findings if finding.severity == "error"]


def test_a_second_run_changes_nothing(translated):
    again = translate_paths(translated[0], diff=True, plain=True, annotate=True)
    assert [file.path for file in again.files if file.changed] == []


def has_comment_above(path, line):
    with open(path) as file:
        return any("TODO(" in text for text in file.readlines()[max(0, line - LINES_OF_A_CALL) : line])


@pytest.mark.slow
@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.name)
def test_matches_cudnn_or_has_an_error(translated, program):
    output, errors = translated
    source = output / program.name
    try:
        executable = cpu_device.build(source.with_suffix(".cpu"), [source], ["-O0"])
    except CommandError as failure:
        path, line = re.search(r"(\S+):(\d+):\d+: error", str(failure)).groups()
        assert has_comment_above(path, int(line)), str(failure)
        return
    files = {str(path) for path in included_texts(program.path, [])}
    if not any(str(SYNTHETIC.parent / error.path) in files for error in errors):
        assert differences(program.recording().output, cpu_device.run(executable).stdout) == []
