"""Build files in whole trees: which they are, where the bridge is, and what the summary says."""

import re
from pathlib import Path

import pytest

from hipify_dnn import translate_source
from tests.build_files.helpers import reported
from tests.support.cli import run_cli


@pytest.fixture
def translate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(files, *flags):
        for name, text in files.items():
            Path("in", name).parent.mkdir(parents=True, exist_ok=True)
            Path("in", name).write_text(text)
        return run_cli("translate", "in", *flags)

    return run


@pytest.mark.parametrize(
    ("flags", "tree", "support"),
    [
        (["-o", "out"], "out", "out/hipify_dnn_bridge"),
        (["--in-place"], "in", "in/hipify_dnn_bridge"),
        (["-o", "out", "--bridge-dir", "far/away"], "out", "far/away"),
        (["-o", "out", "--plain"], "out", "out/hipify_rocm"),
    ],
)
def test_includes_lead_to_the_support_files(translate, flags, tree, support):
    translate({"a/b/Makefile": "CC = nvcc\n", "a/CMakeLists.txt": "project(a CUDA)\n"}, *flags)
    for file in (Path(tree, "a/b/Makefile"), Path(tree, "a/CMakeLists.txt")):
        included = file.parent / re.search(r"(?:\)\)\)|\}/)([\w./]+)", file.read_text())[1]
        assert included.is_file()
        assert included.parent.samefile(support)
    assert Path(support, "src").exists() == ("--plain" not in flags)


def test_plain_adds_no_folder_without_a_build_file(translate):
    translate({"a.cpp": "cudnnHandle_t h;\n"}, "-o", "out", "--plain")
    assert not any(path.is_dir() for path in Path("out").iterdir())


def test_bridge_that_make_cannot_name(translate):
    result = translate({"Makefile": "CC = nvcc\n"}, "-o", "out", "--bridge-dir", "a b")
    assert (result.exit_code, Path("out/Makefile").read_text()) == (1, "CC = nvcc\n")
    assert "BLD003" in result.stdout


def test_target_of_another_folder_is_not_nvidias_library(translate):
    user = "target_link_libraries(a cuda)\n"
    translate({"CMakeLists.txt": user, "gpu/CMakeLists.txt": "add_library(cuda a.cu)\n"}, "-o", "out")
    assert Path("out/CMakeLists.txt").read_text() == user


@pytest.mark.parametrize(
    ("files", "command"),
    [
        ({"Makefile": "include mk/gpu.mk\n", "mk/gpu.mk": "CC = nvcc\n"}, "make -C out HIP_ARCHITECTURES="),
        ({"x/Makefile": "CC = nvcc\n"}, "make -C out/x HIP_ARCHITECTURES="),
        ({"CMakeLists.txt": "", "x/CMakeLists.txt": "project(a CUDA)"}, "cmake -S out -B out/build-rocm "),
        ({"Makefile": "CC = cc\n"}, "hipcc -Iout/hipify_dnn_bridge/include "),
    ],
)
def test_summary_says_how_to_build(translate, files, command):
    lines = translate(files, "-o", "out").stdout.splitlines()
    assert len(lines) == 3
    assert lines[-1].startswith(f"  {command}")


def test_summary_names_each_of_several_projects(translate):
    lines = translate(
        {"a/Makefile": "CC = nvcc\n", "b/Makefile": "CC = nvcc\n"}, "-o", "out"
    ).stdout.splitlines()
    assert [line.split()[2] for line in lines[2:]] == ["out/a", "out/b"]


def test_sources_only(translate):
    translate({"a.cu": "", "Makefile": "CC = nvcc\n", "data.bin": ""}, "-o", "out", "--sources-only")
    assert {path.name for path in Path("out").glob("[!.]*")} == {"a.cu", "hipify_dnn_bridge"}


def test_gitignore_that_lists_what_to_keep(translate):
    files = {".gitignore": "*\n!*.*\n!*/\nold/\n", "a/b/c.cpp": "cudnnHandle_t h;", "old/c.cpp": ""}
    assert "Translated 1 of 1 file" in translate(files, "--in-place").stdout


@pytest.mark.parametrize(
    "name", ["GNUmakefile", "makefile", "Makefile.config.example", "Makefile.inc", "make.inc", "a/gpu.mk"]
)
def test_names_of_makefiles(name):
    assert "$(HIPCC)" in translate_source("CC = nvcc\n", name).output


@pytest.mark.parametrize("name", ["Makefile.md", "makefile.cpp", "Makefile.orig", "makefiles"])
def test_names_of_other_files(name):
    assert translate_source("CC = nvcc\n", name).output == "CC = nvcc\n"


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("meson.build", "dependency('cuda')"),
        ("BUILD", 'cuda_library(name = "a")'),
        ("setup.py", "CUDAExtension('a')"),
        ("a.vcxproj", '<CudaCompile Include="a.cu" />'),
        ("Makefile.am", "LDADD = -lcudnn"),
        ("build.sh", "nvcc a.cu"),
    ],
)
def test_other_build_systems_are_reported_once(name, line):
    text = f"# nvcc a.cu\n{line}\n{line}\n"
    assert [finding[:2] for finding in reported(text, name)] == [(2, "BLD008")]
    assert translate_source(text, name).output == text
    assert reported(f"# hipify-dnn: ignore[BLD008]\n{line}\n", name) == []


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("python/setup.py", "CUDAExtension('a')", "BLD004"),
        ("build.bat", "nvcc a.cu", "BLD004"),
        ("build.sh", "nvcc a.cu # or hipcc\necho ROCm is not supported", "BLD008"),
        ("build.sh", "if [ $AMD ]; then hipcc a.cu; else nvcc a.cu; fi", "BLD004"),
    ],
)
def test_other_build_is_a_warning_only_where_there_is_a_way_to_build(translate, name, text, code):
    result = translate({"Makefile": "CC = nvcc\n", name: text}, "-o", "out")
    assert re.findall(r"BLD\d+", result.stdout)[0] == code


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"a.mk": "NAMES = cublas m\n", "Makefile": "include a.mk\nL = $(NAMES:%=-l%)\n"}, "Makefile:2"),
        (
            {"a.mk": "L = -lcudnn\n", "Makefile": "include a.mk\nf = $(shell cc $1)\nOK := $(call f,$(L))\n"},
            "Makefile:3",
        ),
        ({"a.cmake": "set(N nppc)\n", "CMakeLists.txt": "\nlink_libraries(${N})\n"}, "CMakeLists.txt:2"),
    ],
)
def test_library_from_another_files_variable(translate, files, place):
    result = translate(files, "-o", "out")
    assert result.exit_code == 1
    assert place in result.stdout


@pytest.mark.parametrize(
    ("test", "flags", "status"),
    [("if(A)", ["-o", "out"], 1), ("if(A)", ["--in-place"], 0), ("if(EXISTS ${G})", ["-o", "out"], 0)],
)
def test_build_that_needs_the_repository(translate, test, flags, status):
    text = f"set(G ${{CMAKE_SOURCE_DIR}}/.git)\n{test}\nfile(READ ${{G}}/HEAD V)\nendif()\n"
    assert translate({"CMakeLists.txt": text}, *flags).exit_code == status


def test_script_that_only_runs_a_program_is_not_reported():
    assert reported("CUDA_VISIBLE_DEVICES=0 ./cudnn_test\nnvcc --version\n", "run.sh") == []
