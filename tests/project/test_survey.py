"""What a file learns from the rest of its project."""

import pytest

from hipify_dnn import check_paths, translate_paths


@pytest.fixture
def project(tmp_path):
    def translate(files, **options):
        for name, text in files.items():
            (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "in" / name).write_text(text)
        result = translate_paths(tmp_path / "in", tmp_path / "out", **options)
        assert (result.failures, result.findings) == ((), check_paths(tmp_path / "in", **options).findings)
        found = [(it.path.removeprefix(f"{tmp_path}/in/"), it.line, it.code) for it in result.findings]
        return found, {name: (tmp_path / "out" / name).read_text() for name in files}

    return translate


def test_a_status_is_followed_through_the_headers_that_a_file_includes(project):
    found, _ = project(
        {
            "include/net/status.h": "struct Layer { cudnnStatus_t last; };\ncudnnStatus_t attempt();",
            "include/net/all.h": '#include "status.h"',
            "a.cpp": "#include <net/all.h>\nbool b = attempt() == 3;\nbool c = layer.last > 2;",
            "other.cpp": "// #include <net/all.h>\nbool b = attempt() == 3;",
        }
    )
    assert found == [("a.cpp", 2, "DNN008"), ("a.cpp", 3, "DNN008")]


def test_a_path_is_looked_for_in_the_folders_above_the_file_first(project):
    use = "#include <kernel/run.h>\nbool b = attempt() == 3;"
    found, _ = project(
        {
            "gpu/kernel/run.h": "cudnnStatus_t attempt();",
            "cpu/kernel/run.h": "int attempt();",
            "cpu/kernel/a.cpp": use,
            "gpu/kernel/a.cpp": use,
            "shared/a.cpp": use,
        }
    )
    assert found == [("gpu/kernel/a.cpp", 2, "DNN008"), ("shared/a.cpp", 2, "DNN008")]


def test_an_included_file_is_translated_whatever_its_name(project):
    kept = {"notes.cuinc": "cudnnHandle_t h;", "doc/version": "CUDNN_MAJOR"}
    _, output = project(
        {
            "a.cpp": '#include "b.cuinc"\n#include <version>',
            "b.cuinc": '#include "c.x"',
            "c.x": "cudnnHandle_t h;",
            **kept,
        }
    )
    assert output["c.x"] == "miopenHandle_t h;"
    assert {name: output[name] for name in kept} == kept


@pytest.mark.parametrize(
    ("source", "header", "is_reported"),
    [
        ("a.cpp", "#if CUDART_VERSION > 9000\n#endif", True),
        ("a.cpp", "#include <cuda_runtime.h>", True),
        ("a.cu", "#ifdef __CUDACC__\ncudaError_t e;\n#endif", True),
        ("a.cpp", "#ifdef __CUDACC__\ncudaError_t e;\n#endif", False),
        ("a.cu", "#if defined(__CUDACC__) || defined(__HIPCC__)\n#endif", False),
        ("a.cpp", "#if CUDNN_VERSION > 7000\n#endif", False),
        ("a.cpp", "int half; // cudaMalloc", False),
    ],
)
def test_an_excluded_header_that_depends_on_cuda(project, source, header, is_reported):
    files = {
        "own.h": "\n#include <lib/all.h>",
        "vendor/lib/all.h": '#include "part.h"',
        "vendor/lib/part.h": header,
    }
    found, _ = project({**files, source: '#include "own.h"'}, exclude=["vendor/"])
    assert found == [("own.h", 2, "FILE002")] * is_reported


HAND_PORT = "#ifdef APP_USE_HIP\n#else\n#include <cudnn.h>\n#endif\n"
ON_MIOPEN = {"amd.cpp": "#include <miopen/miopen.h>\n"}


@pytest.mark.parametrize(
    ("others", "is_left_alone"),
    [
        ({}, True),
        ({"Makefile": "a: a.cu\n\tnvcc a.cu\n"}, False),
        ({"Makefile": "a: a.cu\n\tnvcc a.cu\n", "flags.sh": "FLAGS=-DAPP_USE_HIP"}, True),
        ({"Makefile": "a: a.cu\n\tnvcc a.cu\n", "config.h.in": "#cmakedefine APP_USE_HIP"}, True),
    ],
)
def test_an_own_switch_counts_only_if_the_build_can_set_it(project, others, is_left_alone):
    _, output = project({"gpu.h": HAND_PORT, **ON_MIOPEN, **others})
    assert (output["gpu.h"] == HAND_PORT) == is_left_alone


@pytest.mark.parametrize(
    ("header", "is_translated"),
    [
        (HAND_PORT, True),
        ("#include <cudnn.h>\n", False),
        (HAND_PORT.replace("APP_USE_HIP", "__HIP_PLATFORM_AMD__ // Not APP_USE_HIP"), False),
    ],
)
def test_the_cuda_side_is_ported_if_the_own_hip_side_does_without_cudnn(project, header, is_translated):
    source = "#ifndef APP_USE_HIP\ncudaStream_t s;\n#endif\n"
    _, output = project({"gpu.h": header, "a.cpp": source, "flags.sh": "FLAGS=-DAPP_USE_HIP"})
    assert ("hipStream_t" in output["a.cpp"]) == is_translated


def test_the_cuda_side_is_ported_if_miopen_has_files_in_place_of_cudnns(project):
    shared = "#if APP_HAS_CUDA\ncudaStream_t s;\n#elif APP_HAS_ROCM\n#endif\n"
    files = {"dnn_cuda.h": "#include <cudnn.h>\n", "dnn_rocm.h": "#include <miopen/miopen.h>\n"}
    _, output = project({**files, "a.cpp": shared, "config.h": "#define APP_HAS_ROCM 0"})
    assert "hipStream_t" in output["a.cpp"]


def test_a_header_that_others_include_with_its_folder_is_not_found_without(project):
    files = {
        "gpu/sort.h": "void sort();",
        "gpu/kernel/sort.h": "#include <thrust/sort.h>\nusing thrust::sort;",
        "gpu/sort.cu": "#include <kernel/sort.h>",
        "api/a.cpp": "#include <sort.h>",
    }
    assert project(files)[1]["api/a.cpp"] == files["api/a.cpp"]


def test_cudnn_is_included_where_only_the_branch_for_nvidia_did_so(project):
    _, output = project({"gpu.h": HAND_PORT, "a.cpp": '#include "gpu.h"\ncudnnHandle_t h;'})
    assert output["a.cpp"] == '#include <hipify_dnn_bridge.h>\n#include "gpu.h"\nmiopenHandle_t h;'


def test_a_stand_in_in_a_header_keeps_its_name_in_the_files_that_use_it(project):
    files = {
        "old.h": "int cudnnGetConvolutionForwardAlgorithm(void);",
        "a.cpp": '#include "old.h"\nint a = cudnnGetConvolutionForwardAlgorithm();',
    }
    assert project(files) == ([], files)


def test_a_loading_macro_of_a_header(project):
    header = "#define BIND(name) reinterpret_cast<decltype(&::name)>(find(#name))"
    found, _ = project({"plugin.h": header, "a.cpp": '#include "plugin.h"\nBIND(cudnnGetVersion)();'})
    assert found == [("a.cpp", 2, "DNN005")]
