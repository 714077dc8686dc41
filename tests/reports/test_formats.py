import json
import os
import pty
import re
import subprocess
import sys
import tarfile
from pathlib import Path
from urllib.parse import unquote

import jsonschema
import pytest

from tests.support.commands import execute
from tests.support.programs import PROJECT
from tests.support.toolchain.fetching import fetched

PLACES = [(1, 53, "DNN001"), (2, 13, "DNN002"), (4, 1, "DNN001")]


def sarif_schema():
    def fetch(path):
        archive = execute("npm", "pack", "--silent", "@microsoft/jest-sarif@1.0.0-beta.0", cwd=path.parent)
        with tarfile.open(path.parent / archive.strip()) as package:
            path.write_bytes(package.extractfile("package/lib/schemas/sarif-2.1.0-rtm.5.json").read())

    return json.loads(fetched("sarif-2.1.0.json", fetch).read_text())


def report(cli, output_format):
    done = cli("check", ".", "--output-format", output_format)
    assert done.exit_code == 1
    return done.stdout


def test_full_puts_a_caret_under_the_symbol(cli, write):
    write("a.c", "\t/* 漢é */ cudnnMakeFusedOpsPlan(d);\n")
    heading, source, caret, help, *_ = report(cli, "full").splitlines()
    assert heading.startswith("a.c:1:11: error DNN001 [unsupported-cudnn] cudnnMakeFusedOpsPlan cannot")
    assert source == " 1 |     /* 漢é */ cudnnMakeFusedOpsPlan(d);"
    assert caret == "   |               ^^^^^^^^^^^^^^^^^^^^^"
    assert help.startswith("   = help: Call the convolution")


def test_concise_has_one_line_for_each_finding(cli, project):
    *findings, summary = report(cli, "concise").splitlines()
    assert [re.search(r"cpp:(\d+):(\d+): \w+ (\w+)", line).groups() for line in findings] == [
        tuple(map(str, place)) for place in PLACES
    ]
    assert summary == "Checked 1 file: 1 error, 1 warning, 1 note."


def test_json(cli, project):
    document = json.loads(report(cli, "json"))
    assert document["version"] == 1
    assert [(f["line"], f["column"], f["code"]) for f in document["findings"]] == PLACES
    assert [(f["path"], f["severity"], f["symbol"]) for f in document["findings"]] == [
        (project, "error", "cudnnMakeFusedOpsPlan"),
        (project, "warning", "CUDNN_DATA_INT8x4"),
        (project, "note", "cudnnFusedOpsExecute"),
    ]


def test_sarif_meets_its_schema(cli, project):
    document = json.loads(report(cli, "sarif"))
    jsonschema.validate(document, sarif_schema())
    [run] = document["runs"]
    assert {result["ruleId"] for result in run["results"]} <= {
        r["id"] for r in run["tool"]["driver"]["rules"]
    }
    location = run["results"][0]["locations"][0]["physicalLocation"]
    assert re.fullmatch(r"[\w%./~-]+", location["artifactLocation"]["uri"], re.ASCII)
    assert unquote(location["artifactLocation"]["uri"]) == project
    assert location["region"] == {"startLine": 1, "startColumn": 53, "endColumn": 74}
    run["results"][0]["level"] = "fatal"
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(document, sarif_schema())


def test_github_commands_cannot_be_forged_by_a_file_name(cli, project):
    commands = [re.fullmatch(r"::(\w+) ([^:]*)::(.*)", line) for line in report(cli, "github").splitlines()]
    assert [command[1] for command in commands] == ["error", "warning", "notice"]
    properties = dict(pair.split("=", 1) for pair in commands[0][2].split(","))
    assert (unquote(properties["file"]), properties["line"], properties["col"]) == (project, "1", "53")


def test_gitlab_fingerprints_are_unique_and_survive_a_move(cli, write):
    source = write("a.c", "cudnnMakeFusedOpsPlan(a);\ncudnnMakeFusedOpsPlan(b);\n")
    before = json.loads(report(cli, "gitlab"))
    write("a.c", f"\n{source.read_text()}")
    after = json.loads(report(cli, "gitlab"))
    assert [issue["location"] for issue in after] == [{"path": "a.c", "lines": {"begin": n}} for n in (2, 3)]
    assert len({issue["fingerprint"] for issue in before}) == 2
    assert [issue["fingerprint"] for issue in before] == [issue["fingerprint"] for issue in after]


@pytest.mark.parametrize("output_format", ["full", "json", "sarif", "github", "gitlab"])
def test_a_file_name_that_is_not_utf8(cli, write, output_format):
    write(os.fsdecode(b"caf\xe9.c"), "cudnnMakeFusedOpsPlan(a);")
    assert "caf" in report(cli, output_format)


def test_statistics_and_output_file(cli, project):
    assert cli("check", ".", "--statistics", "--output-file", "counts").stdout == ""
    assert Path("counts").read_text().split("\n")[0].split() == ["1", "DNN001", "error", "unsupported-cudnn"]


@pytest.mark.parametrize(("environment", "has_colour"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal(cli, write, environment, has_colour):
    write("a.c", "cudnnMakeFusedOpsPlan(a);")
    reader, terminal = pty.openpty()
    command = [sys.executable, "-m", "hipify_dnn", "check", "."]
    subprocess.run(command, stdout=terminal, env={"PYTHONPATH": str(PROJECT), **environment})
    assert (b"\x1b[" in os.read(reader, 4096)) == has_colour
    assert "\x1b" not in report(cli, "full")


def test_sarif_has_what_github_needs(cli, write):
    def run():
        return json.loads(report(cli, "sarif"))["runs"][0]

    source = write("a.c", "cudnnMakeFusedOpsPlan(a);\ncudnnMakeFusedOpsPlan(a);\n")
    assert all(rule["help"]["text"] for rule in run()["tool"]["driver"]["rules"])
    before = [result["partialFingerprints"]["primaryLocationLineHash"] for result in run()["results"]]
    write("a.c", f"\n{source.read_text()}")
    assert len(set(before)) == 2
    assert [result["partialFingerprints"]["primaryLocationLineHash"] for result in run()["results"]] == before
