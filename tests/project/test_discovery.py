"""No source is passed over in silence, and no ignored file becomes one that git would add."""

import json
import os
from pathlib import Path

import pytest

from hipify_dnn import check_paths
from tests.project.helpers import BAD, MANIFEST, NEW, OLD, git


def checked(path="."):
    result = check_paths(path)
    assert not result.failures
    return [finding.path for finding in result.findings]


def addable(folder):
    return set(git("ls-files", "--others", "--exclude-standard", cwd=folder).splitlines())


@pytest.mark.parametrize("mode", [["--in-place"], ["-o", "out"]])
def test_sources_in_the_bridges_folder_are_translated(cli, write, mode):
    write("p/lib/a.cpp", OLD)
    for _ in range(2):
        result = cli("translate", "p", *mode, "--bridge-dir", "p/lib")
        assert result.exit_code == 0 and " of 1 file:" in result.stdout
    assert Path("out" if "out" in mode else "p", "lib/a.cpp").read_text() == NEW
    assert check_paths("p").scanned == 1


@pytest.mark.parametrize("folder", ["hipify_dnn_bridge", "x/hipify_dnn_bridge/src", "hipify_rocm"])
def test_a_folder_that_is_only_named_like_the_bridges_is_read(cli, write, folder):
    write(f"p/{folder}/mine.cpp", BAD)
    assert checked("p") == [f"p/{folder}/mine.cpp"]
    assert cli("check", f"p/{folder}/mine.cpp", "--force-exclude").exit_code == 1
    assert cli("translate", "p", "-o", "out").exit_code == 1
    assert Path("out", folder, "mine.cpp").exists()


@pytest.mark.parametrize("has_manifest", [True, False])
def test_the_bridge_itself_is_not_read(cli, write, has_manifest):
    write("a.cpp", OLD)
    cli("translate", ".", "--in-place")
    if not has_manifest:
        Path("hipify_dnn_bridge", MANIFEST).unlink()
    assert check_paths(".").scanned == 1
    assert check_paths("hipify_dnn_bridge/rocm.mk", force_exclude=True).scanned == 0
    assert cli("translate", ".", "--in-place").exit_code == 0


@pytest.mark.parametrize(
    ("init", "then"),
    [
        ([], []),
        ([], ["update-index", "--index-version", "4"]),
        ([], ["update-index", "--split-index"]),
        ([], ["update-index", "--skip-worktree", "gen/a.cpp"]),
        (["--object-format=sha256"], []),
    ],
    ids=str,
)
def test_tracked_files_are_read_although_ignored(cli, write, init, then):
    tracked = ["gen/a.cpp", f"gen/{'long' * 50}/b.cpp", "gen/\u00e9.cpp", "top.cpp"]
    for name in (*tracked, "gen/untracked.cpp", "other/c.cpp"):
        write(name, BAD)
    write(".gitignore", "gen/\nother\ntop.cpp\n")
    git("init", *init)
    git("add", "--force", *tracked)
    if then:
        git(*then)
    assert checked() == tracked


def test_tracked_files_of_submodules_and_worktrees(cli, write):
    for name in ("library", "main"):
        write(f"{name}/a.cpp", BAD)
        write(f"{name}/.gitignore", "*.cpp\nvendor/\n")
        for command in (["init"], ["add", "--force", "."], ["commit", "-m", "Start"]):
            git(*command, cwd=name)
    git("worktree", "add", "../linked", cwd="main")
    git("submodule", "add", "--force", os.path.abspath("library"), "vendor/used", cwd="main")
    git("clone", os.path.abspath("library"), "vendor/ignored", cwd="main")
    assert checked("linked") == ["linked/a.cpp"]
    assert checked("main") == ["main/a.cpp", "main/vendor/used/a.cpp"]
    assert checked("main/vendor/used") == ["main/vendor/used/a.cpp"]


def test_git_is_not_run(cli, write, monkeypatch):
    """It may be missing, distrust the repository's owner, or run what the repository's settings say."""
    write("a.cpp", BAD)
    git("init")
    git("add", ".")
    write(".gitignore", "*.cpp\n")
    write("bin/git", "#!/bin/sh\n: > ran\n").chmod(0o755)
    monkeypatch.setenv("PATH", os.path.abspath("bin"))
    assert checked() == ["a.cpp"] and not Path("ran").exists()


def test_a_damaged_index_is_named(cli, write):
    write("a.cpp", BAD)
    write(".gitignore", "*.cpp\n")
    write(".git/index", "DIRC\0\0\0\2\0\0\0\7")
    result = cli("check", ".", "--output-format", "json")
    assert result.exit_code == 2 and ".git/index: not a git index" in json.loads(result.stdout)["failures"][0]


@pytest.mark.parametrize("has_own_gitignore", [False, True])
@pytest.mark.parametrize(
    ("where", "prefix"),
    [
        (".gitignore", "/a/in/sub/"),
        ("a/.gitignore", "in/sub/"),
        (".git/info/exclude", "a/**/"),
        ("a/in/sub/.gitignore", ""),
    ],
)
def test_ignored_files_stay_out_of_git(cli, write, where, prefix, has_own_gitignore):
    git("init")
    secrets, needed = [".env", "keys/id", "settings.py"], ["con fig[1].h", "Makefile.config", "gen/x.h"]
    for name in (*secrets, *needed, "a.cpp"):
        write(f"a/in/sub/{name}", OLD)
    write(where, "".join(f"{prefix}{name}\n" for name in (".env", "keys/", "*.py", "con*", "Make*", "gen/")))
    if has_own_gitignore:
        write("a/in/.gitignore", "*.o")
    for _ in range(2):
        result = cli("translate", "a/in", "-o", "out")
        assert result.exit_code == 0 and "Left out a/in/sub/.env and 2 more" in result.stderr
    assert [name for name in (*secrets, *needed) if Path("out/sub", name).exists()] == needed
    assert {name for name in addable("out/sub") if name != ".gitignore"} == {"a.cpp"}
    assert not has_own_gitignore or Path("out/.gitignore").read_text().startswith("*.o")


@pytest.mark.parametrize("is_repository", [True, False])
def test_an_ignored_input_folder_is_read_but_its_secrets_stay(cli, write, is_repository):
    if is_repository:
        git("init")
    write(".gitignore", "vendor/\n.env\n")
    for name in (".env", "data.txt"):
        write(f"vendor/in/{name}", "")
    cli("translate", "vendor/in", "-o", "out")
    assert Path("out/data.txt").exists() and not Path("out/.env").exists()
    cli("translate", "vendor/in", "-o", "out", "--no-respect-gitignore")
    assert Path("out/.env").exists()


def test_the_users_gitignore_in_the_output_keeps_its_lines(cli, write):
    git("init")
    write(".gitignore", "/in/config.h\n")
    write("in/config.h", OLD)
    mine = write("out/.gitignore", "mine\n")
    assert cli("translate", "in", "-o", "out").exit_code == 0
    assert "config.h" not in addable("out") and mine.read_text().startswith("mine\n")
    write(".gitignore", "")
    assert cli("translate", "in", "-o", "out").exit_code == 0
    assert "config.h" in addable("out") and mine.read_text() == "mine\n"


def test_a_secret_that_an_earlier_run_copied_is_ignored_from_then_on(cli, write):
    git("init")
    write("in/.env", "secret")
    cli("translate", "in", "-o", "out")
    write(".gitignore", "/in/.env\n")
    assert ".env" in addable("out")
    cli("translate", "in", "-o", "out")
    assert ".env" not in addable("out")


def test_an_ignored_file_that_is_named_stays_ignored(cli, write):
    git("init")
    write(".gitignore", "/key.pem\n")
    assert cli("translate", str(write("a.cpp", OLD)), str(write("key.pem", "")), "-o", "out").exit_code == 0
    assert Path("out/key.pem").exists() and {"a.cpp", "key.pem"} & addable("out") == {"a.cpp"}
