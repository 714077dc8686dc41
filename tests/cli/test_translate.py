import os
import subprocess
from pathlib import Path

import pytest

OLD, NEW = "cudnnHandle_t h;\n", "miopenHandle_t h;\n"
BRIDGE_HEADER = "hipify_dnn_bridge/include/hipify_dnn_bridge.h"


def snapshot(root):
    paths = (path for path in Path(root).rglob("*") if path.is_file())
    return {str(path): (path.read_bytes(), path.stat().st_mtime_ns, path.stat().st_ino) for path in paths}


def test_folder_is_mirrored_with_the_bridge(cli, write):
    write("in/src/a.cpp", OLD)
    write("in/notes.txt", OLD)
    write("in/run.sh", "").chmod(0o755)
    write("in/.git/config", "")
    Path("in/empty").mkdir()
    result = cli("translate", "in", "-o", "out")
    assert result.exit_code == 0
    assert "-lMIOpen" in result.stdout
    assert [Path(name).read_text() for name in ("in/src/a.cpp", "out/src/a.cpp", "out/notes.txt")] == [
        OLD,
        NEW,
        OLD,
    ]
    assert os.access("out/run.sh", os.X_OK)
    assert (
        Path("out/empty").is_dir() and Path("out", BRIDGE_HEADER).is_file() and not Path("out/.git").exists()
    )


def test_error_finding_still_writes_the_output(cli, write):
    write("a.cpp", OLD + "cudnnFusedOpsExecute(h);")
    assert cli("translate", "a.cpp", "-o", "out").exit_code == 1
    assert Path("out/a.cpp").read_text().startswith(NEW)


def test_version_reaches_the_bridge(cli, write):
    write("a.cpp", OLD)
    cli("translate", "a.cpp", "-o", "out", "--cudnn-version", "7.6.5")
    assert "#define HIPIFY_DNN_VERSION 7605\n" in Path("out", BRIDGE_HEADER).read_text()


def test_in_place_keeps_modes_and_a_second_run_touches_nothing(cli, write):
    write("in/x/a.cpp", OLD).chmod(0o640)
    write("in/y/b.cpp", OLD)
    assert cli("translate", "in/x", "in/y/b.cpp", "--in-place").exit_code == 0
    assert (Path("in/x/a.cpp").read_text(), Path("in/x/a.cpp").stat().st_mode & 0o777) == (NEW, 0o640)
    assert Path("in", BRIDGE_HEADER).is_file()
    before = snapshot("in")
    assert cli("translate", "in", "--in-place").exit_code == 0
    assert snapshot("in") == before


def test_diff_writes_nothing_and_applies_with_patch(cli, write):
    lines = "#include <cudnn.h>\n" + "int a;\n" * 3 + OLD + OLD + "int b;\n" * 9 + OLD.strip()
    write("my dir/a.cu", lines)
    before = snapshot(".")
    result = cli("translate", "my dir", "--diff")
    assert (result.exit_code, snapshot(".")) == (0, before)
    cli("translate", "my dir", "-o", "out")
    subprocess.run(["git", "apply", "-p0"], input=result.stdout_bytes, check=True)
    assert Path("my dir/a.cu").read_text() == Path("out/a.cu").read_text() != lines


def test_stdin_goes_to_stdout_and_findings_to_stderr(cli):
    result = cli("translate", "-", stdin=b"// \xb5\r\ncudnnHandle_t h; cudnnFusedOpsExecute(h);")
    assert result.stdout_bytes == b"// \xb5\r\nmiopenHandle_t h; hipifyDnnFusedOpsExecute(h);"
    assert (result.exit_code, os.listdir()) == (1, [])
    assert "<stdin>:2:18: error DNN001" in result.stderr
    cli("translate", "-", "--bridge-dir", "hipify_dnn_bridge", stdin=OLD)
    assert Path(BRIDGE_HEADER).is_file()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["x"], "exactly one"),
        (["x", "--diff", "--in-place"], "exactly one"),
        (["x", "-o", "x"], "--in-place"),
        (["x/a.cpp", "-o", "x"], "--in-place"),
        (["x", "y", "-o", "out"], "would both be written to a.cpp"),
        (["x", "-o", "y/a.cpp"], "not a folder"),
        (["missing", "-o", "out"], "missing: No such file"),
        (["x", "-o", "out", "--cudnn-version", "6"], "not a version of cuDNN"),
        (["-", "x"], "cannot be combined"),
    ],
)
def test_bad_usage_changes_nothing(cli, write, arguments, message):
    write("x/a.cpp", OLD)
    write("y/a.cpp", OLD)
    before = snapshot(".")
    result = cli("translate", *arguments)
    assert (result.exit_code, snapshot(".")) == (2, before)
    assert message in result.stderr


def test_second_translation_touches_only_what_changed(cli, write):
    for name in ("same.cpp", "changed.cpp", "sub/gone.cpp", "notes.txt"):
        write(f"in/{name}", OLD)
    cli("translate", "in", "-o", "out")
    write("out/mine.o", "")
    before = snapshot("out")
    write("in/changed.cpp", OLD * 2)
    Path("in/sub/gone.cpp").unlink()
    assert cli("translate", "in", "-o", "out").exit_code == 0
    after = snapshot("out")
    touched = {name for name in before | after if before.get(name) != after.get(name)}
    assert touched == {"out/changed.cpp", "out/sub/gone.cpp", "out/.hipify-dnn-manifest.json"}
    assert "out/sub/gone.cpp" not in after


def test_file_and_folder_may_swap_names(cli, write):
    write("in/a", "")
    write("in/b/c", "")
    cli("translate", "in", "-o", "out")
    for old, new in (("a", "was_a"), ("b", "a"), ("was_a", "b")):
        Path("in", old).rename(Path("in", new))
    assert cli("translate", "in", "-o", "out").exit_code == 0
    assert Path("out/a/c").is_file()
    assert Path("out/b").is_file()


def test_translating_one_file_keeps_the_others(cli, write):
    cli("translate", str(write("a.cpp", OLD)), "-o", "out")
    cli("translate", str(write("b.cpp", OLD)), "-o", "out")
    assert Path("out/a.cpp").read_text() == Path("out/b.cpp").read_text() == NEW


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("a.cpp", "was edited"),
        ("gone.cpp", "was edited"),
        ("new.cpp", "was not written by"),
        (BRIDGE_HEADER, "was edited"),
    ],
)
def test_hand_edit_and_foreign_file_need_force(cli, write, name, cause):
    write("in/a.cpp", OLD)
    write("in/gone.cpp", OLD)
    cli("translate", "in", "-o", "out")
    Path("in/gone.cpp").rename("in/new.cpp")
    edited = write(f"out/{name}", "mine")
    for _ in range(2):
        result = cli("translate", "in", "-o", "out")
        assert (result.exit_code, edited.read_text()) == (2, "mine")
        assert f"out/{name}: {cause}" in result.stderr
    assert cli("translate", "in", "-o", "out", "--force").exit_code == 0
    assert not edited.exists() or edited.read_text() != "mine"


@pytest.mark.parametrize(
    "manifest",
    ["{", '{"version": 2}', '{"version": 1, "files": {"../in/a.cpp": {"digest": "", "source": "gone"}}}'],
)
def test_bad_manifest_is_refused(cli, write, manifest):
    write("in/a.cpp", OLD)
    write("out/.hipify-dnn-manifest.json", manifest)
    result = cli("translate", "in", "-o", "out")
    assert result.exit_code == 2 and "out/.hipify-dnn-manifest.json: " in result.stderr
    assert cli("translate", "in", "-o", "out", "--force").exit_code == 0
    assert Path("in/a.cpp").read_text() == OLD


def test_output_inside_the_input_is_not_read(cli, write):
    write("a.cpp", OLD)
    for _ in range(2):
        assert cli("translate", ".", "-o", "out").exit_code == 0
    assert not Path("out/out").exists()


def test_links_are_mirrored_and_never_followed(cli, write):
    write("in/a.cpp", OLD)
    write("elsewhere/b.cpp", OLD)
    for name, target in {
        "alias.cpp": Path("in/a.cpp").resolve(),
        "loop": ".",
        "away": "../elsewhere",
    }.items():
        Path("in", name).symlink_to(target)
    result = cli("translate", "in", "-o", "deep/out")
    assert result.exit_code == 0 and "in/away:1:1: warning FILE001" in result.stdout
    assert (Path("deep/out/alias.cpp").read_text(), Path("deep/out/away/b.cpp").read_text()) == (NEW, OLD)
    cli("translate", "in", "--in-place")
    assert Path("in/alias.cpp").is_symlink() and Path("elsewhere/b.cpp").read_text() == OLD


def test_link_in_the_output_cannot_lead_a_write_into_the_sources(cli, write):
    write("in/sub/a.cpp", OLD)
    Path("out").mkdir()
    Path("out/sub").symlink_to("../in/sub")
    assert cli("translate", "in", "-o", "out", "--force").exit_code == 2
    assert Path("in/sub/a.cpp").read_text() == OLD


def test_output_gets_ignored_and_excluded_files_but_no_stale_products(cli, write):
    for name in ("in/config.h", "in/a.o", "in/vendor/b.cpp"):
        write(name, OLD)
    write("in/.gitignore", "config.h\n*.o\n")
    cli("translate", "in", "-o", "out", "--exclude", "vendor")
    assert (Path("out/config.h").read_text(), Path("out/vendor/b.cpp").read_text()) == (NEW, OLD)
    assert not Path("out/a.o").exists()


def test_any_number_of_jobs_gives_the_same_output_in_the_same_order(cli, write):
    for number in range(150):
        write(f"in/{number}.cpp", f"{OLD}cudnnFusedOpsExecute(h{number});\n")
    one, two = (cli("translate", "in", "--diff", "--jobs", jobs) for jobs in "12")
    assert (one.stdout, one.stderr) == (two.stdout, two.stderr)
    assert one.stderr.count("DNN001") == one.stdout.count(f"+{NEW}") == 150
