"""The programs that were written for the bridge, under --plain. They seek out where MIOpen differs."""

import re
import shutil

import pytest

from hipify_dnn import translate_paths
from tests.support import cpu_device
from tests.support.commands import CommandError
from tests.support.comparison import differences
from tests.support.programs import SYNTHETIC, Program, all_programs

# The CPU device has no hip_bf16.h.
PROGRAMS = [
    program
    for program in all_programs()
    if not program.is_slow
    and program.path.parent.name != "plain"
    and "cuda_bf16.h" not in program.path.read_text()
]
# A rewritten call may span lines below its comment.
LINES_OF_A_CALL = 40

# These programs pass every type, layout and factor through shared classes, so they have errors. The edits
# deal with those that would stop them. Each pattern then picks the results that no error is about.
EDITS = {
    "common/activation.h": {
        "CUDNN_ACTIVATION_SWISH};": "};",
        "CHECK(cudnnSetActivationDescriptorSwishBeta(desc, coef))": "{}",
        '{"sigmoid", "relu", "tanh", "clipped", "elu", "identity", "swish"}': (
            '{"identity", "sigmoid", "tanh", "relu", "", "", "", "clipped", "", "elu"}'
        ),
    },
    "common/pooling.h": {
        "kPoolingModes[] = {miopenPoolingMax, ": "kPoolingModes[] = {",
        "miopenPoolingMax};": "};",
        '"average-inclusive", "average-exclusive"': '"average-exclusive", "average-inclusive"',
    },
}
UNREPORTED = {
    "activation/edges.cu": (
        r"(relu|tanh) (float|half)|sigmoid float|clipped (float|half|coef \S+) (y|dx|propagating dx)"
        r"|elu (float (propagating )?|coef \S+ )y",
        57,
    ),
    "pooling/output_shapes.cu": (
        r"average-exclusive (.*rounded up|smaller|window over the image|same size) (y|dx)",
        12,
    ),
    "softmax/edges.cu": (r"\w+ channel float (beyond|far|masked|infinite|nan)", 18),
}


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    output = tmp_path_factory.mktemp("plain") / "out"
    result = translate_paths(SYNTHETIC, output, plain=True, annotate=True)
    assert not result.failures
    return output


def test_a_second_run_changes_nothing(translated):
    again = translate_paths(translated, diff=True, plain=True, annotate=True)
    assert [file.path for file in again.files if file.changed] == []


def has_comment_above(path, line):
    with open(path) as file:
        return any("TODO(" in text for text in file.readlines()[max(0, line - LINES_OF_A_CALL) : line])


@pytest.mark.slow
@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.name)
def test_stops_compiling_only_at_a_line_with_an_error(translated, program):
    source = translated / program.name
    try:
        cpu_device.compile_source(source, ["-O0"])
    except CommandError as failure:
        path, line = re.search(r"(\S+):(\d+):\d+: (?:fatal )?error", str(failure)).groups()
        assert has_comment_above(path, int(line)), str(failure)


@pytest.mark.parametrize("name", UNREPORTED)
def test_the_results_that_no_error_is_about_match_cudnn(translated, tmp_path, name):
    tree = shutil.copytree(translated, tmp_path / "edited")
    for header, edits in EDITS.items():
        text = (tree / header).read_text()
        for old, new in edits.items():
            assert old in text
            text = text.replace(old, new)
        (tree / header).write_text(text)
    printed = cpu_device.run(cpu_device.build(tmp_path / "program", [tree / name], ["-O0"])).stdout

    pattern, count = UNREPORTED[name]
    wanted, got = (
        [line for line in text.splitlines() if re.match(pattern, line)]
        for text in (Program(SYNTHETIC / name).recording().output, printed)
    )
    assert len(wanted) == count
    faults = differences("\n".join(wanted), "\n".join(got))
    assert not faults, "\n".join(faults)
