"""No input is overwritten, even with --force, and no write follows a link out of the tree."""

import os
from pathlib import Path

import pytest

from hipify_dnn import HipifyError, translate_paths
from tests.project.helpers import JOURNAL, MANIFEST, NEW, OLD, assert_refused, contents
from tests.support.cli import start


@pytest.fixture(autouse=True)
def project(write):
    for name in ("p/a.cpp", "p/lib/b.cpp", "p/lib/lib/b.cpp", "p/src/c.cpp"):
        write(name, f"{OLD}// {name}\n")
    for name in ("p/CMakeLists.txt", "p/lib/CMakeLists.txt", "p/lib/rocm.mk", "p/data/b.cpp.txt"):
        write(name, "project(p)\n")
    write("victim/file", "precious")
    Path("alias").symlink_to("p")


@pytest.mark.parametrize(
    "words",
    [
        "p --in-place --bridge-dir p",
        "p --in-place --bridge-dir alias",
        "alias --in-place --bridge-dir p/lib/..",
        "p --in-place --bridge-dir p/lib",
        "p --in-place --plain --bridge-dir p/lib",
        "p --diff --bridge-dir p/lib",
        "p/src --in-place --bridge-dir p",
        "p/CMakeLists.txt --in-place --bridge-dir p",
        "p -o out --bridge-dir p/lib",
        "p -o out --bridge-dir out",
        "p -o out --bridge-dir out/lib",
        "p/lib -o p",
        "p/lib -o alias",
        "alias/lib -o {here}/p",
        "p/lib -o p/lib/lib",
        "p -o p/src",
        "p/lib p/a.cpp -o p",
        "- --stdin-filename p/CMakeLists.txt --bridge-dir p",
    ],
)
def test_inputs_are_not_overwritten(cli, words):
    assert_refused(cli, "translate", *words.format(here=os.getcwd()).split(), "--force")


def test_the_library_refuses_too():
    with pytest.raises(HipifyError, match=r"p/lib/b\.cpp: belongs to the input"):
        translate_paths("p/lib", "p", force=True)


def test_the_file_on_stdin_is_an_input():
    before = contents()
    with open("p/CMakeLists.txt") as source:
        process = start("translate", "-", "--bridge-dir", "p", "--force", stdin=source)
        assert (process.communicate()[0], process.returncode, contents()) == ("", 2, before)


@pytest.mark.parametrize(
    ("flag", "text"), [("--config", ""), ("--mappings", "version: 1\n"), ("--compile-commands", "[]")]
)
def test_files_that_flags_name_are_inputs(cli, write, flag, text):
    write("out/a.cpp", text)
    assert_refused(cli, "translate", "p", "-o", "out", "--force", flag, "out/a.cpp", naming="out/a.cpp")


def test_what_a_link_of_the_input_leads_to_is_an_input(cli, write):
    Path("p/d.cpp").symlink_to(write("out/d.cpp", OLD).absolute())
    assert_refused(cli, "translate", "p", "-o", "out", "--force", naming="out/d.cpp")


def test_an_earlier_run_does_not_make_a_folder_of_the_input_ours(cli, write):
    write("p/src/a.cpp", "mine")
    cli("translate", "p/lib/b.cpp", "-o", "p/src")
    assert_refused(cli, "translate", "p", "-o", "p/src", "--force", naming="p/src/a.cpp")
    Path("p/src/a.cpp").unlink()
    assert "Did not read p/src/c.cpp" in cli("translate", "p", "-o", "p/src").stderr


@pytest.mark.parametrize("link", [os.link, os.symlink])
@pytest.mark.parametrize("name", ["a.cpp", "hipify_dnn_bridge/rocm.mk", MANIFEST, JOURNAL])
def test_a_link_in_the_output_is_replaced_and_not_written_through(cli, link, name):
    Path("out/hipify_dnn_bridge").mkdir(parents=True)
    link(Path("p/lib/b.cpp").absolute(), Path("out", name))
    Path("p/lib/b.cpp").chmod(0o400)
    before = contents("p")
    cli("translate", "p", "-o", "out")
    assert cli("translate", "p", "-o", "out", "--force").exit_code == 0
    assert (contents("p"), Path("p/lib/b.cpp").stat().st_mode & 0o777) == (before, 0o400)


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("hipify_dnn_bridge", ". --in-place"),
        ("hipify_rocm", ". --in-place --plain"),
        ("out/hipify_dnn_bridge", ". -o out"),
        ("hipify_dnn_bridge", "a.cpp --in-place --bridge-dir hipify_dnn_bridge"),
        ("hipify_dnn_bridge", "- --bridge-dir hipify_dnn_bridge"),
        ("third", ". --in-place --bridge-dir third/bridge"),
        ("out", "src -o out"),
        ("build", "src -o {here}/build/port"),
        ("vendor", "vendor --in-place"),
        ("vendor", "vendor/file --in-place"),
    ],
)
def test_a_link_out_of_the_tree_is_refused(cli, monkeypatch, tmp_path, link, words):
    monkeypatch.chdir("p")
    Path(link).parent.mkdir(exist_ok=True)
    Path(link).symlink_to(tmp_path / "victim")
    words = words.format(here=os.getcwd()).split()
    assert_refused(cli, "translate", *words, "--force", naming=link, watched=tmp_path)


def test_a_linked_source_is_not_rewritten_outside_the_tree(cli, write, monkeypatch):
    Path("p/d.cpp").symlink_to(write("victim/d.cpp", OLD).absolute())
    monkeypatch.chdir("p")
    assert_refused(cli, "translate", "a.cpp", "d.cpp", "--in-place", naming="d.cpp", watched="..")


@pytest.mark.parametrize("link", ["out/lib", "out/lib/lib", "out/hipify_dnn_bridge/src"])
def test_a_linked_folder_inside_the_output_is_not_entered(cli, link):
    Path(link).parent.mkdir(parents=True)
    Path(link).symlink_to(Path("victim").absolute())
    result = cli("translate", "p", "-o", "out", "--force")
    assert (result.exit_code, os.listdir("victim")) == (2, ["file"]) and link in result.stderr


@pytest.mark.parametrize(("link", "flags"), [("hipify_dnn_bridge", []), ("x", ["--bridge-dir", "out/x/b"])])
def test_a_mirrored_link_does_not_lead_the_bridge_away(cli, link, flags):
    Path("p", link).symlink_to("../victim")
    cli("translate", "p", "-o", "out", *flags)
    assert os.listdir("victim") == ["file"]


def test_links_that_stay_in_the_tree_are_followed(cli):
    Path("real").mkdir()
    Path("out").symlink_to("real")
    assert cli("translate", "alias", "-o", "out").exit_code == 0
    assert cli("translate", "alias", "--in-place").exit_code == 0
    assert Path("real/a.cpp").read_text() == Path("p/a.cpp").read_text() == f"{NEW}// p/a.cpp\n"


def test_two_dots_after_a_link_mean_what_they_do_to_the_system(cli, write):
    other = write("a.cpp", OLD)
    Path("deep").symlink_to("p/src")
    assert cli("translate", "deep/../a.cpp", "--in-place").exit_code == 0
    assert other.read_text() == OLD and Path("p/a.cpp").read_text().startswith(NEW)
    assert Path("p/hipify_dnn_bridge").is_dir()
