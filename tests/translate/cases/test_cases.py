import json
from pathlib import Path

import pytest

from hipify_dnn import translate_paths, translate_source
from tests.support import amd, bridge, cpu_device
from tests.support.programs import Translation

INPUTS = Path(__file__).with_name("inputs")
CASES = json.loads((INPUTS / "index.json").read_text())


def cases(selected):
    return pytest.mark.parametrize("case", selected, ids=lambda case: case["file"])


def translated(name, folder):
    result = translate_paths(INPUTS / name, folder)
    return Translation(folder / name, result.bridge, str(result.findings), not result.ok)


@cases(CASES)
def test_translation_holds_what_the_index_asks(case):
    result = translate_source((INPUTS / case["file"]).read_bytes(), case["file"])
    text = result.output.decode("latin-1")
    assert [part for part in case["must_contain"] if part not in text] == []
    assert [part for part in case["must_not_contain"] if part in text] == []
    assert result.findings == ()
    assert translate_source(result.output, case["file"]).output == result.output


def test_no_bare_line_feed_enters_a_crlf_file():
    output = translate_source((INPUTS / "11_encodings.cu").read_bytes(), "a.cu").output
    assert output.startswith(b"\xef\xbb\xbf") and b"\n" not in output.replace(b"\r\n", b"")


@pytest.mark.parametrize(
    ("name", "flags"),
    [*((case["file"], []) for case in CASES), ("06_conditional_branches.cpp", ["-DOWN_HANDLE"])],
)
def test_translation_compiles_for_amd(name, flags, tmp_path):
    translation = translated(name, tmp_path)
    flags = [*flags, *translation.include_flags, "-Werror=implicit-function-declaration"]
    assert amd.compile_source(translation.source, flags, targets=["gfx90a"], precompiled=True).stat().st_size


@cases([case for case in CASES if case.get("runs")])
def test_translation_computes_the_right_numbers(case, tmp_path):
    done = cpu_device.run(bridge.build_for_cpu(translated(case["file"], tmp_path)))
    assert (done.returncode, done.stdout.split()[-1]) == (0, "match")
