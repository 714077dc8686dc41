import json
import os
from pathlib import Path

import pytest

BAD = "cudnnFusedOpsExecute(h);\n"


def reported(cli, *arguments):
    findings = json.loads(cli("check", *arguments, "--output-format", "json").stdout)["findings"]
    return [f"{finding['path']}:{finding['line']}" for finding in findings]


def test_exit_status(cli, write):
    write("good.cpp", "cudnnCreate(&h);")
    write("bad.cpp", BAD)
    assert cli("check", "good.cpp").exit_code == 0
    assert cli("check", "bad.cpp").exit_code == 1
    assert cli("check", "-", stdin=BAD).exit_code == 1
    assert cli("check", "bad.cpp", "--exit-zero").exit_code == 0
    assert cli("check", "bad.cpp", "missing.cpp", "--exit-zero").exit_code == 2
    assert sorted(os.listdir()) == ["bad.cpp", "good.cpp"]


def test_bad_file_does_not_end_the_run(cli, write):
    Path("a.cpp").write_bytes(b"\xff\xfea\0b")
    write("b.cpp", BAD)
    result = cli("check", ".")
    assert result.exit_code == 2
    assert "a.cpp: not valid UTF-16" in result.stderr and "b.cpp:1:1: error" in result.stdout


def test_running_out_of_memory_is_not_taken_for_findings(cli, write, monkeypatch, capfd):
    def settle(*arguments):
        raise MemoryError

    monkeypatch.setattr("hipify_dnn._translate.engine.settle", settle)
    write("a.cpp", BAD)
    assert cli("check", ".").exit_code == 2
    assert capfd.readouterr().err == "hipify-dnn: error: not enough memory\n"


def test_select_and_ignore(cli, write):
    write("a.cpp", f"{BAD}cudnnNewCall(h);")
    assert reported(cli, ".", "--select", "DNN") == ["a.cpp:1", "a.cpp:2"]
    assert reported(cli, ".", "--select", "DNN003,CUDA") == ["a.cpp:2"]
    assert reported(cli, ".", "--ignore", "unknown-cudnn-name") == ["a.cpp:1"]
    assert "did you mean DNN001?" in cli("check", ".", "--select", "DN001").stderr


@pytest.mark.parametrize("name", ["a.CPP", "a.cuh", "a.inl", "a.inc", "a.tpp", "a.h.in", "-a b\n.cc"])
def test_unusual_names_are_scanned(cli, write, name):
    write(name, BAD)
    assert reported(cli, ".") == [f"{name}:1"]


def test_gitignore_and_exclude(cli, write):
    for name in ("src/a.cpp", "src/gen_b.cpp", "src/gen_kept.cpp", "build/c.cpp"):
        write(name, BAD)
    Path(".git").mkdir()
    write(".gitignore", "/build/\ngen_*\n")
    write("src/.gitignore", "!gen_kept.cpp\n")
    assert reported(cli, ".") == reported(cli, "src") == ["src/a.cpp:1", "src/gen_kept.cpp:1"]
    assert reported(cli, "build") == ["build/c.cpp:1"]
    assert len(reported(cli, ".", "--no-respect-gitignore")) == 4
    assert reported(cli, ".", "--exclude", "src/a.*") == ["src/gen_kept.cpp:1"]
    assert reported(cli, "src/a.cpp", "--exclude", "src") == ["src/a.cpp:1"]
    assert reported(cli, "src/a.cpp", "--exclude", "src", "--force-exclude") == []


def test_baseline_survives_moved_lines_and_catches_one_more_use(cli, write, monkeypatch):
    write("src/a.cpp", "cudnnFusedOpsExecute(a);\ncudnnFusedOpsExecute(b);\n")
    assert cli("check", ".", "--baseline", "base.json").exit_code == 2
    assert cli("check", ".", "--baseline", "base.json", "--update-baseline").exit_code == 0
    write("src/a.cpp", "\n\ncudnnFusedOpsExecute(a);\n  cudnnFusedOpsExecute(changed);\n")
    assert cli("check", ".", "--baseline", "base.json").exit_code == 0
    write("src/a.cpp", "cudnnFusedOpsExecute(new);\ncudnnFusedOpsExecute(a);\ncudnnFusedOpsExecute(b);\n")
    monkeypatch.chdir("src")
    assert reported(cli, "a.cpp", "--baseline", "../base.json") == ["a.cpp:1"]


def test_updating_part_of_a_baseline_keeps_the_rest(cli, write):
    write("a.cpp", BAD)
    write("b.cpp", BAD)
    cli("check", ".", "--baseline", "base.json", "--update-baseline")
    write("a.cpp", "")
    cli("check", "a.cpp", "--baseline", "base.json", "--update-baseline")
    write("a.cpp", BAD)
    assert reported(cli, ".", "--baseline", "base.json") == ["a.cpp:1"]


@pytest.mark.parametrize("text", ["[]", "{", '{"version": 2}', '{"version": 1, "entries": [{"path": 1}]}'])
def test_bad_baseline_is_named_and_not_overwritten(cli, write, text):
    write("base.json", text)
    result = cli("check", ".", "--baseline", "base.json", "--update-baseline")
    assert (result.exit_code, Path("base.json").read_text()) == (2, text)
    assert "base.json: " in result.stderr


@pytest.mark.parametrize(
    ("name", "head"), [("hipify-dnn.toml", ""), ("pyproject.toml", "[tool.hipify-dnn]\n")]
)
def test_configuration_is_found_upwards_and_flags_win(cli, write, monkeypatch, name, head):
    write(name, f'{head}cudnn-version = "7.6"\nexclude = ["src/old", "*.inc"]\nmappings = ["own.yaml"]\n')
    write("own.yaml", "version: 1\nfunctions:\n  cudnnNewCall: myCall\n")
    write("src/a.cpp", f"#if CUDNN_MAJOR > 7\n{BAD}#endif\ncudnnNewCall();")
    write("src/old/b.cpp", BAD)
    write("src/c.inc", BAD)
    monkeypatch.chdir("src")
    assert cli("check", ".").exit_code == 0
    assert cli("check", ".", "--cudnn-version", "9").exit_code == 1
    assert len(reported(cli, ".", "--isolated")) == 4


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("exlude = []", "unknown key 'exlude'; did you mean exclude?"),
        ('exclude = "a"', "exclude: expected a list"),
        ("cudnn-version = 9.2", "cudnn-version: expected text in quotes"),
        ('ignore = ["X"]', "ignore: unknown code 'X'"),
        ("version = 2", "version: this release reads only version 1"),
        ("jobs = ", "not valid TOML"),
    ],
)
def test_bad_configuration_is_refused(cli, write, text, message):
    write("hipify-dnn.toml", text)
    result = cli("check", ".")
    assert result.exit_code == 2 and f"hipify-dnn.toml: {message}" in result.stderr


def test_explain(cli):
    symbol = " ".join(cli("explain", "cudnnSetTensor4dDescriptor").stdout.split())
    for part in (
        "rewrite",
        "cudnnTensorFormat_t format",
        "miopenSet4dTensorDescriptor(",
        "always means NCHW",
    ):
        assert part in symbol
    assert "unsupported-cudnn" in cli("explain", "DNN001").stdout
    typo = cli("explain", "cudnnConvolutionFoward")
    assert typo.exit_code == 2 and "did you mean cudnnConvolutionForward?" in typo.stderr


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("pyproject.toml", "[tool.hipify_dnn]\njobs = 1", "spell it [tool.hipify-dnn]"),
        ("pyproject.toml", '[tool]\n"Hipify-DNN".jobs = 1', "spell it [tool.hipify-dnn]"),
        ("pyproject.toml", "tool = {other = {}, hipify_dnn = {}}", "spell it [tool.hipify-dnn]"),
        ("pyproject.toml", "[tool.hipify-dnn]\n[tool.hipify_dnn]", "spell it [tool.hipify-dnn]"),
        ("hipify_dnn.toml", "jobs = 1", "name it hipify-dnn.toml"),
    ],
)
def test_a_misspelt_configuration_is_refused(cli, write, name, text, message):
    write(name, text)
    result = cli("check", ".")
    assert result.exit_code == 2 and message in result.stderr
