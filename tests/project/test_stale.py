"""A run removes only what we wrote, that nobody edited, and whose source left one of its inputs."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from hipify_dnn import translate_paths
from tests.project.helpers import MANIFEST, NEW, OLD


@pytest.fixture
def port(cli, write):
    write("cuda/a.cpp", OLD)
    write("cuda/sub/b.cpp", OLD * 2)
    write("cuda/.gitkeep", "")
    assert cli("translate", "cuda", "-o", "port").exit_code == 0


def is_whole(folder="port"):
    return [Path(folder, name).read_text() for name in ("a.cpp", "sub/b.cpp")] == [NEW, NEW * 2]


def test_each_removal_is_printed(cli, port):
    shutil.rmtree("cuda/sub")
    result = cli("translate", "cuda", "-o", "port", "--output-format", "json")
    assert "Removed port/sub/b.cpp\n" in result.stderr and json.loads(result.stdout)["failures"] == []
    assert not Path("port/sub").exists()


def test_the_library_gives_the_removals(port):
    Path("cuda/a.cpp").unlink()
    told = []
    result = translate_paths(Path("cuda").absolute(), "port", on_removal=told.append)
    assert list(result.removed) == told == [Path("port/a.cpp")]


@pytest.mark.parametrize("path", ["extra.cpp", "."])
@pytest.mark.parametrize("flags", [[], ["--force"]])
def test_a_one_way_port_stays(cli, write, port, path, flags):
    shutil.rmtree("cuda")
    write("extra.cpp", OLD)
    assert cli("translate", path, "-o", "port", *flags).exit_code == 0
    assert is_whole()


@pytest.mark.parametrize("path", ["cuda/a.cpp", "extra.cpp", "deep/cuda"])
def test_a_moved_output_stays(cli, write, port, path):
    write("extra.cpp", OLD)
    write("deep/cuda/other.cpp", "int other;")
    shutil.move("port", "deep/port")
    for _ in range(2):
        assert cli("translate", path, "-o", "deep/port").exit_code == 0
        assert is_whole("deep/port")


def test_input_and_output_may_move_together(cli, port):
    Path("elsewhere").mkdir()
    for name in ("cuda", "port"):
        shutil.move(name, "elsewhere")
    Path("elsewhere/cuda/a.cpp").unlink()
    cli("translate", "elsewhere/cuda", "-o", "elsewhere/port")
    assert not Path("elsewhere/port/a.cpp").exists()


def test_a_missing_input_loses_nothing(cli, write, port):
    write("more/c.cpp", OLD)
    shutil.rmtree("cuda")
    assert cli("translate", "cuda", "more", "-o", "port").exit_code == 2
    assert is_whole()


@pytest.mark.parametrize("left", ["", ".gitkeep", "lost+found/", "sub/", "NOT_MOUNTED.txt"])
def test_a_volume_that_is_not_mounted_loses_nothing(cli, write, port, left):
    shutil.rmtree("cuda")
    Path("cuda", left if left.endswith("/") else "").mkdir(parents=True)
    if left and not left.endswith("/"):
        write(f"cuda/{left}", "text")
    assert "port keeps their copies" in cli("translate", "cuda", "-o", "port").stderr
    cli("translate", "cuda", "-o", "port")
    assert is_whole()


def test_a_folder_that_became_a_dangling_link_loses_nothing(cli, port):
    shutil.rmtree("cuda/sub")
    Path("cuda/sub").symlink_to("../not-mounted")
    cli("translate", "cuda", "-o", "port")
    assert is_whole()


@pytest.mark.parametrize("flags", [["--exclude", "sub"], ["--sources-only", "--exclude", "sub"]])
def test_a_source_that_is_passed_over_is_not_gone(cli, port, flags):
    cli("translate", "cuda", "-o", "port", *flags)
    assert Path("port/sub/b.cpp").exists()


def test_the_only_file_may_be_renamed(cli, write):
    write("cuda/a.cpp", OLD)
    cli("translate", "cuda", "-o", "port")
    Path("cuda/a.cpp").rename("cuda/b.cpp")
    cli("translate", "cuda", "-o", "port")
    assert [path.name for path in Path("port").glob("*.cpp")] == ["b.cpp"]


@pytest.mark.parametrize(("name", "text"), [("notes.txt", OLD), ("c.cpp", NEW)])
def test_a_users_file_with_the_same_content_is_not_adopted(cli, write, port, name, text):
    mine, original = write(f"port/{name}", text), write(f"cuda/{name}", OLD)
    mine.chmod(0o600)
    assert cli("translate", "cuda", "-o", "port").exit_code == 0
    original.write_text("changed")
    assert "was not written by hipify-dnn" in cli("translate", "cuda", "-o", "port").stderr
    original.unlink()
    assert cli("translate", "cuda", "-o", "port").exit_code == 0
    assert (mine.read_text(), mine.stat().st_mode & 0o777) == (text, 0o600)


def test_a_file_that_is_now_an_input_is_not_removed(cli, port):
    Path("cuda/sub/b.cpp").unlink()
    cli("translate", "cuda", "port/sub", "-o", "port")
    assert is_whole()


def test_files_of_an_earlier_bridge_go_unless_they_were_edited(cli, write, port):
    bridge = Path("port/hipify_dnn_bridge")
    manifest = json.loads((bridge / MANIFEST).read_text())
    for name, text in (("src/old.cpp", "old"), ("src/edited.cpp", "mine")):
        write(bridge / name, text)
        manifest["files"][name] = {"digest": sha256(b"old").hexdigest(), "source": ""}
    write(bridge / MANIFEST, json.dumps(manifest))
    result = cli("translate", "cuda", "-o", "port")
    assert result.exit_code == 2 and f"{bridge}/src/edited.cpp: was edited" in result.stderr
    assert f"Removed {bridge}/src/old.cpp" in result.stderr and not (bridge / "src/old.cpp").exists()
    assert (bridge / "src/edited.cpp").read_text() == "mine"


def test_the_bridge_may_share_the_output_folder(cli, write):
    write("cuda/a.cpp", OLD)
    for _ in range(2):
        result = cli("translate", "cuda", "-o", "port", "--bridge-dir", "port")
        assert (result.exit_code, result.stderr) == (0, "")
    assert cli("translate", "cuda", "-o", "port").stderr == ""
    assert Path("port/a.cpp").exists() and Path("port/rocm.mk").exists()
