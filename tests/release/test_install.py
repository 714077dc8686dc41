"""Each way of installing gives a tool that works away from the checkout."""

import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml
from uv import find_uv_bin

from hipify_dnn._core import languages
from tests.support.commands import execute
from tests.support.programs import PROJECT, SYNTHETIC

GIT = ("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid")
RELEASED = ("hipify_dnn", "mappings", "pyproject.toml", "README.md", "LICENSE", ".pre-commit-hooks.yaml")


@pytest.fixture
def repository(tmp_path):
    """The working tree as a commit, so that changes not yet committed are tested too."""
    root = tmp_path / "repository"
    root.mkdir()
    for name in (*RELEASED, ".gitignore"):
        (shutil.copytree if (PROJECT / name).is_dir() else shutil.copy)(PROJECT / name, root / name)
    for command in (["init"], ["add", "."], ["commit", "-m", "Release"]):
        execute(*GIT, *command, cwd=root)
    return root


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and "manifest" not in path.name)
    return {path.relative_to(folder): path.read_bytes() for path in paths}


@pytest.mark.parametrize(("form", "installer"), [("wheel", "pip"), ("sdist", "uv"), ("git", "uv")])
def test_installed_tool_translates_as_the_checkout_does(repository, tmp_path, form, installer):
    package = f"git+{repository.as_uri()}"
    if form != "git":
        execute(find_uv_bin(), "build", f"--{form}", "--out-dir", tmp_path / "dist", repository)
        [package] = (tmp_path / "dist").glob("hipify_dnn-*")
    if installer == "pip":
        execute(sys.executable, "-m", "venv", "--without-pip", tmp_path)
        execute(sys.executable, "-m", "pip", "--python", tmp_path / "bin/python", "install", package)
    else:
        places = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
        execute(
            find_uv_bin(), "tool", "install", "--python", sys.executable, package, env=os.environ | places
        )
    shutil.rmtree(repository)

    tool, source = tmp_path / "bin/hipify-dnn", SYNTHETIC / "lenet"
    execute(tool, "translate", source, "-o", "installed", cwd=tmp_path, env={})
    execute(sys.executable, "-m", "hipify_dnn", "translate", source, "-o", tmp_path / "checkout", cwd=PROJECT)
    assert files_in(tmp_path / "installed") == files_in(tmp_path / "checkout")
    assert "hipifyDnnConvolutionForward" in (tmp_path / "installed/lenet.cu").read_text()
    execute(tool, "report", source, "-o", "report.html", cwd=tmp_path, env={})


def test_pre_commit_hook(repository, tmp_path):
    project = tmp_path / "project"
    project.mkdir()
    revision = execute("git", "rev-parse", "HEAD", cwd=repository).strip()
    hooks = f"repos: [{{repo: '{repository}', rev: '{revision}', hooks: [{{id: hipify-dnn}}]}}]\n"
    (project / ".pre-commit-config.yaml").write_text(hooks)
    execute("git", "init", cwd=project)

    def run_hook(source):
        (project / "net.cu").write_text(source)
        execute("git", "add", ".", cwd=project)
        environment = os.environ | {"PRE_COMMIT_HOME": str(tmp_path / "hooks")}
        command = [sys.executable, "-m", "pre_commit", "run"]
        return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)

    assert run_hook("cudnnCreate(&h);\n").returncode == 0
    refused = run_hook("cudnnMakeFusedOpsPlan(d);\n")
    assert refused.returncode == 1
    assert "net.cu:1:1: error DNN001" in refused.stdout


def test_pre_commit_hook_is_given_the_files_that_a_check_reads():
    [hook] = yaml.safe_load((PROJECT / ".pre-commit-hooks.yaml").read_text())
    suffixes = (*languages._HEADERS, *languages._SOURCES, *languages._BINDINGS, ".h.in", ".CU")
    others = "Makefile.config GNUmakefile a.mak a.mk make.inc CMakeLists.txt a.cmake"
    others += " meson.build BUILD a.sh a.vcxproj"
    names = [
        *(f"a{suffix}" for suffix in suffixes),
        *others.split(),
        "README.md",
        "Makefile.md",
        "a.json",
        "build",
    ]
    for path in (*names, *(f"sub/{name}" for name in names)):
        is_given = re.search(hook["files"], path) and not re.search(hook["exclude"], path)
        assert bool(is_given) == (languages.language_of(path) is not None), path
