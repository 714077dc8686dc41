"""The programs in synthetic/plain/ on real MIOpen: a case that is wrong has an error finding."""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from hipify_dnn import translate_paths
from tests.support import amd, cpu_device
from tests.support.comparison import differences
from tests.support.programs import NEWEST_CUDNN, SYNTHETIC, Program
from tests.translate.plain.edits import edited

FOLDER = SYNTHETIC / "plain"
REPAIRABLE = ["convolution.c", "layers.c", "sequences.c"]
BUILDS = [(name, version) for name in REPAIRABLE for version in Program(FOLDER / name).cudnn_versions()]
ALL_BUILDS = [*BUILDS, ("differences.c", NEWEST_CUDNN)]


def marks(name):
    """Each error's line and code, and whether the call really goes wrong."""
    lines = enumerate((FOLDER / name).read_text().splitlines(), 2)
    comments = ((number, line) for number, line in lines if line.lstrip().startswith("/*"))
    return sorted(
        (number, code, code in line.partition("maybe")[0])
        for number, line in comments
        for code in re.findall(r"PLN\d+", line)
    )


def cases(name, *, marked):
    """A helper belongs to the case that follows it."""
    text = (FOLDER / name).read_text()
    start = 0
    for case in re.findall(r"RUN\((\w+)\)", text):
        end = text.index("\n}\n", text.index(f"void {case}("))
        if ("/* PLN" in text[start:end]) == marked:
            yield case
        start = end


@dataclass
class Plain:
    source: Path
    findings: list

    def build(self, source=None):
        source = source or self.source
        return cpu_device.build(source.with_suffix(".cpu"), [source], ["-O0"])


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    done = {}

    def translate(name, version=NEWEST_CUDNN):
        if version not in done:
            output = tmp_path_factory.mktemp("plain") / "out"
            done[version] = (
                output,
                translate_paths(FOLDER, output, plain=True, cudnn_version=version).findings,
            )
        output, findings = done[version]
        return Plain(output / name, [it for it in findings if it.path.endswith((name, ".h"))])

    return translate


def faults(name, executable, case=None):
    done = cpu_device.run(executable, *filter(None, [case]))
    lines = Program(FOLDER / name).recording().output.splitlines(keepends=True)
    recorded = [line for line in lines if case is None or line.startswith(f"{case} ")]
    assert recorded
    return differences("".join(recorded), done.stdout) + [done.stderr] * bool(done.returncode)


@pytest.mark.parametrize(("name", "version"), ALL_BUILDS)
def test_errors_are_on_the_marked_lines_and_no_others(plain, name, version):
    findings = plain(name, version).findings
    # In a branch for another version of cuDNN, an error is a note.
    marked = [(line, code) for line, code, _ in marks(name)]
    assert {(it.line, it.code) for it in findings if it.severity == "error"} == {
        (line, code)
        for line, code in marked
        if not any(it.line == line and it.severity == "note" for it in findings)
    }


@pytest.mark.parametrize(("name", "version"), BUILDS)
def test_matches_cudnn_after_only_the_edits_that_findings_spell_out(plain, name, version):
    program = plain(name, version)
    source = program.source.with_name(f"edited_{name}")
    errors = [it for it in program.findings if (it.line, it.code, True) in marks(name)]
    source.write_text(edited(program.source.read_text(), errors))
    assert faults(name, program.build(source)) == []


@pytest.mark.parametrize(
    ("name", "case"),
    [(name, case) for name in (*REPAIRABLE, "differences.c") for case in cases(name, marked=True)],
)
def test_a_case_with_an_error_is_wrong_without_the_edit(plain, name, case):
    assert faults(name, plain(name).build(), case)


@pytest.mark.parametrize("case", list(cases("differences.c", marked=False)))
def test_a_case_without_an_error_is_right(plain, case):
    assert faults("differences.c", plain("differences.c").build(), case) == []


def test_every_family_has_a_case():
    text = "".join((FOLDER / name).read_text() for name in REPAIRABLE)
    calls = ["SetFilter4d", "ConvolutionForward", "ConvolutionBackwardData", "ConvolutionBackwardFilter"]
    calls += ["PoolingBackward", "ActivationBackward", "SoftmaxBackward", "LRNCrossChannelBackward"]
    calls += ["BatchNormalizationBackward", "DropoutBackward", "RNNBackwardWeights", "CTCLoss("]
    assert [call for call in calls if f"cudnn{call}" not in text] == []
    assert sum(len(list(cases(name, marked=False))) for name in REPAIRABLE) >= 9


@pytest.mark.parametrize(("name", "version"), BUILDS)
def test_links_for_amd_with_no_bridge(plain, name, version):
    source = plain(name, version).source
    assert not list(source.parent.glob("hipify_dnn_bridge"))
    assert b"libMIOpen.so" in amd.link(source.with_suffix(".amd"), [amd.compile_source(source)]).read_bytes()
