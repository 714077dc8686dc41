"""Files as the first release wrote them. Every later release must read them, so they are never updated."""

from pathlib import Path

SOURCE = "cudnnHandle_t h;\ncudnnBackendExecute(h);\n"
BASELINE_1 = """{"version": 1, "entries": [
  {"path": "in/a.cpp", "code": "DNN001", "symbol": "cudnnBackendExecute", "count": 1,
   "line_hashes": ["a851529f"]}
]}"""
MANIFEST_1 = """{"version": 1, "files": {
  "a.cpp": {"digest": "30588c16ea107cf75ddef445ab260836710565b7ace3b8f5d68ddb00fdadf7a8",
            "source": "../in/a.cpp"}
}}"""


def test_baseline(cli, write):
    write("in/a.cpp", f"cudnnBackendExecute(new);\n{SOURCE}")
    write("base.json", BASELINE_1)
    # The first release did not port this function.
    write("own.yaml", "version: 1\nfunctions: {cudnnBackendExecute: {unsupported: It has no port.}}\n")
    options = ("--baseline", "base.json", "--mappings", "own.yaml", "--output-format", "concise")
    lines = cli("check", "in", *options).stdout.splitlines()
    assert len(lines) == 2 and lines[0].startswith("in/a.cpp:1:1: error DNN001")


def test_manifest(cli, write):
    write("in/a.cpp", "cudnnHandle_t other;\n")
    write("out/a.cpp", SOURCE.replace("cudnnHandle_t", "miopenHandle_t"))
    write("out/.hipify-dnn-manifest.json", MANIFEST_1)
    assert cli("translate", "in", "-o", "out").exit_code == 0
    assert Path("out/a.cpp").read_text() == "miopenHandle_t other;\n"
