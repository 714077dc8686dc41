"""Files that are hard to read or to write."""

import os
import resource
import signal
import time
from pathlib import Path

import pytest

from hipify_dnn import translate_paths, translate_source
from hipify_dnn._core.limits import MAX_FILE_BYTES
from tests.support.cli import start

OLD, NEW = "cudnnHandle_t h;\n", "miopenHandle_t h;\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("src").mkdir()


def test_a_file_past_the_limit_is_refused_and_the_rest_translated():
    with open("src/huge.c", "w") as file:
        file.write(OLD * 1000)
        file.truncate(MAX_FILE_BYTES + 1)
    Path("src/small.c").write_text(OLD)
    [failure] = translate_paths("src", "out").failures
    assert failure.startswith("src/huge.c: larger than the limit of 32 MiB")
    assert Path("out/small.c").read_text() == NEW


def test_a_file_that_takes_all_the_memory_is_refused_and_the_rest_translated():
    Path("src/deep.c").write_text(OLD + "#if 1\n" * 1_000_000)
    Path("src/small.c").write_text(OLD)

    def limit_memory():
        resource.setrlimit(resource.RLIMIT_DATA, (250_000_000, 250_000_000))

    process = start("translate", "src", "-o", "out", preexec_fn=limit_memory)
    assert process.communicate()[1].startswith("hipify-dnn: error: src/deep.c: not enough memory")
    assert (process.returncode, Path("out/small.c").read_text()) == (2, NEW)


def test_running_out_of_memory_while_reading_is_no_internal_error(monkeypatch):
    def read_bytes(path):
        raise MemoryError

    monkeypatch.setattr("hipify_dnn._project.worker.read_bytes", read_bytes)
    Path("src/a.c").write_text(OLD)
    assert translate_paths("src", "out").failures == ("src/a.c: not enough memory; exclude it or split it",)


@pytest.mark.parametrize("splice", [b"\\\n", b"\\ \r\n"])
def test_a_long_row_of_splices_does_not_overflow_the_stack(splice):
    row = splice * 100_000
    Path("src/a.c").write_bytes(b"cudnn%sHandle_t h; // %scudnnCreate\ncudnnHandle_t g;\n" % (row, row))
    process = start("translate", "src", "-o", "out")
    assert (process.communicate()[1], process.returncode) == ("", 0)
    assert Path("out/a.c").read_bytes() == b"miopenHandle_t%s h; // %scudnnCreate\nmiopenHandle_t g;\n" % (
        row,
        row,
    )


def test_an_escape_after_a_row_of_splices_stays_one():
    strings = "".join('"' + "\\\n" * count + '\\" cudnnCreate ";\n' for count in range(70))
    assert translate_source(strings + OLD).output == strings + NEW


def test_binary_files_are_copied_and_special_ones_passed_over():
    binary = bytes(range(256)) * 4 + OLD.encode()
    Path("src/data.inc").write_bytes(binary)
    os.mkfifo("src/pipe.c")
    assert translate_paths("src", "out").ok
    assert Path("out/data.inc").read_bytes() == binary


@pytest.mark.parametrize(
    "name", ["-dash.CU", "a b\tc\n.cpp", os.fsdecode(b"\xff.c"), "x" * 253 + ".c"], ids=len
)
def test_odd_names(name):
    Path("src", name).write_text(OLD)
    for _ in range(2):
        assert translate_paths("src", "out").ok
    assert Path("out", name).read_text().endswith(NEW)


def test_an_unreadable_file_is_named():
    """Permissions do not stop root, but reading a process's memory at offset 0 fails for anyone."""
    Path("src/good.c").write_text(OLD)
    result = translate_paths(["/proc/self/mem", "src"], "out")
    assert result.failures == ("/proc/self/mem: Input/output error",)
    assert Path("out/good.c").read_text() == NEW


def test_a_libclang_of_the_users_choice_that_cannot_be_loaded_is_named(monkeypatch):
    Path("src/a.c").write_text(OLD)
    Path("libclang.so").write_text("not a library")
    monkeypatch.setenv("LIBCLANG_LIBRARY_PATH", os.getcwd())
    process = start("check", "src")
    assert f"libclang could not be started: {os.getcwd()}/libclang.so" in process.communicate()[1]
    assert process.returncode == 2


def test_a_write_that_fails_leaves_the_old_file():
    Path("src/large.c").write_text(OLD * 20_000)
    Path("src/small.c").write_text(OLD)

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    process = start("translate", "src", "--in-place", preexec_fn=limit_file_size)
    assert "src/large.c: File too large" in process.communicate()[1]
    assert process.returncode == 2
    assert sorted(os.listdir("src")) == ["hipify_dnn_bridge", "large.c", "small.c"]
    assert (Path("src/large.c").read_text(), Path("src/small.c").read_text()) == (OLD * 20_000, NEW)


def test_a_file_of_the_bridge_that_is_overwritten_by_force_keeps_its_mode():
    file = Path("out/hipify_dnn_bridge/CMakeLists.txt")
    file.parent.mkdir(parents=True)
    file.touch(0o600)
    assert translate_paths("src", "out", force=True).ok
    assert file.read_text() and file.stat().st_mode & 0o777 == 0o600


def test_a_kill_leaves_every_file_old_or_new():
    files = [Path(f"src/{number:04}.c") for number in range(1000)]
    for file in files:
        file.write_text(OLD * 200)
    process = start("translate", "src", "--in-place", "--jobs", "2")
    while files[0].read_text() != NEW * 200 and process.poll() is None:
        time.sleep(0.001)
    process.kill()
    process.communicate()
    assert process.returncode == -signal.SIGKILL
    assert {file.read_text() for file in files} == {OLD * 200, NEW * 200}
