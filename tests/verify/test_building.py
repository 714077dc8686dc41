"""What the real compilers and linkers say becomes findings at the original's lines."""

import json
import os
from pathlib import Path

import pytest

from hipify_dnn import HipifyError, check_paths, verify
from tests.support.cli import run_cli

# The translation adds an include above each error, and changes what stands before it.
BROKEN_C = """\
#include <cuda_runtime.h>
int size(void) {
    return CUDART_VERSION + cudaSuccess + missing;%s
}
"""
MAIN = "int main(void) { return 0; }\n"


def places(result):
    return [(finding.path, finding.line, finding.code, finding.symbol) for finding in result.findings]


def test_errors_in_device_code_are_at_their_causes(project):
    header = """\
#include <vector>
template <class T>
void fill(std::vector<T>& values) {
    values.resize(3);
}
"""
    source = """\
#include <cudnn.h>
#include "fill.h"
struct Odd { Odd(int); };
__global__ void kernel(float* x) {
    x[0] = __shfl_sync(~0u, x[1], 0) + on_nvidia_only(1);
    x[1] = on_nvidia_only(2);
}
void grow(std::vector<Odd>& values) { fill(values); }
void set(cudnnTensorDescriptor_t d) {
    cudnnSetTensor4dDescriptor(d, CUDNN_TENSOR_NCHW,
                               CUDNN_DATA_FLOAT, 1, 1,
                               height, 1);
}
"""
    result = verify(project({"src/net.cu": source, "include/fill.h": header}))
    assert sorted(place[:3] for place in places(result)) == [
        ("app/include/fill.h", 4, "VER001"),
        ("app/src/net.cu", 5, "VER001"),
        ("app/src/net.cu", 12, "VER001"),
    ]
    assert (result.verdict, result.findings[0].column) == ("failed", 40)


@pytest.mark.parametrize("build", [None, "cd src && gcc -D__HIP_PLATFORM_AMD__ $FLAGS -c a.c"])
def test_a_column_is_the_originals(project, build):
    build = build and f'FLAGS="-I$ROCM_PATH/include -I../hipify_dnn_bridge/include"; {build}'
    [finding] = verify(project({"src/a.c": BROKEN_C % ""}), build=build).findings
    assert (finding.path, finding.line, finding.code) == ("app/src/a.c", 3, "VER001")
    assert finding.excerpt[finding.column - 1 : finding.end_column - 1] == finding.symbol == "missing"


@pytest.mark.parametrize("compiler", ["gcc", "hipcc"])
def test_errors_in_macros_and_outside_headers_are_at_their_uses(project, tmp_path, compiler):
    (tmp_path / "outer.h").write_text("#include <first.h>\n#include <second.h>\n")
    (tmp_path / "first.h").write_text("int first = absent;\n")
    (tmp_path / "second.h").write_text("int second = lost;\n")
    header = "#define DEFINE(name) int name = 1\n#include <outer.h>\n"
    path = project({"a.c": '#include "a.h"\nDEFINE(x);\nDEFINE(x);\n', "a.h": header})
    result = verify(path, build=f"{compiler} -I{tmp_path} -c a.c")
    assert [place[:2] for place in places(result)] == [("app/a.h", 2), ("app/a.c", 3)]


def test_a_broken_declaration_is_reported_without_its_cascade(project):
    source = "void f(void) {\n    Handle handle;\n    Handle other;\n    handle = 1;\n    int x = lost;\n}\n"
    assert [place[1] for place in places(verify(project({"a.c": source})))] == [2, 5]


@pytest.mark.parametrize("linker", ["gcc", "hipcc -fuse-ld=lld"])
def test_a_link_error_is_at_the_call(project, linker):
    source = "int absent(void);\n\nint main(void) {\n    return absent();\n}\n"
    result = verify(project({"src/a.c": source}), build=f"(cd src && gcc -c a.c) && {linker} src/a.o")
    assert places(result) == [("app/src/a.c", 4, "VER002", "absent")]


@pytest.mark.parametrize("output_format", ["full", "concise", "json", "sarif", "github", "gitlab"])
def test_every_format_has_the_finding(project, output_format):
    ending = run_cli("verify", project({"a.c": BROKEN_C % ""}), "--output-format", output_format)
    assert ending.exit_code == 1
    assert "VER001" in ending.stdout and "app/a.c" in ending.stdout and "'missing'" in ending.stdout
    if output_format == "json":
        assert json.loads(ending.stdout)["verification"]["verdict"] == "failed"


def test_a_suppression_accepts_an_error_but_verifies_no_run(project):
    path = project({"a.c": BROKEN_C % "  // hipify-dnn: ignore[VER001]"})
    assert check_paths(path).findings == ()
    assert verify(path).verdict == "verified"
    assert verify(path, build="hipcc -Ihipify_dnn_bridge/include -c a.c", run="true").verdict == "undecided"


def test_a_baseline_accepts_old_errors_but_no_failed_build(project):
    words = ["verify", project({"a.c": BROKEN_C % ""}), "--baseline", "accepted.json"]
    assert run_cli(*words, "--update-baseline").exit_code == 0
    assert run_cli(*words).exit_code == 0
    project({"b.c": "int b = absent;\n"})
    ending = run_cli(*words)
    assert ending.exit_code == 1 and "app/b.c" in ending.stdout and "app/a.c" not in ending.stdout
    assert run_cli(*words, "--build", "gcc -c b.c", "--update-baseline").exit_code == 2
    ending = run_cli(*words, "--build", "false", "--update-baseline")
    assert ending.exit_code == 1 and "VER003" in ending.stdout


def test_the_translations_errors_come_first(project):
    source = "#include <cudnn.h>\nvoid f(void) {\n    cudnnDestroyFusedOpsPlan(lost);\n}\n"
    assert [place[1:3] for place in places(verify(project({"a.c": source})))] == [
        (3, "DNN001"),
        (3, "VER001"),
    ]


@pytest.mark.parametrize(
    ("source", "build", "verdict", "codes"),
    [
        ("#include <not_installed.h>\n", None, "undecided", ["VER008"]),
        (MAIN, "gcc a.c -lnot_installed", "undecided", ["VER008"]),
        (MAIN, "gcc a.c -lcudart", "failed", ["VER002"]),
        (MAIN, "gcc a.c -lhipfft", "verified", []),
        (
            "int hipfftCreate();\nint main() { return hipfftCreate(); }",
            "gcc a.c -lhipfft",
            "undecided",
            ["VER008"],
        ),
        (MAIN, "no-such-tool", "undecided", []),
        (MAIN, "make", "undecided", []),
        (MAIN, "true", "undecided", []),
        (MAIN, "gcc a.c; exit 3", "failed", ["VER003"]),
        ("int x = absent;", "gcc -c a.c | cat", "failed", ["VER001"]),
        ("int x;", "gcc a.c | cat", "failed", ["VER002"]),
        (MAIN, "gcc -c -Dmain=1 a.c || gcc a.c", "verified", []),
    ],
)
def test_only_the_ports_own_faults_fail_it(project, source, build, verdict, codes):
    result = verify(project({"a.c": source}), build=build)
    assert (result.verdict, [finding.code for finding in result.findings]) == (verdict, codes)


def test_a_selection_hides_no_compile_error(project):
    assert verify(project({"a.c": "int x = absent;\n"}), select=["DNN"]).verdict == "failed"


def test_one_file_without_its_own_header_is_undecided(project):
    project({"a.c": '#include "cuda_utils.h"\n', "cuda_utils.h": ""})
    assert (verify("app/a.c").verdict, verify("app").verdict) == ("undecided", "verified")


def test_a_cache_inside_the_input_is_refused(project):
    with pytest.raises(HipifyError, match="lies inside"):
        verify(os.environ["HIPIFY_DNN_CACHE"])


def test_a_build_that_takes_too_long_is_undecided(project):
    ending = run_cli("verify", project({"a.c": MAIN}), "--build", "sleep 60", "--timeout", "0.1")
    assert ending.exit_code == 2 and "stopped after 0.1 s" in ending.stdout


def test_the_database_gives_the_sources_and_their_flags(project):
    source = "#include <config.h>\nint x[SIZE];\nhipStream_t* s = &stream;\n"
    path = project(
        {"a.c": source, "x/config.h": "#include <cuda_runtime.h>\ncudaStream_t stream;\n", "b.c": "?"}
    )
    entry = {"directory": os.path.abspath(path), "file": "a.c", "command": "gcc -DSIZE=2 -Ix -c a.c"}
    Path("compile_commands.json").write_text(json.dumps([entry]))
    assert verify(path, compile_commands=".").ok


def test_the_databases_host_code_stays_with_the_hosts_compiler(project):
    path = project({"a.cpp": "#include <cudnn.h>\n#include <omp.h>\nint x = absent;\n"})
    entry = {"directory": os.path.abspath(path), "file": "a.cpp", "command": "c++ -c a.cpp"}
    Path("compile_commands.json").write_text(json.dumps([entry]))
    assert places(verify(path, compile_commands=".")) == [("app/a.cpp", 3, "VER001", "absent")]


def test_a_changed_header_is_not_answered_from_the_cache(project):
    path = project({"a.c": '#include "a.h"\nint x[SIZE];\n', "a.h": "#define SIZE 1\n"})
    assert verify(path, build="gcc -MMD -c a.c && grep a.h a.d").ok
    assert verify(path, build="gcc -MMD -c a.c && grep a.h a.d").ok
    project({"a.h": "#define SIZE -1\n"})
    assert not verify(path, build="gcc -MMD -c a.c").ok


def test_what_an_earlier_build_left_is_not_used(project):
    files = {"a.c": "int x = absent;\n", "Makefile": "a.o: a.c\n", "a.o": "old", "build/CMakeCache.txt": ""}
    result = verify(project(files), build="test ! -e build/CMakeCache.txt && make")
    assert places(result) == [("app/a.c", 1, "VER001", "absent")]


def test_a_makefile_that_needs_its_order_still_builds(project):
    makefile = "all: folder obj/a.o\nfolder:\n\tsleep 1; mkdir -p obj\nobj/a.o:\n\tgcc -c a.c -o $@\n"
    assert verify(project({"a.c": MAIN, "Makefile": makefile}), build="make", jobs=2).ok


def test_the_input_stays_as_it_is_and_the_work_can_be_kept(project):
    path = project({"a.c": MAIN, "hipify-dnn.toml": "version = 1\n"})
    before = {file: file.stat().st_mtime_ns for file in (Path(path), *Path(path).iterdir())}
    assert verify(path, build="gcc a.c -o made && echo > a.c", keep="kept").ok
    assert Path("kept/port/made").exists()
    for keep in ("kept", "app/inside"):
        with pytest.raises(HipifyError, match="--keep"):
            verify(path, keep=keep)
    assert before == {file: file.stat().st_mtime_ns for file in (Path(path), *Path(path).iterdir())}


@pytest.mark.parametrize("key", ["build", "run"])
def test_a_configuration_cannot_name_a_command(project, tmp_path, key):
    ending = run_cli("verify", project({"a.c": MAIN, "hipify-dnn.toml": f'{key} = "touch {tmp_path}/ran"\n'}))
    assert ending.exit_code == 2 and "unknown key" in ending.stderr
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    "words",
    [
        ["missing"],
        ["app", "--expect", "missing"],
        ["app", "--build", "make", "--expect", "app/a.c"],
        ["app", "--expect", "app/a.c", "--output-file", "app/a.c"],
        ["app", "--self-check"],
        ["app", "--run", ""],
        ["app", "--timeout", "0"],
        ["app", "--exclude", "a.c"],
    ],
    ids=" ".join,
)
def test_bad_usage(project, words):
    project({"a.c": MAIN})
    ending = run_cli("verify", *words)
    assert (ending.exit_code, ending.stdout) == (2, "")
    assert ending.stderr.startswith("hipify-dnn: error: ")
